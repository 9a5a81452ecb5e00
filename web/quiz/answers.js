// The answers that the visitor has given. They are kept out of the address, where Back would undo them and a link
// would give them away, and they last as long as the tab, so that the next student at a device starts afresh.
import { stored } from "../storage.js";

const given = stored("sessionStorage", "treeduel-quiz", /** @type {[string, number[]][]} by seed */ ([]));

/**
 * @param {string | null} seed
 * @returns {number[]} in the order of the questions
 */
export function answersTo(seed) {
    return new Map(given.value).get(String(seed)) ?? [];
}

/**
 * @param {string} seed
 * @param {number} answer to its first open question
 */
export function addAnswer(seed, answer) {
    given.keep([...new Map(given.value).set(seed, [...answersTo(seed), answer])]);
}
