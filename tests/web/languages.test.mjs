import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM, EXAMPLE, FIVE, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });
// Names, and the terms that Thai programmers leave in English.
const NAMES =
    /^(Binary|Tree|subtree|treeduel|English|Python|SVG|LeetCode|Enter|root|null|None|nil|node|left|right|parent|count|x_left|x_right|preorder|heap|level|order|true|false)$/i;

/** The English words that are shown or spoken, but for names, and for code and details that are marked as English. */
async function english(page) {
    const text = await page.evaluate(() =>
        [
            document.title,
            [...document.body.querySelectorAll("[lang=en]")].reduce(
                (rest, each) => rest.replace(each.innerText, ""),
                document.body.innerText,
            ),
            ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel),
            ...[...document.querySelectorAll("#stage title")].map((each) => each.textContent),
        ].join(" "),
    );
    return (text.match(/[A-Za-z_]{3,}|\{\w*\}/g) ?? []).filter((word) => !NAMES.test(word));
}

test("the browser's language is the default, and the switch goes into the address", () =>
    visit(
        FIVE,
        async (me, page) => {
            assert.equal(await page.getAttribute("html", "lang"), "zh");
            await me.standsAt(FIVE);
            await page.selectOption("#language", { label: "ไทย" });
            await me.standsAt(`${FIVE}&lang=th`);
            assert.equal(await page.getAttribute("html", "lang"), "th");
            await me.travel();
            await me.says("verdict", /^\p{Script=Han}/u);
        },
        { locale: "zh-CN" },
    ));

test("the last choice is the default, but an address overrules it", () =>
    visit(FIVE, async (me, page) => {
        await page.selectOption("#language", "th");
        await me.open(`${FIVE}&lang=zh`);
        assert.equal(await page.getAttribute("html", "lang"), "zh");
        await me.open(FIVE);
        assert.equal(await page.getAttribute("html", "lang"), "th");
    }));

test("no space splits a Thai phrase or follows a Chinese stop", () =>
    visit(`${EXAMPLE}&lang=th`, async (me, page) => {
        await me.says("verdict", /มากที่สุดเพียงส่วนเดียว/);
        await me.follow(`${EXAMPLE}&moves=2,1&as=blue&lang=zh`);
        assert.match(await page.innerText("#news"), /^[^。]+。[^ 。][^。]+。$/);
    }));

test("any other language of the browser gives English", () =>
    visit(FIVE, (me) => me.says("verdict", /^Red wins/), { locale: "de-DE" }));

test("no panel and no common refusal is left in English", () =>
    visit("", async (me, page) => {
        for (const language of ["th", "zh"]) {
            for (const fields of [
                "&scores=1",
                "&moves=2,1,4,6,5,7,8,9,10,11",
                "&step=17",
                "&step=23",
                "&y=1",
                "&as=red",
            ]) {
                await me.follow(`${EXAMPLE}${fields}&lang=${language}`);
                assert.deepEqual(await english(page), [], fields);
            }
            await me.click("#hint", 11);
            assert.deepEqual(await english(page), []);
            for (const text of [
                "?",
                "root = []",
                "[1,?]",
                "[1,1]",
                "[1] 2 1",
                "[1] 1 2",
                "[1,null,null,2]",
                "1 2 3 -1 -1 -1 -1\n3 1",
                "root = [1,2",
            ]) {
                await me.paste(text);
                assert.equal(await page.getAttribute("#case", "aria-invalid"), "true", text);
                assert.deepEqual(await english(page), [], text);
            }
        }
    }));

test("a refusal follows a change of language", () =>
    visit(FIVE, async (me, page) => {
        await me.paste("[1,2,3] 3 9");
        await page.selectOption("#language", "th");
        await me.says("case-notice", /^\p{Script=Thai}.*9/u);
        assert.equal(await page.inputValue("#case"), "[1,2,3] 3 9");
    }));
