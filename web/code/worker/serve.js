// The Worker's side of a run: it lends a solution to the search, and tells the page where it is.
import { HEARTBEAT_MS, TIMEOUT_SECONDS } from "../protocol.js";

/** @typedef {import("../protocol.js").Ending} Ending */
/** @typedef {import("../protocol.js").Job} Job */

/**
 * @typedef {object} Language
 * @property {string} name as for `treeduel test --language`
 * @property {(code: string, holder: string, entry: string, whole: string) => Ending} load forgets the last solution,
 *     runs this one's top level, and finds the function to call unless `entry` is empty
 * @property {(lines: string) => Ending} call it throws only when the language is left unfit for use
 * @property {(...texts: string[]) => Ending} tryCopy as `passes` of the language's judge; its mark is "t" or "f"
 * @property {(job: any) => void} [record] steps through the solution that is loaded
 */

const MOST_PRINTED = 4000;
const LONGEST_MESSAGE = 1000;
/** To announce every call would flood the page. Most hangs come in the first few after a restart. */
const WATCHED_CALLS = 200;

// A solution shares the global names, and may take any of them for its own.
export const post = postMessage.bind(globalThis);
export const clock = performance.now.bind(performance);
const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];

let printed = "";
let watched = false;

/** @returns {boolean} whether more of this call's output is wanted */
export const hasRoom = () => printed.length <= MOST_PRINTED;

/** @type {(text: string, most: number) => string} */
const cut = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);

/** @param {string} text of the solution's output */
export function print(text) {
    if (!hasRoom()) return;
    const added = cut(text, MOST_PRINTED - printed.length);
    printed += added;
    if (watched) post({ type: "printed", text: added });
}

/**
 * @param {Language} language
 * @param {WebAssembly.Module} library
 * @param {Job} job
 * @returns {Promise<import("../protocol.js").Finding | void>}
 */
async function test(language, library, job) {
    const { code, only, losses = [], watchFrom = Infinity } = job;
    /** @type {Ending[]} */
    const kept = [];
    /** @type {any} */
    const finding = { words: [], only };
    /** @type {Ending} */
    let ending;
    /** @type {Ending} of the top level that the calls rest on */
    let loaded;
    /** @type {Ending} of the last one that failed */
    let unloaded;
    /** @type {() => Ending} runs that top level */
    let load;
    let [calls, copies, sinceRestart, lostSeconds, nextWord] = [0, 0, 0, 0, 0];
    let [progress, mending] = [[0, 0, 0], false];

    /**
     * @param {string} lines
     * @param {() => Ending} run
     * @returns {Ending}
     */
    function guarded(lines, run) {
        const call = calls++;
        // A case that was lost twice is taken to be lost always, so that code which hangs by chance comes to an end.
        const same = losses.filter((loss) => loss.lines === lines);
        const known = same.find((loss) => loss.call === call) ?? same[1];
        if (known) {
            lostSeconds += TIMEOUT_SECONDS;
            return known.ending;
        }
        watched = sinceRestart++ < WATCHED_CALLS || call >= watchFrom;
        if (watched || clock() >= nextWord) {
            post({ type: "busy", call, lines, watched, progress });
            nextWord = watched ? 0 : clock() + HEARTBEAT_MS;
        }
        printed = "";
        try {
            const { mark, cause, message, line, callers } = run();
            return { mark, cause, line, callers, printed, message: message && cut(message, LONGEST_MESSAGE) };
        } catch (error) {
            post({ type: "lost", call, lines, ending: { mark: "c", message: String(error), printed } });
            throw error;
        }
    }

    /** @type {(address: number, size?: number) => Uint8Array} */
    const bytes = (address, size) => new Uint8Array(bridge.memory.buffer, address, size);
    /** @type {(address: number, size?: number) => string} without a size, it ends at a zero byte */
    const textAt = (address, size = bytes(address).indexOf(0)) => decoder.decode(bytes(address, size));
    /** @param {string} text it lasts until the next */
    function lent(text) {
        const encoded = encoder.encode(text);
        const address = bridge.input(encoded.length);
        bytes(address, encoded.length).set(encoded);
        return address;
    }
    /** @param {Ending} ending as worker_bridge.c takes it */
    const told = ({ mark, line, callers = [], message = "" }) =>
        lent(`${mark || "R"}${[line, ...callers].map((it) => (it ? `submitted.txt:${it}\n` : "")).join("")}${message}`);
    /** @type {Record<string, (...numbers: number[]) => unknown>} the imports of worker_bridge.c */
    const worker = {
        load(...addresses) {
            const [whole, copy, holder, entry] = addresses.map((it) => textAt(it));
            // The whole code runs once, for what it prints. Its examples may fail, and often do.
            if (job.type === "test") finding.opening ??= guarded("whole", () => language.load(whole, "", "", whole));
            const name = `copy ${copies++}`;
            load = () => guarded(name, () => language.load(copy, holder, entry, whole));
            if ((loaded = load()).mark) unloaded = loaded;
            return told(loaded);
        },
        try_copy(...addresses) {
            sinceRestart = 0;
            return guarded(`copy ${copies++}`, () => language.tryCopy(...addresses.map((it) => textAt(it)))).mark === "t";
        },
        refused(line, message) {
            // The whole code's own error says best why a line had to go.
            if (!line) loaded = message ? { mark: "!", cause: "no-entry" } : unloaded;
            else if (finding.opening?.line === line) loaded = finding.opening;
            else loaded = { mark: "!", line, message: textAt(message) };
        },
        ask(address, size) {
            const lines = textAt(address, size);
            const name = mending ? `copy ${copies} ${lines}` : lines; // a changed copy has losses of its own
            if (sinceRestart === 0 && !loaded.mark) loaded = load();
            ending = loaded.mark ? { ...loaded, mark: "!" } : guarded(name, () => language.call(lines));
            return ending.mark.charCodeAt(0);
        },
        rest() {
            post({ type: "idle" });
            nextWord = 0;
            return kept.push(ending) - 1;
        },
        restart: () => (sinceRestart = 0),
        now: () => clock() / 1000 + lostSeconds,
        progress: (_, ...numbers) => (progress = numbers),
        found: (address, size) => Object.assign(finding, JSON.parse(textAt(address, size))),
        said: (which, part, address, size) => ((finding.words[which] ??= [])[part] = textAt(address, size)),
    };
    const system = new Proxy({}, { get: () => () => 0 });
    /** @type {any} */
    const bridge = (await WebAssembly.instantiate(library, { worker, wasi_snapshot_preview1: system })).exports;
    bridge._initialize();
    const test = () => bridge.test(only ? lent(only.root) : 0, only?.x, TIMEOUT_SECONDS);
    bridge.open_code(lent(`${language.name}\n${code}`));
    while ((finding.status ?? "pass") === "pass" && bridge.next_version()) {
        if (job.type === "record") return language.record?.(job);
        test();
    }
    // A refusal becomes a finding by a test that fails at once.
    const failure = finding.status && finding.status !== "pass" ? told(kept[finding.kept]) : 0;
    if (finding.status !== "error" && bridge.refuses(failure)) {
        delete finding.failure;
        test();
    }
    if (finding.failure && !only) {
        post({ type: "seen", found: { ...finding, ending: kept[finding.kept] } });
        mending = true;
        bridge.find_place(TIMEOUT_SECONDS);
    }
    return { ...finding, ending: kept[finding.kept] };
}

/**
 * The page's first message has the library and the language's files. Each later one is a job.
 * @param {(files: Record<string, string>) => Language | Promise<Language>} start
 */
export function serve(start) {
    /** @type {Language} */
    let language;
    /** @type {WebAssembly.Module} */
    let library;
    addEventListener("message", async ({ data }) => {
        try {
            if (data.type === "start") [library, language] = [data.library, await start(data.files)];
            post({ type: "done", found: data.type === "start" ? undefined : await test(language, library, data) });
        } catch (error) {
            post({ type: "failed", message: String(error) });
        }
    });
}
