// The C library behind typed calls. It holds one tree and one game.

// These follow the enums of treeduel.h.
export const Player = { nobody: 0, red: 1, blue: 2 };
export const View = { svg: 1, turn: 3, hint: 4, lastMove: 5, verdict: 7, json: 9 };

/**
 * @typedef {object} Position
 * @property {number} n
 * @property {number} turn a Player
 * @property {number} passed 1 if the other player must pass
 * @property {number} played
 * @property {number} hint
 * @property {number} drawable 1 if the tree is small enough for a picture
 * @property {number} more 1 if the text held further cases
 */

/** @typedef {{player: number, node: number, lost: number}} Move */

/** What the library would not accept, and where. */
export class Refusal extends Error {
    /**
     * @param {string} message
     * @param {number} [line] from 1; 0 where there is no place
     * @param {number} [column]
     */
    constructor(message, line = 0, column = 0) {
        super(message);
        this.line = line;
        this.column = column;
    }
}

export class Engine {
    /**
     * @param {BufferSource} code
     * @returns {Promise<Engine>}
     */
    static async start(code) {
        // The C library links a few system calls that formatting into memory never makes.
        const system = new Proxy({}, { get: () => () => 0 });
        const { instance } = await WebAssembly.instantiate(code, { wasi_snapshot_preview1: system });
        return new Engine(instance.exports);
    }

    /** @param {WebAssembly.Exports} exports */
    constructor(exports) {
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.bridge = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
        this.bridge._initialize();
    }

    /**
     * Growing the memory empties old views of it, so each use makes its own.
     * @param {number} address
     * @param {number} size
     * @returns {Uint8Array}
     */
    #bytes(address, size) {
        return new Uint8Array(this.memory.buffer, address >>> 0, size);
    }

    /** @param {string} text */
    #send(text) {
        const bytes = new TextEncoder().encode(text);
        const address = this.bridge.input(bytes.length);
        if (!address) throw new Refusal("out of memory");
        this.#bytes(address, bytes.length).set(bytes);
    }

    /**
     * @param {number} succeeded
     * @returns {string}
     */
    #receive(succeeded) {
        const text = new TextDecoder().decode(this.#bytes(this.bridge.output(), this.bridge.outputSize()));
        if (succeeded) return text;
        const [line, column, ...words] = text.split(" ");
        throw new Refusal(words.join(" "), Number(line), Number(column));
    }

    /**
     * @param {string} text
     * @param {number} layout a td_layout
     */
    load(text, layout) {
        this.#send(text);
        this.#receive(this.bridge.load(layout));
    }

    /**
     * @param {number} n
     * @param {number} shape a td_gen_shape
     * @param {number} seed
     * @returns {string} a case in three lines
     */
    generate(n, shape, seed) {
        return this.#receive(this.bridge.generate(n, shape, seed));
    }

    /** @returns {string} the tree, as LeetCode writes it */
    list() {
        return this.#receive(this.bridge.list());
    }

    /** @param {string | number} moves one label or several; a refusal plays none */
    play(moves) {
        this.#send(String(moves));
        this.#receive(this.bridge.play());
    }

    /** @param {number} played how many moves to keep */
    undoTo(played) {
        for (let extra = this.position().played - played; extra > 0; extra--) this.bridge.undo();
    }

    /** @returns {Position} */
    position() {
        return JSON.parse(this.#receive(this.bridge.position()));
    }

    /** @returns {Move[]} x first */
    moves() {
        const length = this.position().played;
        return Array.from({ length }, (_, number) => JSON.parse(this.#receive(this.bridge.move(number))));
    }

    /**
     * @param {number} view a View
     * @param {{scores?: boolean, noSpoilers?: boolean}} [style]
     * @returns {string}
     */
    view(view, { scores = false, noSpoilers = false } = {}) {
        return this.#receive(this.bridge.view(view, Number(scores), Number(noSpoilers)));
    }
}
