// What the judge gives a JavaScript solution, for the command's driver and for the page. It knows no file or pipe.
"use strict";

/** @typedef {() => (root: TreeNode, n: number, x: number) => unknown} Entry gives the function, on a fresh object */

/** What the judge offers unasked, by package. */
const LIBRARIES = {
    lodash: ["_"],
    "@datastructures-js/queue": ["Queue"],
    "@datastructures-js/deque": ["Deque"],
    "@datastructures-js/stack": ["Stack"],
    "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
    "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
};

/**
 * @constructor
 * @param {number} [val]
 * @param {TreeNode | null} [left]
 * @param {TreeNode | null} [right]
 */
function TreeNode(val, left, right) {
    this.val = val ?? 0;
    /** @type {TreeNode | null} */
    this.left = left ?? null;
    /** @type {TreeNode | null} */
    this.right = right ?? null;
}

/**
 * Shows a tree as its list.
 * @this {TreeNode}
 * @returns {string}
 */
function listOf() {
    /** @type {(TreeNode | null)[]} */
    const slots = [this];
    for (const node of slots) if (node && slots.length < 1000) slots.push(node.left, node.right);
    return `[${slots.map((node) => node?.val ?? "null").join().replace(/(,null)+$/, "")}]`;
}

/**
 * @param {(number | null)[]} items
 * @param {typeof TreeNode} Node
 * @returns {TreeNode}
 */
function build(items, Node) {
    /** @type {TreeNode[]} */
    const nodes = [];
    items.forEach((label, slot) => {
        if (label === null) return;
        const node = new Node(label);
        node.val = label;
        node.left = node.right = null;
        nodes.push(node);
        if (slot > 0) nodes[(slot - 1) >> 1][slot % 2 ? "left" : "right"] = node;
    });
    return nodes[0];
}

/**
 * @param {(expression: string) => any} lookUp evaluates among the solution's top-level names; undefined if it fails
 * @param {string} holderName the class or object around the function, if that is known
 * @param {string} name
 * @returns {Entry | undefined}
 */
function findEntry(lookUp, holderName, name) {
    const holder = [holderName || "Solution", `exports["${holderName}"]`].map(lookUp).find(Boolean);
    const exported = 'module.exports.length === 3 && module.exports.name !== "TreeNode" && module.exports';
    const free = [name, `module.exports.${name}`, exported].map(lookUp).find((it) => it instanceof Function);
    if (holder?.prototype?.[name] && (holderName || !free)) return () => holder.prototype[name].bind(new holder());
    if (holder?.[name] && (holderName || !free)) return () => holder[name].bind(holder);
    return free && (() => free);
}

/**
 * @param {unknown} answer
 * @returns {string} "t", "f", or "?" for what the judge takes as neither
 */
function markOf(answer) {
    return answer === true || answer === 1 ? "t" : answer === false || answer === 0 ? "f" : "?";
}

module.exports = { LIBRARIES, TreeNode, build, findEntry, listOf, markOf };
