// The Code mode: an editor, and the search run on what it holds. The code is no part of the state, so it never comes
// from an address, and it runs only at the press of a button.
import { allow, fill, make, on, part } from "../elements.js";
import { Stage } from "../engine.js";
import { engine, mark, say } from "../library.js";
import { isOf, opened, playedOn, stepKept } from "../state.js";
import { Draft } from "./drafts.js";
import { Editor } from "./editor.js";
import { LANGUAGE_OF, codeIn, extensionOf, startsAsCode } from "./languages.js";
import { record } from "./own_steps.js";
import { ENTRY } from "./protocol.js";
import { OTHER_LANGUAGES, caseOf, elementsOf, faultyLines } from "./result.js";
import { Runner, STARTING } from "./runner.js";

/** @typedef {import("../state.js").State} State */
/** @typedef {import("./languages.js").Language} Language */
/** @typedef {import("./protocol.js").Finding} Finding */

const HAS_PYTHON = document.documentElement.hasAttribute("data-python");
const PYTHON_PAGE = "treeduel-python.html";
const LONE_METHOD = new RegExp(String.raw`^def +${ENTRY}\(\s*self\b`, "m");
const STAGES = {
    [STARTING]: mark("Starting Python…"),
    [Stage.testing]: mark("Testing…"),
    [Stage.shrinking]: mark("Making the failing case smaller…"),
    [Stage.surveying]: mark("Looking for a pattern…"),
    [Stage.mending]: mark("Looking for the faulty line…"),
};

export class Write {
    id = "write";
    name = mark("Code");
    closed = { write: null };
    /** The editor has the room, and not the result and its tree. */
    large = true;
    /** @type {import("./own_steps.js").Recording | undefined} the last run that was stepped through */
    recording;

    #drafts = { javascript: new Draft("javascript"), python: new Draft("python") };
    #runners = {
        javascript: new Runner("javascript", (progress) => this.#showProgress("javascript", progress)),
        python: new Runner("python", (progress) => this.#showProgress("python", progress)),
    };
    /** @type {Language} that of the editor, or the one that it will open in */
    #language = HAS_PYTHON && (this.#drafts.javascript.blank || !this.#drafts.python.blank) ? "python" : "javascript";
    /** @type {Editor | undefined} made when it is first wanted */
    #editor;
    /** @type {import("./result.js").Result | undefined} */
    #result;
    /** @type {object | undefined} stands for the run under way */
    #running;
    #pythonWanted = false;

    /** @param {import("../mode.js").Page} page */
    constructor(page) {
        this.page = page;
        on("write-language", "change", () => page.change({ write: part("write-language").value }));
        on("run", "click", () => this.#run());
        on("try", "click", () => this.#run(this.#caseOnBoard));
        on("step-mine", "click", () => this.#record());
        on("stop", "click", () => {
            this.#stop();
            page.redraw();
            part("run").focus();
        });
        on("earlier-code", "click", () => this.#edit(() => this.#draft.goBack()));
        on("blank-code", "click", () => this.#edit(() => this.#draft.replace(this.#draft.template)));
        for (const key of /** @type {const} */ (["outdent", "indent", "undo"]))
            on(`key-${key}`, "click", () => this.#editor?.press(key));
        on("editor-frame", "click", () => this.#edit());
        on("result", "click", (target) => this.#follow(target.closest("button")?.dataset ?? {}));
        on("about", "toggle", () => {
            const texts = [...document.querySelectorAll("script.licences")].map(({ textContent }) => textContent);
            part("licences").textContent = texts.join("\n--------\n");
        });
        part("editor-frame").addEventListener("paste", (event) => this.#clearTemplate(event), { capture: true });
        // Another tab's edit comes in as one that Undo can take back.
        addEventListener("storage", () => {
            for (const draft of Object.values(this.#drafts)) if (draft.kept) draft.read();
            if (this.isOpen(page.now())) page.redraw();
        });
    }

    /** @param {State} state */
    isOpen = (state) => state.write !== null;
    /** @type {import("../mode.js").Mode["opening"]} */
    opening = (state, last) => ({ write: last?.write ?? this.#language, step: stepKept(state, last) });
    /** @param {State} state A step with no recording, as after a reload, is dropped: code runs only when asked. */
    settle = (state) => ({ ...state, step: null });
    /** @param {number} node */
    choose = (node) => node !== this.page.now().x && this.page.change(playedOn([node]));

    get #draft() {
        return this.#drafts[this.#language];
    }

    get #caseOnBoard() {
        return { root: this.page.now().root, x: this.page.now().x ?? 0 };
    }

    leave() {
        if (this.#running) this.#stop();
    }

    /** @param {() => void} [change] of the draft */
    #edit(change) {
        change?.();
        this.large = true;
        this.page.redraw();
    }

    /**
     * @param {string} text that was pasted outside the editor
     * @returns {boolean} whether it is taken as a solution. What holds a case and cannot be run here is a case, unless
     *     the editor is open and the box has no focus.
     */
    paste(text) {
        const extension = extensionOf(text);
        const found = extension && engine.read(text).first;
        if (!found) return false;
        const language = LANGUAGE_OF[extension];
        const editing = this.isOpen(this.page.now()) && document.activeElement !== part("case");
        if (found.kind === "case" && !((language || editing) && startsAsCode(text))) return false;
        this.#drafts[language ?? this.#language].replace(codeIn(text).replace(/^\n+/, ""));
        this.#forget();
        part("task").toggleAttribute("open", false);
        const example = found.kind === "case" && !isOf(this.page.now(), found) ? opened(this.page.now(), found) : {};
        this.page.change({ ...example, write: language ?? this.#language, step: null, quiz: null });
        return true;
    }

    /** @param {ClipboardEvent} event a whole solution does not belong inside the empty function that is offered */
    #clearTemplate({ clipboardData }) {
        const untouched = this.#draft.code === this.#draft.template && this.#editor?.view.state.selection.main.empty;
        if (untouched && extensionOf(clipboardData?.getData("text/plain") ?? "")) this.#editor?.press("selectAll");
    }

    /** @param {number} line */
    editAt(line) {
        this.large = true;
        this.page.change({ step: null });
        this.#editor?.goTo(line);
    }

    /** @param {DOMStringMap} button of the result */
    #follow({ line, root, x, language, fix }) {
        if (fix && this.#result) this.#result.showsFix = true;
        if (fix) part("result").focus();
        if (language) return this.#switchTo(/** @type {Language} */ (language));
        if (line) return this.editAt(Number(line));
        this.large = false;
        const state = this.page.now();
        const which = { root: root ?? "", x: Number(x) };
        if (!root || isOf(state, which)) this.page.redraw();
        else this.page.change({ root, ...playedOn([which.x]), step: null });
    }

    /** @param {Language} language that the code in the editor is in */
    #switchTo(language) {
        this.#draft.handTo(this.#drafts[language]);
        this.page.change({ write: language });
        part("run").focus();
        this.#run();
    }

    /**
     * @param {Language} language
     * @param {import("./runner.js").Progress | null} progress
     */
    #showProgress(language, progress) {
        if (language !== this.#language) return;
        const starting = progress?.stage === STARTING;
        part("running").hidden = !this.#running && !starting;
        part("doing").textContent = say(STAGES[progress?.stage ?? Stage.testing] ?? STAGES[Stage.testing]);
        if (progress?.total) Object.assign(part("done"), { max: progress.total, value: progress.done });
        else part("done").removeAttribute("value");
    }

    #stop() {
        this.#running = undefined;
        this.#runners[this.#language].stop();
        this.#showProgress(this.#language, null);
    }

    /** Ends any run, and puts its result away. */
    #forget() {
        this.leave();
        this.#result = undefined;
        this.#editor?.mark();
        this.large = true;
    }

    /** @param {object} run An impatient second press must not send Python back to its start. */
    #isUnderWay = (run) => JSON.stringify(run) === JSON.stringify(this.#running);

    /** @param {import("./protocol.js").Job["only"]} [only] */
    async #run(only) {
        const [language, code, large] = [this.#language, this.#draft.code, this.large];
        const run = { code, only };
        if (this.#isUnderWay(run)) return;
        this.#forget();
        this.#running = run;
        this.large = large;
        this.#showProgress(language, null);
        this.page.redraw();
        const finding = await this.#test(language, codeIn(code), only, (seen) => this.#tell(seen, code));
        if (run !== this.#running) return;
        this.#running = undefined;
        this.#showProgress(language, null);
        this.#tell(finding, code);
    }

    /**
     * @param {Finding} finding a failure comes twice: at once, and when the search for its place is over
     * @param {string} code
     */
    #tell(finding, code) {
        const isFirst = !this.#result;
        this.#result = { finding, code };
        const { status, failure, ending, only } = finding;
        const lines = failure?.where ? faultyLines(finding) : [ending.line ?? 0];
        if (code === this.#draft.code && status !== "pass") this.#editor?.mark(...lines);
        if (!isFirst) return this.page.redraw();
        part("task").toggleAttribute("open", false);
        const shown = failure ? caseOf(failure) : only;
        if (shown && status !== "error") this.#follow({ root: shown.root, x: String(shown.x) });
        else this.#edit();
    }

    async #record() {
        const only = this.#caseOnBoard;
        const run = { ...only, code: codeIn(this.#draft.code) };
        if (this.#isUnderWay(run)) return;
        this.leave();
        this.#running = run;
        this.#showProgress("python", null);
        const recording = await record(this.#runners.python, run);
        if (run === this.#running && recording?.steps.at(-1)?.event === "wrong") {
            const known = this.#result?.code === this.#draft.code && this.#result.finding.failure?.where;
            recording.finding = known ? this.#result?.finding : await this.#test("python", run.code, undefined);
        }
        if (run !== this.#running) return;
        this.#running = undefined;
        this.#showProgress("python", null);
        // A plain run says why the code does not load.
        if (!recording) return this.#run(only);
        this.recording = recording;
        this.page.change({ step: 1 });
        part("step-on").focus();
    }

    /**
     * @param {Language} language
     * @param {string} code
     * @param {import("./protocol.js").Job["only"]} only
     * @param {(finding: Finding) => void} [seen]
     * @returns {Promise<Finding>}
     */
    async #test(language, code, only, seen) {
        /** @type {(cause: string, message?: string) => Finding} */
        const refusal = (cause, message) => ({ status: "error", ending: { mark: "!", cause, message }, words: [] });
        const finding =
            language === "python" && !HAS_PYTHON
                ? refusal("no-python")
                : await this.#runners[language].test(code, only, seen).catch((error) => refusal("failed", String(error)));
        if (finding.status !== "error") return finding;
        // Only code that its own language could not test is taken for another's.
        const extension = extensionOf(code);
        if (extension && LANGUAGE_OF[extension] !== language) return refusal("other-language", extension);
        if (finding.ending.cause || !LONE_METHOD.test(code)) return finding;
        return refusal("", say("This method has no class. Put “class Solution:” above it, and indent it."));
    }

    /** @returns {(string | Node)[]} what the visitor should know before they run anything */
    #notice() {
        if (this.#language === "python" && !HAS_PYTHON) {
            const [before, after] = say(
                "Python runs in {page}, the larger copy of this page, which comes with each release of treeduel.",
            ).split("{page}");
            return [before, Object.assign(make("a", PYTHON_PAGE), { href: `${PYTHON_PAGE}#write=python` }), after];
        }
        return this.#draft.kept ? [] : [say("This browser does not keep your code. Copy it before you leave.")];
    }

    /** @param {State} state */
    draw(state) {
        if (state.write !== this.#language) {
            this.#forget();
            this.#language = /** @type {Language} */ (state.write);
            this.#showProgress(this.#language, null);
        }
        if (this.#language === "python" && HAS_PYTHON && !this.#pythonWanted) {
            this.#pythonWanted = true;
            // A failure to start is told when Run meets it again.
            this.#runners.python.start().catch(() => this.#showProgress("python", null));
        }
        this.#editor ??= new Editor(part("editor-frame"), {
            run: () => this.#run(),
            edited: (code, replaced) => {
                if (code === this.#draft.code) return;
                if (replaced) this.#draft.replace(code);
                else this.#draft.write(code);
                // The editor takes no change while it is telling of one.
                queueMicrotask(() => this.#edit(replaced ? () => this.#forget() : undefined));
            },
        });
        this.#editor.show(this.#language, this.#draft.code);
        part("write-language").value = this.#language;
        part("other-languages").textContent = say(OTHER_LANGUAGES, { command: "treeduel test FILE" });
        part("earlier-code").hidden = this.#draft.value.length === 1;
        allow("blank-code", this.#draft.code !== this.#draft.template);
        allow("try", state.x !== null);
        allow("step-mine", state.x !== null && engine.drawable);
        part("step-mine").hidden = this.#language !== "python" || !HAS_PYTHON;
        const notice = this.#notice();
        fill("write-notice", notice.length ? [make("span", ...notice)] : []);
        this.#drawResult(state);
        return { style: { scores: state.scores, scoreMoves: state.x === null } };
    }

    /** @param {State} state */
    #drawResult(state) {
        const { finding, code } = this.#result ?? {};
        const { dataset } = part("result");
        part("result").hidden = !finding;
        const searching = Boolean(this.#running) && !finding?.failure?.where;
        if (finding && !searching) dataset.result = finding.status;
        else delete dataset.result;
        dataset.pattern = finding?.failure?.why?.pattern ?? "";
        const outdated = part("result").classList.toggle("outdated", code !== this.#draft.code);
        const warning = outdated ? [make("p aside", say("The code has changed since this run."))] : [];
        fill("result", this.#result ? [...warning, ...elementsOf(this.#result, state, searching)] : []);
    }
}
