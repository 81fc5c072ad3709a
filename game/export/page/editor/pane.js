// The pane with the level's text. The document is the program's: typing here is one more way of editing it.

/** A longer text follows the drawing only between strokes, since the browser lays all of it out again. */
const NIMBLE_TEXT_LENGTH = 100000;

/** @param {string} text */
function withLineFeeds(text) {
    return text.replace(/\r\n?/g, "\n");
}

/**
 * A text area knows only line feeds. This makes its change in the real text, whose other endings stay.
 * @param {string} real
 * @param {string} shown
 */
function withChange(real, shown) {
    const {start, end, added} = difference(withLineFeeds(real), shown);
    const locate = (/** @type {number} */ offset) => {
        let at = 0;
        for (let count = 0; count < offset; count++) {
            at += real.startsWith("\r\n", at) ? 2 : 1;
        }
        return at;
    };
    const ending = /\r\n?|\n/.exec(real)?.[0] ?? "\n";
    return real.slice(0, locate(start)) + added.replaceAll("\n", ending) + real.slice(locate(end));
}

class Pane {
    /** @param {Editor} editor */
    constructor(editor) {
        this.editor = editor;
        this.area = /** @type {HTMLTextAreaElement} */ (element("text"));
        this.isStale = true;
        /** Whether the next text is another level's, and not a change to this one. */
        this.isNew = true;
        this.area.addEventListener("input", () => this.hearInput());
        this.area.addEventListener("scroll", () => this.followScroll());
        this.area.addEventListener("keydown", event => this.hearKey(event));
        addEventListener("resize", () => this.followScroll());
        element("json").onclick = () => this.show(!this.isShown());
        element("add-block").onclick = () => this.addExample("block");
        element("add-enemy").onclick = () => this.addExample("enemy");
    }

    hearInput() {
        // The program would take a pasted NUL for the end of the text.
        this.editor.replaceText(withChange(this.editor.text(), this.area.value.replaceAll("\0", "\ufffd")));
    }

    isShown() {
        return document.body.classList.contains("with-pane");
    }

    /** @param {boolean} shown */
    show(shown) {
        document.body.classList.toggle("with-pane", shown);
        element("json").setAttribute("aria-pressed", String(shown));
    }

    /** @param {"block" | "enemy"} sort */
    addExample(sort) {
        /** @type {{name?: string}} */
        const {name} = this.editor.ask("add_example", sort);
        notify(name ? `"${name}" is in the palette now. Change its text to make it yours.` : "Mend the text's errors first.");
        this.followText();
        if (name) {
            this.reveal(this.area.value.indexOf(`"${name}":`), name.length + 2);
        }
    }

    /** @param {KeyboardEvent} event */
    hearKey(event) {
        const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
        if (key === "z" || key === "y") {
            // The drawing and the text have one history.
            event.preventDefault();
            this.editor.call(key === "y" || event.shiftKey ? "redo" : "undo");
        } else if (event.key === "Escape") {
            this.area.blur();
        } else if (event.key === "Enter" && !event.isComposing) {
            event.preventDefault();
            const {value, selectionStart, selectionEnd} = this.area;
            const line = value.slice(value.lastIndexOf("\n", selectionStart - 1) + 1, selectionStart);
            this.area.setRangeText(`\n${/^[ \t]*/.exec(line)?.[0]}`, selectionStart, selectionEnd, "end");
            this.area.dispatchEvent(new Event("input"));
            this.scrollTo(this.area.selectionStart);
        }
    }

    /** @param {boolean} inStroke */
    step(inStroke) {
        if (this.isStale && this.isShown() && !(inStroke && this.area.textLength > NIMBLE_TEXT_LENGTH)) {
            this.followText();
        }
    }

    followText() {
        const text = withLineFeeds(this.editor.text());
        if (this.isNew) {
            this.area.value = text;
            this.area.setSelectionRange(0, 0);
            this.area.scrollTo(0, 0);
        } else if (text !== this.area.value) {
            const {start, end, added} = difference(this.area.value, text);
            this.area.setRangeText(added, start, end, "end");
            this.scrollTo(start);
        }
        this.isStale = this.isNew = false;
        this.followScroll();
    }

    lineHeight() {
        return parseFloat(getComputedStyle(this.area).lineHeight);
    }

    /** Only the numbers that can be seen are there. */
    followScroll() {
        const {scrollTop, clientHeight, value} = this.area;
        const height = this.lineHeight();
        const first = Math.floor(scrollTop / height);
        const count = Math.min(Math.ceil(clientHeight / height) + 1, value.split("\n").length - first);
        element("numbers").textContent = Array.from({length: count}, (_, index) => first + index + 1).join("\n");
        element("numbers").style.top = `${first * height - scrollTop}px`;
        element("marks").style.top = `${-scrollTop}px`;
    }

    /** @param {number} offset in the text */
    scrollTo(offset) {
        const {area} = this;
        const lines = area.value.slice(0, offset).split("\n");
        const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
        pen.font = getComputedStyle(area).font;
        const [x, y] = [pen.measureText(lines[lines.length - 1]).width, (lines.length - 1) * this.lineHeight()];
        const margin = 2 * this.lineHeight();
        if (y < area.scrollTop || y > area.scrollTop + area.clientHeight - margin) {
            area.scrollTop = y - area.clientHeight / 3;
        }
        if (x < area.scrollLeft || x > area.scrollLeft + area.clientWidth - margin) {
            area.scrollLeft = x - area.clientWidth / 2;
        }
    }

    /**
     * @param {number} offset
     * @param {number} length
     */
    reveal(offset, length) {
        this.area.setSelectionRange(offset, offset + length);
        this.area.focus({preventScroll: true});
        this.scrollTo(offset);
    }

    /** @param {Message} message */
    goTo({line, column}) {
        const lines = this.area.value.split("\n");
        const before = [...lines.slice(0, line - 1), [...lines[line - 1] ?? ""].slice(0, column - 1).join("")];
        this.reveal(before.join("\n").length, 1);
    }

    /**
     * @param {Message[]} messages
     * @param {string} file the name of the level's own
     */
    showMessages(messages, file) {
        const errors = messages.filter(({severity}) => severity === "error").length;
        Object.assign(element("error-count"), {textContent: errors, hidden: errors === 0});
        element("marks").replaceChildren(...messages.filter(message => message.file === file).map(message => {
            const mark = Object.assign(make("div"), {className: message.severity});
            mark.style.top = `calc(${message.line - 1} * var(--line))`;
            return mark;
        }));
        element("messages").replaceChildren(...messages.map(message => {
            const isHere = message.file === file;
            const place = make("b", isHere ? `Line ${message.line}` : `${message.file}:${message.line}`);
            const onclick = () => isHere && this.goTo(message);
            return Object.assign(make("button", place, message.text), {className: message.severity, onclick});
        }));
    }
}
