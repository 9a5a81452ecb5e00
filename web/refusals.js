// What the reader found in a text, as remarks for the page. The library words each refusal and note.
import { Layout, NONE, Status } from "./engine.js";
import { mark } from "./library.js";

/**
 * A sentence that is not yet said, so that it can follow a change of language.
 * @typedef {object} Remark
 * @property {string} [english] a sentence of the page, or else
 * @property {Record<string, string>} [says] one of the library, in each language
 * @property {Record<string, string | number>} [places]
 * @property {{line: number, column: number}} [where]
 * @property {number[]} [layouts] each Layout to offer
 */

/**
 * @param {string} text
 * @param {{line: number, column: number}} where columns count characters
 * @returns {[number, number]} the start and end of the word or mark there
 */
export function spanAt(text, { line, column }) {
    const lines = text.split("\n", line);
    const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const start = lines.reduce((sum, each) => sum + each.length + 1, before.length);
    return [start, start + (/^[^\s,，[\]{}()]+|^./u.exec(text.slice(start))?.[0].length ?? 0)];
}

/**
 * The library words a message for a terminal, where it follows a place, and quotes what is beyond ASCII as escapes.
 * @param {string} message
 * @returns {string} it as a sentence of its own
 */
export function sentenceOf(message) {
    return message
        .replace(/\\(x[a-f][\da-f]|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4})/g, (escape, code) => {
            const character = String.fromCodePoint(parseInt(code.slice(1), 16));
            return /\p{C}/u.test(character) ? escape : character;
        })
        .replace(/^(?!n |x |root )[a-z]/, (letter) => letter.toUpperCase());
}

/**
 * @param {import("./engine.js").Message} message
 * @returns {Remark}
 */
function remarkOf({ code, says, line, column }) {
    if (code === Status.noCase)
        return { english: mark("No tree was found. Write it as a list, such as root = [1,2,3], x = 1.") };
    return line ? { says, where: { line, column } } : { says };
}

/**
 * @param {import("./engine.js").Fault} fault
 * @returns {number[]} each Layout that may mend it
 */
function layoutsFor({ code, fits }) {
    return code === Status.layout ? [Layout.level, Layout.preorder] : fits === NONE ? [] : [fits];
}

/**
 * @param {import("./engine.js").Reading} reading
 * @param {number} [layout] the Layout that the visitor chose
 * @returns {Remark[]} the refusal, if there is one, and then all else that the visitor should know
 */
export function remarksOn({ first, second, notes }, layout = Layout.default) {
    /** @type {Remark[]} */
    const remarks = [];
    if (first.kind === "fault") remarks.push({ ...remarkOf(first), layouts: layoutsFor(first) });
    if (first.kind === "case" && layout === Layout.default && first.alsoPreorder)
        remarks.push({
            english: mark("The list was read in LeetCode's level order. In preorder it is another tree."),
            layouts: [Layout.preorder],
        });
    if (first.kind === "case" && layout === Layout.default && first.alsoHeap)
        remarks.push({
            english: mark("The list was read in LeetCode's level order. In heap order it is another tree."),
            layouts: [Layout.heap],
        });
    if (second?.kind === "case") remarks.push({ english: mark("The text holds several cases. This is the first.") });
    if (second?.kind === "fault")
        remarks.push({ english: mark("The first case is loaded, but the text after it cannot be read.") }, remarkOf(second));
    return [...remarks, ...notes.map(remarkOf)];
}

/**
 * The reader passes over words that are no numbers, and the page takes a tree with no x: so `2O` would go unseen.
 * @param {import("./engine.js").Reading["first"]} found
 * @param {string} text from which it was read
 * @returns {Remark[]} one, if it has no x though more than its n follows the list, or a number has a letter in it
 */
export function remarksOnX(found, text) {
    if (found.kind !== "case" || found.x !== NONE) return [];
    const rest = text.slice(text.lastIndexOf("]") + 1 || text.length);
    const unread = /[\p{L}\p{N}].*/su.exec(rest.replace(/^[\s,;]*("?n"?\s*[=:]\s*)?\d+\b/, ""));
    const [word] = unread ?? /\b\d+\p{L}\w*/u.exec(text) ?? [];
    const english = mark("“{text}” was not read as x. Correct it, or click a node.");
    return word ? [{ english, places: { text: word.trim() } }] : [];
}
