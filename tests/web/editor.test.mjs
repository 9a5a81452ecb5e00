// The editor takes a paste as any editor does, and loses nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, right, run, write } from "./coding.mjs";
import { CHROMIUM, FIVE, PYTHON_PAGE, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });
const OPEN = `${FIVE}&write=javascript`;
const MINE = right("javascript", "// mine");
const JAVA = "class Solution {\n    public boolean btreeGameWinningMove(TreeNode root, int n, int x) {}\n}\n";

async function paste(me, text) {
    await me.copy(text);
    await me.press("ControlOrMeta+v");
}

test("what a paste, a key or a deletion does away with is under Earlier code after a reload", () =>
    visit(OPEN, async (me, page) => {
        for (const [index, wipe] of [
            () => paste(me, `${JAVA}// root = [1,2,3], n = 3, x = 1`),
            () => paste(me, "[1,2,3]"),
            () => page.keyboard.insertText(JAVA),
            () => me.press("Delete"),
        ].entries()) {
            await write(me, `${MINE}// ${index}`);
            await me.press("ControlOrMeta+a");
            await wipe();
            await me.standsAt(OPEN);
            await page.reload();
            await me.click("#earlier-code");
            assert.equal(await codeOf(page), `${MINE}// ${index}`);
        }
    }));

test("a result is kept through another mode, and never stands for code in another language", () =>
    visit(OPEN, async (me, page) => {
        assert.equal(await run(me, MINE, "#try"), "pass");
        await me.click("#explore", "#write");
        await me.says("result", /rightly/);
        await write(me, JAVA);
        assert.equal(await page.locator("[data-result]").count(), 0);
        assert.equal(await run(me), "error");
        await me.says("result", /^Nothing was tested.*treeduel test solution\.java/);

        await me.click("#earlier-code", "h1");
        await paste(me, JAVA);
        assert.equal(await run(me), "error");

        assert.equal(await run(me, MINE, "#try"), "pass");
        await paste(me, `${JAVA}// root = [1,2,3], n = 3, x = 1`);
        assert.equal(await run(me), "error", "the focus was on a button");
        await run(me, `// ${JAVA.split("\n")[1]}\n${right("javascript", "let = = 3;")}`);
        await me.says("result", /^The code has a syntax error/);
    }));

test("a Python method with no class is told what it lacks", () =>
    visit(`${PYTHON_PAGE}${FIVE}&write=python`, async (me) => {
        await run(me, "    def btreeGameWinningMove(self, root, n, x):\n        return False");
        await me.says("result", /class Solution:/);
    }));

test("code in the page's other language is offered the switch, which gives back what it replaced", () =>
    visit(`${FIVE}&write=python`, async (me, page) => {
        await write(me, right("python"));
        assert.equal(await run(me, MINE), "error");
        await me.click("#result button:text('Switch to JavaScript')");
        await page.waitForSelector('[data-result="pass"]');
        await page.selectOption("#write-language", "python");
        await me.click("#explore");
        await page.reload();
        await me.click("#write");
        assert.equal(await codeOf(page), right("python"));
    }));

test("a paste replaces the selected word or line, and a whole solution the empty function", () =>
    visit(OPEN, async (me, page) => {
        await me.click("#editor");
        await paste(me, MINE);
        assert.equal(await codeOf(page), MINE);
        await write(me, "const first = 1;\nreturn second");
        await me.press("ControlOrMeta+Shift+ArrowLeft");
        await paste(me, "[left, right]");
        assert.equal(await codeOf(page), "const first = 1;\nreturn [left, right]");
        await page.dblclick("#editor .tok-keyword");
        await paste(me, "let");
        await me.press("ControlOrMeta+End", "Shift+Home");
        await paste(me, "root = [1,2,3], x = 1");
        assert.equal(await codeOf(page), "let first = 1;\nroot = [1,2,3], x = 1");
        await me.standsAt(OPEN);
        await me.sees("#editor-frame");
    }));

test("a new line is indented as the pasted code is", () =>
    visit(`${FIVE}&write=python`, async (me, page) => {
        for (const unit of ["\t", "  ", "    "]) {
            const code = `"""\nInput:\n   root\n"""\nclass Solution:  # mine\n${unit}def f(self):\n${unit.repeat(2)}a = 1`;
            await write(me, code);
            await page.keyboard.type("\nif a:\nb");
            assert.equal(await codeOf(page), `${code}\n${unit.repeat(2)}if a:\n${unit.repeat(3)}b`);
        }
    }));

test("unseen characters and a chat's fences do not stop a run", () =>
    visit(OPEN, async (me) => {
        const copied = `Here it is:\n \`\`\`js\n${MINE.replace("return", "\u200breturn")} \`\`\``;
        assert.equal(await run(me, copied, "#try"), "pass");
    }));

test("the drafts, language and answers that release 1.2 stored open", () =>
    visit("", async (me, page) => {
        await page.evaluate(() => localStorage.setItem("treeduel-javascript", '["// now","// before"]'));
        await me.open(OPEN);
        assert.equal(await codeOf(page), "// now");
        await me.click("#earlier-code");
        assert.equal(await codeOf(page), "// before");
        await page.evaluate(() => {
            localStorage.setItem("treeduel.lang", "zh");
            sessionStorage.setItem("treeduel-quiz", '[["7",[0,1]]]');
        });
        await me.open("#quiz=7&question=9");
        await me.says("quiz-place", /\p{Script=Han}.*3/u);
    }));
