import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine } from "../../web/engine.js";
import { CHROMIUM, FIVE, visitsIn } from "./visitor.mjs";

const visit = visitsIn(CHROMIUM);
const SCRIPTS = { th: /\p{Script=Thai}/u, zh: /\p{Script=Han}/u };
const hasEnglish = (text) => /[a-z]+ [a-z]+ [a-z]+/i.test(text.replace(/'.*'|“.*”/, ""));

test("every refusal and note of the stored cases is whole in Thai and Chinese", async () => {
    const engine = await Engine.start(new WebAssembly.Module(readFileSync("build/web/treeduel.wasm")));
    const seen = new Set();
    for (const file of readdirSync("tests/cases"))
        for (const line of readFileSync(`tests/cases/${file}`, "utf8").trim().split("\n")) {
            const { first, second, notes } = engine.read(JSON.parse(line).input ?? "");
            for (const { says } of [first, second, ...notes].filter((found) => found?.says)) {
                seen.add(says.en.replace(/\d+|'.*'/g, ""));
                for (const [language, script] of Object.entries(SCRIPTS))
                    assert.ok(script.test(says[language]) && !hasEnglish(says[language]), says[language]);
            }
        }
    assert.ok(seen.size > 30, `only ${seen.size} kinds`);
});

test("the page shows a refusal's own cause in its language, and quotes the text as it was typed", () =>
    visit(FIVE, async (me, page) => {
        for (const [language, script] of Object.entries(SCRIPTS)) {
            await me.follow(`${FIVE}&lang=${language}`);
            for (const [text, cause] of [
                ["root = [1,2,3", /\]/],
                ["[1,2,3] 3 1 77", /77/],
                ["root = [1,2,3], x = a", /['“]a['”]/],
                ["root = [1,2,3], x = 1, x = 22", /22/],
                ["1,2,3,4,5]", /วงเล็บเปิด|左括号/],
                ["[1,ก,3] 3 1", /['“]ก['”]/],
                ["a = [1,2,3]\nb = [1,2]\n[1] 1 1", /./],
            ]) {
                await me.paste(text);
                await me.says("case-notice", script);
                await me.says("case-notice", cause);
                assert.ok(!hasEnglish(await page.innerText("#case-notice")), text);
            }
        }
    }));

test("a damaged x is named, and a missing one is not", () =>
    visit("", async (me, page) => {
        for (const text of ["[1,2,3] 3 2O", "[1,2,3] 2O", "root = [1,2,3], x = 2O", "x=2O\n[1,2,3]", "1,2,3\n3\n2O"]) {
            await me.paste(text);
            await me.says("case-notice", /2O/);
        }
        for (const text of ["t1 = [1,2,3]", "[1,2,3] 3", "root = [1,2,3], n = 3", '{"root":[1,2,3],"n":3}']) {
            await me.paste(text);
            assert.ok(await page.isHidden("#remarks"), text);
        }
    }));
