// What TypeScript does not know of.

/** From emscripten. */
declare function createProgram(settings: object): Promise<Program>;

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: string);
}

interface Navigator {
    readonly userActivation?: {readonly isActive: boolean};
}
