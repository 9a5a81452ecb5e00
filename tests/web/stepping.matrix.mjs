// Step through my code. Python is slow to start, so a visit tries several things.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { write as paste } from "./coding.mjs";
import { CHROMIUM, FIREFOX, FIVE, PHONE, PYTHON_PAGE, native, node, visitsIn } from "./visitor.mjs";

const HEAD = "class Solution:\n    def btreeGameWinningMove(self, root, n, x):\n";
const FORGETFUL = `${HEAD}        left = right = 0
        def count(node):
            if not node:
                return 0
            l, r = count(node.left), count(node.right)
            if node.val == x:
                left, right = l, r
            return l + r + 1
        count(root)
        return max(left, right, n - left - right - 1) > n // 2
`;
const OPEN = `${PYTHON_PAGE}${FIVE}&write=python`;
const [inChromium, inFirefox] = [visitsIn(CHROMIUM), visitsIn(FIREFOX)];

async function write(me, code) {
    await me.click("#write");
    await paste(me, code);
}

async function stepThrough(me) {
    await me.click("#step-mine");
    await me.page.waitForSelector('[data-mode="own-steps"]');
}

async function toTheEnd(me) {
    await me.page.focus("#slider");
    await me.press("End");
}

test("on a phone, a missing nonlocal is found and mended", () =>
    inChromium(
        OPEN,
        async (me, page) => {
            await write(me, FORGETFUL);
            await me.click("#run");
            await page.waitForSelector('[data-result="wrong-answer"]');
            await stepThrough(me);
            await me.click("#own-to-x", "#own-to-x");
            await me.says("happened", /count\(<node 1>\) returns 3/);
            await me.says("kept", /left = 0/);
            await me.says("stack", /^count\(<node 1>\).*left = 1.*btreeGameWinningMove/);
            await me.sees("#happened", "#code mark", "#kept", "#stack li", "#step-on", "#stage svg");
            assert.deepEqual(await me.labels(".current"), [1]);
            assert.deepEqual(await me.barriers(), []);

            await toTheEnd(me);
            await me.says("happened", /returned True.*right answer is False.*just above line 5/);
            await me.click("#own-edit");
            await me.sees("#editor .faulty");
            await me.press("ArrowUp", "End", "Enter");
            await page.keyboard.insertText("nonlocal left, right");
            await me.click("#run");
            await page.waitForSelector('[data-result="pass"]');
        },
        PHONE,
    ));

test("the steps are the command's", (context) =>
    inFirefox(OPEN, async (me, page) => {
        const height = FORGETFUL.replace("l + r + 1", "max(l, r) + 1");
        const folder = mkdtempSync(join(tmpdir(), "treeduel-"));
        context.after(() => rmSync(folder, { recursive: true }));
        writeFileSync(join(folder, "mine.py"), height);
        const words = ["trace", "--json", "--language", "python3", "--solution", join(folder, "mine.py")];
        const steps = native(words, "[1,2,3,4,5] 5 2").trim().split("\n").map(JSON.parse);
        await write(me, height);
        await stepThrough(me);
        await me.says("step-count", new RegExp(`^1 / ${steps.length + 1}$`));
        await me.click(2, 2);
        const returned = steps.find((step) => step.event === "return" && step.node === 2);
        await me.standsAt(`${FIVE}&step=${returned.step}&write=python`);
        await me.says("happened", /returns 2 +\(true size 3\)/);
        assert.equal(await page.textContent(`${node(2)} .differs`), "2");
        assert.equal(await page.textContent(`${node(2)} .size`), "3");
        await me.click("#write");
        await me.standsAt(`${FIVE}&write=python`);
        await me.travel();
        await me.says("happened", /true size 3/);
    }));

test("a run that crashes or never ends keeps its steps", () =>
    inChromium(OPEN, async (me, page) => {
        for (const [body, ending] of [
            ["return self.btreeGameWinningMove(root, n, x)", /Stopped after 10,000 steps/],
            ["raise ValueError('<img src=x>')", /crashed with ValueError: <img src=x>/],
            ["return sum(itertools.count())", /did not finish in time/],
        ]) {
            await write(me, `${HEAD}        ${body}`);
            await stepThrough(me);
            await toTheEnd(me);
            await me.says("happened", ending);
            assert.equal((await page.textContent("#code mark")).trim(), body);
        }
    }));

test("an address with a step runs no code, and opens the editor", () =>
    inChromium(`${FIVE}&step=40&write=python`, async (me, page) => {
        await me.standsAt(`${FIVE}&write=python`);
        assert.ok(await page.isVisible("#editor"));
        assert.ok(await page.isHidden("#step-mine"));
    }));
