import assert from "node:assert/strict";
import { test } from "node:test";
import { right } from "./coding.mjs";
import { CHROMIUM, EXAMPLE, FIVE, PAGE, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });

test("a newcomer is led through six steps, and each sees when its task is done", () =>
    visit(PAGE, async (me, page) => {
        const tasks = [
            [2, 4],
            [5],
            [2, "#restart", 1],
            [1, 4, 5, 2],
            ["#run-to-x", ...Array(7).fill("#step-on")],
        ];
        for (const [index, clicks] of tasks.entries()) {
            await me.standsAt(`#lesson=${index + 1}`);
            for (const click of clicks) {
                await me.says("lesson-task", /^[^✓]/);
                await me.click(click);
            }
            await me.says("lesson-task", /^✓/);
            if (index === 0) assert.deepEqual(await me.barriers(), []);
            await me.click("#lesson-on");
            assert.equal(await page.textContent("#notice"), "");
        }
        await me.click("#lesson-quiz");
        await me.says("quiz-place", /Question 1 of 10/);
        await me.travel();
        await me.click("#lesson-on");
        await me.standsAt(EXAMPLE);
        await me.click("#open-lesson");
        await me.standsAt("#lesson=1");
    }));

test("the lesson goes on after a reload and in a later visit, until it is left, and then on request", () =>
    visit("#lesson=3", async (me, page) => {
        await me.click(1);
        await page.reload();
        await me.says("lesson-task", /shut out/);
        await me.open(PAGE);
        await me.standsAt("#lesson=3");
        await me.click("#algorithm", "#restore");
        await me.standsAt("#lesson=3");
        await me.click("#lesson-off");
        await me.says("notice", /Lesson in the menu/);
        await me.open(PAGE);
        await me.says("verdict", /^Blue wins.*one region is the most.*gets all of a region/);
        await me.click("#open-lesson");
        await me.standsAt("#lesson=3");
    }));

test("the lesson covers no link, and gives way to a paste, another tree or another mode", () =>
    visit(FIVE, async (me, page) => {
        assert.ok(await page.isHidden("#lesson"));
        for (const [leave, mode] of [
            [() => me.paste("[1,2,3,4,5] 5 2"), "explore"],
            [() => me.paste("[1,2,3,4,5,6,7,8,9,10,11] 11 3"), "explore"],
            [() => me.paste(`${PAGE}${FIVE}&moves=1`), "play"],
            [() => me.paste(right("javascript")), "write"],
            [() => me.click("#generate"), "explore"],
            [() => me.click("#algorithm"), "algorithm"],
            [() => me.follow(`${FIVE}&lesson=2`), "explore"],
        ]) {
            await me.follow("#lesson=1");
            await leave();
            assert.ok(await page.isHidden("#lesson"), String(leave));
            assert.equal(await page.getAttribute("body", "data-mode"), mode, String(leave));
        }
        await me.follow("#lesson=7");
        await me.says("case-notice", /lesson=7/);
    }));

test("the tree and game that the lesson covered come back when it is left", () =>
    visit(FIVE, async (me, page) => {
        const game = `${FIVE}&moves=1,4&as=blue`;
        for (const leave of [["#lesson-off"], ["#quiz", "#play"], Array(3).fill("#lesson-on")]) {
            await me.follow(game);
            await me.click("#open-lesson", "#lesson-on");
            await page.reload();
            await me.click(...leave);
            await me.standsAt(game);
        }
    }));

test("with scripts off, the page says in each language to use a link", async () => {
    const browser = await CHROMIUM[0].launch(CHROMIUM[1]);
    try {
        const page = await browser.newPage({ javaScriptEnabled: false });
        await page.goto(PAGE);
        await page.waitForSelector("#unsupported");
        assert.match(await page.innerText("#unsupported"), /iPhone.*link.*iPhone.*ลิงก์.*iPhone.*链接/s);
    } finally {
        await browser.close();
    }
});
