// What the page and its Worker both know.

export const ENTRY = "btreeGameWinningMove";
export const TIMEOUT_SECONDS = 2;
/** How long the Worker may go from case to case without a word to the page. */
export const HEARTBEAT_MS = 100;

/**
 * How a call of the solution, or its top level, ended.
 * @typedef {object} Ending
 * @property {string} mark "t", "f" or "?" for an answer, "c" for a crash, "h" for a hang, "!" for what cannot be
 *     tested, and "" for a top level that ran to its end
 * @property {string} [cause] of what cannot be tested: a key of CAUSES in result.js
 * @property {string} [message] what was thrown, or returned in place of an answer
 * @property {number} [line]
 * @property {number[]} [callers] the lines on its stack
 * @property {string} [printed]
 */

/**
 * A call that cost a Worker its life. The search is run again in the next one, which does not repeat that call.
 * @typedef {object} Loss
 * @property {number} call its number, from the start of the job
 * @property {string} lines its case, or the name of a top level
 * @property {Ending} ending
 */

/**
 * @typedef {object} Job
 * @property {string} type "test", or Python's "record"
 * @property {string} code
 * @property {{root: string, x: number}} [only] one case, in place of the search's own
 * @property {Loss[]} [losses]
 * @property {number} [watchFrom] from this call on, each is announced
 */

/** @typedef {{root: (number | null)[], n: number, x: number, got?: boolean | null}} Trial as in `test --json` */
/** @typedef {{proof: string, line: number, edits?: {line: number, text: string}[]}} Where the same */

/**
 * @typedef {object} Finding
 * @property {string} status as in `grade`
 * @property {Trial & {after?: Trial[], why?: {pattern: string, cases: Trial[]}, where?: Where}} [failure]
 * @property {Ending} ending of the failing case, or of the last one
 * @property {Ending} [opening] of the top level
 * @property {string[][]} words the report's parts, for each language
 * @property {Job["only"]} [only] as in its job
 */
