// The page's side of a run: it starts a language's Worker, gives it a job, and ends it when it hangs.
import { library } from "../library.js";
import { unpack } from "../unpack.js";
import { HEARTBEAT_MS, TIMEOUT_SECONDS } from "./protocol.js";

/** @typedef {import("./protocol.js").Loss} Loss */
/** @typedef {{stage: number, done: number, total: number}} Progress the stage is search/runner.h's, or STARTING */

export const STARTING = -1;
/** Python ends most of its own hangs, and is dear to start again, so it gets longer. */
const GRACE_MS = { javascript: 2 * HEARTBEAT_MS, python: 3000 };
const [MOST_LOSSES, MOST_SEARCHES] = [16, 2];

export class Runner {
    /** @type {Promise<Worker> | undefined} */
    #ready;
    /** @type {Worker | undefined} */
    #worker;
    /** @type {(message: any) => void} */
    #hear = () => {};
    #life = 0;

    /**
     * @param {"javascript" | "python"} language
     * @param {(progress: Progress | null) => void} show
     */
    constructor(language, show) {
        this.language = language;
        this.show = show;
    }

    /** @returns {Promise<Worker>} rejected with "stopped" or a fault, as are the other methods' */
    start() {
        return (this.#ready ??= this.#launch());
    }

    async #launch() {
        const life = this.#life;
        if (this.language === "python") this.show({ stage: STARTING, done: 0, total: 1 });
        // Python's files come last in the page, so that the other modes do not wait for them.
        if (document.readyState === "loading")
            await new Promise((loaded) => addEventListener("DOMContentLoaded", loaded));
        const held = [...document.querySelectorAll(`script[data-for="${this.language}"]`)];
        const { worker: script, ...files } = Object.fromEntries(
            held.map((it) => [it.getAttribute("data-file"), it.textContent]),
        );
        const address = URL.createObjectURL(new Blob([await unpack(script).text()], { type: "text/javascript" }));
        try {
            if (life !== this.#life) throw "stopped";
            const worker = (this.#worker = new Worker(address));
            worker.onmessage = ({ data }) => life === this.#life && this.#hear(data);
            worker.onerror = (event) => {
                event.preventDefault();
                if (life === this.#life) this.#hear({ type: "failed", message: event.message });
            };
            await this.#exchange(worker, { type: "start", library, files });
            this.show(null);
            return worker;
        } finally {
            URL.revokeObjectURL(address);
        }
    }

    /**
     * @param {Worker} worker
     * @param {object} job
     * @param {(message: any) => void} [listen]
     * @returns {Promise<any>} a message of the type "done" or "lost"
     */
    #exchange(worker, job, listen) {
        return new Promise((resolve, reject) => {
            /** @type {any} the call that the Worker is in */
            let busy;
            let [silentMs, printed] = [0, ""];
            // Ticks are counted, since the clock also runs while the device sleeps.
            const watch = setInterval(() => {
                if (busy?.progress)
                    this.show({ stage: busy.progress[0], done: busy.progress[1], total: busy.progress[2] });
                if (busy && (silentMs += HEARTBEAT_MS) > TIMEOUT_SECONDS * 1000 + GRACE_MS[this.language])
                    this.#hear({ ...busy, type: "lost", ending: { mark: "h", printed } });
            }, HEARTBEAT_MS);
            this.#hear = (message) => {
                const { type } = message;
                if (type === "busy" || type === "idle") [busy, silentMs, printed] = [type === "busy" && message, 0, ""];
                else if (type === "importing") silentMs = 0;
                else if (type === "printed") printed += message.text;
                else if (type === "starting") this.show({ ...message, stage: STARTING });
                else if (!["done", "lost", "failed"].includes(type)) listen?.(message);
                else {
                    clearInterval(watch);
                    this.#hear = () => {};
                    if (type !== "done") this.stop();
                    if (type === "failed") reject(message.message);
                    else resolve(message);
                }
            };
            worker.postMessage(job);
        });
    }

    /**
     * Does one job. From a message of the type "busy" until one of the type "idle", the Worker may not fall silent.
     * @param {import("./protocol.js").Job} job
     * @param {(message: any) => void} [listen] hears the messages that are the job's own
     * @returns {Promise<any>} {type: "done", found}, or a Loss with the type "lost"
     */
    async ask(job, listen) {
        return this.#exchange(await this.start(), job, listen);
    }

    /**
     * @param {string} code
     * @param {import("./protocol.js").Job["only"]} [only]
     * @param {(finding: import("./protocol.js").Finding) => void} [seen] hears of a failure before its place is found
     * @returns {Promise<import("./protocol.js").Finding>}
     */
    async test(code, only, seen) {
        /** @type {Loss[]} */
        const losses = [];
        let watchFrom = Infinity;
        /** @type {import("./protocol.js").Finding[]} the failure, from each Worker that got as far as its place */
        const failures = [];
        for (;;) {
            const last = await this.ask({ type: "test", code, only, losses, watchFrom }, ({ found }) => {
                failures.push(found);
                seen?.(found);
            });
            // A new Worker costs JavaScript nothing, and ends the timers that a solution has set.
            if (this.language === "javascript") this.stop();
            if (last.type === "done") return last.found;
            // Each copy that costs a Worker means starting all over.
            if (failures.length >= MOST_SEARCHES) return failures[0];
            // A hang between two heartbeats has no name yet.
            watchFrom = last.watched === false ? last.call : Infinity;
            if (last.watched === false) continue;
            // Code that hangs by chance could do so on a new case each time, so the last one must serve.
            if (losses.push(last) >= MOST_LOSSES && last.lines.startsWith("[")) {
                const [root, , x] = last.lines.split("\n");
                only = { root, x: Number(x) };
                losses.push(last);
            }
        }
    }

    stop() {
        this.#life++;
        this.#worker?.terminate();
        this.#worker = this.#ready = undefined;
        this.#hear({ type: "failed", message: "stopped" });
    }
}
