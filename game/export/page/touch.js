// Fingers: on the controls, and on the picture's menus.

/**
 * The controls that each element holds, as in controls.h: one for levels, and one for menus.
 * @type {Record<string, number>}
 */
const TOUCH_BITS = {
    left: 1 << 0 | 1 << 9,
    right: 1 << 1 | 1 << 10,
    up: 1 << 2 | 1 << 11,
    down: 1 << 3 | 1 << 12,
    jump: 1 << 4 | 1 << 13,
    run: 1 << 5 | 1 << 14,
    action: 1 << 6,
    restart: 1 << 7,
    pause: 1 << 8,
    back: 1 << 14,
};
const THUMB_BUTTONS = ["jump", "run", "action"];
const CORNER_BUTTONS = ["restart", "pause", "back"];

// In radii. Buttons reach beyond their edges, so a thumb between two holds both.
const BUTTON_REACH = 1.3;
const PAD_REACH = 1.25;
const PAD_REACH_ONCE_HELD = 2.2;
const PAD_DEAD_ZONE = 0.16;
/** Up and down need a firmer push, so that running with a slanted thumb does not crouch. */
const PAD_UPRIGHT_DEAD_ZONE = 0.42;

// In the picture's pixels.
const TAP_SLACK = 10;
const DRAG_A_NOTCH = 24;

/**
 * @typedef {object} Finger
 * @property {"controls" | "tap" | "scroll" | "drag"} role
 * @property {string[]} holds ids of elements
 * @property {boolean} steers whether it has the pad, if only its middle
 * @property {{x: number, y: number}} from in the picture
 */

/**
 * Where a finger is from an element's middle, in its radii. It is far from one that is not showing.
 * @param {string} id
 * @param {PointerEvent} event
 */
function offsetFrom(id, event) {
    const box = element(id).getBoundingClientRect();
    const radius = box.width / 2;
    const x = (event.clientX - box.left) / radius - 1;
    const y = (event.clientY - box.top) / radius - 1;
    return {x, y, distance: radius > 0 ? Math.hypot(x, y) : Infinity};
}

/** @param {{x: number, y: number}} offset */
function directions({x, y}) {
    const sideways = Math.abs(x) > Math.max(PAD_DEAD_ZONE, Math.abs(y) * 0.45);
    const upright = Math.abs(y) > Math.max(PAD_UPRIGHT_DEAD_ZONE, Math.abs(x) * 0.75);
    return [...sideways ? [x < 0 ? "left" : "right"] : [], ...upright ? [y < 0 ? "up" : "down"] : []];
}

class Fingers {
    /**
     * @param {PageEvent[]} events
     * @param {Picture} picture
     */
    constructor(events, picture) {
        this.events = events;
        this.picture = picture;
        /** @type {Map<number, Finger>} */
        this.fingers = new Map();
        this.bits = 0;
        document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
        addEventListener("pointerdown", event => this.land(event));
        addEventListener("pointermove", event => this.move(event));
        addEventListener("pointerup", event => this.lift(event));
        addEventListener("pointercancel", event => this.lift(event));
        // Safari would zoom or magnify, whatever the style sheet says.
        addEventListener("touchstart", event => isOnPageButton(event) || event.preventDefault(), {passive: false});
        whenLeft(() => {
            this.fingers.clear();
            this.report();
        });
    }

    /** @param {PointerEvent} event */
    land(event) {
        if (event.pointerType === "mouse" || isOnPageButton(event) || document.body.dataset.state === "editing") {
            return;
        }
        /** @type {Finger} */
        const finger = {role: "controls", holds: [], steers: false, from: this.picture.locate(event)};
        // A finger that slides across these must not press them.
        finger.holds = CORNER_BUTTONS.filter(id => offsetFrom(id, event).distance < 1.2);
        this.aim(finger, event);
        if (!finger.steers && finger.holds.length === 0) {
            finger.role = "tap";
        }
        this.fingers.set(event.pointerId, finger);
        document.body.classList.add("touched");
        this.report();
    }

    /**
     * @param {Finger} finger
     * @param {PointerEvent} event
     */
    aim(finger, event) {
        if (finger.holds.some(id => CORNER_BUTTONS.includes(id))) {
            return;
        }
        const buttons = THUMB_BUTTONS.filter(id => offsetFrom(id, event).distance < BUTTON_REACH);
        // A thumb that rolls from Run on to another button goes on running, as it would on a gamepad.
        if (buttons.length > 0 && finger.holds[0] === "run") {
            buttons.unshift("run");
        }
        const pad = offsetFrom("pad", event);
        finger.steers = buttons.length === 0 && pad.distance < (finger.steers ? PAD_REACH_ONCE_HELD : PAD_REACH);
        finger.holds = finger.steers ? directions(pad) : buttons;
    }

    /** @param {PointerEvent} event */
    move(event) {
        const finger = this.fingers.get(event.pointerId);
        if (!finger) {
            return;
        }
        const place = this.picture.locate(event);
        const [across, down] = [place.x - finger.from.x, place.y - finger.from.y];
        if (finger.role === "tap" && Math.hypot(across, down) > TAP_SLACK) {
            const inLevel = document.body.dataset.state === "level";
            finger.role = inLevel ? "controls" : Math.abs(down) > Math.abs(across) ? "scroll" : "drag";
            if (finger.role === "drag") {
                this.click(finger, true);
            }
        }
        if (finger.role === "controls") {
            this.aim(finger, event);
            this.report();
        } else if (finger.role === "drag") {
            this.events.push({type: EVENT.pointer, ...place});
        } else if (finger.role === "scroll" && Math.abs(down) >= DRAG_A_NOTCH) {
            this.events.push({type: EVENT.wheel, y: -Math.trunc(down / DRAG_A_NOTCH)});
            finger.from = place;
        }
    }

    /** @param {PointerEvent} event */
    lift(event) {
        const finger = this.fingers.get(event.pointerId);
        if (finger?.role === "tap" && event.type === "pointerup") {
            this.click(finger, true);
        }
        if (finger?.role === "tap" || finger?.role === "drag") {
            this.click(finger, false);
        }
        this.fingers.delete(event.pointerId);
        this.report();
    }

    /**
     * @param {Finger} finger
     * @param {boolean} down
     */
    click(finger, down) {
        this.events.push({type: EVENT.button, name: "left", down, ...finger.from});
    }

    report() {
        const held = [...this.fingers.values()].flatMap(finger => finger.holds);
        const bits = held.reduce((sum, id) => sum | TOUCH_BITS[id], 0);
        for (const id of Object.keys(TOUCH_BITS)) {
            element(id).classList.toggle("held", held.includes(id));
        }
        if (bits !== this.bits) {
            this.bits = bits;
            this.events.push({type: EVENT.touch, x: bits});
        }
    }
}
