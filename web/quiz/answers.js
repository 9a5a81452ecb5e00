// The answers that the visitor has given. They are kept out of the address, where Back would undo them and a link
// would give them away, and they last as long as the tab, so that the next student at a device starts afresh.

const KEY = "treeduel-quiz";

/** @type {Map<string, number[]>} by seed, the one last answered last */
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
    const answers = [...answersTo(seed), answer];
    given.delete(seed);
    given.set(seed, answers);
    try {
        sessionStorage.setItem(KEY, JSON.stringify([...given]));
    } catch {
        // They are still in memory.
    }
}

/** @returns {string | null} the seed of the quiz that was last answered */
export function latestQuiz() {
    return [...given.keys()].at(-1) ?? null;
}
