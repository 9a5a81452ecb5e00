// The page's one state, and what follows from it. The rules of the game are the library's.
import { NONE } from "./engine.js";

/**
 * Each field is the address's field of that name, and they are written in the order of EXAMPLE.
 * @typedef {object} State
 * @property {string} root the list in level order, as the library writes it
 * @property {number | null} x
 * @property {number[]} moves the nodes coloured after x
 * @property {string} as the visitor's side: one of SIDES
 * @property {number | null} at in a review, how many of the moves are shown
 * @property {boolean} scores
 * @property {number | null} step of the algorithm, which is on show if there is one
 * @property {string} code one of CODES
 * @property {string | null} write one of WRITES, if the editor is open
 * @property {string | null} quiz its seed, in digits, if the quiz is open
 * @property {number | null} question of the quiz, where it is not the first; one past the last is the score
 * @property {number | null} lesson its step, from 1, if it is open
 * @property {string | null} lang null for the visitor's usual one
 */

export const SIDES = ["blue", "red", "both", "nobody"];
export const CODES = ["python", "c"];
export const WRITES = ["javascript", "python"];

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
    write: null,
    quiz: null,
    question: null,
    lesson: null,
    lang: null,
};

/**
 * @param {string} text
 * @returns {string} the same with 0 to 9 for Thai and full-width digits, each of which ends in its value
 */
export function plainDigits(text) {
    return text.replace(/[๐-๙０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/**
 * @param {string} text
 * @returns {number | null} a label or a count
 */
export function wholeNumber(text) {
    const digits = plainDigits(text).trim();
    return /^\d+$/.test(digits) && Number(digits) < 2 ** 31 ? Number(digits) : null;
}

/** @returns {string} a quiz's, short enough to write on a board */
export function freshSeed() {
    return String(Math.floor(Math.random() * 1e8));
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
 * @param {{root: string, x: number | null}} found
 * @returns {boolean} whether that is its case
 */
export function isOf(state, { root, x }) {
    return state.root === root && (state.x ?? NONE) === (x ?? NONE);
}

/**
 * @param {State} state
 * @param {State} [last] in which a mode was left
 * @returns {number | null} its step, if the case is still the same
 */
export function stepKept(state, last) {
    return last && isOf(state, last) ? last.step : null;
}

/**
 * @param {State} before
 * @param {State} after
 * @returns {boolean} whether a move of the first is missing from the second
 */
export function losesMoves(before, after) {
    return before.moves.some((node, index) => !isOf(before, after) || after.moves[index] !== node);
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
