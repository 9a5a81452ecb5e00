// Steps through the visitor's own Python, in the Algorithm's panel. It only shows what treeduel_recorder.py has told.
import { allow, make, on } from "../elements.js";
import { engine, mark, say } from "../library.js";
import { MOST_FRAMES, drawStep } from "../modes/step_panel.js";
import { isOf } from "../state.js";
import { faultyLines, placeOf } from "./result.js";

/** @typedef {import("../state.js").State} State */
/** @typedef {import("./protocol.js").Finding} Finding */

/**
 * @typedef {object} Step as the recorder describes it
 * @property {string} event
 * @property {number} line
 * @property {number} depth 0 in the step that sums the run up
 * @property {number | null} node
 * @property {string} call
 * @property {[string, string][]} variables
 * @property {number} caller
 * @property {[string, string][]} kept
 * @property {[number, number, string][]} marks
 * @property {[string, Record<string, string>, number][]} says
 */

/** @typedef {{root: string, x: number, code: string, steps: Step[], finding?: Finding}} Recording */

/**
 * @param {import("./runner.js").Runner} runner
 * @param {{root: string, x: number, code: string}} job whose case the engine stands at
 * @returns {Promise<Recording | undefined>} nothing if the code does not load
 */
export async function record(runner, job) {
    /** @type {Step[]} */
    const steps = [];
    const asked = { ...job, type: "record", verdict: JSON.stringify(engine.verdict()) };
    const ending = await runner
        .ask(asked, ({ type, json }) => type === "step" && steps.push(JSON.parse(json)))
        .then(
            () => mark("The marked line did not finish in time."),
            () => mark("The marked line ended the program."),
        );
    const last = steps.at(-1);
    if (last?.depth) steps.push({ ...last, depth: 0, marks: [], says: [[ending, {}, 1]] });
    return last && { ...job, steps };
}

/** @param {Step} step whether more happens in it than that a line comes next */
const isEventful = ({ says }) => says.some(([, , depth]) => depth > 0);

export class OwnSteps {
    id = "own-steps";
    name = mark("Step through my code");
    borrows = { button: "write", panel: "algorithm" };
    large = true;

    /**
     * @param {import("../mode.js").Page} page
     * @param {{recording?: Recording, editAt: (line: number) => void}} editor
     */
    constructor(page, editor) {
        this.page = page;
        this.editor = editor;
        on("own-skip", "click", () => this.#runTo(isEventful));
        on("own-to-x", "click", () => this.choose(engine.played[0]));
        on("own-edit", "click", () => editor.editAt(this.#marked[0]));
    }

    /** @param {State} state */
    isOpen(state) {
        const { recording } = this.editor;
        return state.write === "python" && state.step !== null && Boolean(recording && isOf(state, recording));
    }

    opening = () => ({});
    /** @returns {[string, string]} */
    arrows = () => ["step-back", "step-on"];
    /** @param {number} node the outermost call is on the root, but is not about it */
    choose = (node) =>
        this.#runTo((step) => (step.depth > 1 && step.node === node && isEventful(step)) || step.depth === 0);
    /** @param {State} state */
    settle = (state) => ({ ...state, step: Math.min(state.step ?? 1, this.#steps.length) });

    get #steps() {
        return this.editor.recording?.steps ?? [];
    }

    get #number() {
        return this.page.now().step ?? 1;
    }

    /** The last step shows the place that was proved. */
    get #proof() {
        const finding = this.editor.recording?.finding;
        return this.#number === this.#steps.length && finding?.failure?.where ? finding : undefined;
    }

    get #marked() {
        return this.#proof ? faultyLines(this.#proof) : [this.#steps[this.#number - 1].line];
    }

    /** @param {(step: Step) => boolean} wanted the search goes round at the end */
    #runTo(wanted) {
        const ahead = this.#steps.findIndex((step, index) => index >= this.#number && wanted(step));
        this.page.change({ step: 1 + (ahead < 0 ? this.#steps.findIndex(wanted) : ahead) }, "step");
    }

    /** @returns {import("../mode.js").Scene} */
    draw() {
        const [steps, number] = [this.#steps, this.#number];
        const { depth, says, kept: variables } = steps[number - 1];
        const kept = { call: variables.length ? say("Outside the calls:") : "", variables };
        const stack = [];
        for (let at = depth && number; at && stack.length < MOST_FRAMES; at = steps[at - 1].caller)
            stack.push(steps[at - 1]);
        const sentences = says.map(([english, places]) => make("p", say(english, places)));
        if (this.#proof) sentences.push(make("p", make("strong", placeOf(this.#proof))));
        const marked = this.#marked.map((line) => line - 1);
        const lines = this.editor.recording?.code.trimEnd().split("\n") ?? [];
        allow("own-skip", number < steps.length);
        drawStep({ number, count: steps.length, says: sentences, lines, marked, stack, depth, kept }, true);
        const latest = new Map(steps.slice(0, number).flatMap(({ marks }) => marks.map((each) => [each[0], each])));
        return { style: { calls: [...latest.values()] } };
    }
}
