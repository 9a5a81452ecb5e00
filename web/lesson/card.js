// The card that stands above a mode's panel during the lesson, and the step at which the lesson was left.
import { allow, fill, make, on, part } from "../elements.js";
import { unfold } from "../folds.js";
import { say } from "../library.js";
import { Stored } from "../storage.js";
import { STEPS, openingOf } from "./steps.js";

/** @typedef {import("../state.js").State} State */

export class Lesson {
    /** It is open for a newcomer, and stays so from visit to visit until it is left. */
    #place = new Stored("localStorage", "treeduel-lesson", { step: 1, open: true });
    /** What its button found on show, which comes back when it is left. */
    #covered = new Stored("sessionStorage", "treeduel-covered", /** @type {Partial<State>} */ ({}));

    /** @param {import("../mode.js").Page} page */
    constructor(page) {
        this.page = page;
        const goTo = (/** @type {number} */ step) => page.change(openingOf(step));
        const now = () => Number(page.now().lesson);
        on("open-lesson", "click", () => {
            unfold(null);
            if (!now()) {
                this.#covered.keep(page.now());
                goTo(this.#place.value.step);
            }
            part("lesson-on").focus();
        });
        on("lesson-back", "click", () => goTo(now() - 1));
        on("lesson-on", "click", () => {
            if (now() < STEPS.length) return goTo(now() + 1);
            page.change(this.uncovered);
            this.#place.keep({ step: 1, open: false });
        });
        on("lesson-off", "click", () => {
            const before = page.now();
            page.change(this.uncovered);
            this.offerBack(before);
        });
        for (const mode of ["quiz", "write"]) on(`lesson-${mode}`, "click", () => part(mode).click());
    }

    /** @returns {string} what a visit with no address opens */
    get address() {
        return this.#place.value.open ? `#lesson=${this.#place.value.step}` : "";
    }

    /** @returns {State} the state with no lesson over it */
    get uncovered() {
        const now = this.page.now();
        return { ...now, ...this.#covered.value, lesson: null, lang: now.lang };
    }

    /** @param {State} before a button left it */
    offerBack(before) {
        if (before.lesson && before.lesson < STEPS.length)
            this.page.notify(say("To go on later, choose Lesson in the menu."), before);
    }

    /**
     * @param {number | null} before the step that was on show
     * @param {number | null} after
     */
    moved(before, after) {
        if (before !== after) this.#place.keep({ step: Number(after ?? before), open: after !== null });
        if (after === null) this.#covered.keep({});
    }

    /**
     * @param {State} state
     * @param {boolean} shown whether a mode is
     * @returns {import("../engine.js").Style | undefined} what the step asks of the picture
     */
    draw(state, shown) {
        const number = shown ? state.lesson : null;
        if (!number && part("lesson").contains(document.activeElement)) part("explore").focus();
        part("lesson").hidden = !number;
        allow("open-lesson", shown);
        delete document.body.dataset.lesson;
        if (!number) return undefined;
        document.body.dataset.lesson = String(number);
        const { title, style, text, task, isDone, done = task, missed = task } = STEPS[number - 1];
        const last = number === STEPS.length;
        const prompt = isDone?.(state) ? `✓ ${say(done)}` : say(state.moves.length ? missed : task);
        part("lesson").classList.toggle("done", Boolean(isDone?.(state)));
        const place = say("Lesson: {step} of {steps}", { step: number, steps: STEPS.length });
        fill("lesson-title", [make("small", place), make("span", say(title))]);
        fill("lesson-text", [make("p", say(text))]);
        fill("lesson-task", [make("b", prompt)]);
        part("lesson-on").textContent = last ? say("Finish") : say("Next");
        part("lesson-ways").hidden = !last;
        allow("lesson-back", number > 1);
        return style;
    }
}
