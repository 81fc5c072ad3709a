// The game's picture, as large as fits the window, on whole pixels of the screen.

/** From this scale on, nobody sees that some pixels are one wider than others. */
const EVEN_ENOUGH_SCALE = 4;

/** The most pixels that the editor paints to a point, each way. A phone's screen has too many for more. */
const DENSITY_LIMIT = 2;

/** In an upright window with touch controls, the picture's middle is this far down. */
const UPRIGHT_MIDDLE = 0.34;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {boolean} alpha without it, the browser need not blend the canvas with what is behind
 */
function contextOfSize(canvas, width, height, alpha = false) {
    if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, {width, height});
    }
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {alpha}));
}

/**
 * @param {ImageData} image
 * @param {Uint32Array} pixels 0xRRGGBBAA, which has its bytes the other way round
 * @param {number} least the alpha that every pixel has at least
 * @returns whether that changed the image
 */
function copyPixels(image, pixels, least) {
    const target = new Int32Array(image.data.buffer);
    let changes = 0;
    for (let index = 0; index < target.length; index++) {
        const pixel = pixels[index] | least;
        const turned = pixel << 24 | (pixel & 0xff00) << 8 | pixel >> 8 & 0xff00 | pixel >>> 24;
        changes |= target[index] ^ turned;
        target[index] = turned;
    }
    return changes !== 0;
}

class Picture {
    constructor() {
        this.canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
        this.source = document.createElement("canvas");
        this.image = new ImageData(1, 1);
        this.size = {width: 1, height: 1};
        /** In the screen's pixels. */
        this.shownWidth = 1;
        /** All that the layout depends on, as it last was. */
        this.circumstances = "";
        /** Whether it has the size of its place, as the editor's does, and not the game's own. */
        this.fills = false;
        this.canvas.addEventListener("contextrestored", () => this.circumstances = "");
    }

    /**
     * Makes the picture cover its place, in points of a whole number of the screen's pixels.
     * Returns its size, and the pixels to paint for each point.
     */
    fill() {
        const box = element("stage").getBoundingClientRect();
        const point = Math.max(Math.round(devicePixelRatio), 1);
        const [width, height] = [box.width, box.height].map(side =>
            Math.max(Math.floor(Math.round(side * devicePixelRatio) / point), 1));
        const circumstances = [width, height, devicePixelRatio, "filled"].join();
        if (circumstances !== this.circumstances) {
            this.circumstances = circumstances;
            this.fills = true;
            this.size = {width, height};
            this.place({left: 0, top: 0, width: width * point, height: height * point});
        }
        return {width, height, density: Math.min(point, DENSITY_LIMIT)};
    }

    /** @param {{left: number, top: number, width: number, height: number}} box in the screen's pixels */
    place(box) {
        for (const [name, pixels] of Object.entries(box)) {
            this.canvas.style.setProperty(name, `${pixels / devicePixelRatio}px`);
        }
        this.shownWidth = box.width;
    }

    /** Returns whether the picture has moved. No event tells of every change of density, so each frame asks. */
    layOut() {
        const {width: across, height: down} = element("stage").getBoundingClientRect();
        const raised = down >= across && document.body.classList.contains("touched");
        const circumstances = [across, down, devicePixelRatio, raised].join();
        if (circumstances === this.circumstances) {
            return false;
        }
        this.circumstances = circumstances;
        const room = {width: Math.round(across * devicePixelRatio), height: Math.round(down * devicePixelRatio)};
        const scale = Math.min(room.width / this.size.width, room.height / this.size.height);
        const width = Math.max(Math.round(this.size.width * scale), 1);
        const height = Math.round(this.size.height * scale);
        const left = Math.floor((room.width - width) / 2);
        const top = Math.max(Math.floor(room.height * (raised ? UPRIGHT_MIDDLE : 0.5) - height / 2), 0);
        this.place({left, top, width, height});
        return true;
    }

    /**
     * @param {Uint32Array} pixels
     * @param {number} width
     * @param {number} height
     */
    show(pixels, width, height) {
        if (this.image.width !== width || this.image.height !== height) {
            this.image = new ImageData(width, height);
        }
        const moved = this.fills || this.layOut();
        if (!copyPixels(this.image, pixels, 0xff) && !moved) {
            return;
        }
        // Enlarging by a whole number and then smoothing down to size keeps pixels both sharp and even.
        const scale = this.shownWidth / width;
        const blocky = Number.isInteger(scale) || scale >= EVEN_ENOUGH_SCALE;
        const enlargement = blocky || this.fills ? 1 : Math.ceil(scale);
        this.canvas.style.imageRendering = blocky ? "pixelated" : "auto";
        const context = contextOfSize(this.canvas, width * enlargement, height * enlargement);
        if (enlargement === 1) {
            context.putImageData(this.image, 0, 0);
        } else {
            contextOfSize(this.source, width, height).putImageData(this.image, 0, 0);
            context.imageSmoothingEnabled = false;
            context.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
        }
    }

    /** @param {MouseEvent} event */
    locate(event) {
        const box = this.canvas.getBoundingClientRect();
        return {
            x: Math.floor((event.clientX - box.left) / box.width * this.size.width),
            y: Math.floor((event.clientY - box.top) / box.height * this.size.height),
        };
    }
}

/**
 * @param {Uint32Array} pixels
 * @param {number} width
 * @param {number} height
 */
function setIcon(pixels, width, height) {
    const canvas = document.createElement("canvas");
    const image = new ImageData(width, height);
    copyPixels(image, pixels, 0);
    contextOfSize(canvas, width, height, true).putImageData(image, 0, 0);
    element("icon").setAttribute("href", canvas.toDataURL());
}

/** A browser grants full screen only just after a press, so a wish may have to wait for one. */
class FullScreen {
    constructor() {
        this.waiting = false;
        const button = element("full-screen");
        button.hidden = !document.fullscreenEnabled;
        button.addEventListener("click", () => {
            this.set(!document.fullscreenElement);
            // Or the next jump would press it again.
            button.blur();
        });
    }

    /** @param {boolean} wanted */
    set(wanted) {
        this.waiting = false;
        if (wanted && document.fullscreenEnabled && navigator.userActivation?.isActive === false) {
            this.waiting = true;
        } else if (wanted && document.fullscreenEnabled) {
            document.documentElement.requestFullscreen({navigationUI: "hide"}).catch(console.warn);
        } else if (document.fullscreenElement) {
            document.exitFullscreen().catch(console.warn);
        }
    }

    notePress() {
        if (this.waiting) {
            this.set(true);
        }
    }
}
