// The panel for the algorithm: its controls, and the sentence, code and stack of one step.
import { allow, fill, make, on, part, reveal } from "./elements.js";
import { View } from "./engine.js";
import { engine, say } from "./library.js";
import { CODES } from "./state.js";

/** @typedef {{left: number | null, right: number | null}} Counts null where not yet known */

/**
 * @typedef {object} Step
 * @property {string[]} says
 * @property {(Counts & {node: number})[]} stack the root first
 * @property {Counts | null} kept
 * @property {Record<string, {lines: string[], marked: number[]}>} code
 */

const STEP_MS = 1200;
const MOST_FRAMES = 100;

/**
 * @param {string} kind
 * @param {Record<string, number | null>} variables named as in the code
 * @returns {HTMLElement}
 */
function frameOf(kind, variables) {
    return make(
        kind,
        ...Object.entries(variables).map(([name, value]) =>
            make("span", `${name} = `, make("b", String(value ?? "?"))),
        ),
    );
}

export class AlgorithmPanel {
    #timer = 0;

    /**
     * @param {() => import("./state.js").State} now
     * @param {(changes: Partial<import("./state.js").State>, run?: string) => void} change
     */
    constructor(now, change) {
        const step = () => now().step ?? 1;
        const advance = () => {
            this.#timer = window.setTimeout(advance, STEP_MS);
            const next = (step() % engine.steps) + 1;
            if (next === engine.steps) this.pause();
            change({ step: next }, "play");
        };
        on("step-back", "click", () => change({ step: step() - 1 }));
        on("step-on", "click", () => change({ step: step() + 1 }));
        on("run-to-x", "click", () => change({ step: engine.stepOf(engine.played[0]) }));
        on("play", "click", () => (this.#timer ? this.pause() : advance()));
        on("slider", "input", () => change({ step: part("slider").valueAsNumber }, "slider"));
        for (const code of CODES) on(`code-${code}`, "click", () => change({ code }));
    }

    pause() {
        clearTimeout(this.#timer);
        this.#timer = 0;
        part("play").textContent = say("Auto-play");
    }

    /**
     * @param {number} number
     * @param {string} language one of CODES
     */
    draw(number, language) {
        /** @type {Step} */
        const { says, stack, kept, code } = JSON.parse(engine.view(View.stepJson, { step: number }));
        const place = say("Step {step} of {steps}", { step: number, steps: engine.steps });
        Object.assign(part("slider"), { max: engine.steps, value: number }).setAttribute("aria-valuetext", place);
        part("step-count").textContent = `${number} / ${engine.steps}`;
        part("play").textContent = this.#timer ? say("Pause") : say("Auto-play");
        allow("step-back", number > 1);
        allow("step-on", number < engine.steps);
        fill(
            "happened",
            says.map((sentence) => make("p", sentence)),
        );

        const { lines, marked } = code[language];
        for (const each of CODES) part(`code-${each}`).setAttribute("aria-pressed", String(each === language));
        fill(
            "code",
            lines.map((line, index) => make(marked.includes(index) ? "mark" : "span", line || " ")),
        );
        for (const line of [...part("code").querySelectorAll("mark")].reverse()) reveal(part("code"), line);

        /** @type {HTMLElement[]} each numbered by its depth */
        const frames = stack
            .slice(-MOST_FRAMES)
            .reverse()
            .map(({ node, left, right }, index) =>
                Object.assign(frameOf("li", { node, left, right }), { value: stack.length - index }),
            );
        if (stack.length > MOST_FRAMES)
            frames.push(make("li aside", say("Calls not shown: {count}", { count: stack.length - MOST_FRAMES })));
        if (stack.length === 0) frames.push(make("li aside", say("Every call has returned.")));
        fill("stack", frames);
        fill("kept", [frameOf("p", { x_left: kept?.left ?? null, x_right: kept?.right ?? null })]);
    }
}
