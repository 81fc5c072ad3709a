// The page round the editor: its bar and dialogs, and keeping the work.

/** The longest that a change waits to be stored, unless a stroke is under way. */
const KEEP_MILLISECONDS = 300;

/** A narrower window shows the text only when asked. */
const ROOM_FOR_PANE = "(min-width: 1200px)";

/** Some chat programs cut a longer message. */
const HANDY_LINK_LENGTH = 2000;

class Workshop {
    /**
     * @param {Editor} editor
     * @param {Library} library
     * @param {Entry} entry the level to start with
     */
    constructor(editor, library, entry) {
        this.editor = editor;
        this.library = library;
        this.entry = entry;
        this.pane = new Pane(editor);
        this.revision = -1;
        /** When the first change that is not stored was made, or 0. */
        this.changedAt = 0;
        this.open(entry);
        this.pane.show(history.state?.withPane ?? matchMedia(ROOM_FOR_PANE).matches);

        element("levels").onclick = () => this.showLibrary();
        element("download").onclick = () => this.download();
        element("share").onclick = () => this.share();
        element("json").addEventListener("click", () => this.remember());
        element("copy-link").onclick = () => this.copyLink();
        element("new-level").onclick = () => this.attempt(() => this.turnTo(library.add(fileNameFor(""))));
        element("open-file").onclick = () => input("file-input").click();
        element("file-input").onchange = () => this.openFiles([...input("file-input").files ?? []]);
        element("link-form").onsubmit = event => {
            event.preventDefault();
            this.attempt(() => this.turnTo(copyOfLink(editor, library, input("link-input").value)));
        };
        // Or the next jump would press the button again.
        addEventListener("click", event => event.detail > 0 && returnKeys());
        for (const box of document.querySelectorAll("dialog")) {
            box.addEventListener("close", returnKeys);
        }
        addEventListener("keydown", event => this.hearKey(event));
        addEventListener("dragover", event => event.dataTransfer?.types.includes("Files") && event.preventDefault());
        addEventListener("drop", event => {
            if (event.dataTransfer?.files.length) {
                event.preventDefault();
                this.openFiles([...event.dataTransfer.files]);
            }
        });
        whenLeft(() => this.keep());
        addEventListener("beforeunload", event => {
            this.keep();
            if (library.saves.complained && library.saves.unstored.size > 0) {
                event.preventDefault();
            }
        });
    }

    /** @param {KeyboardEvent} event */
    hearKey(event) {
        const key = event.ctrlKey || event.metaKey ? shortcutLetter(event) : "";
        if (key === "s") {
            event.preventDefault();
            this.keep();
            notify(this.library.saves.complained ? this.library.saves.complaint :
                                                   "Saved in this browser. Download gives you the file.");
        } else if (key === "o") {
            event.preventDefault();
            this.showLibrary();
        }
    }

    // ---- The level in hand ----

    /** Each tab comes back to its own level after a reload. */
    remember() {
        history.replaceState({id: this.entry.id, withPane: this.pane.isShown()}, "", location.href.split("#")[0]);
    }

    /** @param {Entry} entry */
    open(entry) {
        const {problem} = this.editor.open(this.library.pathOf(entry));
        if (problem) {
            throw new Error(`${entry.file} cannot be opened.\n${problem}`);
        }
        this.entry = entry;
        this.pane.isNew = true;
        this.followDocument();
        this.keep();
    }

    /** @param {Entry} entry */
    turnTo(entry) {
        this.keep();
        this.open(entry);
        this.remember();
        input("link-input").value = "";
        dialog("library").close();
    }

    followDocument() {
        const {path, name, messages} = this.editor.describe();
        this.revision = this.editor.call("revision");
        // A conversion turns to another file.
        this.entry.file = path.slice(path.lastIndexOf("/") + 1);
        this.entry.name = name ?? this.entry.name;
        this.changedAt ||= performance.now();
        this.pane.isStale = true;
        this.pane.showMessages(messages, this.entry.file);
        element("file-name").textContent = this.downloadName();
        document.title = `${this.entry.name || this.entry.file} – Level editor`;
    }

    keep() {
        if (this.editor.call("revision") !== this.revision) {
            this.followDocument();
        }
        if (this.changedAt) {
            this.changedAt = 0;
            this.editor.call("save");
            this.library.record(this.entry);
        }
    }

    /** @param {boolean} inStroke */
    step(inStroke) {
        if (this.editor.call("revision") !== this.revision) {
            this.followDocument();
        }
        this.pane.step(inStroke);
        if (this.changedAt && !inStroke && performance.now() - this.changedAt > KEEP_MILLISECONDS) {
            this.keep();
        }
        const {complained, unstored} = this.library.saves;
        const isKept = !this.changedAt && unstored.size === 0;
        const isLost = complained && !isKept;
        const words = isLost ? "Not saved" : isKept ? "Saved in this browser" : "Saving…";
        if (element("kept").textContent !== words) {
            Object.assign(element("kept"), {textContent: words, className: isLost ? "problem" : ""});
        }
    }

    // ---- Levels and files ----

    /** @param {() => unknown} action whose failure the dialog of levels explains */
    async attempt(action) {
        try {
            await action();
        } catch (error) {
            this.showLibrary();
            element("library-problem").textContent = error instanceof Error ? error.message : String(error);
        }
    }

    showLibrary() {
        this.keep();
        element("level-list").replaceChildren(...this.library.entries().map(entry => {
            const title = entry.name || entry.file;
            const time = new Date(entry.changed).toLocaleString([], {dateStyle: "medium", timeStyle: "short"});
            const [open, remove] = [make("button", make("span", title), make("small", time)), make("button", "Delete")];
            open.setAttribute("aria-current", String(entry.id === this.entry.id));
            open.onclick = () => this.attempt(() => this.turnTo(entry));
            remove.onclick = () => confirm(`Delete "${title}" for good?`) && this.attempt(() => this.remove(entry));
            return make("li", open, remove);
        }));
        element("library-problem").textContent = "";
        if (!dialog("library").open) {
            dialog("library").showModal();
        }
    }

    /** @param {Entry} entry */
    remove(entry) {
        if (entry.id === this.entry.id) {
            this.turnTo(this.library.entries().find(({id}) => id !== entry.id) ?? this.library.add(fileNameFor("")));
        }
        this.library.remove(entry);
        this.showLibrary();
    }

    /**
     * Each level among them is added, with the others beside it. With no level, they join the one in hand.
     * @param {File[]} files
     */
    openFiles(files) {
        return this.attempt(async () => {
            const uploads = await readUploads(files);
            input("file-input").value = "";
            const text = this.editor.text();
            const isStray = uploads.length === 1 && wordsOf(uploads[0]) && !text.includes(uploads[0].name);
            const levels = isStray ? uploads : uploads.filter(isLevel);
            if (levels.some(isPack)) {
                throw new Error("That is a pack, and a page edits one level at a time. Choose one of its levels.");
            }
            const others = uploads.filter(upload => !levels.includes(upload));
            for (const level of levels) {
                const entry = this.library.add(level.name, level.bytes);
                this.library.addBeside(entry, others, wordsOf(level));
                this.turnTo(entry);
            }
            if (levels.length === 0 && others.length > 0) {
                this.library.addBeside(this.entry, others, text);
                this.turnTo(this.entry);
                notify(`The level can now use ${others.map(({name}) => `"${name}"`).join(", ")}.`);
            }
        });
    }

    /** A level that was begun here goes by its name. */
    downloadName() {
        const {file, name} = this.entry;
        return file === fileNameFor("") ? fileNameFor(name) : file;
    }

    download() {
        this.keep();
        const bytes = this.library.files.readFile(this.library.pathOf(this.entry));
        const href = URL.createObjectURL(new Blob([bytes], {type: "application/octet-stream"}));
        Object.assign(make("a"), {href, download: this.downloadName()}).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    }

    // ---- Links ----

    share() {
        const {link, doubt, messages} = this.editor.share(location.href.split("#")[0]);
        const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
        const words = !link ? ["There is no link yet.", inWords(messages)] : [
            doubt,
            inWords(messages),
            link.length > HANDY_LINK_LENGTH && `It has ${link.length.toLocaleString()} characters, which some chat programs cut short.`,
            isLocal && "This page is on your own machine. Others can paste the link under Levels in their own editor.",
        ];
        element("shared").hidden = !link;
        input("link").value = link ?? "";
        element("try-link").setAttribute("href", link ?? "");
        element("copy-link").textContent = "Copy";
        element("share-problem").textContent = words.filter(Boolean).join("\n");
        dialog("sharing").showModal();
        element("copy-link").focus();
    }

    async copyLink() {
        input("link").select();
        element("copy-link").textContent = await copyText(input("link").value) ? "Copied" : "Copy it by hand";
    }
}

/**
 * @param {Editor} editor
 * @param {Library} library
 * @param {string} link
 */
function copyOfLink(editor, library, link) {
    const {bytes, name} = editor.readLink(link);
    return library.add(fileNameFor(name), bytes);
}

/** Gives the keyboard back to the drawing, if a button has it. */
function returnKeys() {
    const focused = document.activeElement;
    if (focused instanceof HTMLButtonElement && !focused.closest("dialog[open]")) {
        focused.blur();
    }
}
