// The page and the command give one verdict and one place on every Python 3 and JavaScript solution of the command's tests.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { run } from "./coding.mjs";
import { CHROMIUM, PYTHON_PAGE, visitsIn } from "./visitor.mjs";

const SOLUTIONS = JSON.parse(execFileSync("python3", ["-B", "tests/solutions/gather.py"], { encoding: "utf8" }));
/** These depend on what the machine has. */
const NOT_FOR_THE_PAGE = /SortedList|lang=python\b|#!.*python2|xrange|print "|long\(|<>|print S/;
const visit = visitsIn(CHROMIUM);

async function byCommand(language, code) {
    const words = ["test", "-", "--json", "--language", language];
    const options = { cwd: "tests/solutions", env: { ...process.env, NODE_PATH: resolve("node_modules") } };
    const command = spawn(resolve("build/treeduel"), words, { ...options, stdio: ["pipe", "pipe", "ignore"] });
    command.stdin.end(code);
    const { error, failure } = await json(command.stdout);
    if (!failure) return error ? "error" : "pass";
    const lines = (failure.where?.edits ?? [failure.where ?? []].flat()).map(({ line }) => line);
    const changes = (failure.where?.edits ?? []).map(({ text }) => text.replace(/\s/g, ""));
    return `${failure.kind} ${JSON.stringify(failure.root)} ${failure.x} ${lines} ${changes}`;
}

async function byPage(me, code) {
    const status = await run(me, code);
    if (["pass", "error"].includes(status)) return status;
    const failing = await me.page.$eval("#result .case", ({ dataset }) => `${dataset.root} ${dataset.x}`);
    const isEdit = await me.page.isVisible("[data-fix]");
    if (isEdit) await me.click("[data-fix]");
    const shown = await me.page.$$eval("#result .proved", (all) =>
        all.map((it) => [it.firstChild.dataset.line, it.lastChild.textContent.replace(/^-.*|^\+|\s/gm, "")]),
    );
    return `${status} ${failing} ${shown.map(([line]) => line)} ${isEdit ? shown.map(([, text]) => text) : ""}`;
}

for (const language of ["javascript", "python"])
    test(`page and command agree in ${language}`, () =>
        visit(`${PYTHON_PAGE}#write=${language}`, async (me) => {
            const all = SOLUTIONS.filter((it) => it.language === language && !NOT_FOR_THE_PAGE.test(it.code));
            assert.ok(all.length > 40);
            const differences = [];
            for (const { code } of all) {
                const [command, page] = await Promise.all([byCommand(language, code), byPage(me, code)]);
                if (command !== page) differences.push({ code, command, page });
            }
            assert.deepEqual(differences, []);
        }));
