// The Worker for Python: Pyodide, started from files that the page holds, and harness.py inside it.
import { loadPyodide } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { TIMEOUT_SECONDS } from "../protocol.js";
import { unpack } from "../../unpack.js";
import { clock, post, print, serve } from "./serve.js";

const INTERRUPT = 2;
const FOLDER = "/treeduel";

let deadline = Infinity;
let late = false;

/** Python looks here for a signal. A page on disk has no shared memory to send one, so this reads a clock. */
const alarm = {
    get 0() {
        if (clock() < deadline) return 0;
        [deadline, late] = [Infinity, true];
        return INTERRUPT;
    },
    set 0(_) {},
};

/**
 * @param {(...texts: string[]) => string} step a function of harness.py, which gives a bare mark or JSON
 * @returns {(...texts: string[]) => import("../protocol.js").Ending}
 */
function timed(step) {
    return (...texts) => {
        [deadline, late] = [clock() + TIMEOUT_SECONDS * 1000, false];
        const result = step(...texts);
        deadline = Infinity;
        const ending = result.length > 1 ? JSON.parse(result) : { mark: result };
        if (ending.printed) print(ending.printed);
        return late ? { mark: "h", line: ending.line } : ending;
    };
}

serve(async (files) => {
    const reached = (/** @type {number} */ done) => post({ type: "starting", done, total: 4 });
    Object.assign(globalThis, {
        fetch: async (/** @type {URL} */ { pathname }) =>
            new Response(unpack(files[pathname.slice(1)]).body, { headers: { "Content-Type": "application/wasm" } }),
    });
    reached(1);
    const pyodide = await loadPyodide({
        indexURL: "embedded:/",
        lockFileContents: { ...(await unpack(files["pyodide-lock.json"]).json()), packages: {} },
        createPyodideModule,
        stdout: () => {},
        stderr: () => {},
        fsInit: async () => reached(2),
    });
    reached(3);
    pyodide.FS.mkdirTree(FOLDER);
    for (const name of Object.keys(files).filter((name) => name.endsWith(".py")))
        pyodide.FS.writeFile(`${FOLDER}/${name}`, await unpack(files[name]).text());
    const harness = pyodide.runPython(`import sys; sys.path.append("${FOLDER}"); import harness; harness`);
    harness.watch_imports(() => {
        if (deadline < Infinity) deadline = clock() + TIMEOUT_SECONDS * 1000;
        post({ type: "importing" });
    });
    pyodide.setInterruptBuffer(/** @type {any} */ (alarm));

    /** @param {{root: string, verdict: string}} job the page ends a line that hangs */
    function record({ root, verdict }) {
        post({ type: "busy" });
        harness.record(root, verdict, (/** @type {string} */ json) => {
            post({ type: "step", json });
            post({ type: "busy" });
        });
    }
    return { name: "python", load: timed(harness.load), call: timed(harness.call), tryCopy: timed(harness.passes), record };
});
