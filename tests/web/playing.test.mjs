import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM, EXAMPLE, FIVE, native, node, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });

test("a whole game by mouse, with a hint, an undo and an illegal move", () =>
    visit("", async (me) => {
        await me.click("#play", "#hint");
        assert.deepEqual(await me.labels(".hinted"), [1]);
        await me.click(9, "#undo");
        await me.holds([3], []);
        await me.click(2, 8);
        await me.says("notice", /8 touches no blue node/);
        await me.click(4, 5, 8);
        await me.says("status", /Red has no move and must pass/);
        await me.click(9, 10, 11);
        await me.says("status", /^Blue wins, 7 to 4/);
        await me.click("#restart");
        await me.standsAt(`${EXAMPLE}&as=blue`);
    }));

test("scores are those of the position shown", () =>
    visit(`${EXAMPLE}&scores=1`, async (me, page) => {
        assert.equal(await page.textContent(`${node(4)} .score`), "7");
        await me.click("#play", 8);
        assert.deepEqual(await me.labels(".node:has(.score)"), [4]);
        assert.equal(await page.textContent(`${node(4)} .score`), "3");
        await me.open("#root=[1,2,3,4,5]&scores=1");
        assert.deepEqual(await page.locator("#stage .score").allTextContents(), ["3", "2", "4", "4", "4"]);
    }));

test("the review leads with the costly moves, lists passes, and lets play go on from any move", () =>
    visit(`${EXAMPLE}&moves=2,1,4,6,5,7,8,9,10,11&as=blue`, async (me) => {
        await me.sees("#costly");
        await me.says("costly", /Blue takes 2, which costs 1 node/);
        await me.says("every", /Red has no move and must pass/);
        await me.click("#costly [data-at='1']");
        await me.holds([3], [2]);
        await me.click("#next", 5);
        await me.standsAt(`${EXAMPLE}&moves=2,1,5,6&as=blue`);
        await me.travel();
        await me.click("#previous", "#play-on");
        await me.standsAt(`${EXAMPLE}&moves=2,1&as=blue`);
        await me.click("#open-review", "#costly [data-retry='1']");
        await me.standsAt(`${EXAMPLE}&as=blue`);
    }));

test("two people can choose x, and taking a side keeps it", () =>
    visit("", async (me) => {
        await me.click("#play", "#both", "#restart", 4);
        await me.holds([4], []);
        await me.click("#red", "#blue");
        assert.ok((await me.labels('[data-owner="red"]')).includes(4));
        await me.says("status", /^Blue to move/);
    }));

test("a random tree keeps a player in play, and gives no verdict away", () =>
    visit(`${FIVE}&moves=1,4&as=blue`, async (me) => {
        await me.click("#generate");
        await me.says("status", /^Blue to move/);
        await me.click("#red", "#generate");
        await me.holds([], []);
        assert.equal((await me.labels(".legal")).length, 15);
    }));

test("a held or doubled Enter makes one move", () =>
    visit(`${FIVE}&as=both`, async (me, page) => {
        await page.focus(node(1));
        for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
        await page.keyboard.up("Enter");
        await me.press("Enter", "ArrowDown", "ArrowDown");
        await me.standsAt(`${FIVE}&moves=1`);
        const named = page.getByRole("button", { name: /^Node [45], a legal move$/ });
        assert.equal(await named.and(page.locator(":focus")).count(), 1);
    }));

test("typed moves keep the focus to the end", () =>
    visit(`${FIVE}&as=blue`, async (me, page) => {
        await me.click("#node");
        await me.press("9", "Enter");
        await me.says("notice", /No node has the label “9”/);
        await me.press("1", "Enter", "Enter", "3", "Enter");
        await me.says("status", /^Red wins, 3 to 2/);
        assert.equal(await page.getAttribute(":focus", "id"), "node");
    }));

test("Thai and full-width digits are labels", () =>
    visit("", async (me, page) => {
        await me.paste("[๑,๒,๓,４,５] ๕ ２");
        await me.standsAt(FIVE);
        await me.click("#play");
        for (const label of ["๑", "３"]) {
            await page.fill("#node", label);
            await me.click("#go");
        }
        await me.holds([2, 4, 5], [1, 3]);
    }));

test("on a tree that scrolls, a legal move, the hint and the focused node come into view", async () => {
    const [root] = native(["gen", "-n", 255, "--shape=complete", "--labels=ordered"]).split("\n");
    await visit(`#root=${root}&x=255&as=blue`, async (me, page) => {
        await page.fill("#node", "128");
        await me.press("Enter");
        await me.sees(`${node(64)} .shape`);
        await page.$eval("#stage", (stage) => stage.scrollTo(1e4, 0));
        await me.click("#hint");
        await me.sees(`${node(64)} .shape`);
        await page.focus(node(64));
        await me.press(...Array(14).fill("ArrowRight"));
        await me.sees(`${node(78)}:focus .shape`);
    });
});
