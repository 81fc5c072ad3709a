// Saves and settings. The game writes them in memory, and each finished file is copied to IndexedDB.

const USER_FOLDER = "/user/";
const STORE = "files";
const SAVES_COMPLAINT = "This browser does not let the game save. Progress lasts until the page is closed.";

/** A browser that does not mean to answer must not keep the game from starting. */
const STORAGE_PATIENCE_MILLISECONDS = 15000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
        setTimeout(() => reject(new Error("storage does not answer")), STORAGE_PATIENCE_MILLISECONDS);
    });
}

/**
 * Two games on a site may have one name, and a host may give each upload of a game a new address. So a game is
 * the namesake that was played at this address, or else one that had any of its levels, or else a new one.
 * @param {DataIndex} index
 */
function databaseFor({id, levels}) {
    const name = `ledge:${id}`;
    const address = new URL(".", location.href).pathname;
    let number = 0;
    try {
        /** @type {{addresses: string[], levels: string[]}[]} */
        const namesakes = JSON.parse(localStorage.getItem(name) ?? "[]");
        const game = namesakes.find(known => known.addresses.includes(address)) ??
                     namesakes.find(known => known.levels.some(level => levels.includes(level))) ??
                     {addresses: [], levels: []};
        number = namesakes.includes(game) ? namesakes.indexOf(game) : namesakes.length;
        namesakes[number] = {addresses: [...new Set([...game.addresses, address])], levels};
        localStorage.setItem(name, JSON.stringify(namesakes));
    } catch (error) {
        console.warn(error);
    }
    return number > 0 ? `${name}:${number}` : name;
}

class Saves {
    /**
     * @param {Files} files
     * @param {string} name the database's
     * @param {string} complaint to show if nothing can be stored
     */
    constructor(files, name, complaint = SAVES_COMPLAINT) {
        this.complaint = complaint;
        this.files = files;
        this.name = name;
        /** @type {IDBDatabase | null} */
        this.database = null;
        /** What has changed and is not yet stored. Null is a file that has gone. */
        this.unstored = /** @type {Map<string, Uint8Array | null>} */ (new Map());
        /** @type {Promise<void> | null} */
        this.writing = null;
        this.complained = false;
    }

    async open() {
        this.files.mkdirTree(USER_FOLDER);
        try {
            await this.read();
        } catch (error) {
            // A game that began without its saves must not take their place.
            return this.complain(error);
        }
        this.follow();
        // Another tab may have saved meanwhile. The game merges with what it finds when it next writes.
        addEventListener("focus", () => this.read().catch(console.warn));
    }

    /** @param {IDBTransactionMode} mode */
    begin(mode) {
        return /** @type {IDBDatabase} */ (this.database).transaction(STORE, mode);
    }

    async connect() {
        const request = indexedDB.open(this.name, 1);
        request.onupgradeneeded = () => request.result.createObjectStore(STORE);
        this.database = await outcome(request);
        // Phones close it while the page is in the background.
        this.database.onclose = () => this.database = null;
    }

    async read() {
        if (!this.database) {
            await this.connect();
        }
        const store = this.begin("readonly").objectStore(STORE);
        const [paths, contents] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
        paths.map(String).forEach((path, index) => {
            if (!this.unstored.has(path)) {
                putFile(this.files, path, contents[index]);
            }
        });
    }

    /** The game finishes a file by renaming it. */
    follow() {
        const {rename, unlink} = this.files;
        this.files.rename = (from, to) => {
            rename(from, to);
            this.note(from, null);
            this.note(to, this.files.readFile(to));
        };
        this.files.unlink = path => {
            unlink(path);
            this.note(path, null);
        };
    }

    /**
     * Writes a file as the game would.
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    put(path, bytes) {
        putFile(this.files, path, bytes.slice());
        this.note(path, bytes);
    }

    /**
     * @param {string} path
     * @param {Uint8Array | null} bytes
     */
    note(path, bytes) {
        if (plainPath(path).startsWith(USER_FOLDER)) {
            this.unstored.set(plainPath(path), bytes);
            this.writing ??= Promise.resolve().then(() => this.write()).catch(error => this.complain(error));
        }
    }

    /** A frame's files go in one transaction. After a failure they go again with the next. */
    async write() {
        this.writing = null;
        if (!this.database) {
            await this.connect();
        }
        const changes = [...this.unstored];
        const transaction = this.begin("readwrite");
        const store = transaction.objectStore(STORE);
        changes.forEach(([path, bytes]) => bytes ? store.put(bytes, path) : store.delete(path));
        transaction.commit?.();
        await new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
        changes.forEach(([path, bytes]) => this.unstored.get(path) === bytes && this.unstored.delete(path));
    }

    /** @param {unknown} error */
    complain(error) {
        console.warn(error);
        if (!this.complained) {
            notify(this.complaint);
        }
        this.complained = true;
    }
}
