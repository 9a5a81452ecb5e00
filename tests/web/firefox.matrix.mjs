import { test } from "node:test";
import { FIREFOX, FIVE, visitsIn } from "./visitor.mjs";

const visit = visitsIn(FIREFOX);

test("in Firefox: a paste, a game, Back, the algorithm and a language", () =>
    visit("", async (me, page) => {
        await me.paste("[1,2,2]");
        await me.says("case-notice", /Label 2 is repeated/);
        await me.paste("Input: root = [1,2,3,4,5], n = 5, x = 2");
        await me.standsAt(FIVE);
        await me.says("verdict", /^Red wins/);
        await me.click("#play", 1, 3);
        await me.says("status", /^Red wins, 3 to 2/);
        await me.travel();
        await me.holds([2, 4], [1]);
        await me.click("#algorithm", "#step-on");
        await me.says("stack", /^node = 2.*node = 1/);
        await me.sees("#stage svg");
        await page.selectOption("#language", "zh");
        await me.says("happened", /\p{Script=Han}/u);
    }));
