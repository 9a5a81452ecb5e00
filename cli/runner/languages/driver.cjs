// Feeds cases to a JavaScript solution: driver.cjs SOURCE NAME. The protocol is in ../subject.h.
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const vm = require("vm");

const [source, name] = process.argv.slice(2);
const METHOD = "btreeGameWinningMove";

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
 * Prints an error without the frames of the driver and of Node.js, and exits.
 * @param {unknown} error
 * @returns {never}
 */
function fail(error) {
    const lines = String(error instanceof Error ? error.stack : error).split("\n");
    fs.writeSync(2, lines.filter((line) => !/^\s+at /.test(line) || line.includes(name)).join("\n") + "\n");
    process.exit(1);
}

/**
 * A top-level name of the solution, whether declared with var, let, const or class.
 * @param {string} identifier
 * @returns {any}
 */
function lookUp(identifier) {
    return vm.runInThisContext(`(() => { try { return ${identifier}; } catch { return undefined; } })()`);
}

/** @returns {(root: TreeNode, n: number, x: number) => unknown} */
function load() {
    const module = { exports: {} };
    Object.assign(globalThis, { TreeNode, module, exports: module.exports, require: createRequire(path.resolve(name)) });
    const script = new vm.Script(fs.readFileSync(source, "utf8"), { filename: name });
    try {
        script.runInThisContext({ timeout: 1000 });
    } catch (error) {
        // What follows the solution is example code, and may fail or hang.
        if (!lookUp(METHOD)) throw error;
    }
    return lookUp(METHOD) ?? fail(`${name}: no function ${METHOD}`);
}

/** @returns {Generator<string, undefined>} */
function* readLines() {
    const buffer = Buffer.alloc(65536);
    let rest = "";
    for (let size; (size = fs.readSync(3, buffer)) > 0; ) {
        const lines = (rest + buffer.toString("latin1", 0, size)).split("\n");
        rest = lines.pop() ?? "";
        yield* lines;
    }
    return undefined;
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
        node.left = node.right = null;
        nodes.push(node);
        if (slot > 0) nodes[(slot - 1) >> 1][slot % 2 ? "left" : "right"] = node;
    });
    return nodes[0];
}

/**
 * Node.js queues what a full pipe does not take, until an event loop that never gets its turn here.
 * @param {number} descriptor
 * @returns {(chunk: string | Uint8Array) => boolean}
 */
function blockingWriter(descriptor) {
    return (chunk) => {
        const bytes = Buffer.from(chunk);
        for (let done = 0; done < bytes.length; ) {
            try {
                done += fs.writeSync(descriptor, bytes, done);
            } catch (error) {
                if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
            }
        }
        return true;
    };
}

try {
    process.stdout.write = blockingWriter(1);
    process.stderr.write = blockingWriter(2);
    const solve = load();
    const Node = lookUp("TreeNode") ?? TreeNode;
    fs.writeSync(4, "R");
    const lines = readLines();
    for (const items of lines) {
        const answer = solve(build(JSON.parse(items), Node), Number(lines.next().value), Number(lines.next().value));
        const mark = answer === true || answer === 1 ? "t" : answer === false || answer === 0 ? "f" : "?";
        if (mark === "?") console.error(`${METHOD} returned`, answer);
        fs.writeSync(4, mark);
    }
} catch (error) {
    fail(error);
}
