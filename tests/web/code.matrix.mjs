// The slow tests of the Code mode, for `make test-pages`: both languages in both browsers, from disk and over HTTP.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import {
    BLOCKED, FAULTS, checkFault, checkNoNetwork, right, run, runWithoutPlace, startServer, write,
} from "./coding.mjs";
import { CHROMIUM, FIREFOX, FIVE, PYTHON_PAGE, native, visitsIn } from "./visitor.mjs";

const LANGUAGES = ["javascript", "python"];
const MISTAKES = readFileSync("tests/solutions/mistakes.py", "utf8");
const FRAME = "class Solution:\n    def btreeGameWinningMove(self, root, n, x):\n        return ";
const WRONG = {
    python: [...MISTAKES.matchAll(/^def (?!right|regions)(\w+)\(root, n, x\)/gm)].map(
        ([, name]) => `${MISTAKES}${FRAME}${name}(root, n, x)\n`,
    ),
    javascript: [
        "if (n === 1) return true;",
        "return;",
        "return Math.max(...regions) < n / 2;",
        "return Math.max(...regions) >= n >> 1;",
        "return Math.max(regions[0], regions[1]) > n / 2;",
        "return regions.sort()[2] > n / 2;",
        "if (x === 3) return false;",
        "if (n > 40) throw new RangeError();",
    ].map((statement) => right("javascript", statement)),
};
const EXAMPLES = {
    python: "def main():\n    print(Solution().btreeGameWinningMove(TreeNode(1), 1, 1))\nmain()\n",
    javascript: "console.log(btreeGameWinningMove(new TreeNode(1), 1, 1));\n",
};
/** As a tutorial has it: its own node, a helper that builds a tree, and an example. */
const LESSON = `class TreeNode:
    def __init__(self, label):
        self.val, self.left, self.right = label, None, None

${right("python")}
def grow(labels, at=0):
    if at < len(labels):
        node = TreeNode(labels[at])
        node.left, node.right = grow(labels, 2 * at + 1), grow(labels, 2 * at + 2)
        return node

# ตัวอย่าง
tree = grow([1, 2, 3, 4, 5, 6, 7])
print(Solution().btreeGameWinningMove(tree, 7, 2))
`;

for (const [name, browser] of Object.entries({ Chromium: CHROMIUM, Firefox: FIREFOX }))
    describe(name, () => {
        const visit = visitsIn(browser);
        for (const source of ["disk", "HTTP"])
            for (const language of LANGUAGES)
                test(`${name}, ${source}, ${language}: each result, and no network`, async (context) => {
                    const server = await startServer(context);
                    const folder = source === "disk" ? PYTHON_PAGE : `${server.origin}/`;
                    const page = new URL(language === "python" ? "treeduel-python.html" : "treeduel.html", folder);
                    const steps = async (me) => {
                        for (const status of Object.keys(FAULTS[language])) await checkFault(me, language, status);
                        assert.equal(await run(me, right(language)), "pass");
                        await checkNoNetwork(me, language, server);
                    };
                    await visit(`${page}#write=${language}`, steps, { tolerated: BLOCKED });
                });
    });

describe("in one browser", () => {
    const visit = visitsIn(CHROMIUM);

    for (const language of LANGUAGES)
        test(`page and command agree on every wrong solution in ${language}`, () =>
            visit(`${PYTHON_PAGE}#write=${language}`, async (me, page) => {
                const faults = Object.entries(FAULTS[language]).filter(([status]) => status !== "error");
                const words = ["test", "-", "--json", "--no-where", "--language", language.replace("python", "python3")];
                assert.ok(WRONG[language].length > 5);
                const stale = right(language, FAULTS[language]["stale-state"][0]) + EXAMPLES[language];
                for (const input of [...WRONG[language], stale, ...faults.map(([, [it]]) => right(language, it))]) {
                    const { kind, root, x, why } = JSON.parse(
                        spawnSync("build/treeduel", words, { input, maxBuffer: Infinity }).stdout,
                    ).failure;
                    const status = await runWithoutPlace(me, input);
                    const shown = await page.$eval("#result .case", ({ dataset }) => [dataset.root, Number(dataset.x)]);
                    assert.deepEqual(
                        [status, ...shown, await page.getAttribute("#result", "data-pattern")],
                        [kind, JSON.stringify(root), x, why?.pattern ?? ""],
                        input.slice(-200),
                    );
                }
            }));

    test("JavaScript: a hang late in the run, or in an example call, names its case", () =>
        visit(`${FIVE}&write=javascript`, async (me) => {
            const example = EXAMPLES.javascript;
            for (const [code, said] of [
                [right("javascript", "while (n === 7 && x === 7 && regions[0] === 3);"), /case of 7 nodes.*x = 7/],
                [right("javascript", "for (;;);") + example, /case of 1 node.*stopped early/],
                [`${right("javascript", "for (;;);")}for (;;) {\n    ${example}}`, /case of 1 node.*stopped early/],
            ]) {
                assert.equal(await run(me, code), "timeout");
                await me.says("result", said);
            }
        }));

    test("Python: runs however it was indented or copied, is offered to JavaScript's editor, and keeps its step", () =>
        visit(`${PYTHON_PAGE}${FIVE}&write=javascript`, async (me, page) => {
            assert.equal(await run(me, right("python")), "error");
            await me.click("#result button");
            await page.waitForSelector('[data-result="pass"]');
            const crashing = right("python", "1 / 0");
            for (const code of [
                crashing.replace(/^/gm, "    "),
                crashing.replace(/^ +/gm, (indent) => `\u200b${"\u00a0".repeat(indent.length)}`),
                `Try this:\n\`\`\`python\n${crashing}\`\`\`\nGood luck!`,
            ]) {
                assert.equal(await run(me, code, "#try"), "crash");
                assert.match(await page.textContent(".faulty"), /1 \/ 0/);
            }
            await me.click("#step-mine", "#step-on", "#explore", "#write");
            await me.says("step-count", /^2 \//);
        }));

    test("Python: starts only when wanted, takes a lesson whole, and outlives what a solution does to it", () =>
        visit(
            PYTHON_PAGE,
            async (me, page) => {
                assert.equal(page.workers().length, 0);
                await me.paste(LESSON);
                await me.standsAt("#root=[1,2,3,4,5,6,7]&x=2&write=python");
                await me.says("running", /Starting Python/);
                assert.equal(await run(me), "pass");
                await me.says("result", /outside the function printed:True/);

                await write(me, right("python", "sum(itertools.count())"));
                await me.click("#run", "#stop");
                for (const [code, status, said] of [
                    [right("python", "sum(itertools.count())"), "timeout", /case of 1 node/],
                    [right("python", "self.btreeGameWinningMove(root, n, x)"), "crash", /Line 12.*RecursionError/],
                    [right("python", "(again := cache(lambda k: again(k + 1)))(0)"), "crash", /case of 1 node/],
                    [right("python", "sys.exit(3)"), "crash", /SystemExit/],
                    [
                        `${right("python", "return False")}assert Solution().btreeGameWinningMove(TreeNode(1), 1, 1)`,
                        "wrong-answer",
                        /stopped early.*AssertionError/,
                    ],
                    [
                        right("python", "sys.stdout.reconfigure(); print('ไทย'); sys.stdout.close(); 1 / 0"),
                        "crash",
                        /ZeroDivisionError.*ไทย/,
                    ],
                    [right("python", "while True: print('a' * 10**6)"), "timeout", /a{3000}…/],
                    [`import numpy\n${right("python", "numpy.zeros(1)")}`, "error", /needs a module.*numpy/],
                    [`${FRAME}len(xrange(n))`, "error", /Python 2.*xrange/],
                ]) {
                    assert.equal(await runWithoutPlace(me, code), status, code);
                    await me.says("result", said);
                }

                const chain = native(["gen", "-n", 5001, "--shape", "left"]);
                await me.paste(chain);
                assert.equal(await run(me, right("python"), "#try"), "pass");
            },
            { tolerated: /fatal error|RangeError|Stack \(most recent/ },
        ));
});
