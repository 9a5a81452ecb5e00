import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CHROMIUM, EXAMPLE, FIVE, native, node, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });

test("each step on the page is that step of the command's trace", () =>
    visit(FIVE, async (me, page) => {
        await me.click("#algorithm");
        await page.focus("#step-on");
        for (const line of native(["trace", "--json", "[1,2,3,4,5]", 5, 2]).trim().split("\n")) {
            const step = JSON.parse(line);
            await me.standsAt(`${FIVE}&step=${step.step}`);
            assert.deepEqual(await me.labels(".current"), step.event === "verdict" ? [] : [step.node]);
            assert.equal(await page.locator("#stack li:not(.aside)").count(), step.depth ?? 0);
            assert.ok(await page.locator("#code mark").count());
            if (step.event === "return") {
                assert.equal(await page.textContent(`${node(step.node)} .size`), String(step.size));
                await me.says("stack", new RegExp(`^node = ${step.node}left = ${step.left}right = ${step.right}`));
            }
            await me.press("ArrowRight");
        }
        await me.says("happened", /5 [-−] 1 [-−] 1 [-−] 1 = 2/);
        await me.says("kept", /x_left = 1x_right = 1/);
    }));

test("a node, Run to x and the slider go to a step, and Back undoes a slide as one change", () =>
    visit(`${EXAMPLE}&step=1`, async (me, page) => {
        await me.click(4);
        await me.standsAt(`${EXAMPLE}&step=3`);
        await me.click("#run-to-x");
        await me.standsAt(`${EXAMPLE}&step=16`);
        await page.focus("#slider");
        await me.press("ArrowRight", "ArrowRight", "End");
        await me.standsAt(`${EXAMPLE}&step=23`);
        await me.travel();
        assert.deepEqual(await me.labels(".current"), [3]);
    }));

test("playing steps by itself, until a pause or the end", () =>
    visit(`${FIVE}&step=1`, async (me, page) => {
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(1e9);
        await me.click("#auto-play");
        await page.clock.runFor(2500);
        await me.click("#auto-play");
        await page.clock.runFor(9000);
        await me.standsAt(`${FIVE}&step=4`);
        await me.click("#auto-play");
        await page.clock.runFor(60000);
        await me.standsAt(`${FIVE}&step=11`);
        await me.says("auto-play", /Auto-play/);
    }, { alone: true }));

test("the code is Python or C, and the address keeps the choice", () =>
    visit(`${FIVE}&step=4`, async (me) => {
        await me.says("code", /def /);
        await me.click("#code-c");
        await me.standsAt(`${FIVE}&step=4&code=c`);
        await me.says("code", /struct TreeNode/);
    }));

test("a tree with no x asks for one first", () =>
    visit("#root=[1,2,3,4,5]&step=1", async (me) => {
        await me.says("verdict", /Where will red open/);
        await me.click(2);
        await me.standsAt(`${FIVE}&step=1`);
        await me.says("step-count", /1 \/ 11/);
    }));

test("nothing moves for those who ask for reduced motion", () =>
    visit(`${FIVE}&step=1`, async (me, page) => {
        const animation = () => page.$eval("#stage .current .shape", (shape) => getComputedStyle(shape).animationName);
        assert.equal(await animation(), "arrive");
        await page.emulateMedia({ reducedMotion: "reduce" });
        assert.equal(await animation(), "none");
    }, { alone: true }));

test("the download is the command's own picture", () =>
    visit("", async (me, page) => {
        for (const [fields, flags] of [
            ["", []],
            ["&step=4&lang=th", ["--step=4", "--lang=th"]],
        ]) {
            await me.follow(FIVE + fields);
            const [download] = await Promise.all([page.waitForEvent("download"), me.click("#download")]);
            const drawn = native(["draw", "[1,2,3,4,5]", 5, 2, "--format=svg", "--lang=en", ...flags]);
            assert.equal(readFileSync(await download.path(), "utf8"), drawn);
        }
    }));
