// What the page's scripts share.

/** @typedef {{type: number, down?: boolean | number, x?: number, y?: number, name?: string}} PageEvent */

/**
 * The part of emscripten's file system that the page uses.
 * @typedef {object} Files
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array, options?: {canOwn: boolean}) => void} writeFile
 * @property {(path: string) => Uint8Array} readFile
 * @property {(from: string, to: string) => void} rename
 * @property {(path: string) => void} unlink
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number}} stat
 * @property {(mode: number) => boolean} isDir
 */

/** OsPageEventType, in os/page.h. */
const EVENT = {key: 0, pointer: 1, button: 2, wheel: 3, touch: 4, left: 5, text: 6, out: 7, changed: 8};

/** From the game's page. Not every host finds a folder's index.html by itself. */
const EDITOR_ADDRESS = "editor/index.html";

/** What starts the part of a link that holds a level: see link/link.h. */
const LINK_MARK = "#level=";

const NOTICE_MILLISECONDS = 7000;

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text */
function notify(text) {
    const notice = element("notice");
    notice.textContent = text;
    notice.hidden = false;
    setTimeout(() => notice.hidden ||= notice.textContent === text, NOTICE_MILLISECONDS);
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes which the file keeps, without a copy
 */
function putFile(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes, {canOwn: true});
}

/** @param {() => void} listener */
function whenLeft(listener) {
    addEventListener("blur", listener);
    addEventListener("pagehide", listener);
    document.addEventListener("visibilitychange", () => document.hidden && listener());
}
