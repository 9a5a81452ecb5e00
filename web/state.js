// The page's one state, and what follows from it. The rules of the game are the library's.
import { NONE, Player } from "./engine.js";
import { engine } from "./library.js";

/**
 * Each field is the address's field of that name.
 * @typedef {object} State
 * @property {string} root the list in level order, as the library writes it
 * @property {number | null} x
 * @property {number[]} moves the nodes coloured after x
 * @property {string} as the visitor's side: one of SIDES
 * @property {number | null} at in a review, how many of the moves are shown
 * @property {boolean} scores
 * @property {number | null} step of the algorithm, which is on show if there is one
 * @property {string} code one of CODES
 * @property {string | null} lang null for the browser's
 */

/** @typedef {(changes: Partial<State>) => void} Change how a control asks for a new state */

export const SIDES = ["blue", "red", "both", "nobody"];
export const CODES = ["python", "c"];

/** @type {State} */
export const EXAMPLE = {
    root: "[1,2,3,4,5,6,7,8,9,10,11]",
    x: 3,
    moves: [],
    as: "nobody",
    at: null,
    scores: false,
    step: null,
    code: CODES[0],
    lang: null,
};

/**
 * @param {string} text
 * @returns {number | null} a label or a count
 */
export function wholeNumber(text) {
    const digits = text.normalize("NFKC").trim();
    return /^\d+$/.test(digits) && Number(digits) < 2 ** 31 ? Number(digits) : null;
}

/**
 * @param {State} state
 * @returns {string} the id of the mode's button
 */
export function modeOf({ as, step }) {
    return step !== null ? "algorithm" : as === "nobody" ? "explore" : as;
}

/**
 * @param {State} state
 * @returns {boolean}
 */
export function inGame({ as, step }) {
    return step === null && as !== "nobody";
}

/**
 * @param {State} state
 * @returns {number[]} every node coloured in its game, x first
 */
export function lineOf({ x, moves }) {
    return x === null ? [] : [x, ...moves];
}

/**
 * @param {State} state
 * @returns {number[]} those that are on show. Exploring and the algorithm keep a game, but show only its x.
 */
export function shownOf(state) {
    return lineOf(state).slice(0, 1 + (inGame(state) ? (state.at ?? state.moves.length) : 0));
}

/**
 * @param {State} state
 * @returns {boolean} whether a review is open, as it always is on a finished game
 */
export function inReview(state) {
    return inGame(state) && (state.at !== null || lineOf(state).length === engine.n);
}

/**
 * @param {number[]} line x first
 * @returns {Partial<State>} the changes that go on from the end of it
 */
export function playedOn(line) {
    return { x: line[0] ?? null, moves: line.slice(1), at: null };
}

/**
 * @param {State} state
 * @param {import("./engine.js").Case} found
 * @returns {Partial<State>} the changes that open a case: at its verdict, or at step 1 if the algorithm is on show
 */
export function opened(state, { root, x }) {
    return { root, ...playedOn(x === NONE ? [] : [x]), as: "nobody", step: state.step && 1 };
}

/**
 * @param {State} state
 * @param {import("./engine.js").Case} made
 * @returns {Partial<State>} the same for a random case, but a player stays in play, with x to choose if they are red
 */
export function dealt(state, made) {
    if (!inGame(state)) return opened(state, made);
    return { ...opened(state, state.as === "blue" ? made : { ...made, x: NONE }), as: state.as };
}

/**
 * @param {State} state
 * @returns {number} the Player that the computer is
 */
export function computerOf({ as }) {
    return as === "blue" ? Player.red : as === "red" ? Player.blue : Player.nobody;
}

/**
 * Brings the engine to the position on show.
 * @param {State} state
 */
export function enter(state) {
    engine.standAt(state.root, shownOf(state));
    engine.setComputer(computerOf(state));
}

/**
 * @param {State} state
 * @returns {State} the same after the computer's moves, if any are due
 */
export function settled(state) {
    enter(state);
    if (!inGame(state) || state.at !== null) return state;
    engine.respond();
    return { ...state, ...playedOn(engine.played) };
}
