import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM, EXAMPLE, FIVE, PAGE, node, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM, { oneWindow: true });

test("Back undoes each change, a random tree too", () =>
    visit("#root=[1,2,3,null,4,5]&x=2", async (me, page) => {
        await me.click(4, 5, "#generate");
        assert.equal((await me.labels(".node")).length, 15);
        await me.travel();
        await me.holds([5], []);
        await me.travel();
        await me.holds([4], []);
        assert.equal(await page.inputValue("#case"), "root = [1,2,3,null,4,5], x = 4");
        await me.travel(1);
        await me.standsAt("#root=[1,2,3,null,4,5]&x=5");
    }));

test("no mode erases a game", () =>
    visit(`${EXAMPLE}&moves=2,1`, async (me) => {
        await me.click("#both", "#explore");
        await me.holds([3], []);
        await me.click("#algorithm", "#play", "#blue", "#blue");
        await me.holds([1, 3], [2]);
        await me.standsAt(`${EXAMPLE}&moves=2,1&as=blue`);
    }));

test("a mode returns to what it showed, after a reload too", () =>
    visit("", async (me, page) => {
        for (const [address, button] of [
            [`${EXAMPLE}&moves=2,1&as=blue`, "#play"],
            [`${EXAMPLE}&moves=2,1,4,6&as=blue&at=2`, "#play"],
            [`${EXAMPLE}&step=9`, "#algorithm"],
            ["#quiz=42", "#quiz"],
        ]) {
            await me.follow(address);
            await me.click("#explore");
            await page.reload();
            await me.click(button);
            await me.standsAt(address);
        }
    }));

test("a change of side amid a review gives an address that opens", () =>
    visit(`${EXAMPLE}&as=blue`, async (me, page) => {
        await me.click("#red", "#open-review", "#blue");
        const address = await page.evaluate(() => location.hash);
        await page.reload();
        await me.awaits("blue");
        await me.standsAt(address);
        assert.ok(await page.isHidden("#remarks"));
    }));

test("a copied link opens what was on show", () =>
    visit(
        `${FIVE}&moves=1,4,3,5`,
        async (me, page) => {
            await me.click("#previous", "#previous", "#scores", "#share");
            await page.waitForSelector("#share-notice:text('Link copied')");
            const link = await page.evaluate(() => navigator.clipboard.readText());
            assert.equal(link, `${PAGE}${FIVE}&moves=1,4,3,5&at=2&scores=1`);
            await me.open(new URL(link).hash);
            await me.holds([2, 4], [1]);
            assert.deepEqual(await me.labels(".node:has(.score)"), [3]);
        },
        { permissions: ["clipboard-read", "clipboard-write"] },
    ));

test("addresses of releases 1.0 to 1.2 open as they did", () =>
    visit("", async (me, page) => {
        for (const [address, mode, red, blue] of [
            ["#root=[1,2,3,4,5]", "explore", [], []],
            ["#root=[7]&x=7", "explore", [7], []],
            ["#root=%5B1,2,3,4,5%5D&x=2&moves=1,4", "both", [2, 4], [1]],
            ["#root=[1,2,3]+3+2", "explore", [2], []],
            [`${FIVE}&moves=[1,%204]&as=blue`, "blue", [2, 4], [1]],
            [`${FIVE}&as=red`, "red", [2], [1]],
            [`${FIVE}&as=both`, "both", [2], []],
            ["#root=[1,2,3,4,5]&as=blue", "blue", [2], []],
            [`${FIVE}&moves=1,4,3,5&as=red`, "red", [2, 4, 5], [1, 3]],
            [`${FIVE}&moves=1,4&as=nobody`, "explore", [2], []],
            [`${FIVE}&moves=1,4,3,5&at=1`, "both", [2], [1]],
            [`${FIVE}&moves=1,4,3,5&as=blue&at=1&scores=1`, "blue", [2], [1]],
            [`${FIVE}&moves=1,4&as=blue&step=4&code=c&lang=zh`, "algorithm", [2], []],
            ["#root=[1,2,3,4,5]&as=red", "red", [], []],
            ["#as=both&lang=th", "both", [3], []],
            [`${FIVE}&write=javascript`, "write", [2], []],
            [`${FIVE}&step=7&write=python`, "write", [2], []],
        ]) {
            await me.follow(address);
            await me.holds(red, blue);
            const pressed = page.locator(":is(#modes, #sides) [aria-pressed=true]:visible").last();
            assert.equal(await pressed.getAttribute("id"), mode, address);
            assert.ok(await page.isHidden("#remarks"), address);
            assert.ok(await page.isHidden("#lesson"), address);
        }
    }));

test("an address that mail or chat has changed still opens", () =>
    visit("", async (me) => {
        for (const rest of [
            "&x=2&as=Blue",
            "&x=2&as=blue.",
            "&amp;x=2&amp;as=blue",
            "&X=2&AS=blue)",
            "&x=2&&as=blue&",
        ]) {
            await me.follow(`#root=[1,2,3,4,5]${rest}`);
            await me.standsAt(`${FIVE}&as=blue`);
        }
        await me.follow(`#${encodeURIComponent(FIVE.slice(1))}`);
        await me.standsAt(FIVE);
    }));

test("what cannot be used is named, and the rest opens", () =>
    visit("", async (me, page) => {
        await me.follow(`${FIVE}&moves=1,4,4,5`);
        await me.says("case-notice", /Move 3 of the address, “4”/);
        await me.holds([2, 4], [1]);
        for (const field of [
            "as=green",
            "at=1",
            "step=12",
            "step=0",
            "lang=xx",
            "scores=2",
            "code=go",
            "y=1",
            "x=3",
            "<b>bold</b>",
        ]) {
            await me.follow(`${FIVE}&${field}`);
            await me.says("case-notice", new RegExp(`“${field}” in the address cannot be used`));
            await me.says("verdict", /^Red wins/);
        }
        await me.follow("#root=[1,2,3]&x=9&moves=1");
        await me.says("case-notice", /“x=9”.*moves but no x/);
        await me.holds([], []);
        await page.goto(`${PAGE}#root=[7]&x=7`);
        await page.waitForSelector(node(7));
        assert.ok(await page.isHidden("#remarks"));
    }));

test("an address with no sound tree shows no verdict", () =>
    visit("", async (me, page) => {
        for (const address of ["#what", "#x=2", "#root=", "#root=%E0%A4%A", "#root=[1,2,2]&x=1"]) {
            await me.follow(address);
            await me.says("case-notice", /^(This address holds no tree|The tree in this address cannot be read)/);
            assert.doesNotMatch(await page.innerText("main"), /wins/);
            await me.standsAt(address);
        }
        assert.equal(await page.inputValue("#case"), "[1,2,2]\nx = 1");
    }));

test("the address catches up after a burst of changes that the browser refuses", () =>
    visit(FIVE, async (me, page) => {
        await page.evaluate(() => {
            history.pushState = () => {
                delete history.pushState;
                throw new DOMException("too many calls", "SecurityError");
            };
        });
        await me.click(3);
        await me.holds([3], []);
        await page.waitForFunction(() => location.hash.endsWith("&x=3"));
    }));
