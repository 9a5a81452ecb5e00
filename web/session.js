// Who plays which side, and what the page is showing. The rules are the library's.
import { Player, Refusal, View } from "./engine.js";

/** @typedef {"explore" | "blue" | "red" | "both"} Mode */
/** @typedef {import("./engine.js").Move & {sentence: string}} ReviewedMove */

export class Session {
    /** @param {import("./engine.js").Engine} engine */
    constructor(engine) {
        this.engine = engine;
        /** @type {Mode} */
        this.mode = "explore";
        /** @type {string[]} what has happened since a person last acted */
        this.news = [];
        /** @type {ReviewedMove[] | null} the whole game, while the engine stands at an earlier move of it */
        this.review = null;
    }

    /** @returns {number} a Player */
    get computer() {
        return this.mode === "blue" ? Player.red : this.mode === "red" ? Player.blue : Player.nobody;
    }

    /** @returns {import("./engine.js").Move[]} */
    get moves() {
        return this.review ?? this.engine.moves();
    }

    /** @returns {number} how many moves stay when the person's last one is taken back; -1 if they made none */
    get undoPoint() {
        return this.moves.map((move) => move.player === this.computer).lastIndexOf(false);
    }

    /**
     * Goes on from the engine's position.
     * @param {Mode} mode
     */
    resume(mode) {
        this.mode = mode;
        this.news = [];
        this.review = null;
        this.#advance();
    }

    /**
     * Starts afresh. Red's x stays, unless it is the person's to choose.
     * @param {Mode} mode
     */
    start(mode) {
        this.engine.undoTo(mode === "red" ? 0 : 1);
        this.resume(mode);
    }

    /**
     * Moves x, or makes the next move of a game. A refusal changes nothing.
     * @param {string} label
     */
    choose(label) {
        if (!/^\d+$/.test(label)) throw new Refusal("give the label of one node, such as 3");
        if (this.review) throw new Refusal("this is a review; go back to the game or restart it to make a move");
        if (this.mode === "explore") {
            this.#moveX(label);
            return;
        }
        this.engine.play(label);
        this.news = [this.engine.view(View.lastMove, { noSpoilers: true })];
        this.#advance();
    }

    /** @param {string} label */
    #moveX(label) {
        const [old] = this.engine.moves();
        this.engine.undoTo(0);
        try {
            this.engine.play(label);
        } catch (refusal) {
            if (old) this.engine.play(old.node);
            throw refusal;
        }
    }

    /** Lets the computer move, and opens the review when the game is over. */
    #advance() {
        let now = this.engine.position();
        for (let passTold = false; now.turn !== Player.nobody && now.turn === this.computer; ) {
            if (now.passed && !passTold) this.news.push(this.engine.view(View.turn).split("\n")[0]);
            passTold = Boolean(now.passed);
            this.engine.play(now.hint);
            this.news.push(this.engine.view(View.lastMove, { noSpoilers: true }));
            now = this.engine.position();
        }
        if (now.turn === Player.nobody && this.mode !== "explore") this.openReview();
    }

    undo() {
        const keep = this.undoPoint;
        this.closeReview();
        this.engine.undoTo(keep);
        this.resume(this.mode);
    }

    openReview() {
        const moves = this.engine.moves();
        this.engine.undoTo(0);
        this.review = moves.map((move) => {
            this.engine.play(move.node);
            return { ...move, sentence: this.engine.view(View.lastMove) };
        });
    }

    /** @param {number} number the move after which to stand: 0 is x */
    reviewAt(number) {
        const shown = (this.review ?? []).slice(0, number + 1);
        this.engine.undoTo(0);
        this.engine.play(shown.map((move) => move.node).join());
        this.news = shown.slice(-1).map((move) => move.sentence);
    }

    closeReview() {
        if (this.review) this.reviewAt(this.review.length);
        this.review = null;
        this.news = [];
    }
}
