// The C library behind typed calls. It holds one tree and one game.
import { Layout, Setting } from "../build/web/enums.mjs";

// The enumerations of treeduel.h and the search, as bundler/enums.js names them.
export * from "../build/web/enums.mjs";
export const NONE = -1;

/** @typedef {{kind: "case", root: string, x: number, alsoHeap: boolean, alsoPreorder: boolean}} Case x may be NONE */
/** @typedef {{code: number, line: number, column: number, says: Record<string, string>}} Message line 0 is no place */
/** @typedef {Message & {kind: "note"}} Note */
/** @typedef {Message & {kind: "fault", fits: number}} Fault `fits` is a Layout that the list fits, or NONE */
/** @typedef {{asked: number, root: string, x: number, right: number[]}} Asked a Question, with every right answer */
/** @typedef {{first: Case | Fault, second?: Case | Fault, notes: Note[]}} Reading */
/** @typedef {{turn: number, passed: boolean, hint: number, undoPoint: number, red: number, blue: number}} Position */
/** @typedef {{outcome: "win" | "draw" | "loss", blue: number, regions: Record<string, number>}} Verdict */

/**
 * @typedef {object} Style
 * @property {boolean} [scores]
 * @property {boolean} [scoreMoves] the scores are of the legal moves, and not of every first reply
 * @property {boolean} [noSpoilers]
 * @property {boolean} [bare] only what the page does not show by itself
 * @property {number} [step]
 * @property {[number, number, string][]} [calls] of the visitor's own code: a node, a td_call and what it returned
 * @property {number} [width] the room for a picture, in pixels
 * @property {number} [height]
 */

export class Engine {
    /**
     * @param {WebAssembly.Module} library
     * @returns {Promise<Engine>}
     */
    static async start(library) {
        // The C library links a few system calls that formatting into memory never makes, and only a Worker searches.
        const system = new Proxy({}, { get: () => () => 0 });
        const instance = await WebAssembly.instantiate(library, { wasi_snapshot_preview1: system, worker: system });
        return new Engine(instance.exports);
    }

    /** @param {WebAssembly.Exports} exports */
    constructor(exports) {
        this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
        this.bridge = /** @type {Record<string, (...numbers: (number | bigint)[]) => number>} */ (exports);
        this.bridge._initialize();
        this.mostDrawn = this.bridge.mostDrawn();
        this.quizLength = this.bridge.quizLength();
        /** @type {string[]} their codes, English first */
        this.languages = [];
        while (this.bridge.language(this.languages.length)) this.languages.push(this.#receive(1));
        this.language = this.languages[0];
        this.root = "";
        this.n = 0;
        /** @type {number[]} the nodes that are coloured, in order, x first */
        this.played = [];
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

    /**
     * @param {number} result of a call that fails only for want of memory, or by a fault of the page
     * @returns {number}
     */
    #must(result) {
        if (!result) throw new Error("a call of the library failed");
        return result;
    }

    /** @param {string} text */
    #send(text) {
        const bytes = new TextEncoder().encode(text);
        this.#bytes(this.#must(this.bridge.input(bytes.length)), bytes.length).set(bytes);
    }

    /**
     * @param {number} succeeded
     * @returns {string}
     */
    #receive(succeeded) {
        this.#must(succeeded);
        return new TextDecoder().decode(this.#bytes(this.bridge.output(), this.bridge.outputSize()));
    }

    /**
     * Reads the start of a text, and leaves the game alone.
     * @param {string} text
     * @param {number} [layout] a Layout
     * @returns {Reading}
     */
    read(text, layout = Layout.default) {
        this.#send(text);
        const found = this.#receive(this.bridge.read(layout))
            .trimEnd()
            .split("\n")
            .map((line) => JSON.parse(line));
        const [first, second] = found.filter(({ kind }) => kind !== "note");
        return { first, second, notes: found.filter(({ kind }) => kind === "note") };
    }

    /**
     * @param {number} n
     * @param {number} shape a td_gen_shape
     * @param {number} seed
     * @returns {Case}
     */
    generate(n, shape, seed) {
        return JSON.parse(this.#receive(this.bridge.generate(n, shape, seed)));
    }

    /**
     * @param {string} seed in digits
     * @param {number} number from 0
     * @returns {Asked}
     */
    question(seed, number) {
        const [asked, bits, { root, x }] = JSON.parse(this.#receive(this.bridge.question(BigInt(seed), number)));
        return { asked, root, x, right: [...Array(32).keys()].filter((answer) => (bits >> answer) & 1) };
    }

    /**
     * Sets up a position, keeping the moves that it shares with the last one.
     * @param {string} root a list that `read` or `generate` gave
     * @param {number[]} nodes x first
     * @returns {number} how many of them could be played
     */
    standAt(root, nodes) {
        if (root !== this.root) {
            this.#send(root);
            this.n = this.#must(this.bridge.load());
            this.root = root;
            this.played = [];
        }
        let count = 0;
        while (count < nodes.length && nodes[count] === this.played[count]) count++;
        for (; this.played.length > count; this.played.pop()) this.bridge.undo();
        while (count < nodes.length && this.bridge.play(nodes[count])) this.played.push(nodes[count++]);
        return count;
    }

    /** @param {number} player the Player whose moves `respond` makes */
    setComputer(player) {
        this.#must(this.bridge.set(Setting.computer, player));
    }

    respond() {
        this.bridge.respond();
        for (let node; (node = this.bridge.move(this.played.length)) !== NONE;) this.played.push(node);
    }

    /** @returns {boolean} */
    get drawable() {
        return this.n <= this.mostDrawn;
    }

    /** @returns {number} how many steps the algorithm takes */
    get steps() {
        return 2 * this.n + 1;
    }

    /**
     * @param {number} node
     * @returns {number} the step of the algorithm that enters it; 0 if it is not in the tree
     */
    stepOf(node) {
        return this.bridge.stepOf(node);
    }

    /** @returns {Position} */
    position() {
        return JSON.parse(this.#receive(this.bridge.position()));
    }

    /** @returns {Verdict} */
    verdict() {
        return JSON.parse(this.#receive(this.bridge.verdict(this.played[0])));
    }

    /**
     * @param {number} view a View
     * @param {Style} [style]
     * @returns {string}
     */
    view(view, style = {}) {
        for (const name of /** @type {const} */ (["step", "width", "height", "bare", "scoreMoves"]))
            this.#must(this.bridge.set(Setting[name], Number(style[name] ?? 0)));
        this.#must(this.bridge.set(Setting.calls, Number(Boolean(style.calls))));
        for (const [node, call, returned] of style.calls ?? []) {
            this.#send(returned);
            this.#must(this.bridge.markCall(node, call));
        }
        const language = this.languages.indexOf(this.language);
        return this.#receive(
            this.bridge.view(view, language, Number(style.scores ?? 0), Number(style.noSpoilers ?? 0)),
        );
    }

    /**
     * @param {string} tag such as "zh-CN"
     * @returns {string | undefined} the longest code that it starts with
     */
    languageOf(tag) {
        const folded = (/** @type {string} */ text) => `${text.toLowerCase().replace(/[_.]/g, "-")}-`;
        return this.languages
            .filter((code) => folded(tag).startsWith(folded(code)))
            .sort((a, b) => b.length - a.length)[0];
    }

    /**
     * @param {string} english
     * @param {string} [language]
     * @returns {string} its translation, with the places still in it
     */
    translate(english, language = this.language) {
        this.#send(english);
        return this.#receive(this.bridge.sentence(this.languages.indexOf(language)));
    }
}
