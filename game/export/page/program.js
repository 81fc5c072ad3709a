// Loads the program, and gives it its frames.

/**
 * @typedef {object} Program main.c
 * @property {Files} FS
 * @property {(name: string, result: string | null, types: string[], values: unknown[]) => any} ccall
 * @property {(game: number, milliseconds: number) => number} _page_frame
 * @property {(game: number) => void} _page_leave
 * @property {(text: string) => number} allocateUTF8
 * @property {(address: number) => void} _free
 */

/** What page_frame returns. */
const STATUS = {running: 1, inLevel: 2, usesAction: 4, usesPad: 8, atTitle: 16, wantsEditor: 32, editing: 64};

/** That of the shipped sounds, which then need no resampling. */
const SAMPLE_RATE = 44100;

const TICK_MILLISECONDS = 1000 / 60;

/** @param {unknown} error */
function fail(error) {
    console.error(error);
    document.body.dataset.state = "failed";
    element("message").textContent = error instanceof Error ? error.message : String(error);
    element("retry").hidden = location.protocol === "file:";
    element("retry").onclick = () => location.reload();
}

function checkSurroundings() {
    if (location.protocol === "file:") {
        throw new Error("A browser will not run a game that is opened as a file. Upload this folder to a web " +
                        "host, or run this in it:\n\npython3 -m http.server --bind 127.0.0.1\n\n" +
                        "and open the address that it prints.");
    }
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
        throw new Error("This game needs a browser from 2023 or later, with WebAssembly switched on.");
    }
    // A frame that may not use gamepads gets an exception for asking, which would stop the game.
    try {
        navigator.getGamepads();
    } catch {
        navigator.getGamepads = () => [];
    }
}

/** @param {() => void} listener */
function whenPressed(listener) {
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) {
        addEventListener(type, listener);
    }
}

/** Sound may start only at a press, and rests while the page is hidden. */
function createSound() {
    if (typeof AudioContext === "undefined") {
        return undefined;
    }
    const sound = new AudioContext({sampleRate: SAMPLE_RATE});
    const follow = () => {
        if (sound.state !== "closed") {
            (document.hidden ? sound.suspend() : sound.resume()).catch(console.warn);
        }
    };
    whenPressed(follow);
    addEventListener("gamepadconnected", follow);
    document.addEventListener("visibilitychange", follow);
    return sound;
}

/** In a frame, keys go to the page around it until it is clicked. */
function seekFocus() {
    const follow = () => element("invitation").hidden = window === window.parent || document.hasFocus();
    addEventListener("pointerdown", () => window.focus());
    addEventListener("focus", follow);
    addEventListener("blur", follow);
    window.focus();
    follow();
}

/**
 * What os/page.h asks for.
 * @param {PageEvent[]} events
 * @param {Picture} picture
 * @param {Tunes} tunes
 */
function createHost(events, picture, tunes) {
    const fullScreen = new FullScreen();
    whenPressed(() => fullScreen.notePress());
    return {
        takeEvent: () => events.shift(),
        open: (/** @type {number} */ width, /** @type {number} */ height) => picture.size = {width, height},
        show: picture.show.bind(picture),
        setIcon,
        scale: () => Math.ceil(picture.shownWidth / picture.size.width),
        setFullScreen: fullScreen.set.bind(fullScreen),
        isFullScreen: () => Boolean(document.fullscreenElement),
        awaits: tunes.awaits.bind(tunes),
        isTouched: () => document.body.classList.contains("touched"),
    };
}

/**
 * @param {number} status
 * @param {number} before
 */
function showStatus(status, before) {
    const {dataset, classList} = document.body;
    dataset.state = status & STATUS.editing ? "editing" :
                    status & STATUS.inLevel ? "level" :
                    status & STATUS.atTitle ? "title" : "menu";
    classList.toggle("action", Boolean(status & STATUS.usesAction));
    if (status & ~before & STATUS.usesPad) {
        classList.remove("touched");
        element("invitation").hidden = true;
    }
}

/**
 * Runs until the program stops.
 * @param {(milliseconds: number) => number} advance runs a frame, and returns the status
 * @param {() => void} shown called once the first frame is on the screen
 */
async function runFrames(advance, shown) {
    let status = 0;
    let last = await new Promise(requestAnimationFrame);
    for (let frame = 0;; frame++) {
        const now = await new Promise(requestAnimationFrame);
        const before = status;
        // Browsers blur their clocks. Taken as it is, that would give some frames two ticks and others none.
        const passed = Math.abs(now - last - TICK_MILLISECONDS) < 1 ? TICK_MILLISECONDS + 1e-6 : now - last;
        last = passed === now - last ? now : last + passed;
        status = advance(passed);
        if (!(status & STATUS.running)) {
            return;
        }
        if (status !== before) {
            showStatus(status, before);
        }
        if (frame === 1) {
            shown();
        }
    }
}

async function fetchGame() {
    const progress = /** @type {HTMLProgressElement} */ (element("progress"));
    progress.max = Number(document.body.dataset.size);
    const received = (/** @type {number} */ bytes) => progress.value += bytes;
    const [code, packed] = await Promise.all([download("ledge.wasm", received), download("game.data", received)]);
    if (!WebAssembly.validate(code)) {
        throw damaged("ledge.wasm");
    }
    return {code, ...await readData(packed)};
}

/** The program with its files, and all that it shows and hears. */
class Session {
    constructor() {
        checkSurroundings();
        /** @type {PageEvent[]} */
        this.events = [];
        /** @type {string[]} */
        this.errors = [];
        this.sound = createSound();
        this.picture = new Picture();
    }

    /** @param {object} [services] for the host, besides a game's */
    async load(services) {
        const {code, index, contents} = await fetchGame();
        const tunes = new Tunes(index);
        const program = await createProgram({
            wasmBinary: code,
            host: {...createHost(this.events, this.picture, tunes), ...services},
            SDL2: {audioContext: this.sound},
            printErr: (/** @type {string} */ coloured) => {
                const line = coloured.replace(/\x1b\[[\d;]*m/g, "");
                console.warn(line);
                if (line.includes("error: ")) {
                    this.errors.push(line);
                }
            },
        });
        unpack(program.FS, index, contents);
        this.fetchTunes = () => tunes.fetchAll(program.FS);
        return {program, index};
    }

    /**
     * Ends only by throwing.
     * @param {string} what is running
     * @param {((milliseconds: number) => number) | null} advance null if it could not start
     */
    async run(what, advance) {
        if (advance) {
            this.events.length = 0;
            seekFocus();
            await runFrames(advance, () => this.fetchTunes?.()).catch(error => this.errors.push(String(error)));
        }
        this.sound?.close();
        throw new Error([`The ${what} has stopped.`, ...this.errors.slice(-3)].join("\n"));
    }

    /**
     * @param {Program} program
     * @param {string} path of a level, a pack or a folder
     * @param {boolean} hasEditor
     */
    play(program, path, hasEditor) {
        const game = program.ccall("page_start", "number", ["string", "boolean"], [path, hasEditor]);
        if (!game) {
            return this.run("game", null);
        }
        hearMouse(this.events, this.picture);
        new Fingers(this.events, this.picture);
        whenLeft(() => {
            this.events.push({type: EVENT.left});
            program._page_leave(game);
        });
        return this.run("game", milliseconds => {
            const status = program._page_frame(game, milliseconds);
            if (status & STATUS.wantsEditor) {
                location.assign(EDITOR_ADDRESS);
            }
            return status;
        });
    }
}
