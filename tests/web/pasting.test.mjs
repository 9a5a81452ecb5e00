import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM, EXAMPLE, FIVE, native, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });
const selected = (page) => page.$eval("#case", (box) => box.value.slice(box.selectionStart, box.selectionEnd));

test("a pasted case replaces what is in the box", () =>
    visit("", async (me, page) => {
        await me.paste("Input: root = [1,2,3,null,4,5], n = 5, x = 1");
        await me.standsAt("#root=[1,2,3,null,4,5]&x=1");
        await me.paste("[1,2,3]\r\n3\r\n2\r\n");
        await me.standsAt("#root=[1,2,3]&x=2");
        await me.click("h1");
        await me.copy("输入：root = [1,2,3,4,5], x = 2");
        await me.press("ControlOrMeta+v");
        await me.standsAt(FIVE);
        await me.click(3);
        assert.equal(await page.inputValue("#case"), "root = [1,2,3,4,5], x = 3");
    }));

test("so does a case from a phone keyboard's clipboard", () =>
    visit("", async (me, page) => {
        await me.click("#case");
        await page.keyboard.insertText("root = [1,2,3,4,5],\nx = 2");
        await me.click("#load");
        await me.standsAt(FIVE);
    }));

test("one pasted item goes in at the caret, and typing shows no verdict until it is loaded", () =>
    visit(FIVE, async (me, page) => {
        await me.click("#case");
        await me.copy("4");
        await me.press("ControlOrMeta+End", "Shift+ArrowLeft", "ControlOrMeta+v");
        await me.standsAt("#root=[1,2,3,4,5]&x=4");
        await me.press("Backspace", "1");
        assert.ok(await page.isHidden("#verdict"));
        await me.press("Enter");
        await me.standsAt("#root=[1,2,3,4,5]&x=1");
        await me.says("verdict", /^Blue wins/);
    }));

test("a refusal hides the verdict, selects its place and stays until it is mended", () =>
    visit(
        FIVE,
        async (me, page) => {
            await me.paste("例 😀\nroot = [1,2,oops], x = 1");
            assert.equal(await selected(page), "oops");
            await me.click("#scores");
            await me.says("case-notice", /^Line 2, column 13 Unknown item 'oops'/);
            await me.sees("#case-notice");
            assert.doesNotMatch(await page.innerText("main"), /wins/);
            assert.deepEqual(await me.labels(".best"), []);

            await me.click("#load");
            await page.keyboard.type("2");
            await me.says("case-notice", /Label 2 is repeated/);
            await me.press("Backspace", "3");
            await me.click("#load");
            await me.standsAt("#root=[1,2,3]&x=1&scores=1");
            assert.ok(await page.isHidden("#remarks"));
        },
        { viewport: { width: 1280, height: 600 } },
    ));

test("each common refusal names its cause, names no flag, and can be discarded", () =>
    visit("", async (me, page) => {
        for (const [text, cause] of [
            ["hello there", /No tree was found/],
            ["root = [], x = 1", /The tree is empty/],
            ["[1,,2] 2 1", /column 4 Empty item before this comma/],
            ["[1,2,3] 5 1", /n is 5, but the list has 3 nodes/],
            ["[1,2,3] 3 9", /x is 9, but that label is not/],
            ["[1,null,null,2] 2 1", /Node 2 has no parent/],
            ["root = [1,2,3, n = 3, x = 1", /closing '\]' missing/],
            ["root = [1,2,3", /is cut off/],
            ["[1,<b>bold</b>] 2 1", /'<b>bold<\/b>'/],
        ]) {
            await me.paste(text);
            await me.says("case-notice", cause);
            assert.doesNotMatch(await page.textContent("#case-notice"), /\s--?[a-z]/);
        }
        await me.standsAt(EXAMPLE);
        await me.click("#discard");
        await me.says("verdict", /^Blue wins/);
        assert.equal(await page.inputValue("#case"), "root = [1,2,3,4,5,6,7,8,9,10,11], x = 3");
    }));

test("the first case is loaded, and the page says what else the text holds", () =>
    visit("", async (me) => {
        await me.paste("[1,2,3,4,5]\n5\n2\n[1,2,2]\n3\n1\n");
        await me.standsAt(FIVE);
        await me.says("case-notice", /first case is loaded.*Line 4, column 6 Label 2 is repeated/);
        await me.says("verdict", /^Red wins/);
        await me.paste("[1,2,3] 3 1\n[1] 1 1");
        await me.says("case-notice", /several cases/);
        await me.paste("# [1,2,3] 3 2\n[1,2,3,4,5] 5 2");
        await me.standsAt(FIVE);
        await me.says("case-notice", /Line 1, .*stands in a comment/);
    }));

test("a layout is asked for only when a list needs one, and holds for that list alone", () =>
    visit("", async (me, page) => {
        await me.paste("1 2 3 -1 -1 -1 -1\n3 1");
        await me.says("case-notice", /its layout must be named/);
        await me.click("#layouts :text('preorder')");
        await me.standsAt("#root=[1,2,null,3]&x=1");
        await me.paste("Input: root = [1,2,3,null,4,5], n = 5, x = 1");
        await me.standsAt("#root=[1,2,3,null,4,5]&x=1");
        assert.equal(await page.locator("#layouts button").count(), 0);
        await me.paste("root = [1,null,2,null,null,null,3], x = 2");
        await me.click("#layouts :text('heap order')");
        await me.standsAt("#root=[1,null,2,null,3]&x=2");
        await me.paste("[1,2,null,null,3,null,null] 3 1");
        await me.standsAt("#root=[1,2,null,null,3]&x=1");
        await me.click("#layouts :text('preorder')");
        await me.standsAt("#root=[1,2,3]&x=1");
        await me.paste("# Example 1, none harder\n[1,2,null,null,3,null,null] 3 1");
        await me.says("case-notice", /In preorder it is another tree/);
        await me.paste("# null, null\n[1,2,null,null,3] 3 1");
        assert.ok(await page.isHidden("#remarks"));
    }));

test("a tree too large for a picture or an address gets a verdict, and Back still works", () =>
    visit("", async (me, page) => {
        await me.paste(native(["gen", "-n", 20001, "--answer", "false"]));
        await me.says("verdict", /^Red wins/);
        await me.says("stage", /20001 nodes are too many/);
        await me.click("#share");
        await me.says("share-notice", /too large for a link/);
        await me.travel();
        await me.standsAt(EXAMPLE);
        await me.travel(1);
        await page.reload();
        await page.waitForSelector("#stage > p");
        await me.says("verdict", /^Red wins/);
    }));
