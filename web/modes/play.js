// Play: the side, whose turn it is, what just happened, and the review.
import { allow, fill, make, on, part, reveal } from "../elements.js";
import { NONE, Player, View } from "../engine.js";
import { engine, mark, say } from "../library.js";
import { lineOf, playedOn } from "../state.js";

/** @typedef {import("../state.js").State} State */
/** @typedef {{number: number, player: string, node: number | null, lost: number, says: string}} Row a move or a pass */

const MOST_NEWS = 5;
/** @type {Record<string, number>} the Player that the computer is, by the visitor's side */
const COMPUTERS = { blue: Player.red, red: Player.blue, both: Player.nobody };
/** @type {Record<number, "red" | "blue">} */
const COLOURS = { [Player.red]: "red", [Player.blue]: "blue" };
const TURNS = { [Player.red]: mark("Red to move"), [Player.blue]: mark("Blue to move") };
const PASSES = {
    [Player.red]: mark("Blue has no move and must pass."),
    [Player.blue]: mark("Red has no move and must pass."),
}; // by whose turn it is

/**
 * @param {State} state
 * @returns {number[]} the coloured nodes that are on show, x first
 */
function shownOf(state) {
    return lineOf(state).slice(0, 1 + (state.at ?? state.moves.length));
}

/**
 * @param {State} state
 * @returns {string} the same for any two states with one tree, one line of moves and one side
 */
function gameOf(state) {
    return [state.root, lineOf(state), state.as].join(" ");
}

/**
 * @param {State} state
 * @returns {boolean} whether a review is open, as it always is on a finished game
 */
function inReview(state) {
    return state.at !== null || lineOf(state).length === engine.n;
}

/**
 * @param {import("../engine.js").Position} position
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

export class Play {
    id = "play";
    name = mark("Play");
    needsPicture = true;
    /** @type {Row[]} */
    #rows = [];
    #listed = ""; // which game the rows are of
    /** @type {State | undefined} a hint lasts as long as the state that it was asked in */
    #hinted;
    /** @type {{line: number[], led: string} | undefined} the game before a change of side, and the one that it led to */
    #switched;

    /** @param {import("../mode.js").Page} page */
    constructor(page) {
        this.page = page;
        const { now, change, notify, redraw } = page;
        const keep = (/** @type {number} */ count) => change(playedOn(lineOf(now()).slice(0, count)));
        const review = (/** @type {number | null} */ at) => change({ at }, at === null ? "" : "review");
        const shown = () => shownOf(now()).length - 1;
        for (const side of Object.keys(COMPUTERS)) on(side, "click", () => side === now().as || this.#take(side));
        on("hint", "click", () => {
            this.#hinted = now();
            notify("");
            redraw();
        });
        on("undo", "click", () => {
            const { undoPoint } = engine.position();
            // Amid a review the later moves are worth keeping, so it only steps back.
            if (shown() < now().moves.length) return review(Math.max(0, undoPoint - 1));
            keep(undoPoint);
            notify("");
        });
        on("restart", "click", () => keep(now().as === "blue" ? 1 : 0));
        on("open-review", "click", () => review(inReview(now()) ? null : now().moves.length));
        on("previous", "click", () => review(shown() - 1));
        on("next", "click", () => review(shown() + 1));
        on("play-on", "click", () => keep(shown() + 1));
        on("moves", "click", (target) => {
            const { at, retry } = target.closest("button")?.dataset ?? {};
            if (at) review(Number(at));
            if (retry) keep(Number(retry));
        });
    }

    /** @param {State} state */
    isOpen({ as, step }) {
        return as !== "nobody" && step === null;
    }

    /**
     * @param {State} state
     * @param {State} [last]
     */
    opening(state, last) {
        if (state.as !== "nobody") return {};
        const as = last?.as ?? (state.moves.length ? "both" : "blue");
        return { as, at: last && gameOf(last) === gameOf({ ...state, as }) ? last.at : null };
    }

    /**
     * @param {State} state
     * @returns {[string, string] | undefined}
     */
    arrows(state) {
        return inReview(state) ? ["previous", "next"] : undefined;
    }

    /** @param {State} state */
    stand(state) {
        engine.standAt(state.root, shownOf(state));
        engine.setComputer(COMPUTERS[state.as]);
    }

    /**
     * @param {State} state
     * @returns {State} the same after the computer's moves, if any are due
     */
    settle(state) {
        if (state.at !== null) return state;
        this.stand(state);
        engine.respond();
        return { ...state, ...playedOn(engine.played) };
    }

    /**
     * Trying the sides in turn plays no game: moves that the computer made only because of the last side are
     * taken back, and so are its answers to a red who has made no move but x.
     * @param {string} side
     */
    #take(side) {
        const { now, change, notify } = this.page;
        const answersOnly = now().as === "red" && now().at === null && engine.position().undoPoint === 0;
        let line = lineOf(now()).slice(0, answersOnly ? 1 : undefined);
        if (this.#switched?.led === gameOf(now())) line = this.#switched.line;
        const at = line.length ? now().at : null;
        change({ ...playedOn(line), at: at && Math.min(at, line.length - 1), as: side });
        notify("");
        this.#switched = { line, led: gameOf(now()) };
    }

    /** @param {number} node */
    choose(node) {
        const { now, change, notify } = this.page;
        const line = [...shownOf(now()), node];
        const { turn } = engine.position();
        if (turn !== Player.nobody && turn === COMPUTERS[now().as])
            notify(say("This move was the computer's. Step to one of your own to try another."));
        else if (engine.standAt(now().root, line) === line.length) change(playedOn(line));
        else notify(engine.view(View.refusal).trim());
    }

    /**
     * Lists the whole game, unless it is listed already: stepping through a long one then costs little.
     * @param {State} state
     */
    #list(state) {
        const game = `${gameOf(state)} ${engine.language}`;
        if (game === this.#listed) return;
        this.#listed = game;
        engine.standAt(state.root, lineOf(state));
        this.#rows = JSON.parse(engine.view(View.movesJson));
        this.stand(state);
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

    leave() {
        delete part("turn").dataset.turn;
    }

    /**
     * @param {State} state
     * @returns {import("../mode.js").Scene}
     */
    draw(state) {
        const hinting = this.#hinted === state;
        const reviewing = inReview(state);
        if (!reviewing && part("review").contains(document.activeElement))
            part("open-review").focus({ preventScroll: true });
        part("review").hidden = !reviewing;
        for (const side of Object.keys(COMPUTERS)) part(side).setAttribute("aria-pressed", String(side === state.as));
        const news = reviewing ? this.#drawReview(state) : this.#news(state);
        const position = engine.position();
        if (position.passed && position.turn !== Player.nobody) news.push(say(PASSES[position.turn]));
        const sentences = hinting ? [engine.view(View.hint).trim()] : [...new Set(news)];
        const mover = COLOURS[position.turn];
        fill("news", sentences.map((sentence) => make("span", sentence)));
        if (part("turn").textContent !== headlineOf(position)) part("turn").textContent = headlineOf(position);
        if (mover) part("turn").dataset.turn = mover;
        else this.leave();
        part("open-review").setAttribute("aria-pressed", String(reviewing));
        allow("open-review", state.x !== null && lineOf(state).length < engine.n);
        allow("hint", position.turn !== Player.nobody);
        allow("undo", position.undoPoint !== NONE);
        const style = { scores: state.scores, scoreMoves: true, noSpoilers: !reviewing };
        return { style, mover, hint: hinting ? position.hint : undefined };
    }
}
