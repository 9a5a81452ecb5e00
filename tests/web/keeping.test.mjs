// Nothing that the visitor did is lost, and nothing is made up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM, EXAMPLE, FINISHED, FIVE, PAGE, PHONE, native, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });

test("Enter on a refused case refuses it again, and no other tree is on the board", () =>
    visit("", async (me, page) => {
        const text = "root = [1,2,3,4,5,6,6], x = 2";
        await me.paste(text);
        const refusal = await page.textContent("#case-notice");
        await me.press("Enter");
        assert.equal(await page.inputValue("#case"), text);
        assert.equal(await page.textContent("#case-notice"), refusal);
        assert.deepEqual(await me.labels(".node"), []);
        assert.ok(await page.isHidden("#verdict"));
    }));

test("Enter loads the text and never edits it, and Shift+Enter starts a line", () =>
    visit("#root=[1,40,3]&x=1", async (me, page) => {
        await page.focus("#case");
        await page.$eval("#case", (box) => box.setSelectionRange(10, 11));
        await me.press("6", "Enter");
        await me.standsAt("#root=[1,60,3]&x=1");
        await page.fill("#case", "[1,2,3]");
        await me.press("Shift+Enter", "3", "Shift+Enter", "2", "Enter");
        await me.standsAt("#root=[1,2,3]&x=2");
    }));

test("a case can be typed with Enter between its lines, on a phone too", () =>
    visit(
        "",
        async (me, page) => {
            for (const lines of [["[1,2,3]", "3", "2"], ["n = 3", "x = 2", "root = [1,", "2,3]"]]) {
                await me.follow(EXAMPLE);
                await me.click("#open-source");
                await page.fill("#case", "");
                for (const line of lines) {
                    await page.keyboard.type(line);
                    await me.press("Enter");
                }
                await me.standsAt("#root=[1,2,3]&x=2");
                assert.equal(await page.inputValue("#case"), lines.join("\n"));
                assert.ok(await page.isHidden("#case"));
            }
        },
        PHONE,
    ));

test("a link to any copy of the page opens its game, pasted or typed", () =>
    visit("", async (me, page) => {
        const game = `${FIVE}&moves=1,4&as=blue`;
        for (const text of [PAGE + game, `Hi,\nyour turn: https://example.org/tree/${game} (hard!)\nBye`, game]) {
            await me.follow(EXAMPLE);
            await me.paste(text);
            await me.standsAt(game);
            assert.equal(await page.inputValue("#case"), "root = [1,2,3,4,5], x = 2");
        }
        await me.travel();
        await me.standsAt(EXAMPLE);
        await page.fill("#case", PAGE + game);
        await me.click("#load");
        await me.holds([2, 4], [1]);
        await me.paste("#root=[1,2,3] 3 2");
        await me.standsAt("#root=[1,2,3]&x=2");
        await me.click("#restore");
        await me.standsAt(game);
    }));

test("Load on the same case keeps the game", () =>
    visit(`${FIVE}&moves=1,4&as=blue`, async (me) => {
        await me.click("#load");
        await me.paste("[1,2,3,4,5] 5 2");
        await me.standsAt(`${FIVE}&moves=1,4&as=blue`);
    }));

test("in a review, the computer's move cannot be made for it", () =>
    visit(`${FINISHED}&at=1`, async (me) => {
        await me.click(6);
        await me.says("notice", /computer's/);
        await me.standsAt(`${FINISHED}&at=1`);
    }));

test("Undo amid a review only steps back, and whatever sets a game aside offers it back", () =>
    visit(`${FINISHED}&at=2`, async (me) => {
        await me.click("#undo");
        await me.standsAt(`${FINISHED}&at=0`);
        for (const target of [1, "#play-on", "#restart", "#generate"]) {
            await me.click(target);
            await me.says("notice", /game is set aside/);
            await me.click("#restore");
            await me.standsAt(`${FINISHED}&at=0`);
        }
    }));

test("trying the sides in turn plays no move", () =>
    visit("", async (me) => {
        await me.click("#play", "#red", "#blue");
        await me.standsAt(`${EXAMPLE}&as=blue`);
        await me.awaits("blue");
        await me.follow(`${EXAMPLE}&as=red`);
        await me.click("#blue");
        await me.holds([3], []);
        await me.click(2, "#red", "#both", "#red", "#blue");
        await me.standsAt(`${EXAMPLE}&moves=2,1&as=blue`);
        await me.follow(`${EXAMPLE}&moves=5`);
        await me.click("#red", "#scores", "#blue");
        assert.ok((await me.labels('[data-owner="blue"]')).includes(5), "a person's move is kept");
    }));

test("Back undoes any number of steps at once, in a review or the algorithm", () =>
    visit(FINISHED, async (me) => {
        for (const start of [FINISHED, `${EXAMPLE}&step=23`]) {
            await me.follow(start);
            for (const key of ["ArrowLeft", "ArrowRight", "ArrowLeft"]) await me.press(...Array(10).fill(key));
            await me.travel();
            await me.standsAt(start);
        }
    }));

test("a broken address keeps its message and its place, and the example comes only on request", () =>
    visit("", async (me, page) => {
        for (const address of ["#root=", "#root=[1,2,2]&x=1"]) {
            await me.follow(address);
            await me.click("#scores");
            await page.selectOption("#language", "en");
            await me.standsAt(address);
            await me.says("case-notice", /address/);
            assert.deepEqual(await me.labels(".node"), []);
        }
        await me.click("#discard");
        await me.standsAt(`${EXAMPLE}&scores=1&lang=en`);
    }));

test("after a click on a node, the arrows step on", () =>
    visit(`${EXAMPLE}&step=1`, async (me) => {
        await me.click(4);
        await me.press("ArrowRight");
        await me.standsAt(`${EXAMPLE}&step=4`);
    }));

test("a scrolled tree stays where it is when Scores is ticked", async () => {
    const [root] = native(["gen", "-n", 99, "--shape=complete", "--labels=ordered"]).split("\n");
    await visit(`#root=${root}&x=64`, async (me, page) => {
        await me.click("#zoom-in");
        await page.$eval("#stage", (stage) => stage.scrollTo(stage.scrollWidth, 0));
        await me.sees('[data-node="63"] .shape');
        await me.click("#scores");
        await me.sees('[data-node="63"] .shape');
    });
});

test("from disk, Copy link says where the link works", () =>
    visit(
        FIVE,
        async (me, page) => {
            await me.click("#share");
            await page.waitForSelector("#share-notice:text('only where this file is')");
            await me.says("share-notice", /pasted into any copy/);
        },
        { permissions: ["clipboard-write"] },
    ));
