// The Worker's side of a run: it lends a solution to the search, and tells the page where it is.
import { HEARTBEAT_MS, TIMEOUT_SECONDS } from "../protocol.js";

/** @typedef {import("../protocol.js").Ending} Ending */
/** @typedef {import("../protocol.js").Job} Job */

/**
 * @typedef {object} Language
 * @property {(code: string) => Ending} load forgets the last solution, and runs this one's top level
 * @property {(lines: string) => Ending} call it throws only when the language is left unfit for use
 * @property {Record<string, (job: any) => unknown>} [jobs] what it can do besides testing
 */

const MOST_PRINTED = 4000;
const LONGEST_MESSAGE = 1000;
/** To announce every call would flood the page. Most hangs come in the first few after a restart. */
const WATCHED_CALLS = 200;
/** How each language says that a name has no value. */
const UNSET_NAME = /(\w+)'? (is not defined|is not a function|before initialization)/;

// A solution shares the global names, and may take any of them for its own.
export const post = postMessage.bind(globalThis);
export const clock = performance.now.bind(performance);
const decoder = new TextDecoder();

let printed = "";
let watched = false;

/** @returns {boolean} whether more of this call's output is wanted */
export const hasRoom = () => printed.length <= MOST_PRINTED;

/**
 * @param {string} text
 * @param {number} most
 */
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
 * @returns {Promise<import("../protocol.js").Finding>}
 */
async function test(language, library, { code, bare = code, only, losses = [], watchFrom = Infinity }) {
    /** @type {Ending[]} */
    const kept = [];
    /** @type {any} */
    const finding = { words: [], only };
    /** @type {Ending} */
    let ending;
    /** @type {Ending} of the top level that the calls rest on */
    let loaded;
    let [calls, sinceRestart, lostSeconds, nextWord] = [0, 0, 0, 0];
    let progress = [0, 0, 0];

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
            const { mark, cause, message, line } = run();
            return { mark, cause, line, printed, message: message && cut(message, LONGEST_MESSAGE) };
        } catch (error) {
            post({ type: "lost", call, lines, ending: { mark: "c", message: String(error), printed } });
            throw error;
        }
    }

    /** @returns {Ending} The whole code runs once, for what it prints. Its examples may fail, and often do. */
    function load() {
        finding.opening ??= guarded("whole", () => language.load(code));
        if (finding.opening.mark === "!") return finding.opening;
        const loading = guarded("bare", () => language.load(bare));
        if (losses.some(({ lines }) => lines === "bare")) return { ...loading, mark: "!" };
        // What was left out may have held more than an example.
        const harmed = loading.mark === "!" || (loading.mark && !finding.opening.mark);
        if (!harmed || bare === code) return loading;
        bare = code;
        return load();
    }

    /** @returns {boolean} whether the call lacked a helper that the top level did not get as far as defining */
    function lacksHelper() {
        const name = loaded.mark && ending.mark === "c" && UNSET_NAME.exec(ending.message ?? "")?.[1];
        return Boolean(name) && new RegExp(String.raw`^(\w+ )?${name}\b`, "m").test(code);
    }

    /** @type {(address: number, size: number) => Uint8Array} */
    const bytes = (address, size) => new Uint8Array(bridge.memory.buffer, address, size);
    /** @type {Record<string, (...numbers: number[]) => unknown>} the imports of search_bridge.c */
    const worker = {
        ask(address, size) {
            const lines = decoder.decode(bytes(address, size));
            if (sinceRestart === 0) loaded = load();
            ending = loaded.mark === "!" ? loaded : guarded(lines, () => language.call(lines));
            if (lacksHelper()) ending = { ...loaded, mark: "!" };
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
        found: (address, size) => Object.assign(finding, JSON.parse(decoder.decode(bytes(address, size)))),
        said: (which, part, ...text) => ((finding.words[which] ??= [])[part] = decoder.decode(bytes(text[0], text[1]))),
    };
    const system = new Proxy({}, { get: () => () => 0 });
    /** @type {any} */
    const bridge = (await WebAssembly.instantiate(library, { worker, wasi_snapshot_preview1: system })).exports;
    bridge._initialize();
    const list = only ? bridge.input(only.root.length) : 0;
    if (only) new TextEncoder().encodeInto(only.root, bytes(list, only.root.length));
    bridge.test(list, only?.x, TIMEOUT_SECONDS);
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
            const found = data.type === "test" ? test(language, library, data) : language.jobs?.[data.type]?.(data);
            post({ type: "done", found: await found });
        } catch (error) {
            post({ type: "failed", message: String(error) });
        }
    });
}
