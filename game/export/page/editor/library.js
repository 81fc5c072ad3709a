// The levels that this browser keeps. Each has a folder to itself, so that one can read no other's files.

/** @typedef {{id: string, file: string, name: string, changed: number}} Entry the file is in the folder `id` */
/** @typedef {{name: string, bytes: Uint8Array}} Upload */

const LEVELS_FOLDER = `${USER_FOLDER}levels`;
const UPLOAD_LIMIT = 64 << 20;

/** @param {string} name a level's */
function fileNameFor(name) {
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
    return `${[...words.join("-")].slice(0, 40).join("")}.json`;
}

/** @param {Upload} upload */
function wordsOf({name, bytes}) {
    // With no NULs, UTF-16 reads well enough for a search.
    return /\.(png|wav|ogg)$/i.test(name) ? "" : new TextDecoder().decode(bytes).replaceAll("\0", "");
}

/** @param {Upload} upload */
function isLevel(upload) {
    const words = wordsOf(upload);
    return /\.(tmx|tmj|ldtk|txt)$/i.test(upload.name) || (/"(tiles|layers)"/.test(words) && !/"tilecount"/.test(words));
}

/** @param {Upload} upload */
function isPack(upload) {
    return !isLevel(upload) && (upload.name === "pack.json" || /"levels"\s*:/.test(wordsOf(upload)));
}

/**
 * A browser does not tell which folder a chosen file was in, so it goes where some text looks for it.
 * @param {string} name
 * @param {string} words
 */
function placeFor(name, words) {
    const path = words.split('"').find(piece => piece.endsWith(`/${name}`));
    return plainPath(path ?? name).slice(1);
}

class Library {
    /** @param {Saves} saves */
    constructor(saves) {
        this.saves = saves;
        this.files = saves.files;
        this.files.mkdirTree(LEVELS_FOLDER);
    }

    /** @returns {Entry[]} the latest first */
    entries() {
        const names = this.files.readdir(LEVELS_FOLDER).filter(name => name.endsWith(".json"));
        const texts = names.map(name => new TextDecoder().decode(this.files.readFile(`${LEVELS_FOLDER}/${name}`)));
        return texts.map(text => JSON.parse(text)).sort((first, second) => second.changed - first.changed);
    }

    /** @param {Entry} entry */
    pathOf({id, file}) {
        return `${LEVELS_FOLDER}/${id}/${file}`;
    }

    /** @param {Entry} entry */
    record(entry) {
        entry.changed = Date.now();
        this.saves.put(`${LEVELS_FOLDER}/${entry.id}.json`, new TextEncoder().encode(JSON.stringify(entry)));
    }

    /**
     * @param {string} file
     * @param {Uint8Array} [bytes] without which the editor starts a blank level
     * @returns {Entry}
     */
    add(file, bytes) {
        const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), part => part.toString(16)).join("");
        const entry = {id, file, name: "", changed: 0};
        this.files.mkdirTree(`${LEVELS_FOLDER}/${id}`);
        if (bytes) {
            this.saves.put(this.pathOf(entry), bytes);
        }
        return entry;
    }

    /**
     * @param {Entry} entry
     * @param {Upload[]} uploads
     * @param {string} words the level's
     */
    addBeside(entry, uploads, words) {
        const all = [words, ...uploads.map(wordsOf)].join("\n");
        for (const {name, bytes} of uploads) {
            const file = placeFor(name, all);
            if (file !== entry.file) {
                this.saves.put(this.pathOf({...entry, file}), bytes);
            }
        }
    }

    /** @param {Entry} entry */
    remove({id}) {
        this.files.mkdirTree(`${LEVELS_FOLDER}/${id}`);
        this.clear(`${LEVELS_FOLDER}/${id}`);
        this.clear(`${LEVELS_FOLDER}/${id}.json`);
    }

    /** @param {string} path of a file, or of a folder to empty */
    clear(path) {
        if (!this.files.isDir(this.files.stat(path).mode)) {
            this.files.unlink(path);
            return;
        }
        this.files.readdir(path).filter(name => !/^\.\.?$/.test(name)).forEach(name => this.clear(`${path}/${name}`));
    }
}

/**
 * @param {File[]} files
 * @returns {Promise<Upload[]>}
 */
function readUploads(files) {
    return Promise.all(files.map(async file => {
        if (file.size > UPLOAD_LIMIT) {
            throw new Error(`${file.name} is larger than the 64 MiB that a file may be.`);
        }
        const bytes = await file.arrayBuffer().catch(() => {
            throw new Error(`${file.name} cannot be read. If it is a folder, choose the files in it.`);
        });
        return {name: file.name, bytes: new Uint8Array(bytes)};
    }));
}
