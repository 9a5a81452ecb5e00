// Opens the built page in a browser, and does what a visitor does. Set CHROMIUM or FIREFOX to use a browser that is
// not on the PATH. Nothing here waits for a length of time: only for what the page shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const PAGE = pathToFileURL(resolve("build/web/treeduel.html")).href;
export const PYTHON_PAGE = PAGE.replace(/\.html$/, "-python.html");
export const EXAMPLE = "#root=[1,2,3,4,5,6,7,8,9,10,11]&x=3";
export const FIVE = "#root=[1,2,3,4,5]&x=2";
export const FINISHED = `${EXAMPLE}&moves=2,1,4,6,5,7,8,9,10,11&as=blue`;
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const SMALL_SIDEWAYS = { ...PHONE, viewport: { width: 568, height: 320 } };
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180000);
const AXE = readFileSync(new URL("../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8");

export const native = (words, input) => execFileSync("build/treeduel", words.map(String), { input, encoding: "utf8" });
export const node = (label) => `[data-node="${label}"]`;

function find(...names) {
    const folders = ["", ...process.env.PATH.split(delimiter)];
    return names
        .flatMap((name) => folders.map((folder) => join(folder, name)))
        .find((path) => path.includes("/") && existsSync(path));
}

export const CHROMIUM = [
    chromium,
    {
        executablePath: find(process.env.CHROMIUM ?? "chromium", "chromium-browser", "google-chrome"),
        args: ["--disable-quic"],
    },
];
export const FIREFOX = [
    firefox,
    { executablePath: find(process.env.FIREFOX ?? "firefox", "firefox-esr"), channel: "moz-firefox" },
];

class Visitor {
    constructor(page) {
        this.page = page;
    }

    /** An empty address is the example, past the lesson that PAGE opens for a newcomer. */
    async open(address) {
        await this.page.goto("about:blank");
        await this.page.goto(/^(file|http):/.test(address) ? address : PAGE + (address || EXAMPLE));
        await this.page.waitForSelector("body[data-mode]");
    }

    /** Edits the address of the open page, which costs far less than loading it again. */
    follow(address) {
        return this.page.evaluate(
            (hash) =>
                new URL(hash, location.href).href === location.href ||
                new Promise((arrived) => {
                    addEventListener("hashchange", () => arrived(), { once: true });
                    location.assign(hash);
                }),
            address,
        );
    }

    /** Buttons by selector, and nodes by label. */
    async click(...targets) {
        for (const target of targets) await this.page.click(typeof target === "number" ? node(target) : target);
    }

    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /** Puts text on the clipboard by the browser's own copy. */
    async copy(text) {
        await this.page.evaluate(
            (data) =>
                document.addEventListener(
                    "copy",
                    (event) => {
                        event.clipboardData.setData("text/plain", data);
                        event.preventDefault();
                    },
                    { once: true },
                ),
            text,
        );
        await this.press("ControlOrMeta+c");
    }

    /** A click in the box, which is not cleared, and Ctrl+V. */
    async paste(text) {
        if (await this.page.isHidden("#case")) await this.click("#open-source");
        await this.click("#case");
        await this.copy(text);
        await this.press("ControlOrMeta+v");
    }

    /** Back, or with 1 Forward. The page's listener was added first, so it has run when this one does. */
    travel(entries = -1) {
        return this.page.evaluate(
            (count) =>
                new Promise((arrived) => {
                    addEventListener("popstate", () => arrived(), { once: true });
                    history.go(count);
                }),
            entries,
        );
    }

    async says(id, pattern) {
        assert.ok(await this.page.isVisible(`#${id}`), `#${id} is hidden`);
        assert.match(await this.page.textContent(`#${id}`), pattern);
    }

    /** The line that says who moves is the only one with that mark, and is in view. */
    async awaits(colour) {
        const turns = await this.page.$$eval("[data-turn]", (all) => all.map((each) => each.dataset.turn));
        assert.deepEqual(turns, [colour]);
        await this.sees("[data-turn]");
    }

    async standsAt(address) {
        assert.equal(await this.page.evaluate(() => location.hash), address);
    }

    labels(selector) {
        return this.page.$$eval(`#stage ${selector}`, (nodes) => nodes.map((each) => Number(each.dataset.node)));
    }

    async holds(red, blue) {
        assert.deepEqual(
            [await this.labels('[data-owner="red"]'), await this.labels('[data-owner="blue"]')],
            [red, blue],
        );
    }

    box(selector) {
        return this.page.locator(selector).first().boundingBox();
    }

    /** What axe-core finds serious or critical in the page as it stands. */
    async barriers() {
        if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(AXE);
        const { violations } = await this.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        return violations
            .filter(({ impact }) => ["serious", "critical"].includes(impact))
            .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join("; ")}`);
    }

    /** Wholly inside the window, and not scrolled out of any frame. */
    async sees(selector, ...more) {
        const share = await this.page.$eval(
            selector,
            (element) =>
                new Promise((measured) => {
                    new IntersectionObserver(([entry]) => measured(entry.intersectionRatio)).observe(element);
                }),
        );
        assert.ok(share > 0.98, `only ${share} of ${selector} is in view`);
        if (more.length) await this.sees(...more);
    }
}

/**
 * Gives a function that runs steps on a freshly loaded page, which must log no error and ask for nothing but itself.
 * A window costs more than most tests, so with `oneWindow` the visits that have no options take turns in one. A visit
 * that changes its window, as with a clock, asks to be `alone`.
 */
export function visitsIn([type, launch], { oneWindow = false } = {}) {
    let browser;
    let spare;
    before(async () => (browser = await type.launch({ ...launch, timeout: PATIENCE_MS })));
    after(() => browser?.close());
    return async (address, steps, { tolerated, alone, ...options } = {}) => {
        const shares = oneWindow && !alone && Object.keys(options).length === 0;
        const page =
            (shares && spare) ||
            (await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US", ...options }));
        const troubles = [];
        const listeners = Object.entries({
            pageerror: (error) => troubles.push(String(error)),
            console: (message) => troubles.push(message.text()),
            request: (request) =>
                [PAGE, PYTHON_PAGE, address.split("#")[0]].includes(request.url().split("#")[0]) ||
                !/^(https?|file):/.test(request.url()) ||
                troubles.push(request.url()),
        });
        page.setDefaultTimeout(PATIENCE_MS);
        for (const listener of listeners) page.on(...listener);
        if (shares) spare = undefined;
        try {
            const visitor = new Visitor(page);
            await visitor.open(address);
            await steps(visitor, page);
            if (shares) {
                await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
                spare = page;
            }
        } finally {
            for (const listener of listeners) page.off(...listener);
            if (page !== spare) await page.close();
        }
        assert.deepEqual(
            troubles.filter((trouble) => !tolerated?.test(trouble)),
            [],
        );
    };
}
