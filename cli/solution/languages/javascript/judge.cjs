// What the judge gives a JavaScript solution, for the command's driver and for the page. It knows no file or pipe.
"use strict";

/** @typedef {() => (root: TreeNode, n: number, x: number) => unknown} Entry gives the function, on a fresh object */
/** @typedef {{entry: Entry, Node: typeof TreeNode}} Loaded */

const evaluate = eval;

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
 * @param {ReturnType<run>} lookUp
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
 * A script cannot import, so it requires. No line moves.
 * @param {string} source
 * @returns {string}
 */
function withoutImports(source) {
    const statement = /^([ \t]*)import\b(?:([\w$\s{},*]+?)from)?\s*(["'].*?["'])/gm;
    return source.replace(/import\.meta/g, "({})").replace(statement, (_, indent, names = "", module) => {
        const [, whole = "", listed = "{}"] = /^\s*(?:\*\s*as\s+)?([\w$]+)?[\s,]*(\{[^]*\})?/.exec(names) ?? [];
        const first = whole && `${whole} = require(${module}).default ?? require(${module}), `;
        return `${indent}const ${first}${listed.replace(/ as /g, ": ")} = require(${module})`;
    });
}

/** A module that the solution asked for in vain. It may have swallowed the error. */
let missed = "";

/** @param {(name: string) => unknown} real becomes the solution's `require` */
function offerRequire(real) {
    /** @type {(_: unknown, self: unknown, names: string[]) => unknown} */
    const apply = (_, self, [name]) => {
        try {
            return real(name);
        } catch (error) {
            missed = name;
            throw error;
        }
    };
    Object.assign(globalThis, { require: new Proxy(real, { apply }) });
}

/** @type {(error: string) => string} the module for want of which a call failed, or "" */
const missedModule = (error) =>
    /Cannot find module|ReferenceError|(of|is) undefined|undefined is|is not a (func|constr)/.test(error) ? missed : "";

/** @type {[object, PropertyDescriptorMap][] | undefined} what solutions share, as it was before the first */
let shared;

function forget() {
    const owners = [globalThis, TreeNode, TreeNode.prototype, Array.prototype, Object.prototype, Math];
    shared ??= owners.map((owner) => [owner, Object.getOwnPropertyDescriptors(owner)]);
    for (const [owner, properties] of shared) {
        for (const key of Reflect.ownKeys(owner))
            if (!Object.hasOwn(properties, key)) Reflect.deleteProperty(owner, key);
        for (const key of Reflect.ownKeys(properties)) Reflect.defineProperty(owner, key, properties[key]);
    }
}

/**
 * Forgets the last solution, and runs this one's top level. Its frames bear the name submitted.js.
 * @param {string} source
 * @returns {(expression: string) => any} evaluates among its top-level names; undefined if that fails
 */
function run(source) {
    forget();
    missed = "";
    const module = { exports: {} };
    Object.assign(globalThis, { TreeNode, module, exports: module.exports });
    const lookUp = "(function () { try { return eval(arguments[0]); } catch {} })";
    return evaluate(`${withoutImports(source)}\n;${lookUp}\n//# sourceURL=submitted.js`);
}

/**
 * Runs a solution as `run` does. What cannot be found or built throws now, and is not taken for a crash.
 * @param {string} source
 * @param {string} holderName
 * @param {string} name
 * @returns {Loaded}
 */
function load(source, holderName, name) {
    const lookUp = run(source);
    const [entry, Node] = [findEntry(lookUp, holderName, name), lookUp("TreeNode") ?? TreeNode];
    if (!entry) throw `There is no function ${name} at the top level.`;
    build([1, 2], Node);
    return { entry, Node };
}

/** @type {(answer: unknown) => string} "t", "f", or "?" for what the judge takes as neither */
const markOf = (answer) => (answer === true || answer === 1 ? "t" : answer === false || answer === 0 ? "f" : "?");

const MOST_STEPS = 30000;
let steps = 0;
// A changed copy calls this in every loop and function.
Object.assign(globalThis, {
    treeduel_step() {
        if (steps-- < 0) throw "too many steps";
    },
});

/**
 * Tries a changed copy.
 * @param {string[]} texts the three that `load` takes; cases of three lines each; and for each of those, t or f
 * @returns {boolean}
 */
function passes(...[source, holderName, name, cases, expected]) {
    const lines = cases.split("\n");
    try {
        steps = MOST_STEPS;
        const { entry, Node } = load(source, holderName, name);
        return [...expected].every((right, i) => {
            const [items, n, x] = lines.slice(3 * i, 3 * i + 3).map((line) => JSON.parse(line));
            steps = MOST_STEPS + 5 * n ** 3;
            return markOf(entry()(build(items, Node), n, x)) === right;
        });
    } catch {
        return false;
    }
}

module.exports = {
    LIBRARIES, TreeNode, build, listOf, load, markOf, missedModule, offerRequire, passes, run, withoutImports,
};
