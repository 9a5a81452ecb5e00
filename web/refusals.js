// What the reader found in a text, as sentences for the page. They are made from its codes and facts, never from its
// prose, which is English and is shown only as a detail.
import { Layout, NONE, Status } from "./engine.js";
import { mark } from "./library.js";

/**
 * A sentence that is not yet said, so that it can follow a change of language.
 * @typedef {object} Remark
 * @property {string} english
 * @property {Record<string, string | number>} [places]
 * @property {{line: number, column: number}} [where]
 * @property {string} [detail]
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

const CAUSES = {
    noCase: mark("No tree was found. Write it as a list, such as root = [1,2,3], x = 1."),
    empty: mark("The tree is empty. The game needs at least one node."),
    noItem: mark("An item is missing before this comma. Write null for a hole."),
    badItem: mark(
        "“{text}” is neither a label nor a hole. " +
            "A label is a whole number from 0 to 2147483647, and a hole is null.",
    ),
    repeat: mark("Label {value} stands twice. Every node needs a label of its own."),
    heap: mark("Node {value} has no parent in LeetCode's level order, but the list is a tree in heap order."),
    orphan: mark("Node {value} has no parent. In LeetCode's level order, a hole has no children."),
    layout: mark("This list is one tree in level order and another in preorder. Which is meant?"),
    wrongN: mark(
        "n is {value}, but the number of nodes in the list is {nodes}. " +
            "The first number after a list is n, and the second is x.",
    ),
    absentX: mark("x is {value}, but no node has that label."),
};

/** For the rarer faults, which also get the library's message. */
const BROAD_CAUSES = {
    [Status.n]: mark("n must be the number of nodes in the list."),
    [Status.x]: mark("x must be the label of one node."),
    [Status.syntax]: mark("The case is damaged here. It needs a whole list in brackets, and then only n and x."),
};

/**
 * @param {import("./engine.js").Fault} fault
 * @param {string} word at its place
 * @param {string} rest the text after that
 * @returns {string | undefined} the sentence that says all there is to say, if one does
 */
function exactCause({ code, value, nodes, fits }, word, rest) {
    if (code === Status.noCase) return CAUSES.noCase;
    if (code === Status.empty) return CAUSES.empty;
    if (code === Status.layout) return CAUSES.layout;
    // A word is not to blame where the list is never closed, or where it may start a comment.
    if (code === Status.item && /[\]})]/.test(rest) && !word.startsWith("#"))
        return word === "," ? CAUSES.noItem : CAUSES.badItem;
    if (value === NONE) return undefined;
    if (code === Status.repeat) return CAUSES.repeat;
    if (code === Status.orphan) return fits === Layout.heap ? CAUSES.heap : CAUSES.orphan;
    if (code === Status.n && nodes !== NONE) return CAUSES.wrongN;
    return code === Status.x ? CAUSES.absentX : undefined;
}

/**
 * @param {import("./engine.js").Fault} fault
 * @param {string} text
 * @returns {Remark}
 */
function causeOf(fault, text) {
    const { code, value, nodes, fits, message } = fault;
    const [start, end] = spanAt(text, fault);
    const word = text.slice(start, end);
    const english = exactCause(fault, word, text.slice(end));
    if (!english)
        return { english: BROAD_CAUSES[code] ?? mark("This text cannot be read as a case."), detail: message };
    const layouts = code === Status.layout ? [Layout.level, Layout.preorder] : fits === NONE ? [] : [fits];
    return { english, places: { value, nodes, text: word }, layouts };
}

/**
 * @param {import("./engine.js").Message} message
 * @returns {{where?: import("./engine.js").Message}}
 */
function placeOf(message) {
    return message.line && message.code !== Status.noCase ? { where: message } : {};
}

/**
 * @param {import("./engine.js").Reading} reading
 * @param {string} text what was read
 * @param {number} [layout] the Layout that the visitor chose
 * @returns {Remark[]} the refusal, if there is one, and then all else that the visitor should know
 */
export function remarksOn({ first, second, notes }, text, layout = Layout.default) {
    /** @type {Remark[]} */
    const remarks = [];
    if (first.kind === "fault") remarks.push({ ...causeOf(first, text), ...placeOf(first) });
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
        remarks.push(
            { english: mark("The first case is loaded, but the text after it cannot be read.") },
            { ...causeOf(second, text), ...placeOf(second), layouts: [] },
        );
    for (const note of notes)
        remarks.push({
            english: mark("Some text looks like a case, but was not read as one."),
            detail: note.message,
            ...placeOf(note),
        });
    return remarks;
}
