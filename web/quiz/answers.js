// The answers that the visitor has given. They are kept out of the address, where Back would undo them and a link
// would give them away, and they last as long as the tab, so that the next student at a device starts afresh.

const KEY = "treeduel-quiz";

/** @type {Map<string, number[]>} by seed */
let given = new Map();
try {
    given = new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
} catch {
    // Where the browser refuses storage, they last until a reload.
}

/**
 * @param {string | null} seed
 * @returns {number[]} in the order of the questions
 */
export function answersTo(seed) {
    return given.get(String(seed)) ?? [];
}

/**
 * @param {string} seed
 * @param {number} answer to its first open question
 */
export function addAnswer(seed, answer) {
    given.set(seed, [...answersTo(seed), answer]);
    try {
        sessionStorage.setItem(KEY, JSON.stringify([...given]));
    } catch {
        // They are still in memory.
    }
}
