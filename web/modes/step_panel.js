// The panel that shows one step of a run: the textbook algorithm's, or that of the visitor's own code.
import { allow, fill, make, part, reveal } from "../elements.js";
import { say } from "../library.js";

/** @typedef {[string, string | number | null][]} Variables named as in the code; null where not yet known */
/** @typedef {{call?: string, variables: Variables}} Frame `call` is what they belong to */

/**
 * @typedef {object} ShownStep
 * @property {number} number from 1
 * @property {number} count of all the steps
 * @property {HTMLElement[]} says
 * @property {string[]} lines of the code
 * @property {number[]} marked indexes of lines
 * @property {Frame[]} stack the newest first; those past MOST_FRAMES may be left out
 * @property {number} depth of the whole stack
 * @property {Frame} kept what outlives a call
 */

export const MOST_FRAMES = 100;

/**
 * @param {string} kind
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
function frameOf(kind, { call, variables }) {
    const shown = variables.map(([name, value]) => make("span", `${name} = `, make("b", String(value ?? "?"))));
    return make(kind, ...(call ? [make("span", call)] : []), ...shown);
}

/**
 * @param {string} kind
 * @param {string} line of code
 * @returns {HTMLElement} it, with the indent beyond which it wraps
 */
function lineOf(kind, line) {
    const element = make(kind, line || " ");
    element.style.setProperty("--indent", `${line.length - line.trimStart().length}ch`);
    return element;
}

/**
 * @param {ShownStep} step
 * @param {boolean} unfolded whether a small screen shows the code and the stack
 */
export function drawStep({ number, count, says, lines, marked, stack, depth, kept }, unfolded) {
    const place = say("Step {step} of {steps}", { step: number, steps: count });
    Object.assign(part("slider"), { max: count, value: number }).setAttribute("aria-valuetext", place);
    part("step-count").textContent = `${number} / ${count}`;
    part("open-code").setAttribute("aria-expanded", String(unfolded));
    allow("step-back", number > 1);
    allow("step-on", number < count);
    if (fill("happened", says)) part("happened").scrollTop = 0;

    const frames = stack
        .slice(0, MOST_FRAMES)
        .map((frame, index) => Object.assign(frameOf("li", frame), { value: depth - index }));
    const aside = depth
        ? say("Calls not shown: {count}", { count: depth - MOST_FRAMES })
        : say("Every call has returned.");
    fill("stack", depth > 0 && depth <= MOST_FRAMES ? frames : [...frames, make("li aside", aside)]);
    part("stack").scrollTop = 0;
    fill("kept", [frameOf("p", kept)]);

    // The code comes last, since the parts above decide how much room it has.
    fill("code", lines.map((line, index) => lineOf(marked.includes(index) ? "mark" : "span", line)));
    for (const line of [...part("code").querySelectorAll("mark")].reverse()) reveal(part("code"), line, 18);
}
