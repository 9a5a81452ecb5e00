// Times the pages in Chromium, from disk: their opening, Python's start, and a right solution's verdict.
import { readFileSync } from "node:fs";
import { CHROMIUM, PAGE, PYTHON_PAGE } from "../tests/web/visitor.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const PATIENCE_MS = 300000;

/** @type {Record<string, {target: string, wall: number[], busy: number[]}>} */
const rows = {};

/** @param {number[]} figures */
const median = (figures) => `${figures.sort((a, b) => a - b)[figures.length >> 1].toFixed(2)} s`;

/** A browser of its own for each round keeps nothing compiled from the last. */
async function round() {
    const browser = await CHROMIUM[0].launch({ ...CHROMIUM[1], timeout: PATIENCE_MS });
    const session = await browser.newBrowserCDPSession();
    const page = await browser.newPage({ locale: "en-US" });
    page.setDefaultTimeout(PATIENCE_MS);

    /** @returns {Promise<Map<number, number>>} the processor time of each process that holds a page */
    async function used() {
        const { processInfo } = await session.send("SystemInfo.getProcessInfo");
        return new Map(processInfo.filter(({ type }) => type === "renderer").map(({ id, cpuTime }) => [id, cpuTime]));
    }

    /** @type {(name: string, target: string, act: () => Promise<unknown>, done: string) => Promise<void>} */
    async function time(name, target, act, done) {
        const [before, start] = [await used(), performance.now()];
        await act();
        await page.waitForFunction((selector) => document.querySelector(selector), done, { polling: 20 });
        const row = (rows[name] ??= { target, wall: [], busy: [] });
        row.wall.push((performance.now() - start) / 1000);
        row.busy.push([...(await used())].reduce((sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0), 0));
    }

    /** @type {(id: string) => () => Promise<void>} at once, where a real click first waits for the layout to rest */
    const press = (id) => () => page.dispatchEvent(id, "click");

    /** @type {(name: string, target: string, file: string) => Promise<void>} */
    async function timeVerdict(name, target, file) {
        await page.click("#editor");
        await page.keyboard.press("ControlOrMeta+a");
        await page.keyboard.insertText(readFileSync(`tests/solutions/${file}`, "utf8"));
        await time(`a right solution in ${name}`, target, press("#run"), "[data-result]");
        if ((await page.getAttribute("#result", "data-result")) !== "pass") throw new Error(`${file} did not pass`);
    }

    /** @type {(address: string) => () => Promise<unknown>} */
    const open = (address) => () => page.goto(address, { waitUntil: "commit" });
    try {
        await time("treeduel.html shows a tree", "", open(PAGE), "[data-node]");
        await page.click("#write");
        await timeVerdict("JavaScript", "2 s", "right.js");
        await page.evaluate(() => localStorage.clear());
        await page.goto("about:blank");
        await time("treeduel-python.html shows a tree", "", open(PYTHON_PAGE), "[data-node]");
        await page.waitForLoadState();
        await time("Python starts", "5 s", press("#write"), "#running[hidden]");
        await timeVerdict("Python", "5 s", "right.py");
    } finally {
        await browser.close();
    }
}

for (let count = 0; count < ROUNDS; count++) await round();
console.log("\n| In the page | Time | Processor time | Target |\n|---|---|---|---|");
for (const [name, { target, wall, busy }] of Object.entries(rows))
    console.log(`| ${name} | ${median(wall)} | ${median(busy)} | ${target} |`);
