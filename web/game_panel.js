// The panel for a game: whose turn it is, what just happened, and the review.
import { allow, fill, make, on, part, reveal } from "./elements.js";
import { NONE, Player, View } from "./engine.js";
import { engine, mark, say } from "./library.js";
import { enter, inReview, lineOf, playedOn, shownOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {{number: number, player: string, node: number | null, lost: number, says: string}} Row a move or a pass */

const MOST_NEWS = 5;
const TURNS = { [Player.red]: mark("Red to move"), [Player.blue]: mark("Blue to move") };
const PASSES = {
    [Player.red]: mark("Blue has no move and must pass."),
    [Player.blue]: mark("Red has no move and must pass."),
}; // by whose turn it is

/**
 * @param {import("./engine.js").Position} position
 * @returns {string}
 */
function headlineOf({ turn, red, blue }) {
    if (turn !== Player.nobody) return say(TURNS[turn]);
    if (red === blue) return say("A draw, {red} to {blue}", { red, blue });
    return red > blue
        ? say("Red wins, {red} to {blue}", { red, blue })
        : say("Blue wins, {blue} to {red}", { red, blue });
}

/**
 * @param {Row} row
 * @param {string} [side] the visitor's, where a move may be tried again
 * @returns {HTMLElement}
 */
function itemOf({ number, player, node, lost, says }, side) {
    if (node === null) return make("li pass", says);
    const show = make("button", make("span", String(number || "x")), says);
    const item = make(`li ${player} ${lost ? "costly" : ""}`, show);
    show.dataset.at = String(number);
    if (side === player || side === "both") {
        const retry = item.appendChild(make("button", say("Try again")));
        retry.dataset.retry = String(number);
    }
    return item;
}

export class GamePanel {
    /** @type {Row[]} */
    #rows = [];
    #listed = ""; // which game the rows are of

    /**
     * @param {() => State} now
     * @param {import("./state.js").Change} change
     */
    constructor(now, change) {
        const keep = (/** @type {number} */ count) => change(playedOn(lineOf(now()).slice(0, count)));
        const shown = () => shownOf(now()).length - 1;
        on("undo", "click", () => keep(engine.position().undoPoint));
        on("restart", "click", () => keep(now().as === "blue" ? 1 : 0));
        on("open-review", "click", () => change({ at: inReview(now()) ? null : now().moves.length }));
        on("previous", "click", () => change({ at: shown() - 1 }));
        on("next", "click", () => change({ at: shown() + 1 }));
        on("play-on", "click", () => keep(shown() + 1));
        on("moves", "click", (target) => {
            const { at, retry } = target.closest("button")?.dataset ?? {};
            if (at) change({ at: Number(at) });
            if (retry) keep(Number(retry));
        });
    }

    /**
     * Lists the whole game, unless it is listed already: stepping through a long one then costs little.
     * @param {State} state
     */
    #list(state) {
        const game = [state.root, lineOf(state), state.as, engine.language].join(" ");
        if (game === this.#listed) return;
        this.#listed = game;
        engine.standAt(state.root, lineOf(state));
        this.#rows = JSON.parse(engine.view(View.movesJson));
        enter(state);
        const costly = this.#rows.filter(({ lost }) => lost).map((row) => itemOf(row, state.as));
        part("costly").replaceChildren(...(costly.length ? costly : [make("li pass", say("No move cost a node."))]));
        part("every").replaceChildren(...this.#rows.map((row) => itemOf(row)));
        part("moves").scrollTop = 0;
    }

    /**
     * @param {State} state
     * @returns {string[]} the sentence of the move on show
     */
    #drawReview(state) {
        this.#list(state);
        const at = shownOf(state).length - 1;
        for (const button of part("moves").querySelectorAll("[aria-current]")) button.removeAttribute("aria-current");
        const buttons = part("moves").querySelectorAll(`[data-at="${at}"]`);
        for (const button of buttons) button.setAttribute("aria-current", "true");
        // A review opens on the costly moves. The list follows only a step back or on, and never moves under a click.
        if (at < state.moves.length && !part("moves").contains(document.activeElement))
            reveal(part("moves"), buttons[0]);
        allow("previous", at > 0);
        allow("next", at < state.moves.length);
        allow("play-on", at + 1 < engine.n);
        return this.#rows.filter(({ number, node }) => number === at && node !== null).map(({ says }) => says);
    }

    /**
     * @param {State} state
     * @returns {string[]}
     */
    #news(state) {
        const count = engine.played.length;
        if (count === 0) return [say("Click a node, or type its label.")];
        const news = engine.view(View.news, { noSpoilers: true }).trimEnd().split("\n");
        if (news.length > MOST_NEWS) news.splice(MOST_NEWS - 2, news.length - MOST_NEWS + 1, "…");
        return count <= 2 && state.as !== "blue" ? [...news, say("To choose another x, press Restart.")] : news;
    }

    /**
     * @param {State} state
     * @param {boolean} hinting
     */
    draw(state, hinting) {
        const reviewing = inReview(state);
        if (!reviewing && part("review").contains(document.activeElement))
            part("open-review").focus({ preventScroll: true });
        part("review").hidden = !reviewing;
        const news = reviewing ? this.#drawReview(state) : this.#news(state);
        const position = engine.position();
        if (position.passed && position.turn !== Player.nobody) news.push(say(PASSES[position.turn]));
        const words = hinting ? engine.view(View.hint) : [...new Set(news)].join(" ");
        fill("status", [make("h2", headlineOf(position)), make("p", words)]);
        part("open-review").setAttribute("aria-pressed", String(reviewing));
        allow("open-review", state.x !== null && lineOf(state).length < engine.n);
        allow("hint", position.turn !== Player.nobody);
        allow("undo", position.undoPoint !== NONE);
    }
}
