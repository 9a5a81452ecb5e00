import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine, Question } from "../../web/engine.js";
import { CHROMIUM, EXAMPLE, PHONE, node, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM);
const engine = await Engine.start(new WebAssembly.Module(readFileSync("build/web/treeduel.wasm")));
const questionsOf = (seed) => Array.from({ length: 10 }, (_, number) => engine.question(seed, number));
const QUESTIONS = questionsOf("7");

/** What to click for the last right answer, or for a wrong one. */
function target({ asked, x, right }, rightly = true) {
    if (asked === Question.win) return Boolean(right[0]) === rightly ? "#answer-yes" : "#answer-no";
    return rightly ? right.at(-1) : [1, 2, 3, 4, 5, 6, 7].find((label) => label !== x && !right.includes(label));
}

test("on a phone, a quiz gives nothing away, marks each answer, and ends with the score", () =>
    visit(
        "#quiz=7&scores=1",
        async (me, page) => {
            const missed = Object.values(Question).map((kind) => QUESTIONS.findIndex(({ asked }) => asked === kind));
            for (const [index, question] of QUESTIONS.entries()) {
                assert.equal(await page.locator("#stage :is(.tint, .best, .score, .hinted)").count(), 0);
                assert.doesNotMatch(await page.innerText("main"), /(Blue|Red) wins|wins \d|best|parent side/);
                await me.sees("#stage svg", "#question h2");
                if (index === 0) assert.deepEqual(await me.barriers(), []);
                const asked = await page.textContent("#question h2");
                await me.click(target(question, !missed.includes(index)));
                await me.says("question", missed.includes(index) ? /Not correct.*parent side/ : /Correct.*parent side/);
                await me.sees("#question .asked", "#question .verdict p", "#quiz-next");
                assert.equal(await page.textContent("#question .asked"), asked);
                if (index === 0) assert.deepEqual(await me.barriers(), []);
                if (index === 9) await me.click("#quiz-play", "#quiz");
                await me.click("#quiz-next");
            }
            await me.says("question", /You got 7 of 10 right/);
            const numbers = await page.$$eval("#question button", (buttons) => buttons.map(({ value }) => value - 1));
            assert.deepEqual(numbers, missed.sort());
            await me.click("#question button");
            await me.says("question", /Not correct/);
        },
        PHONE,
    ));

test("a losing reply says what it would have scored", () =>
    visit("#quiz=7", async (me, page) => {
        const index = QUESTIONS.findIndex(({ asked }) => asked === Question.reply);
        for (const question of QUESTIONS.slice(0, index)) await me.click(target(question), "#quiz-next");
        const reply = target(QUESTIONS[index], false);
        await me.click(reply, "#scores");
        const score = await page.textContent(`${node(reply)} .score`);
        await me.says("question", new RegExp(`replied at ${reply}, which ends with ${score.trim()} of`));
    }));

test("a reload keeps the place, and neither Back nor an address gives a second try or skips a question", () =>
    visit("#quiz=7&question=5", async (me, page) => {
        await me.standsAt("#quiz=7");
        await me.click(target(QUESTIONS[0], false));
        await page.dblclick("#quiz-next");
        await page.reload();
        await me.says("quiz-place", /Question 2 of 10/);
        assert.ok(await page.isHidden("#quiz-next"));
        await me.travel();
        await me.says("question", /Not correct/);
        assert.ok(await page.isHidden("#answer-yes"));
    }));

test("the button and a bare address draw a fresh seed, but a quiz under way goes on after a game", () =>
    visit(EXAMPLE, async (me, page) => {
        const seeds = new Set();
        for (const start of [() => me.click("#quiz"), () => me.click("#quiz-new"), () => me.open("#quiz")]) {
            await start();
            seeds.add(/^#quiz=(\d+)$/.exec(await page.evaluate(() => location.hash))[1]);
        }
        assert.equal(seeds.size, 3);
        await me.open("#quiz=7");
        await me.click(target(QUESTIONS[0]), "#quiz-play");
        await me.standsAt(`#root=${QUESTIONS[0].root}&x=${QUESTIONS[0].x}&as=blue`);
        await me.click("#quiz");
        await me.says("question", /Correct/);
    }));

test("each student gets one page of A4 or Letter, and the keys come last", () =>
    visit("", async (me, page) => {
        for (const language of ["en", "th", "zh"]) {
            await me.open(`#quiz=6&lang=${language}`);
            await page.evaluate(() => (window.print = () => (window.printed = true)));
            await me.click("#print");
            await page.fill("#students", "3");
            await me.click("#print-sheets");
            assert.ok(await page.evaluate(() => window.printed));
            assert.equal(await page.locator("#sheets .sheet li svg").count(), 30);
            const key = await page.locator(".keys tbody tr").first().locator("td").allTextContents();
            for (const [index, { asked, right }] of QUESTIONS.entries())
                if (asked !== Question.win) assert.equal(key[index], right.join(", "));
                else if (language === "en") assert.equal(key[index], right[0] ? "Yes" : "No");
            for (const format of ["A4", "Letter"])
                assert.match((await page.pdf({ format })).toString("latin1"), /\/Type \/Pages\s+\/Count 4\b/);
            assert.match(await page.textContent(".sheet"), /#quiz=7/);
            assert.match(await page.textContent(".keys"), /#quiz=6.*#quiz=7/);

            await page.emulateMedia({ media: "print" });
            await page.$eval(".keys", (keys) => (keys.style.width = "120mm"));
            const lines = await page.$$eval(".keys td:not(:last-child)", (cells) =>
                cells
                    .filter(({ textContent }) => !/\d/.test(textContent))
                    .map((cell) => {
                        const range = new Range();
                        range.selectNodeContents(cell);
                        return range.getClientRects().length;
                    }),
            );
            assert.deepEqual(lines, Array(15).fill(1), "Yes and No stand on one line");
            await page.emulateMedia({ media: null });
            if (language === "th") await page.selectOption("#language", "en");
            else await me.click("#quiz-new");
            assert.equal(await page.locator(".sheet").count(), 0, "the browser's own Print finds no stale sheet");
        }
    }));
