// The keyboard and the mouse.

const POINTING_MILLISECONDS = 2500;
const WHEEL_PIXELS_A_NOTCH = 50;

/**
 * SDL's names for the keys, where no rule gives them.
 * @type {Record<string, string>}
 */
const KEY_NAMES = {
    Enter: "Return", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\",
    Semicolon: ";", Quote: "'", Backquote: "`", Comma: ",", Period: ".", Slash: "/",
    ShiftLeft: "Left Shift", ShiftRight: "Right Shift", ControlLeft: "Left Ctrl", ControlRight: "Right Ctrl",
    AltLeft: "Left Alt", AltRight: "Right Alt", NumpadAdd: "Keypad +", NumpadSubtract: "Keypad -",
    NumpadMultiply: "Keypad *", NumpadDivide: "Keypad /", NumpadDecimal: "Keypad .",
};

/** @param {string} code */
function keyName(code) {
    return KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace(/^Numpad/, "Keypad ");
}

/**
 * The browser keeps its shortcuts, and Tab, which is a keyboard's only way out of a frame.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
    const scrolls = /^(Arrow|Space)/.test(event.code);
    return event.metaKey || (event.ctrlKey && !scrolls) || /^(Tab|F5|F6|F12)$/.test(event.code);
}

/** @param {PageEvent[]} events */
function hearKeys(events) {
    /** @type {Set<string>} */
    const held = new Set();
    /** @param {string} name */
    const release = name => held.delete(name) && events.push({type: EVENT.key, name, down: false});

    addEventListener("keydown", event => {
        if (event.target instanceof HTMLButtonElement && /^(Enter|Space)$/.test(event.code)) {
            return;
        }
        if (!isForBrowser(event)) {
            event.preventDefault();
        }
        document.body.classList.remove("touched");
        // A Mac reports no release while Command is held.
        const name = keyName(event.code);
        if (!event.metaKey && !held.has(name)) {
            held.add(name);
            events.push({type: EVENT.key, name, down: true, x: Number(event.altKey)});
        }
    });
    addEventListener("keyup", event => release(keyName(event.code)));
    whenLeft(() => held.forEach(release));
}

/**
 * @param {PageEvent[]} events
 * @param {Picture} picture
 */
function hearMouse(events, picture) {
    let resting = 0;
    let rolled = 0;
    addEventListener("pointermove", event => {
        if (event.pointerType === "mouse") {
            events.push({type: EVENT.pointer, ...picture.locate(event)});
            document.body.classList.add("pointing");
            clearTimeout(resting);
            resting = setTimeout(() => document.body.classList.remove("pointing"), POINTING_MILLISECONDS);
        }
    });
    /** @param {PointerEvent} event */
    const press = event => {
        const down = event.type === "pointerdown";
        const name = ["left", "", "right"][event.button];
        if (event.pointerType === "mouse" && name && !(down && isOnPageButton(event))) {
            events.push({type: EVENT.button, name, down, ...picture.locate(event)});
        }
    };
    addEventListener("pointerdown", press);
    addEventListener("pointerup", press);
    addEventListener("contextmenu", event => event.preventDefault());
    addEventListener("wheel", event => {
        if (event.ctrlKey) {
            return;
        }
        event.preventDefault();
        // A wheel sends a notch at a time, and a touchpad many small steps.
        rolled += event.deltaMode === 0 ? event.deltaY : Math.sign(event.deltaY) * WHEEL_PIXELS_A_NOTCH;
        if (Math.abs(rolled) >= WHEEL_PIXELS_A_NOTCH) {
            events.push({type: EVENT.wheel, y: Math.sign(rolled)});
            rolled = 0;
        }
    }, {passive: false});
}

/**
 * Whether an event is for the page's own buttons, or for a part that the browser works by itself.
 * @param {Event} event
 */
function isOnPageButton(event) {
    return event.target instanceof Element && event.target.closest("button, .native") !== null;
}
