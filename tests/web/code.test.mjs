// The Code mode, in JavaScript and Chromium. code.matrix.mjs has Python, Firefox and HTTP.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BLOCKED, checkFault, checkNoNetwork, codeOf, right, run, startServer, write } from "./coding.mjs";
import { CHROMIUM, FIVE, PHONE, SIDEWAYS, SMALL_SIDEWAYS, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });
const OPEN = `${FIVE}&write=javascript`;
const js = (statement) => right("javascript", statement);

async function pasteOnPage(me, text) {
    await me.click("h1");
    await me.copy(text);
    await me.press("ControlOrMeta+v");
}

test("a pass, each kind of failure, and Stop", () =>
    visit(OPEN, async (me, page) => {
        for (const status of ["error", "crash", "stale-state", "wrong-answer"])
            await checkFault(me, "javascript", status);
        assert.deepEqual(await me.barriers(), []);
        await write(me, js("for (;;);"));
        await me.click("#run", "#stop");
        assert.equal(await page.locator("[data-result], #running:visible").count(), 0);
        assert.equal(await run(me, js("_.max([new Queue().size()]);")), "pass");
        await me.says("result", /^Passed \d+ cases/);
    }));

test("the faulty line is marked, and its change is a click away", () =>
    visit(OPEN, async (me, page) => {
        assert.equal(await run(me, js().replace("right - 1]", "right]; // <img src=x>")), "wrong-answer");
        await me.says("result", /One small change on line 7 makes it pass/);
        assert.match(await page.textContent(".faulty"), /regions = \[left, right, n - left - right\]/);
        assert.doesNotMatch(await page.textContent("#result"), /right - 1|\?/);
        await me.click("[data-fix]");
        await me.says("result", /\+ if .*n - left - right - 1\]; \/\/ <img src=x>/);
    }));

test("the failure comes before its place, and Stop ends the search", () =>
    visit(OPEN, async (me, page) => {
        const slow = "Array(2e6).fill(1).join();"; // each copy takes its time to load
        await write(me, `${slow}\n${js().replace("> n / 2", "% 2 === 0")}`);
        await me.click("#run");
        await page.waitForSelector("#doing:has-text('faulty line')");
        await me.says("result", /Wrong answer/);
        assert.equal(await page.locator("[data-result]").count(), 0);
        await me.click("#stop");
        assert.equal(await page.locator("[data-result], #running:visible").count(), 1);
        assert.equal((await page.textContent("#result .cause")).split("?").length, 2);
    }));

test("the pattern's cases are a click away, in the visitor's language", () =>
    visit(OPEN, async (me, page) => {
        await run(me, js("return n > 3;"));
        await me.says("result", /every x of a tree the same answer/);
        await me.click("#result .case >> nth=2");
        await me.standsAt("#root=[1,2,3]&x=1&write=javascript");
        await page.selectOption("#language", "th");
        assert.doesNotMatch(await page.textContent("#result"), /(?!true|false|null|parent|subtree)\b[a-z]{2,}/i);
    }));

test("Try this case runs the board's tree, and what the code prints or throws stays short text", () =>
    visit(OPEN, async (me, page) => {
        await me.click(1);
        const prints = "process.stdout.write('seen '); console.assert(n < 5, root, x);";
        const exported = `${js(prints)}export default btreeGameWinningMove;`;
        assert.equal(await run(me, exported, "#try"), "pass");
        await me.says("result", /It says true, rightly.*seen Assertion failed: \[1,2,3,4,5\] 1/);
        const loud = "for (let i = 0; i < 1e5; i++) console.log('<img src=a>'); throw '<b>'.repeat(1e6);";
        assert.equal(await run(me, js(loud), "#try"), "crash");
        await me.says("result", /^.{1,200}(<b>){9}.{1,2000}(<img src=a>\n){9}.{1,4000}$/s);
        assert.equal(await page.locator("#result :is(img, b)").count(), 0);
    }));

test("a failing example call does not stop the test, and code that cannot be tested says why", () =>
    visit(OPEN, async (me) => {
        assert.equal(await run(me, `${js()}console.log("mine");\nbtreeGameWinningMove(tree, 1, 1);`, "#try"), "pass");
        await me.says("result", /stopped early.*Line 15.*tree is not defined.*mine/);
        for (const [code, said] of [
            ["function other() {}", /no function btreeGameWinningMove.*class named Solution/],
            [`const fs = require("fs");\n${js("fs.open();")}`, /needs a module.*Line 1.*'fs'/],
            ["function btreeGameWinningMove() {\n    if (true) {\n}\n", /syntax error.*Line 3/],
        ]) {
            assert.equal(await run(me, code), "error");
            await me.says("result", said);
        }
    }));

test("an example call leaves no trace in the solution's variables", () =>
    visit(OPEN, async (me) => {
        const code = `${js("if (calls++) return true;")}let calls = 0;
const main = () => btreeGameWinningMove(new TreeNode(1), 1, 1);
const answer = main();
console.log("mine", answer);`;
        assert.equal(await run(me, code, "#try"), "pass");
        await me.says("result", /^(?!.*stopped early).*mine false/);
    }));

test("endless recursion marks its call, a crash is told once, and a promise is named", () =>
    visit(OPEN, async (me) => {
        for (const [code, said] of [
            ["function btreeGameWinningMove() {\n    btreeGameWinningMove();\n}", /Line 2RangeError/],
            [`${js("root.no.val;")}btreeGameWinningMove(new TreeNode(1), 1, 1);`, /^(?!.*stopped early).*TypeError/],
            ["async function btreeGameWinningMove() {}", /returned \[Promise\]/],
        ]) {
            await run(me, code, "#try");
            await me.says("result", said);
        }
    }));

test("a pasted solution goes to the editor, is kept, and replaces nothing for good", () =>
    visit(FIVE, async (me, page) => {
        await me.paste("root = [1,2,3,4,5], x = 2\nroot = [1,2,3], x = 1");
        await me.says("case-notice", /./);
        await me.paste(js("// first"));
        await me.standsAt(OPEN);
        assert.equal(await page.textContent("#case-notice"), "");
        await me.click("#explore");
        await pasteOnPage(me, `Try this:\n\`\`\`js\n${js("// second")}\`\`\`\n`);
        assert.equal(await codeOf(page), js("// second"));
        await pasteOnPage(me, right("python"));
        await me.says("write-notice", /treeduel-python\.html/);
        assert.equal(await run(me), "error");

        await me.open(OPEN);
        assert.equal(await page.locator("[data-result]").count(), 0);
        assert.equal(await codeOf(page), js("// second"));
        await me.click("#blank-code", "#earlier-code", "#earlier-code");
        assert.equal(await codeOf(page), js("// first"));
        await page.selectOption("#write-language", "python");
        assert.equal(await codeOf(page), right("python"));
    }));

test("the keyboard runs the code and leaves the editor, also where nothing may be stored", () =>
    visit(
        "",
        async (me, page) => {
            await page.addInitScript(() => Object.defineProperty(self, "localStorage", { get: () => JSON.parse("") }));
            await me.open(OPEN);
            await me.says("write-notice", /does not keep your code/);
            await page.focus("#editor");
            await page.keyboard.type("return false;");
            await me.press("ControlOrMeta+Enter");
            await page.waitForSelector('[data-result="wrong-answer"]');
            await me.press("Escape", "Tab");
            assert.equal(await page.evaluate(() => document.activeElement.id), "blank-code");
            await me.click("#task-title", "#about-title");
            await page.waitForSelector("#licences:has-text('@codemirror/view'):has-text('lodash')");
        },
        { alone: true },
    ));

test("on a phone, either way up, the editor and then the result and its tree are in view", () =>
    visit(
        OPEN,
        async (me, page) => {
            for (const { viewport } of [PHONE, SIDEWAYS, SMALL_SIDEWAYS]) {
                await page.setViewportSize(viewport);
                await page.tap("#editor-frame");
                await me.sees("#run", "#editor-frame", "#key-indent", "#task-title");
                await run(me, js("return false;"));
                await me.sees("#run", "#stage svg", "#result h3", "#result .cause", "#editor-frame");
            }
        },
        PHONE,
    ));

test("neither the page nor its Worker reaches a server", async (context) => {
    const server = await startServer(context);
    await visit(OPEN, (me) => checkNoNetwork(me, "javascript", server), { tolerated: BLOCKED });
});
