// Fingers and pens on the editor: one works as the mouse does, and two pan and zoom.

/** A finger begins to paint only after this long or this far, since a second may be on its way. */
const SECOND_FINGER_MILLISECONDS = 120;
const SECOND_FINGER_SLACK = 10;

/** A stroke that is younger than this is taken back when a second finger lands. */
const SLIP_MILLISECONDS = 600;

/** @typedef {{x: number, y: number}} Point */

class Gestures {
    /**
     * @param {PageEvent[]} events
     * @param {Picture} picture
     * @param {Editor} editor
     */
    constructor(events, picture, editor) {
        this.events = events;
        this.picture = picture;
        this.editor = editor;
        /** @type {Map<number, Point>} */
        this.fingers = new Map();
        /** @type {"none" | "waiting" | "pressing" | "pinching"} */
        this.doing = "none";
        this.first = {x: 0, y: 0, time: 0};
        /** @type {Point & {apart: number} | null} */
        this.lastSpan = null;
        this.rolled = {x: 0, y: 0};
        const stage = element("stage");
        stage.addEventListener("pointerdown", event => this.land(event));
        stage.addEventListener("pointermove", event => this.move(event));
        addEventListener("pointerup", event => this.lift(event));
        addEventListener("pointercancel", event => this.lift(event));
    }

    isInStroke() {
        return this.doing === "pressing";
    }

    step() {
        if (this.doing === "waiting" && performance.now() - this.first.time > SECOND_FINGER_MILLISECONDS) {
            this.press();
        }
        this.followPinch();
    }

    /** Once a frame, since the two fingers' moves come one after the other. */
    followPinch() {
        const [before, now] = [this.lastSpan, this.doing === "pinching" ? this.span() : null];
        this.lastSpan = now;
        if (before && now && (now.x !== before.x || now.y !== before.y || now.apart !== before.apart)) {
            this.editor.call("pinch", now.x, now.y, now.x - before.x, now.y - before.y, now.apart / before.apart);
        }
    }

    press() {
        this.doing = "pressing";
        this.events.push({type: EVENT.pointer, x: this.first.x, y: this.first.y});
        this.click(this.first, true);
    }

    /**
     * @param {Point} place
     * @param {boolean} down
     */
    click({x, y}, down) {
        this.events.push({type: EVENT.button, name: "left", down, x, y});
    }

    /** @param {PointerEvent} event */
    land(event) {
        if (event.pointerType === "mouse" || document.body.dataset.state !== "editing") {
            return;
        }
        document.body.classList.add("touched");
        const place = this.picture.locate(event);
        if (this.doing === "none") {
            this.first = {...place, time: event.timeStamp};
            this.doing = "waiting";
        } else if (this.doing === "pressing") {
            // The program must have had the press before it can take it back.
            this.editor.call("frame", TICK_MILLISECONDS + 1);
            if (event.timeStamp - this.first.time < SLIP_MILLISECONDS) {
                this.editor.call("cancel");
            }
            this.click([...this.fingers.values()][0], false);
            this.events.push({type: EVENT.out});
        }
        this.doing = this.fingers.size > 0 ? "pinching" : this.doing;
        this.fingers.set(event.pointerId, place);
        this.lastSpan = null;
    }

    /** The middle of the first two fingers, and how far apart they are. */
    span() {
        const [one, other = one] = this.fingers.values();
        const [x, y] = [Math.round((one.x + other.x) / 2), Math.round((one.y + other.y) / 2)];
        return {x, y, apart: Math.max(Math.hypot(one.x - other.x, one.y - other.y), 1)};
    }

    /** @param {PointerEvent} event */
    move(event) {
        if (!this.fingers.has(event.pointerId)) {
            return;
        }
        const place = this.picture.locate(event);
        this.fingers.set(event.pointerId, place);
        if (this.doing === "waiting" && Math.hypot(place.x - this.first.x, place.y - this.first.y) > SECOND_FINGER_SLACK) {
            this.press();
        }
        if (this.doing === "pressing") {
            this.events.push({type: EVENT.pointer, ...place});
        }
    }

    /** @param {PointerEvent} event */
    lift(event) {
        const place = this.fingers.get(event.pointerId);
        if (!place) {
            return;
        }
        this.fingers.delete(event.pointerId);
        this.lastSpan = null;
        if (this.doing === "waiting" && event.type === "pointerup") {
            this.press();
        }
        if (this.doing === "pressing") {
            this.click(place, false);
            // Safari raises its keyboard only during a touch's own event.
            this.editor.call("frame", TICK_MILLISECONDS + 1);
            this.events.push({type: EVENT.out});
        }
        this.doing = this.fingers.size > 0 ? this.doing : "none";
    }

    /**
     * Adds up small steps to notches of the wheel.
     * @param {number} across
     * @param {number} down
     * @param {number} notch its length
     */
    scroll(across, down, notch) {
        const {rolled} = this;
        Object.assign(rolled, {x: rolled.x + across, y: rolled.y + down});
        const [x, y] = [rolled.x, rolled.y].map(length => Math.abs(length) >= notch ? Math.sign(length) : 0);
        if (x || y) {
            this.events.push({type: EVENT.wheel, x, y});
            Object.assign(rolled, {x: x ? 0 : rolled.x, y: y ? 0 : rolled.y});
        }
    }
}
