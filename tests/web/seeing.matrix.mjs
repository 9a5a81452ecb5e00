import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM, EXAMPLE, FINISHED, PHONE, SIDEWAYS, native, node, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM);
const SCREENS = [{}, { viewport: { width: 1280, height: 600 } }, PHONE, SIDEWAYS];
const PANELS = [`${EXAMPLE}&scores=1`, FINISHED, `${EXAMPLE}&step=17`, `${EXAMPLE}&step=23`];
const placeOf = (page, selector) =>
    page.$eval(selector, (element) => {
        const { x, y, width } = element.getBoundingClientRect();
        return [x + scrollX, y + scrollY, width];
    });

test("no button moves under the pointer", async () => {
    for (const screen of SCREENS)
        await visit(
            "",
            async (me, page) => {
                for (const [address, button] of [
                    [FINISHED, "#previous"],
                    [FINISHED, "#undo"],
                    ...(screen.isMobile ? [] : [[EXAMPLE, "#generate"]]),
                    [`${EXAMPLE}&step=19`, "#step-on"],
                ]) {
                    await me.open(address);
                    const place = await placeOf(page, button);
                    for (let count = 0; count < 4; count++) {
                        await me.click(button);
                        assert.deepEqual(await placeOf(page, button), place, button);
                    }
                }
            },
            screen,
        );
});

test("in each language, all is within the screen's width, no control is cut off, and a phone's are 44 px", async () => {
    for (const screen of [...SCREENS, { ...PHONE, viewport: { width: 360, height: 640 } }])
        await visit(
            "",
            async (me, page) => {
                for (const address of PANELS) {
                    await me.open(address);
                    for (const language of ["en", "th", "zh"]) {
                        await page.selectOption("#language", language, { force: true });
                        const faults = await page.$$eval(
                            "button, select, .board, html",
                            (all, least) =>
                                all
                                    .filter((each) => each.checkVisibility({ contentVisibilityAuto: true }))
                                    .filter((each) => each.scrollWidth > each.clientWidth || each.offsetHeight < least)
                                    .map((each) => each.id || each.tagName),
                            screen.isMobile ? 44 : 24,
                        );
                        assert.deepEqual(faults, [], `${address} in ${language}`);
                        await me.sees(".board", "#modes", ...(screen.isMobile ? [] : ["#share", "#download", "#case"]));
                    }
                }
            },
            screen,
        );
});

test("at 900 and 1024 px, all of the legend is in view", async () => {
    for (const width of [900, 1024])
        await visit(
            "",
            async (me) => {
                for (const fields of ["scores=1", "step=23", "scores=1&lang=th", "step=23&lang=th"]) {
                    await me.open(`${EXAMPLE}&${fields}`);
                    await me.sees("#legend li:has(.parent)", "#legend li:last-child", "#stage svg");
                }
            },
            { viewport: { width, height: 600 } },
        );
});

test("axe-core finds no serious fault in any mode, light or dark, large or small", async () => {
    for (const screen of [{}, { ...PHONE, colorScheme: "dark" }])
        await visit(
            "",
            async (me) => {
                const phone = (...buttons) => (screen.isMobile ? buttons : []);
                for (const [address, ...clicks] of [
                    [`${EXAMPLE}&scores=1`, ...phone("#open-menu")],
                    [`${EXAMPLE}&step=17`, ...phone("#open-code")],
                    [`${EXAMPLE}&as=blue`, 2, 2],
                    [`${FINISHED}&at=1`],
                    ["#root=[1,2,2]"],
                    [`${EXAMPLE}&write=javascript`],
                    ["#quiz=7"],
                ]) {
                    await me.open(address);
                    await me.click(...clicks);
                    assert.deepEqual(await me.barriers(), [], address);
                }
            },
            screen,
        );
});

test("31 nodes of any shape fit 1280x720 with labels of 12 px", () =>
    visit("", async (me, page) => {
        for (const shape of ["random", "complete", "path", "comb", "left", "right"]) {
            const [root, , x] = native(["gen", "-n", 31, "--shape", shape]).split("\n");
            for (const fields of ["scores=1", "step=40"]) {
                await me.open(`#root=${root}&x=${x}&${fields}`);
                await me.sees("#stage svg");
                const size = await page.$eval(
                    "#stage .label",
                    (label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a,
                );
                assert.ok(size >= 12, `${shape}: ${size} px`);
            }
        }
    }));

test("the tree zooms, keeps its zoom through a change, and fits again", () =>
    visit("", async (me) => {
        const width = async () => Math.round((await me.box(`${node(5)} .shape`)).width);
        const fitted = await width();
        await me.click("#zoom-in", 1);
        assert.ok((await width()) > 1.3 * fitted);
        await me.click("#zoom-fit");
        assert.equal(await width(), fitted);
        await me.sees("#stage svg");
    }));

test("the table of regions has the picture's colours", () =>
    visit("", async (me, page) => {
        for (const colorScheme of ["light", "dark"]) {
            await page.emulateMedia({ colorScheme });
            for (const region of ["left", "right", "parent"])
                assert.equal(
                    await page.$eval(`.swatch.${region}`, (swatch) => getComputedStyle(swatch).backgroundColor),
                    await page.$eval(`#stage .tint.${region}`, (tint) => getComputedStyle(tint).stroke),
                );
        }
    }));
