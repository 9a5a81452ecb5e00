// What is inside a phone's screen, upright and sideways.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "./coding.mjs";
import { CHROMIUM, EXAMPLE, FINISHED, FIVE, PHONE, SIDEWAYS, SMALL_SIDEWAYS, native, node, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM);

async function fitsTheScreen(page) {
    const { scrollWidth, scrollHeight } = await page.$eval("html", ({ scrollWidth, scrollHeight }) => ({
        scrollWidth,
        scrollHeight,
    }));
    assert.deepEqual({ width: scrollWidth, height: scrollHeight }, page.viewportSize());
}

for (const [name, screen] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
    const onPhone = (title, address, steps) => test(`${name}: ${title}`, () => visit(address, steps, screen));

    onPhone("play shows the tree and whose turn it is, at every moment", "", async (me, page) => {
        for (const language of ["en", "th", "zh"]) {
            await me.open(`#root=[1,2,3,4,5,6,7]&as=both&lang=${language}`);
            // Before x, after it, beside the refusal of a double tap, and after red's pass.
            for (const [taps, mover] of [[[], "red"], [[4], "blue"], [[4], "blue"], [[2, 2], "blue"]]) {
                await me.click(...taps);
                await me.awaits(mover);
                await me.sees("#stage svg", "#news", "#hint", "#sides");
            }
            await me.sees("#notice");
            await fitsTheScreen(page);
        }
        await me.paste("[1,1,1]");
        assert.ok(await page.isHidden("#notice"), "a notice leaves with its tree");
    });

    onPhone("a legal node is brought into view", "", async (me, page) => {
        const [root] = native(["gen", "-n", 127, "--shape=complete", "--labels=ordered"]).split("\n");
        await me.open(`#root=${root}&x=127&moves=64&as=both`);
        await me.sees(`${node(63)} .shape`);
        await me.click(63);
        await me.sees(`${node(32)} .shape`);
        await fitsTheScreen(page);
    });

    onPhone("a step shows its tree, buttons and sentences, and one tap its code and stack", "", async (me, page) => {
        for (const fields of ["step=1", "step=19&lang=th&code=c", "step=23", "step=23&lang=th", "step=5&lang=zh"]) {
            await me.open(`${EXAMPLE}&${fields}`);
            await me.sees("#stage svg", "#step-back", "#step-on", "#happened p", "#happened p:last-child");
            await me.click("#open-code");
            await me.sees("#code mark", "#code mark:last-of-type", "#stack li", "#step-on", "#happened p");
            assert.ok(await page.$eval("#open-code", (button) => button.scrollWidth <= button.clientWidth));
            await fitsTheScreen(page);
        }
    });

    onPhone("the verdict and a review are in view with their tree", EXAMPLE, async (me) => {
        await me.sees("#stage svg", "#verdict h2", "#verdict table", "#legend");
        await me.open(FINISHED);
        await me.sees("#stage svg", "#turn", "#previous", "#costly li");
    });

    onPhone("the box and the menu are folded away until wanted", EXAMPLE, async (me, page) => {
        for (const id of ["#case", "#generate", "#language", "#share"]) assert.ok(await page.isHidden(id), id);
        await me.click("#open-menu");
        await me.sees("#rules", "#language", "#share", "#download");
        await me.paste("[1,2,2] 3 1");
        assert.ok(await page.isHidden("#share"));
        await me.sees("#case", "#case-notice", "#discard");
        await me.paste("[1,2,3,4,5] 5 2\n[1] 1 1");
        await me.standsAt(FIVE);
        assert.ok(await page.isHidden("#case"));
        await me.sees("#case-notice", "#stage svg", "#verdict h2");
        await fitsTheScreen(page);
    });
}

test("each step of the lesson is in view with its tree, in each language", async () => {
    for (const screen of [{ ...PHONE, viewport: { width: 360, height: 640 } }, SMALL_SIDEWAYS, {}])
        await visit(
            "",
            async (me, page) => {
                for (const language of ["en", "th", "zh"]) {
                    await me.follow(`#lesson=1&lang=${language}`);
                    for (const part of ["#turn", "#verdict table", "#restart", "#verdict h2", "#step-on", "#lesson-quiz"]) {
                        await me.sees("#lesson", "#stage svg", part);
                        assert.ok((await me.box(`${node(11)} .shape`)).height >= 20);
                        await fitsTheScreen(page);
                        await me.click("#lesson-on");
                    }
                }
            },
            screen,
        );
});

test("on a small sideways screen the tree has room, code wraps, and a box shows when it has more", () =>
    visit(
        `${EXAMPLE}&step=23`,
        async (me, page) => {
            for (const viewport of [SMALL_SIDEWAYS.viewport, { width: 667, height: 375 }]) {
                await page.setViewportSize(viewport);
                for (const address of [EXAMPLE, FINISHED, "#quiz=7", `${EXAMPLE}&step=23`]) {
                    await me.follow(address);
                    await me.sees("#stage svg");
                    assert.ok((await me.box("#stage")).height > 120, address);
                    await fitsTheScreen(page);
                }
                await me.click("#open-code");
                await me.sees("#code mark", "#code mark:last-of-type", `${node(3)} .shape`);
                assert.ok(await page.$eval("#code", (code) => code.scrollWidth <= code.clientWidth));
                await page.waitForSelector("#happened.more");
                await page.$eval("#happened", (box) => box.scrollTo(0, box.scrollHeight));
                await page.waitForSelector("#happened:not(.more)");
                await me.click("#open-code");
            }
            await page.setViewportSize(SMALL_SIDEWAYS.viewport);
            await me.follow("#quiz=7");
            await me.click("#answer-no");
            await me.sees("#question .asked", "#question .verdict p");

            await me.click("#write");
            await me.sees(`${node(3)} .shape`);
            await run(me, "function btreeGameWinningMove() {\n    return true;\n}");
            await me.click("#editor-frame");
            await me.sees("#result");
            assert.ok((await me.box("#editor-frame")).height > 70, "the editor has room after a failure");
        },
        SMALL_SIDEWAYS,
    ));
