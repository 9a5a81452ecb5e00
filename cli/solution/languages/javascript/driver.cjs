// Feeds cases to a JavaScript solution, or to one compiled from TypeScript.
"use strict";
const fs = require("fs");
const { createRequire, SourceMap } = require("module");
const path = require("path");
const vm = require("vm");
const judge = require("./judge.cjs");

const { LIBRARIES, TreeNode, build, listOf, load, markOf, passes, missedModule, offerRequire, withoutImports } = judge;
const { TREEDUEL_FILE: FILE = "", TREEDUEL_ENTRY: ENTRY = "", TREEDUEL_HOLDER: HOLDER = "" } = process.env;
const TIMED = "TREEDUEL_TIMED" in process.env;
const COPY = path.join(__dirname, "submitted.js");
/** The judge's Node.js 22 has these methods, and older ones may not. */
const NEWER =
    /\b(at|findLast(Index)?|to(Sorted|Reversed|Spliced)|with|groupBy|union|intersection|difference) is not a f/;
const exit = process.exit;
let started = false;

/**
 * Ends without blaming the solution.
 * @param {string} what
 * @returns {never}
 */
function lacks(what) {
    fs.writeSync(2, `The code needs ${what}\n`);
    fs.writeSync(4, "!");
    return exit(1);
}

/**
 * Turns places in compiled TypeScript into places in its source.
 * @param {string} stack
 * @returns {string}
 */
function inSource(stack) {
    if (!fs.existsSync(`${COPY}.map`)) return stack;
    const map = new SourceMap(JSON.parse(fs.readFileSync(`${COPY}.map`, "utf8")));
    const withoutCode = stack.replace(/^.*submitted\.js:\d+\n[^]*?\n\n/, "");
    return withoutCode.replace(/submitted\.js:(\d+):(\d+)/g, (_, line, column) => {
        const place = map.findEntry(line - 1, column - 1);
        return "originalLine" in place ? `submitted.ts:${place.originalLine + 1}:${place.originalColumn + 1}` : "";
    });
}

/**
 * Prints an error without the frames of the driver and of Node.js, and exits.
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
    const stack = String(error instanceof Error ? error.stack : error).replace(/^node:.*\n[^]*?\n\n/, "");
    const lines = stack.split("\n").filter((line) => !/^\s+at /.test(line) || line.includes("submitted.js"));
    fs.writeSync(2, inSource(lines.join("\n")) + "\n");
    const newer = NEWER.exec(stack)?.[1];
    if (started && newer && ![Array.prototype, Set.prototype, Object].some((owner) => newer in owner))
        lacks(`${newer}, which is newer than Node.js ${process.version}. Install version 22, as on the judge.`);
    if (started && missedModule(stack)) lacks(`the module ${missedModule(stack)}, which is not here. Install it.`);
    return exit(1);
}

/** Each library is loaded at its first use: from beside the solution, NODE_PATH or npm's global folder. */
function offerLibraries() {
    const paths = [path.dirname(FILE), path.join(process.execPath, "../../lib")];
    for (const [library, names] of Object.entries(LIBRARIES)) {
        for (const name of names) {
            /** @param {unknown} value */
            const set = (value) =>
                Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
            const get = () => {
                try {
                    const loaded = require(require.resolve(library, { paths }));
                    set(loaded[name] ?? loaded);
                    return loaded[name] ?? loaded;
                } catch {
                    return lacks(`${library}, which the judge has. Install it: npm install --global ${library}`);
                }
            };
            Object.defineProperty(globalThis, name, { get, set, configurable: true });
        }
    }
}

/** @returns {judge.Loaded} */
function loadCopy() {
    offerRequire(createRequire(FILE));
    Object.defineProperty(TreeNode.prototype, Symbol.for("nodejs.util.inspect.custom"), { value: listOf });
    offerLibraries();
    process.exit = () => {
        throw new Error("process.exit was called");
    };
    const source = fs.readFileSync(COPY, "utf8");
    new vm.Script(withoutImports(source), { filename: COPY }); // only this gives a syntax error's line
    return load(source, HOLDER, ENTRY);
}

/** @returns {Generator<string, undefined>} */
function* readLines() {
    const buffer = Buffer.alloc(65536);
    let rest = "";
    for (let size; (size = fs.readSync(3, buffer)) > 0; ) {
        const lines = buffer.toString("latin1", 0, size).split("\n");
        lines[0] = rest + lines[0];
        rest = lines.pop() ?? "";
        yield* lines;
    }
    return undefined;
}

/** @param {string} expected */
function tryCopies(expected) {
    const [cases, copies] = ["cases", "copies"].map((name) => fs.readFileSync(`${__dirname}/${name}.txt`, "utf8"));
    fs.writeSync(4, "R");
    readLines().next();
    for (const copy of copies.split("\f").slice(0, -1)) {
        const passed = passes(copy, HOLDER, ENTRY, cases, expected);
        fs.writeSync(4, passed ? "t" : "f");
        if (passed) break;
    }
    exit(0);
}

try {
    // Node.js would queue what a full pipe does not take, until an event loop that never gets its turn here.
    for (const stream of [process.stdout, process.stderr]) Reflect.get(stream, "_handle")?.setBlocking(true);
    const { entry, Node } = loadCopy();
    if (process.env.TREEDUEL_COPIES) tryCopies(process.env.TREEDUEL_COPIES);
    started = fs.writeSync(4, "R") === 1;
    const lines = readLines();
    for (const items of lines) {
        const root = build(JSON.parse(items), Node), n = Number(lines.next().value), x = Number(lines.next().value);
        const began = TIMED && process.cpuUsage();
        const answer = entry()(root, n, x);
        const spent = began && process.cpuUsage(began);
        const mark = markOf(answer);
        if (mark === "?") console.error("%s returned %O", ENTRY, answer);
        fs.writeSync(4, spent ? spent.user + spent.system + mark : mark);
    }
} catch (error) {
    fail(error);
}
