// The levels that this browser keeps. Each has a folder to itself, so that one can read no other's files.

/** @typedef {{id: string, below?: string, file: string, name: string, changed: number}} Entry at id/below/file */
/** @typedef {{name: string, bytes: Uint8Array}} Upload */

const LEVELS_FOLDER = `${USER_FOLDER}levels`;
const UPLOAD_LIMIT = 64 << 20;

/** Where a level goes that names files by "../", so that those are still in its own folder. */
const DEEP_FOLDER = "in/in/in/in/";

/** @param {string} name a level's */
function fileNameFor(name) {
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"];
    return `${[...words.join("-")].slice(0, 40).join("")}.json`;
}

/** @param {Upload} upload */
function wordsOf({name, bytes}) {
    // With no NULs, UTF-16 reads well enough for a search.
    return /\.(png|gif|jpe?g|wav|ogg)$/i.test(name) ? "" : new TextDecoder().decode(bytes).replaceAll("\0", "");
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
 * A browser does not tell which folder a chosen file was in, so each goes where the level, or another of them,
 * looks for it. One that nothing names goes beside the level.
 * @param {Upload[]} uploads
 * @param {string} folder the level's
 * @param {string} words the level's
 */
function placesFor(uploads, folder, words) {
    /** @type {Map<Upload, string>} */
    const places = new Map();
    const texts = [{folder, words}];
    for (const text of texts) {
        const pieces = text.words.split('"');
        for (const upload of uploads.filter(upload => !places.has(upload))) {
            const path = pieces.find(piece => `/${piece}`.endsWith(`/${upload.name}`));
            if (path) {
                const place = plainPath(text.folder + path);
                places.set(upload, place);
                texts.push({folder: place.slice(0, -upload.name.length), words: wordsOf(upload)});
            }
        }
    }
    return uploads.map(upload => places.get(upload) ?? plainPath(folder + upload.name));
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
    pathOf({id, below = "", file}) {
        return `${LEVELS_FOLDER}/${id}/${below}${file}`;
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
        const below = bytes && wordsOf({name: file, bytes}).includes('"../') ? DEEP_FOLDER : "";
        const entry = {id, below, file, name: "", changed: 0};
        this.files.mkdirTree(`${LEVELS_FOLDER}/${id}/${below}`);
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
        placesFor(uploads, entry.below ?? "", words).forEach((place, index) => {
            const path = `${LEVELS_FOLDER}/${entry.id}${place}`;
            if (path !== this.pathOf(entry)) {
                this.saves.put(path, uploads[index].bytes);
            }
        });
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
