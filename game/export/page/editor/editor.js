// The editor, as editor/main.c offers it.

/** @typedef {{severity: "error" | "warning" | "note", file: string, line: number, column: number, text: string}} Message */

class Editor {
    /** @param {Program} program */
    constructor(program) {
        this.program = program;
    }

    /**
     * @param {string} name
     * @param {...number} values
     * @returns {number}
     */
    call(name, ...values) {
        return this.program.ccall(`page_editor_${name}`, "number", [], values);
    }

    /**
     * Passes a text, which may be too long for the stack that ccall would use. The answer is JSON.
     * @param {string} name
     * @param {string} [text]
     */
    ask(name, text = "") {
        const address = this.program.allocateUTF8(text);
        const answer = this.program.ccall(`page_editor_${name}`, "string", [], [address]);
        this.program._free(address);
        return JSON.parse(answer);
    }

    /**
     * @param {string} path
     * @returns {{problem?: string}}
     */
    open(path) {
        return this.ask("open", path);
    }

    /** @returns {{path: string, name?: string, messages: Message[]}} */
    describe() {
        return this.ask("describe");
    }

    /** @returns {string} */
    text() {
        return this.program.ccall("page_editor_text", "string", [], []);
    }

    /** @param {string} text */
    replaceText(text) {
        this.ask("replace_text", text);
    }

    /**
     * @param {string} page its address
     * @returns {{link?: string, doubt?: string, messages: Message[]}}
     */
    share(page) {
        return this.ask("share", page);
    }

    /**
     * Throws an error that says what is wrong with the link.
     * @param {string} link
     */
    readLink(link) {
        /** @type {{text?: string, name?: string, messages: Message[]}} */
        const {text, name, messages} = this.ask("read_link", link);
        if (text === undefined) {
            const lead = messages.some(({line}) => line > 0) ? "The level in this link cannot be played.\n" : "";
            throw new Error(lead + inWords(messages));
        }
        return {bytes: new TextEncoder().encode(text), name: name ?? ""};
    }
}

const MESSAGES_IN_WORDS = 4;

/** @param {Message[]} messages */
function inWords(messages) {
    const lines = messages.slice(0, MESSAGES_IN_WORDS).map(({line, column, text}) => {
        const isAboutAll = line <= 1 && column <= 1;
        return isAboutAll ? `${text[0].toUpperCase()}${text.slice(1)}.` : `Line ${line}: ${text}`;
    });
    const more = messages.length - lines.length;
    return [...lines, ...more > 0 ? [`and ${more} more`] : []].join("\n");
}

/**
 * @param {string} tag
 * @param {...(string | Node)} children of which strings stay text
 */
function make(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

/** @param {string} id */
function input(id) {
    return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} id */
function dialog(id) {
    return /** @type {HTMLDialogElement} */ (element(id));
}

/**
 * How two texts differ: what is between their common start and their common end.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
    const shorter = Math.min(before.length, after.length);
    let [start, tail] = [0, 0];
    while (start < shorter && before[start] === after[start]) {
        start++;
    }
    while (tail < shorter - start && before[before.length - 1 - tail] === after[after.length - 1 - tail]) {
        tail++;
    }
    return {start, end: before.length - tail, added: after.slice(start, after.length - tail)};
}
