// Fetching the game. README.md describes game.data.

/** @typedef {{path: string, size: number, url?: string, coding?: "deltas"}} DataEntry */
/** @typedef {{format: number, id: string, play?: string, editor?: boolean, levels: string[], files: DataEntry[]}} DataIndex */

const DATA_FORMAT = 1;
const MUSIC_RETRY_MILLISECONDS = 5000;

/**
 * @param {string} url
 * @param {(bytes: number) => void} [received]
 */
async function download(url, received) {
    const advice = "Check your connection, and that the whole exported folder is on the server.";
    /** @type {Uint8Array[]} */
    const parts = [];
    let cause = "";
    try {
        const response = await fetch(`${url}?${document.body.dataset.stamp}`);
        if (response.ok && response.body) {
            const reader = response.body.getReader();
            for (let part = await reader.read(); !part.done; part = await reader.read()) {
                parts.push(part.value);
                received?.(part.value.length);
            }
            return new Uint8Array(await new Response(new Blob(parts)).arrayBuffer());
        }
        cause = `the server answered ${response.status}`;
    } catch {
        cause = "the connection failed";
    }
    throw new Error(`The file ${url} could not be downloaded: ${cause}.\n${advice}`);
}

/** @param {Uint8Array} bytes */
async function inflate(bytes) {
    // A server may have told the browser to do this already.
    if (bytes[0] !== 0x1f) {
        return bytes;
    }
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} name */
function damaged(name) {
    return new Error(`The file ${name} is damaged, or from another export.\nUpload the whole folder again.`);
}

/** @param {Uint8Array} packed */
async function readData(packed) {
    try {
        const bytes = await inflate(packed);
        const start = bytes.indexOf(10) + 1;
        /** @type {DataIndex} */
        const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
        const end = index.files.reduce((sum, entry) => sum + entry.size, start);
        if (index.format === DATA_FORMAT && end === bytes.length) {
            return {index, contents: bytes.subarray(start)};
        }
    } catch (error) {
        console.warn(error);
    }
    throw damaged("game.data");
}

/** @param {Uint8Array} deltas between 16-bit samples: all their low bytes, and then all their high ones */
function addUp(deltas) {
    const samples = new Uint16Array(deltas.length / 2);
    for (let index = 0, sample = 0, slope = 0; index < samples.length; index++) {
        slope = slope + deltas[index] + (deltas[samples.length + index] << 8) & 0xffff;
        sample = sample + slope & 0xffff;
        samples[index] = sample;
    }
    return new Uint8Array(samples.buffer);
}

/**
 * @param {Files} files
 * @param {DataIndex} index
 * @param {Uint8Array} contents
 */
function unpack(files, index, contents) {
    let offset = 0;
    for (const {path, size, coding} of index.files) {
        const bytes = contents.subarray(offset, offset += size);
        putFile(files, `/${path}`, coding === "deltas" ? addUp(bytes) : bytes);
    }
}

/** Fetches the tunes one at a time: first the one that the game is waiting for. */
class Tunes {
    /** @param {DataIndex} index */
    constructor(index) {
        this.urls = new Map(index.files.flatMap(({path, url}) => url ? [[`/${path}`, url]] : []));
        this.wanted = "";
    }

    /** @param {string} path */
    awaits(path) {
        const plain = plainPath(path);
        this.wanted = this.urls.has(plain) ? plain : this.wanted;
        return this.urls.has(plain);
    }

    /** @param {Files} files */
    async fetchAll(files) {
        let pause = MUSIC_RETRY_MILLISECONDS;
        while (this.urls.size > 0) {
            const path = this.urls.has(this.wanted) ? this.wanted : [...this.urls.keys()][0];
            const url = this.urls.get(path) ?? "";
            const bytes = await download(url).catch(error => console.warn(error.message));
            this.urls.delete(path);
            if (bytes) {
                putFile(files, path, bytes);
                continue;
            }
            // It goes to the back of the line, and play goes on without it.
            this.urls.set(path, url);
            if (pause === MUSIC_RETRY_MILLISECONDS) {
                notify("Some music could not be downloaded. The game goes on without it.");
            }
            await new Promise(resolve => setTimeout(resolve, pause));
            this.wanted = this.wanted === path ? "" : this.wanted;
            pause = Math.min(pause * 2, 12 * MUSIC_RETRY_MILLISECONDS);
        }
    }
}

/** @param {string} path */
function plainPath(path) {
    /** @type {string[]} */
    const parts = [];
    for (const part of path.split("/")) {
        if (part === "..") {
            parts.pop();
        } else if (part && part !== ".") {
            parts.push(part);
        }
    }
    return `/${parts.join("/")}`;
}
