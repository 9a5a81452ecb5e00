// The Worker for JavaScript.
import * as deque from "@datastructures-js/deque";
import * as heap from "@datastructures-js/heap";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as stack from "@datastructures-js/stack";
// @ts-expect-error The package has no types.
import lodash from "lodash";
import * as judge from "../../../cli/solution/languages/javascript/judge.cjs";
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
const { LIBRARIES, TreeNode, build, listOf, markOf } = judge;
const MOST_ITEMS = 100;
const [report, listen] = [reportError.bind(globalThis), addEventListener.bind(globalThis)];

/** @type {judge.Entry | undefined} */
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

for (const method of /** @type {const} */ (["log", "info", "debug", "warn", "error", "dir", "table", "trace"]))
    console[method] = (/** @type {unknown[]} */ ...values) => {
        if (hasRoom()) print(`${values.map((value) => shown(value)).join(" ")}\n`);
    };
console.assert = (holds, ...values) => holds || console.log("Assertion failed:", ...values);
for (const [library, names] of Object.entries(LIBRARIES))
    for (const name of names) Object.assign(globalThis, { [name]: MODULES[library][name] ?? MODULES[library] });
judge.offerRequire((name) => {
    if (Object.hasOwn(MODULES, name)) return MODULES[name];
    throw new Error(`Cannot find module '${name}'`);
});
const stdout = { write: (/** @type {unknown} */ text) => hasRoom() && print(String(text)) };
Object.assign(globalThis, { process: { stdout, stderr: stdout } });

/**
 * @param {any} error
 * @returns {Ending}
 */
function crashOf(error) {
    const lines = [...String(error?.stack).matchAll(/submitted\.js:(\d+)/g)].map(([, line]) => Number(line));
    // The stack fills up on any line, so the caller's is the one that repeats.
    let line = /call stack|too much recursion/.test(error?.message) ? (lines[1] ?? lines[0]) : lines[0];
    // WebKit's stack has no lines of evaluated code.
    if (!String(error?.sourceURL).startsWith("blob:")) line ??= error?.line;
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
    const lacking = judge.missedModule(message);
    const facts = { message, line: line || undefined, callers: lines };
    return lacking ? { ...facts, mark: "!", cause: "missing" } : { ...facts, mark: "c" };
}

/**
 * WebKit tells the line of a syntax error only in a function's body, which starts on line 3.
 * @param {string} code
 * @returns {number | undefined}
 */
function lineRefusedIn(code) {
    try {
        Function(judge.withoutImports(code));
        return undefined;
    } catch (error) {
        return /** @type {any} */ (error).line - 2 || undefined;
    }
}

/** @type {import("./serve.js").Language["load"]} */
function load(code, holder, name) {
    try {
        if (name) ({ entry, Node } = judge.load(code, holder, name));
        else judge.run(code);
        return { mark: "" };
    } catch (error) {
        const ending = crashOf(error);
        ending.line ??= lineRefusedIn(code);
        // A bracket that is never closed is found on a line that was added.
        const line = ending.line && Math.min(ending.line, code.trimEnd().split("\n").length);
        const isSyntax = error instanceof SyntaxError && !ending.callers?.length && !/JSON/.test(error.message);
        return { ...ending, mark: "c", line, cause: isSyntax ? "syntax" : ending.cause };
    }
}

/** @type {import("./serve.js").Language["call"]} */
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

serve(() => ({ name: "javascript", load, call, tryCopy: (...texts) => ({ mark: judge.passes(...texts) ? "t" : "f" }) }));
