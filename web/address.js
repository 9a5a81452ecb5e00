// A state as an address, and back: #root=[1,2,3,4,5]&x=2&moves=1,4&as=blue
import { NONE } from "./engine.js";
import { STEPS, openingOf } from "./lesson/steps.js";
import { engine, mark } from "./library.js";
import { CODES, EXAMPLE, SIDES, WRITES, freshSeed, plainDigits, wholeNumber } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./refusals.js").Remark} Remark */

const LINK = /(?<=^|[\w/])#(\w+(=|%3D)[^\s#&]*&(amp;)?){0,12}(root|quiz|lesson)(=|%3D)/i;

/**
 * @param {State} state
 * @returns {string} the side that an address need not name
 */
function impliedSide({ moves, at }) {
    return moves.length || at !== null ? "both" : "nobody";
}

/**
 * @param {State} state
 * @param {string[]} [unsaid] fields to leave out
 * @returns {string}
 */
export function addressOf(state, unsaid = []) {
    const fields = {
        ...state,
        moves: state.moves.join() || null,
        as: state.as === impliedSide(state) ? null : state.as,
        scores: state.scores ? 1 : null,
        code: state.code === EXAMPLE.code ? null : state.code,
    };
    return `#${Object.entries(fields)
        .flatMap(([name, value]) => (value === null || unsaid.includes(name) ? [] : `${name}=${value}`))
        .join("&")}`;
}

/**
 * @param {string} text
 * @returns {string | undefined} the address, if the text has a link to any copy of the page, and no list on another line
 */
export function addressIn(text) {
    const lines = text.trim().split(/[\r\n]+/);
    const [line = "", other] = lines.filter((each) => each.includes("[") || LINK.test(each));
    const start = line.search(LINK);
    // On a line among others, a bare #root= is a comment.
    if (start < 0 || other || (start === 0 && lines.length > 1)) return undefined;
    // A link ends at a space, but a line that is only an address may hold its n and x after one.
    return start === 0 ? line : line.slice(start).split(/(?<![\s,])\s/, 1)[0];
}

/**
 * Mail and chat change a link: they escape it, and leave the punctuation of their sentence on its end.
 * @param {string} address
 * @returns {[string, string][]} each field's name, in lower case, and its value
 */
function fieldsOf(address) {
    let text = address.replace(/^#/, "");
    if (!text.includes("=")) text = text.replace(/%3D/gi, "=").replace(/%26/g, "&");
    return [...new URLSearchParams(text.replace(/&(amp;)+/gi, "&"))].map(([name, value]) => [
        name.trim().toLowerCase(),
        value.replace(/[\s.,;:!?)>"'。，）]{1,9}$/, "").trim(),
    ]);
}

/**
 * Plays as many of an address's moves as can be played.
 * @param {State} state
 * @param {string} text
 * @param {Remark[]} remarks
 * @returns {number[]}
 */
function soundMoves({ root, x }, text, remarks) {
    if (x === null) {
        remarks.push({ english: mark("The address has moves but no x, so they are left out.") });
        return [];
    }
    const words = text.match(/[^\s,，、[\]]+/g) ?? [];
    const count = engine.standAt(root, [x, ...words.map((word) => wholeNumber(word) ?? NONE)]);
    if (count <= words.length) {
        const english = mark("Move {number} of the address, “{text}”, cannot be played. The moves before it are kept.");
        remarks.push({ english, places: { number: count, text: words[count - 1] } });
    }
    return engine.played.slice(1);
}

/**
 * How each field but the root is read, in an order in which each needs only those before it.
 * @type {Record<string, (text: string, state: State, remarks: Remark[]) => unknown>} undefined for a bad value
 */
const FIELD_READERS = {
    x: (text, { root }) => (engine.standAt(root, [wholeNumber(text) ?? NONE]) ? engine.played[0] : undefined),
    moves: (text, state, remarks) => soundMoves(state, text, remarks),
    at: (text, { x, moves }) => (x === null ? undefined : numberWithin(text, 0, moves.length)),
    as: (text) => SIDES.find((side) => side === text.toLowerCase()),
    scores: (text) => (/^(1|true)$/i.test(text) ? true : /^(0|false)$/i.test(text) ? false : undefined),
    code: (text) => CODES.find((code) => code === text.toLowerCase()),
    write: (text) => WRITES.find((language) => language === text.toLowerCase()),
    // The visitor's own code takes any number of steps.
    step: (text, { write }) => numberWithin(text, 1, write ? Infinity : engine.steps),
    quiz: (text) => (text ? seedIn(plainDigits(text)) : freshSeed()),
    question: (text, { quiz }) => (quiz === null ? undefined : numberWithin(text, 1, engine.quizLength + 1)),
    lesson: (text) => numberWithin(text, 1, STEPS.length),
    lang: (text) => engine.languageOf(text),
};

/**
 * @param {string} text
 * @returns {string | undefined} a seed, which has up to 64 bits
 */
function seedIn(text) {
    return /^\d+$/.test(text) && BigInt(text) < 2n ** 64n ? String(BigInt(text)) : undefined;
}

/**
 * @param {string} text
 * @param {number} least
 * @param {number} most
 * @returns {number | undefined}
 */
function numberWithin(text, least, most) {
    const number = wholeNumber(text);
    return number !== null && number >= least && number <= most ? number : undefined;
}

/**
 * Reads what can be read, and says what could not.
 * @param {string} address
 * @returns {{state: State, remarks: Remark[], unread: string | null}} `unread` is the text of a case that does not
 *     open; the state then holds the example, which must not pass for it
 */
export function readAddress(address) {
    /** @type {Remark[]} */
    const remarks = [];
    /** @type {(name: string, value: string) => void} */
    const leaveOut = (name, value) => {
        const english = mark("“{text}” in the address cannot be used, and is left out.");
        remarks.push({ english, places: { text: value ? `${name}=${value}` : name } });
    };
    /** @type {Map<string, string>} */
    const fields = new Map();
    let position = false; // whether it was meant to hold one
    for (const [name, value] of fieldsOf(address)) {
        position ||= name === "root";
        const known = name === "root" || Object.hasOwn(FIELD_READERS, name);
        if (!known || (fields.get(name) ?? value) !== value) leaveOut(name, value);
        else if (value || name === "quiz") fields.set(name, value);
    }

    const root = fields.get("root");
    const found = root === undefined ? undefined : engine.read(plainDigits(root)).first;
    const state = { ...EXAMPLE };
    let unread = null;
    if (found?.kind === "case") {
        Object.assign(state, { root: found.root, x: found.x === NONE ? null : found.x });
    } else if (position || remarks.length || fields.has("x") || fields.has("moves")) {
        remarks.unshift({
            english: found ? mark("The tree in this address cannot be read.") : mark("This address holds no tree."),
        });
        unread = found ? `${root}${fields.has("x") ? `\nx = ${fields.get("x")}` : ""}` : "";
        for (const name of ["x", "moves", "at", "as", "step"]) fields.delete(name);
    }

    engine.standAt(state.root, []);
    let side;
    for (const [name, read] of Object.entries(FIELD_READERS)) {
        const text = fields.get(name);
        if (text === undefined) continue;
        const value = read(text, state, remarks);
        if (value === undefined) leaveOut(name, text);
        else if (name === "as") side = String(value);
        else Object.assign(state, { [name]: value });
    }
    // With no tree or quiz of its own, an address names only the step.
    const step = state.lesson && !position && !state.quiz ? openingOf(state.lesson) : {};
    return { state: { ...state, as: side ?? impliedSide(state), ...step }, remarks, unread };
}
