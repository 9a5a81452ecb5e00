// One pass through each mode in Safari's engine. Playwright drives only its own build of WebKit, so this speaks
// WebDriver to the system's, on a display and a port of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { right } from "./coding.mjs";
import { FIVE, PAGE, PATIENCE_MS, PYTHON_PAGE, node } from "./visitor.mjs";

const home = mkdtempSync(`${tmpdir()}/treeduel-webkit-`);
const children = [];
let url;

async function ask(path, body, method = "POST") {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
}

/** Tries until nothing is thrown. */
async function until(attempt) {
    for (const end = Date.now() + PATIENCE_MS; ; await setTimeout(50))
        try {
            return await attempt();
        } catch (error) {
            if (Date.now() > end) throw error;
        }
}

const evaluate = (script, ...args) => ask("/execute/sync", { script, args });
const says = (selector, pattern) =>
    until(async () =>
        assert.match(await evaluate("return document.querySelector(arguments[0]).innerText", selector), pattern),
    );

async function open(address) {
    await ask("/url", { url: "about:blank" });
    await ask("/url", { url: address });
    await says("#explore", /./);
}

/** By the pointer, since the driver's own click does not reach into an SVG. */
async function click(...targets) {
    for (const target of targets) {
        const [x, y] = await evaluate(
            `const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
            return [x + width / 2, y + height / 2].map(Math.round);`,
            typeof target === "number" ? `${node(target)} .shape` : target,
        );
        const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
        const actions = [{ type: "pointerMove", x, y }, ...presses];
        await ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
}

const paste = (text) =>
    evaluate(
        `const paste = new Event("paste", { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => arguments[0] } }));`,
        text,
    );

async function run(status, pattern) {
    await click("#run");
    const [found, text] = await until(() =>
        evaluate(`const result = document.querySelector("[data-result]");
        return [result.dataset.result, result.innerText];`),
    );
    assert.match(text, pattern);
    assert.equal(found, status);
}

before(async () => {
    const stdio = ["ignore", "pipe", "ignore"];
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdio });
    children.push(screen);
    await once(screen, "spawn");
    const display = String((await once(screen.stdout, "data"))[0]).trim();
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, LANG: "C.UTF-8" };
    children.push(spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" }));
    await once(children.at(-1), "spawn");
    url = `http://127.0.0.1:${port}`;
    await until(() => ask("/status", undefined, "GET"));
    url += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
});

after(async () => {
    try {
        if (url?.includes("/session/")) await ask("", undefined, "DELETE");
    } finally {
        for (const child of children.reverse()) child.kill();
        rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
});

test("in WebKit: the lesson, a paste, a game, the algorithm and the quiz", async () => {
    await open(PAGE);
    await click(2, 4);
    await says("#lesson-task", /^✓/);
    await click("#lesson-on");
    await says("#lesson-title", /Three regions/);
    await paste("Input: root = [1,2,3,4,5], n = 5, x = 2");
    await says("#verdict", /^Red wins/);
    await click("#play", 1, 3);
    await says("#turn", /^Red wins, 3 to 2/);
    await click("#algorithm", "#step-on");
    await says("#happened", /calls count\(2\)/);
    await open(`${PAGE}#quiz=7`);
    await click("#answer-yes");
    await says("#question", /orrect.*largest region/s);
});

for (const [language, page, crash, said] of [
    ["javascript", PAGE, "root.nothing.val;", /Crash.*Line 11.*TypeError/s],
    ["python", PYTHON_PAGE, "root.nothing", /Crash.*Line 12.*AttributeError/s],
])
    test(`in WebKit, ${language}: a crash has its line, and a right solution passes`, async () => {
        await open(page + FIVE);
        await paste(right(language, crash));
        await run("crash", said);
        await paste(right(language));
        await run("pass", /^Passed/);
    });

test("in WebKit, a syntax error has its line", async () => {
    await open(PAGE + FIVE);
    await paste(right("javascript", "let = = 3;"));
    await run("error", /syntax error.*Line 11/s);
});
