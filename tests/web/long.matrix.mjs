// Long games, and many loads of the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHROMIUM, FIVE, native, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM);

test("after any clicks, the address alone gives what is on show", () =>
    visit(FIVE, async (me, page) => {
        const onShow = () =>
            page.evaluate(() => [
                location.hash,
                document.getElementById("case").value,
                document.querySelector(".board").innerText,
                document.querySelector(".side > :not([hidden])").id,
                ...[
                    ...document.querySelectorAll(
                        "#stage .node, #modes button, .buttons button, #status, #verdict, #happened",
                    ),
                ]
                    .filter((each) => each.checkVisibility())
                    .map((each) => [each.dataset.owner, each.ariaPressed, each.ariaDisabled, each.textContent].join()),
            ]);
        let seed = 1;
        for (let round = 0; round < 25; round++) {
            for (let count = 0; count < 6; count++) {
                seed = (seed * 48271) % 2147483647;
                await page.$$eval(
                    "#stage .node, #explore, #algorithm, #play, .side button:not(#hint, #auto-play), #scores",
                    (all, choice) => {
                        const shown = all.filter((each) => each.checkVisibility() && !each.disabled);
                        shown[choice % shown.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
                        document.getElementById("notice").textContent = "";
                        document.getElementById("restore").hidden = true;
                    },
                    seed,
                );
            }
            const before = await onShow();
            await me.open(before[0]);
            assert.deepEqual(await onShow(), before);
        }
    }));

test("a game of 2,000 nodes can be reviewed", async () => {
    const text = native(["gen", "-n", 2000]);
    const [root, , x] = text.split("\n");
    const { line } = JSON.parse(native(["explain", "--json"], text));
    await visit(`#root=${root}&x=${x}&moves=${line}`, async (me, page) => {
        assert.equal(await page.locator("#every [data-at]").count(), 2000);
        await me.click("#previous");
        assert.deepEqual(await me.labels('[data-owner="none"]'), line.slice(-1));
    });
});
