// The Worker for JavaScript.
import * as deque from "@datastructures-js/deque";
import * as heap from "@datastructures-js/heap";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as stack from "@datastructures-js/stack";
// @ts-expect-error The package has no types.
import lodash from "lodash";
import {
    LIBRARIES,
    TreeNode,
    build,
    findEntry,
    listOf,
    markOf,
} from "../../../cli/solution/languages/javascript/judge.cjs";
import { ENTRY } from "../protocol.js";
import { hasRoom, print, serve } from "./serve.js";

/** @typedef {import("../protocol.js").Ending} Ending */

/** @type {Record<string, any>} each of the judge's LIBRARIES */
const MODULES = {
    lodash,
    "@datastructures-js/deque": deque,
    "@datastructures-js/heap": heap,
    "@datastructures-js/priority-queue": priorityQueue,
    "@datastructures-js/queue": queue,
    "@datastructures-js/stack": stack,
};
const FILE = "solution.js";
const STRICT = /^(\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/;
const MOST_ITEMS = 100;
const [run, report, listen] = [eval, reportError.bind(globalThis), addEventListener.bind(globalThis)];

/** @type {import("../../../cli/solution/languages/javascript/judge.cjs").Entry | undefined} */
let entry;
let Node = TreeNode;

/**
 * @param {any} value
 * @param {number} [depth]
 * @returns {string} much as Node.js shows it
 */
function shown(value, depth = 0) {
    if (typeof value === "string" && depth > 0) return JSON.stringify(value);
    if (typeof value === "function") return `[Function ${value.name}]`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (value instanceof Promise) return "[Promise]";
    if (value instanceof Node) return listOf.call(value);
    const listed = Symbol.iterator in value && !value.next;
    const items = depth > 2 ? [] : listed ? [...value] : Object.entries(value);
    const some = items
        .slice(0, MOST_ITEMS)
        .map((item) => (listed ? shown(item, depth + 1) : `${item[0]}: ${shown(item[1], depth + 1)}`));
    if (depth > 2 || items.length > MOST_ITEMS) some.push("…");
    return listed ? `[${some.join(", ")}]` : `{${some.join(", ")}}`;
}

/**
 * @param {string} name
 * @returns {any}
 */
function requireLibrary(name) {
    if (Object.hasOwn(MODULES, name)) return MODULES[name];
    throw new Error(`Cannot find module '${name}'`);
}

for (const method of /** @type {const} */ (["log", "info", "debug", "warn", "error", "dir", "table", "trace"]))
    console[method] = (/** @type {unknown[]} */ ...values) => {
        if (hasRoom()) print(`${values.map((value) => shown(value)).join(" ")}\n`);
    };
console.assert = (holds, ...values) => holds || console.log("Assertion failed:", ...values);
for (const [library, names] of Object.entries(LIBRARIES))
    for (const name of names) Object.assign(globalThis, { [name]: MODULES[library][name] ?? MODULES[library] });
const stdout = { write: (/** @type {unknown} */ text) => hasRoom() && print(String(text)) };
Object.assign(globalThis, { TreeNode, require: requireLibrary, process: { stdout, stderr: stdout } });

// The search cannot wait for a new Worker, so a restart puts back what a solution can have changed.
const SHARED = [globalThis, TreeNode, TreeNode.prototype, Array.prototype, Object.prototype, Math].map((owner) => ({
    owner,
    properties: new Map(Reflect.ownKeys(owner).map((key) => [key, Object.getOwnPropertyDescriptor(owner, key) ?? {}])),
}));

function forget() {
    for (const { owner, properties } of SHARED) {
        for (const key of Reflect.ownKeys(owner)) if (!properties.has(key)) Reflect.deleteProperty(owner, key);
        for (const [key, property] of properties) Reflect.defineProperty(owner, key, property);
    }
}

/**
 * @param {any} error
 * @returns {Ending}
 */
function crashOf(error) {
    const lines = [...String(error?.stack).matchAll(/solution\.js:(\d+)/g)].map(([, line]) => Number(line));
    // The stack fills up on any line, so the caller's is the one that repeats.
    let line = /call stack|too much recursion/.test(error?.message) ? (lines[1] ?? lines[0]) : lines[0];
    // A syntax error has no frame in the solution, and Chromium tells its line only to a listener.
    if (!line && error instanceof SyntaxError) {
        const note = (/** @type {ErrorEvent} */ event) => {
            event.preventDefault();
            line = event.lineno;
        };
        listen("error", note, { once: true });
        report(error);
    }
    const message = shown(error);
    const lacking = message.startsWith("Error: Cannot find module");
    return { mark: lacking ? "!" : "c", cause: lacking ? "missing" : undefined, message, line: line || undefined };
}

/**
 * @param {string} code
 * @returns {Ending}
 */
function load(code) {
    forget();
    const module = { exports: {} };
    /** @type {((expression: string) => any) | undefined} */
    let lookUp;
    /** @type {Ending} */
    let ending = { mark: "" };
    Object.assign(globalThis, { module, exports: module.exports, lendNames: (/** @type {any} */ it) => (lookUp = it) });
    // This goes first, so that it has run even if the top level then throws, and on line 1, so that no line moves.
    const lend = "lendNames(function () { try { return eval(arguments[0]); } catch {} });";
    const script = code.replace(/^#!/, "//").replace(/^export( default)? /gm, "");
    try {
        run(`${STRICT.test(code) ? '"use strict";' : ""}${lend}${script}\n//# sourceURL=${FILE}`);
    } catch (error) {
        ending = crashOf(error);
    }
    // A bracket that is never closed is found on the line that was added.
    const line = ending.line && Math.min(ending.line, code.trimEnd().split("\n").length);
    if (!lookUp) return { ...ending, line, mark: "!", cause: "syntax" };
    entry = findEntry(lookUp, "", ENTRY);
    Node = lookUp("TreeNode") ?? TreeNode;
    if (entry) return { ...ending, mark: ending.mark && "c" };
    return ending.mark ? { ...ending, mark: "!" } : { mark: "!", cause: "no-entry" };
}

/**
 * @param {string} lines
 * @returns {Ending}
 */
function call(lines) {
    const [items, n, x] = lines.split("\n");
    try {
        const answer = entry?.()(build(JSON.parse(items), Node), Number(n), Number(x));
        const mark = markOf(answer);
        return { mark, message: mark === "?" ? shown(answer, 1) : undefined };
    } catch (error) {
        return crashOf(error);
    }
}

serve(() => ({ load, call }));
