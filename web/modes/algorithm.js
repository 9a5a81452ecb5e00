// Algorithm: its controls, and the sentence, code and stack of one step.
import { make, on, part } from "../elements.js";
import { View } from "../engine.js";
import { engine, mark, say } from "../library.js";
import { CODES, stepKept } from "../state.js";
import { drawStep } from "./step_panel.js";

/** @typedef {import("../state.js").State} State */
/** @typedef {{left: number | null, right: number | null}} Counts null where not yet known */

/**
 * @typedef {object} Step
 * @property {string[]} says
 * @property {(Counts & {node: number})[]} stack the root first
 * @property {Counts | null} kept
 * @property {Record<string, {lines: string[], marked: number[]}>} code
 */

const STEP_MS = 1200;

export class Algorithm {
    id = "algorithm";
    name = mark("Algorithm");
    closed = { step: null };
    needsX = true;
    needsPicture = true;
    large = false; // whether the code and the stack are unfolded
    #timer = 0;
    #advancing = false;

    /** @param {import("../mode.js").Page} page */
    constructor(page) {
        this.page = page;
        const { now, change, redraw } = page;
        const step = () => now().step ?? 1;
        const advance = () => {
            const next = (step() % engine.steps) + 1;
            this.#timer = next < engine.steps ? window.setTimeout(advance, STEP_MS) : 0;
            this.#advancing = true;
            change({ step: next }, "step");
            this.#advancing = false;
        };
        on("step-back", "click", () => change({ step: step() - 1 }, "step"));
        on("step-on", "click", () => change({ step: step() + 1 }, "step"));
        on("run-to-x", "click", () => this.choose(engine.played[0]));
        on("auto-play", "click", () => {
            if (!this.#timer) return advance();
            this.leave();
            redraw();
        });
        on("slider", "input", () => change({ step: part("slider").valueAsNumber }, "slider"));
        on("open-code", "click", () => {
            this.large = !this.large;
            redraw();
        });
        for (const code of CODES) on(`code-${code}`, "click", () => change({ code }));
    }

    /** @param {State} state */
    isOpen({ step }) {
        return step !== null;
    }

    /** @type {import("../mode.js").Mode["opening"]} */
    opening = (state, last) => ({ step: stepKept(state, last) ?? 1 });

    /** @returns {[string, string]} */
    arrows() {
        return ["step-back", "step-on"];
    }

    /** @param {number} node */
    choose(node) {
        this.page.change({ step: engine.stepOf(node) });
    }

    /**
     * Any change but its own ends Auto-play.
     * @param {State} state
     */
    settle(state) {
        if (!this.#advancing) this.leave();
        return state;
    }

    leave() {
        clearTimeout(this.#timer);
        this.#timer = 0;
    }

    /**
     * @param {State} state
     * @returns {import("../mode.js").Scene}
     */
    draw({ step, code: language }) {
        const number = step ?? 1;
        /** @type {Step} */
        const { says, stack, kept, code } = JSON.parse(engine.view(View.stepJson, { step: number }));
        part("auto-play").textContent = this.#timer ? say("Pause") : say("Auto-play");
        for (const each of CODES) part(`code-${each}`).setAttribute("aria-pressed", String(each === language));
        drawStep(
            {
                number,
                count: engine.steps,
                says: says.map((sentence) => make("p", sentence)),
                ...code[language],
                stack: stack.reverse().map((call) => ({ variables: Object.entries(call) })),
                depth: stack.length,
                kept: { variables: Object.entries({ x_left: kept?.left ?? null, x_right: kept?.right ?? null }) },
            },
            this.large,
        );
        return { style: { step: number } };
    }
}
