// What the tests of the Code mode share.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const RIGHT = {
    javascript: readFileSync("tests/solutions/right.js", "utf8"),
    python: readFileSync("tests/solutions/right.py", "utf8"),
};

/** A right solution, with a statement before its last. */
export const right = (language, statement = "") => RIGHT[language].replace(/(\/\/|#) HERE/, () => statement);

/** The statement that brings each result about, and what that result must say. */
export const FAULTS = {
    javascript: {
        "wrong-answer": [
            "console.log('saw', root); return regions[2] > n / 2;",
            /3 nodes.*Expected: true.*saw \[1,2,/s,
        ],
        crash: ["if (n > 3) root.nothing.val;", /Crash on this case of 5 nodes.*TypeError/s],
        timeout: ["if (n > 3) { console.log('stuck'); for (;;); }", /Timeout on this case of 5 nodes.*stuck/s],
        "stale-state": ["if (n === 1 && globalThis.seen) return true; seen = true;", /Alone, this case passes/],
        error: ["let = = 3;", /syntax error.*SyntaxError/s],
    },
    python: {
        "wrong-answer": [
            "print('saw', root); return n - sum(sides[x]) - 1 > n // 2",
            /3 nodes.*Expected: true.*saw \[1,2,/s,
        ],
        crash: ["if n > 3: root.nothing", /Crash on this case of 5 nodes.*AttributeError/s],
        timeout: ["while n > 3: print('stuck')", /Timeout on this case of 5 nodes.*stuck/s],
        "stale-state": ["n += 2 * n * hasattr(TreeNode, 'seen'); TreeNode.seen = True", /Alone, this case passes/],
        error: ["if n", /syntax error.*SyntaxError/s],
    },
};

export const codeOf = (page) =>
    page.$$eval("#editor .cm-line", (lines) => lines.map((it) => it.textContent).join("\n"));

/** Pastes over all that the editor holds. */
export async function write(me, code) {
    await me.click("#editor");
    await me.press("ControlOrMeta+a");
    await me.page.$eval(
        "#editor",
        (editor, text) => {
            const paste = new Event("paste", { bubbles: true, cancelable: true });
            editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
        },
        code,
    );
}

/** Gives the result's status. */
export async function run(me, code, button = "#run") {
    if (code) await write(me, code);
    await me.click(button);
    return me.page.getAttribute("[data-result]", "data-result");
}

/** The same, but it stops the search for the faulty line, which agreement.matrix.mjs tests. */
export async function runWithoutPlace(me, code) {
    await write(me, code);
    await me.click("#run");
    await me.page.waitForSelector("#result h3");
    await me.page.$eval("#running", (it) => it.hidden || it.querySelector("#stop").click());
    return me.page.getAttribute("[data-result]", "data-result");
}

export async function checkFault(me, language, status) {
    const [statement, said] = FAULTS[language][status];
    assert.equal(await run(me, right(language, statement)), status);
    await me.says("result", said);
    if (["crash", "error"].includes(status)) assert.equal((await me.page.textContent(".faulty")).trim(), statement);
    if (status === "error") return;
    const { root, x } = await me.page.$eval("#result .case", ({ dataset }) => ({ ...dataset }));
    await me.standsAt(`#root=${root}&x=${x}&write=${language}`);
    await me.holds([Number(x)], []);
}

/** A server of the test's own on the loopback address. It serves the pages, and notes all else that reaches it. */
export async function startServer(context) {
    const heard = [];
    const server = createServer(({ url }, response) => {
        const isPage = /^\/treeduel(-python)?\.html$/.test(url);
        if (!isPage) heard.push(url);
        response.writeHead(200, {
            "Content-Type": isPage ? "text/html" : "text/javascript",
            "Access-Control-Allow-Origin": "*",
        });
        response.end(isPage ? readFileSync(`build/web${url}`) : "");
    });
    server.on("upgrade", ({ url }, socket) => heard.push(url) && socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.after(() => server.close().closeAllConnections());
    return { origin: `http://127.0.0.1:${server.address().port}`, heard };
}

/** Runs in the page and in its Worker. */
function reachOut(origin) {
    const ways = [
        () => {
            const request = new XMLHttpRequest();
            request.open("GET", `${origin}/xhr`, false);
            request.send();
        },
        () => globalThis.importScripts(`${origin}/script`),
        () => fetch(`${origin}/fetch`, { mode: "no-cors" }),
        () => import(`${origin}/module`),
        () => new WebSocket(`${origin.replace("http", "ws")}/socket`),
        () => new EventSource(`${origin}/events`),
        () => new FontFace("far", `url(${origin}/font)`).load(),
        () => Object.assign(new Image(), { src: `${origin}/image` }).decode(),
    ];
    return Promise.allSettled(ways.map(async (way) => way()));
}

/** What a browser logs when the policy stops a request. */
export const BLOCKED = /Content.Security.Policy|\/\/127\.0\.0\.1:\d+\/[a-z]+\.?$/;

export async function checkNoNetwork(me, language, { origin, heard }) {
    const attempt = `(${reachOut})("${origin}")`;
    const opening = language === "python" ? `import js; js.eval(${JSON.stringify(attempt)})` : `${attempt};`;
    await me.page.evaluate(attempt);
    assert.equal(await run(me, `${opening}\n${right(language)}`, "#try"), "pass");
    assert.doesNotMatch(await me.page.textContent("#result"), /stopped early/);
    assert.deepEqual(heard, []);

    // The same attempt gets through from a page that has no policy.
    const open = await me.page.context().browser().newPage();
    await open.goto(`${origin}/open`);
    await open.evaluate(attempt);
    await open.close();
    assert.ok(heard.splice(0).includes("/xhr"));
}
