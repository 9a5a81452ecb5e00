// Drives the built page in Chromium. Set CHROMIUM to use a browser that is not on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { Engine, View } from "../../web/engine.js";

const PAGE = pathToFileURL(resolve("build/web/treeduel.html")).href;
const native = (words, input) => execFileSync("build/treeduel", words.map(String), { input, encoding: "utf8" });
let browser;

before(async () => {
    const names = [process.env.CHROMIUM ?? "chromium", "chromium-browser", "google-chrome"];
    const places = names.flatMap((name) => ["", ...process.env.PATH.split(delimiter)].map((folder) => join(folder, name)));
    browser = await chromium.launch({ executablePath: places.find(existsSync), args: ["--disable-quic"] });
});
after(() => browser.close());

/** Runs steps on a fresh page, which must log no error and ask for nothing but itself. */
async function onPage(hash, steps, options = {}) {
    const page = await browser.newPage(options);
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.url().startsWith(PAGE) || troubles.push(request.url()));
    await page.goto(PAGE + hash);
    await page.waitForSelector("#stage > *");
    await steps(page);
    await page.close();
    assert.deepEqual(troubles, []);
}

const node = (label) => `[data-node="${label}"]`;
const labels = (page, selector) => page.$$eval(`#stage ${selector}`, (nodes) => nodes.map((each) => Number(each.dataset.node)));
const says = async (page, id, pattern) => assert.match(await page.textContent(`#${id}`), pattern);
const hashOf = (page) => page.evaluate(() => location.hash);

async function load(page, text, layout = "default") {
    await page.fill("#case", text);
    await page.selectOption("#layout", { label: layout });
    await page.click("#paste button");
}

test("the worked example shows at once, and a click moves x", () =>
    onPage("", async (page) => {
        await says(page, "verdict", /^Blue wins.*parent side8/);
        await page.check("#scores");
        assert.equal(await page.textContent(`${node(2)} .score`), "7");
        await page.click(node(2));
        await says(page, "verdict", /^Red wins/);
        await says(page, "legend", /left: 3right: 3parent side: 4/);
        assert.equal(await hashOf(page), "#root=[1,2,3,4,5,6,7,8,9,10,11]&x=2");
    }));

test("a whole game by mouse, with a hint, an undo and a review", () =>
    onPage("", async (page) => {
        await page.click("#blue");
        await page.click("#hint");
        assert.deepEqual(await labels(page, ".hinted"), [1]);
        await page.click(node(9));
        await page.click("#undo");
        assert.deepEqual(await labels(page, '[data-owner="red"]'), [3]);
        await page.click(node(2));
        assert.deepEqual(await labels(page, ".legal"), [4, 5]);
        await page.click(node(8));
        await says(page, "notice", /8 touches no blue node/);
        for (const label of [4, 5, 8]) await page.click(node(label));
        await says(page, "status", /Red has no move and must pass/);
        for (const label of [9, 10, 11]) await page.click(node(label));
        await says(page, "status", /blue 7, red 4: blue wins/);

        await page.click("#moves li:nth-child(3) button");
        await page.click("#previous");
        await says(page, "status", /Blue takes 2, which costs 1 node; 1 was best/);
        assert.deepEqual(await labels(page, '[data-owner="blue"]'), [2]);
        await page.click("#restart");
        assert.deepEqual(await labels(page, '[data-owner="blue"]'), []);
    }));

test("a whole game by keyboard, as red", () =>
    onPage("#root=[1,2,3,4,5]", async (page) => {
        const press = async (...keys) => {
            for (const key of keys) await page.keyboard.press(key);
        };
        await press("Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "ArrowDown");
        assert.equal(await page.getAttribute(":focus", "aria-label"), "Node 2, uncoloured, legal move");
        await press("Enter", "Space", "Enter");
        await says(page, "status", /blue 2, red 3: red wins/);
        assert.match(await hashOf(page), /&x=2&moves=1,4,3,5&as=red$/);
    }));

test("an address opens its position as it stands, and follows the game", () =>
    onPage("#root=%5B1,2,3,4,5%5D&x=2&moves=1,4", async (page) => {
        assert.deepEqual(await labels(page, '[data-owner="red"]'), [2, 4]);
        await page.click(node(3));
        assert.equal(await hashOf(page), "#root=[1,2,3,4,5]&x=2&moves=1,4,3");
        await page.reload();
        await page.waitForSelector(node(3));
        assert.deepEqual(await labels(page, '[data-owner="blue"]'), [1, 3]);
        await page.goto(`${PAGE}#root=[7]&x=7`);
        await page.waitForSelector(node(7));
    }));

test("a broken address gives a message and a working page", async () => {
    for (const hash of ["#what", "#root=[1,2", "#root=[1,2,3]&x=9", "#root=[1,2,3]&moves=1", "#root=[1,2,3]&x=1&moves=2,2",
        "#root=%E0%A4%A", "#root=[1,2,3]&x=1&moves=<img src=x onerror=alert(1)>"])
        await onPage(hash, async (page) => {
            await says(page, "notice", /^This address is broken: /);
            await page.click(node(2));
            await says(page, "verdict", /node 2/);
            assert.equal(await page.locator("img").count(), 0);
        });
});

test("pasted text is read in any form, and refused with its place", () =>
    onPage("", async (page) => {
        await load(page, "输入：root = [1,null,2,null,null,null,3], x = 2");
        await says(page, "case-notice", /^Line 1, column 36: node 3 has no parent.*heap/);
        assert.equal((await labels(page, ".node")).length, 11);
        await page.selectOption("#layout", "heap");
        await says(page, "verdict", /^Red wins/);
        await load(page, "[1,<img/src=x/onerror=alert(1)>] 2 1");
        await says(page, "case-notice", /column 4: unknown item '<img/);
        assert.equal(await page.locator("img").count(), 0);
    }));

test("large trees stay usable on a phone, and very large ones get a verdict", () =>
    onPage("", async (page) => {
        await page.fill("#size", "99");
        await page.selectOption("#shape", "complete");
        await page.click("#random button");
        await page.click(node(99));
        await says(page, "verdict", /parent side98/);
        assert.ok((await page.locator(`${node(98)} .shape`).boundingBox()).width >= 24);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
        await load(page, native(["gen", "-n", 20001, "--answer", "false"]));
        await says(page, "verdict", /^Red wins/);
        await says(page, "stage", /2,000/);
    }, { viewport: { width: 375, height: 667 }, colorScheme: "dark" }));

test("the download is the command's own picture", () =>
    onPage("#root=[1,2,3]&x=2", async (page) => {
        const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
        assert.equal(readFileSync(await download.path(), "utf8"), native(["draw", "[1,2,3]", 3, 2, "--format", "svg"]));
    }));

test("WebAssembly and the native command give the same cases and the same JSON", async () => {
    const engine = await Engine.start(readFileSync("build/web/treeduel.wasm"));
    for (let seed = 1; seed <= 60; seed++) {
        const n = seed === 60 ? 3001 : seed * 2 + (seed % 3);
        const shape = ["random", "complete", "path", "comb"][seed % 4];
        const text = engine.generate(n, seed % 4, seed);
        assert.equal(text, native(["gen", "-n", n, "--shape", shape, "--seed", seed, "--answer=close", "--labels=ordered"]));
        engine.load(text, 0);
        for (let move = 0; move < seed % 5; move++) {
            const { legal } = JSON.parse(engine.view(View.json)).position;
            engine.play(legal[(seed * 7 + move) % legal.length]);
        }
        const moves = engine.moves().slice(1).map((move) => move.node);
        assert.equal(engine.view(View.json), native(["explain", "--json", "--moves", moves.join()], text));
    }
});
