// The keyboard, the mouse and the clipboard, as the editor needs them: see ledge/desktop.h.

/** OsPageModifier, in os/page.h. */
const MODIFIER = {alt: 1, shift: 2, control: 4};
const KEY_REPEATS = 2;

/** Shortcuts that are not the program's: the browser's for its address and tabs, and the page's Open and Save. */
const RESERVED_LETTERS = /^[lqrtwnos]$/;

/** A phone's keyboard tells of Backspace only if there is something to delete. */
const TYPING_PADDING = " ".repeat(200);

/** What a touchpad's pinch scrolls by, as it doubles the size. */
const PINCH_PIXELS_TO_DOUBLE = 70;

/**
 * The letter on a key's cap, or on a layout of another alphabet, the one for its place.
 * @param {KeyboardEvent} event
 */
function shortcutLetter(event) {
    return (/^[ -~]$/.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1] ?? "").toLowerCase();
}

/** @param {KeyboardEvent | MouseEvent} event */
function modifiersOf(event) {
    const isAltGraph = event.getModifierState("AltGraph");
    return (event.altKey && !isAltGraph ? MODIFIER.alt : 0) | (event.shiftKey ? MODIFIER.shift : 0) |
           ((event.ctrlKey && !isAltGraph) || event.metaKey ? MODIFIER.control : 0);
}

/**
 * A page that is not served securely has only the old way. Returns whether it worked.
 * @param {string} text
 */
async function copyText(text) {
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch {
        const fill = (/** @type {ClipboardEvent} */ event) => {
            event.clipboardData?.setData("text/plain", text);
            event.preventDefault();
        };
        document.addEventListener("copy", fill);
        const copied = document.execCommand("copy");
        document.removeEventListener("copy", fill);
        return copied;
    }
}

class Desk {
    /**
     * @param {PageEvent[]} events
     * @param {Picture} picture
     */
    constructor(events, picture) {
        this.events = events;
        this.picture = picture;
        /** What was last copied or pasted here: a page may read the real clipboard only at a paste. */
        this.clipboard = "";
        this.wantsText = false;
        this.typed = "";
        this.modifiers = 0;
        this.buttons = 0;
        /** @type {Map<string, PageEvent>} */
        this.held = new Map();
    }

    /** What os/page.h asks for, beyond a game's needs. */
    services() {
        return {
            fill: () => this.picture.fill(),
            wantText: (/** @type {boolean} */ wanted) => this.wantText(wanted),
            readClipboard: () => this.clipboard,
            writeClipboard: (/** @type {string} */ text) => copyText(this.clipboard = text),
        };
    }

    /** @param {Editor} editor */
    listen(editor) {
        const stage = element("stage");
        this.gestures = new Gestures(this.events, this.picture, editor);
        addEventListener("keydown", event => this.press(event));
        addEventListener("keyup", event => this.release(event.code, modifiersOf(event)));
        document.addEventListener("paste", event => {
            if (!isForPage(event)) {
                this.clipboard = event.clipboardData?.getData("text/plain") || this.clipboard;
                event.preventDefault();
            }
        });
        element("typing").addEventListener("input", () => this.followTyping());
        for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
            stage.addEventListener(type, event => event.pointerType === "mouse" && this.point(event));
        }
        stage.addEventListener("pointerdown", event => {
            stage.setPointerCapture(event.pointerId);
            this.takeKeyboard();
        });
        // The focus stays where takeKeyboard has put it, and the middle button does not scroll or paste.
        for (const type of ["mousedown", "mouseup", "contextmenu"]) {
            stage.addEventListener(type, event => event.preventDefault());
        }
        stage.addEventListener("pointerleave", () => this.events.push({type: EVENT.out}));
        stage.addEventListener("wheel", event => this.roll(event, editor), {passive: false});
        this.picture.canvas.addEventListener("contextrestored", () => this.events.push({type: EVENT.changed}));
        whenLeft(() => {
            [...this.held.keys()].forEach(code => this.release(code, 0));
            this.events.push({type: EVENT.left});
        });
    }

    step() {
        this.gestures?.step();
    }

    isInStroke() {
        return this.buttons !== 0 || Boolean(this.gestures?.isInStroke());
    }

    // ---- Keys and text ----

    /** @param {KeyboardEvent} event */
    press(event) {
        if (isForPage(event) || event.isComposing || /^(Dead|Process|Unidentified)$/.test(event.key)) {
            return;
        }
        const modifiers = modifiersOf(event);
        const letter = shortcutLetter(event);
        const isShortcut = Boolean(modifiers & MODIFIER.control);
        // Shift+Tab is the keyboard's way out of the picture.
        const leaves = event.code === "Tab" && event.shiftKey && !this.wantsText;
        if (leaves || /^F(5|6|12)$/.test(event.code) || (isShortcut && RESERVED_LETTERS.test(letter))) {
            return;
        }
        const isText = !isShortcut && [...event.key].length === 1;
        const isTyped = isText && event.target === element("typing");
        // A paste must go on to its own event, which comes before the program next looks.
        if (!isTyped && !(isShortcut && letter === "v")) {
            event.preventDefault();
        }
        document.body.classList.toggle("touched", this.wantsText && document.body.classList.contains("touched"));
        const key = {type: EVENT.key, name: keyName(event.code || event.key), y: letter.charCodeAt(0) || 0};
        this.held.set(event.code, key);
        this.modifiers = modifiers;
        this.events.push({...key, down: event.repeat ? KEY_REPEATS : true, x: modifiers});
        if (isText && !isTyped && document.body.dataset.state === "editing") {
            this.events.push({type: EVENT.text, name: event.key});
        }
        // A Mac reports no release while Command is held.
        if (event.metaKey && letter) {
            this.release(event.code, modifiers);
        }
    }

    /**
     * @param {string} code
     * @param {number} modifiers
     */
    release(code, modifiers) {
        const key = this.held.get(code);
        if (key) {
            this.held.delete(code);
            this.modifiers = modifiers;
            this.events.push({...key, down: false, x: modifiers});
        }
    }

    /** @param {boolean} wanted */
    wantText(wanted) {
        if (wanted !== this.wantsText) {
            this.wantsText = wanted;
            if (wanted || document.activeElement === element("typing")) {
                this.takeKeyboard();
            }
        }
    }

    takeKeyboard() {
        if (this.wantsText && document.activeElement !== element("typing")) {
            input("typing").value = this.typed = TYPING_PADDING;
            element("typing").focus({preventScroll: true});
        } else if (!this.wantsText && document.activeElement instanceof HTMLElement) {
            document.activeElement.blur();
        }
    }

    /** Phones and input methods rewrite whole words, which the editor gets as Backspaces and new text. */
    followTyping() {
        const [before, after] = [[...this.typed], [...input("typing").value]];
        let same = 0;
        while (same < before.length && before[same] === after[same]) {
            same++;
        }
        for (let count = same; count < before.length; count++) {
            this.events.push(...[true, false].map(down => ({type: EVENT.key, name: "Backspace", down})));
        }
        this.events.push(...after.slice(same).map(name => ({type: EVENT.text, name})));
        this.typed = input("typing").value;
    }

    // ---- The mouse ----

    /**
     * A modifier may have been pressed while the keyboard was another's.
     * @param {MouseEvent} event
     */
    followModifiers(event) {
        if (modifiersOf(event) !== this.modifiers) {
            this.modifiers = modifiersOf(event);
            this.events.push({type: EVENT.key, name: "", down: false, x: this.modifiers});
        }
    }

    /**
     * A second button's press comes as a move, so all goes by which are held.
     * @param {PointerEvent} event
     */
    point(event) {
        const place = this.picture.locate(event);
        this.followModifiers(event);
        this.events.push({type: EVENT.pointer, ...place});
        ["left", "right", "middle"].forEach((name, index) => {
            if ((event.buttons ^ this.buttons) & 1 << index) {
                this.events.push({type: EVENT.button, name, down: Boolean(event.buttons & 1 << index), ...place});
                document.body.classList.remove("touched");
            }
        });
        this.buttons = event.buttons;
    }

    /**
     * A wheel sends a notch at a time. A touchpad sends many small steps, and its pinch as those with Ctrl.
     * @param {WheelEvent} event
     * @param {Editor} editor
     */
    roll(event, editor) {
        event.preventDefault();
        const {deltaMode, deltaX, deltaY} = event;
        const {x, y} = this.picture.locate(event);
        if (event.ctrlKey && deltaMode === 0 && Math.abs(deltaY) < WHEEL_PIXELS_A_NOTCH) {
            editor.call("pinch", x, y, 0, 0, 2 ** (-deltaY / PINCH_PIXELS_TO_DOUBLE));
            return;
        }
        this.followModifiers(event);
        const scale = deltaMode === 0 ? 1 : WHEEL_PIXELS_A_NOTCH;
        this.gestures?.scroll(deltaX * scale, deltaY * scale, WHEEL_PIXELS_A_NOTCH);
    }
}

/**
 * Whether a key or a paste is for one of the page's own parts.
 * @param {Event} event
 */
function isForPage(event) {
    return isOnPageButton(event) || document.querySelector("dialog[open]") !== null;
}
