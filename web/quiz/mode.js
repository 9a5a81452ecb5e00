// Quiz: a seed's questions, one at a time, and then the score. The library makes them and says what is right.
import { fill, make, on, part } from "../elements.js";
import { NONE, Question, View } from "../engine.js";
import { engine, mark, say } from "../library.js";
import { verdictParts } from "../modes/explore.js";
import { freshSeed, playedOn } from "../state.js";
import { Stored } from "../storage.js";
import { printSheets, rightAnswers } from "./sheets.js";

/** @typedef {import("../state.js").State} State */
/** @typedef {import("../engine.js").Asked & {number: number, answer?: number}} Item */

const WORDING = {
    [Question.win]: mark("Red opens at {x}. Can blue win?"),
    [Question.reply]: mark("Red opens at {x}. Tap a reply that wins for blue."),
    [Question.opening]: mark("Tap the node where red should open."),
};
const LOSING_REPLY = mark("You replied at {node}, which ends with {score} of the {n} nodes.");
const REASONS = {
    true: mark("Blue wins by taking the largest region, which has {size} of the {n} nodes."),
    false: mark("Red wins. Blue cannot cross x, and the largest region has only {size} of the {n} nodes."),
};
const GIVEN = {
    [Question.reply]: mark("You replied at {node}."),
    [Question.opening]: mark("You opened at {node}."),
};

// The answers, by seed, are kept out of the address, where Back would undo them and a link would give them away. They
// last as long as the tab, so that the next student at a device starts afresh.
const answers = new Stored("sessionStorage", "treeduel-quiz", /** @type {[string | null, number[]][]} */ ([]));

/** @param {string | null} seed */
const answersTo = (seed) => new Map(answers.value).get(seed) ?? [];

/**
 * @param {State} state
 * @param {number} [number] from 1; the score keeps the last question on the board
 * @returns {Item}
 */
function itemOf({ quiz, question }, number = Math.min(question ?? 1, engine.quizLength)) {
    return { ...engine.question(String(quiz), number - 1), number, answer: answersTo(quiz)[number - 1] };
}

/**
 * @param {Item} item
 * @returns {number[]} the opening on the board: the question's, or else the visitor's answer
 */
function openingOf({ x, answer }) {
    return x !== NONE ? [x] : answer === undefined ? [] : [answer];
}

/** @param {Item} item */
const isRight = ({ right, answer }) => right.includes(Number(answer));

/**
 * @param {Item} item
 * @returns {HTMLElement[]}
 */
function markedParts(item) {
    const right = isRight(item);
    /** @type {import("../engine.js").Verdict & {replies: {y: number, blue: number}[]}} */
    const { outcome, blue: size, replies } = JSON.parse(engine.view(View.json));
    const node = Number(item.answer);
    const places = { node, size, n: engine.n, score: replies.find(({ y }) => y === node)?.blue ?? 0 };
    const answered = item.asked === Question.reply && !right ? LOSING_REPLY : GIVEN[item.asked];
    const given = answered ? [say(answered, places)] : [];
    const key = item.right.length > 1 ? mark("Right answers: {answers}") : mark("Right answer: {answers}");
    const sentences = [...given, say(key, { answers: rightAnswers(item) })].map((each) => make("span", each));
    const heading = make("h2", right ? `✓ ${say("Correct")}` : `✗ ${say("Not correct")}`);
    heading.dataset.right = String(right);
    return [
        make("p asked", say(WORDING[item.asked], { x: item.x })),
        heading,
        make("p given", ...sentences),
        make("div verdict", make("p", say(REASONS[`${outcome === "win"}`], places)), ...verdictParts().slice(2)),
    ];
}

/**
 * @param {State} state
 * @returns {HTMLElement[]}
 */
function scoreParts(state) {
    const items = answersTo(state.quiz).map((_, index) => itemOf(state, index + 1));
    const missed = items.filter((item) => !isRight(item));
    const buttons = missed.map(({ number }) =>
        Object.assign(make("button", String(number)), {
            value: String(number),
            ariaLabel: say("Question {number}", { number }),
        }),
    );
    const score = { right: items.length - missed.length, count: items.length };
    return [
        make("h2", say("You got {right} of {count} right.", score)),
        make("p aside", missed.length ? say("Look again at those that you missed:") : say("You missed none.")),
        make("div missed", ...buttons),
    ];
}

export class Quiz {
    id = "quiz";
    name = mark("Quiz");
    ownTree = true;
    closed = { quiz: null, question: null };

    /** @param {import("../mode.js").Page} page */
    constructor(page) {
        this.page = page;
        // Next and No take each other's place, so the second tap of two would answer a question unseen.
        part("quiz-buttons").addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
        on("answer-yes", "click", () => this.#answer(1));
        on("answer-no", "click", () => this.#answer(0));
        on("quiz-next", "click", () => this.#goTo(answersTo(page.now().quiz).length + 1));
        on("question", "click", (target) => target instanceof HTMLButtonElement && this.#goTo(Number(target.value)));
        on("quiz-new", "click", () => page.change({ quiz: freshSeed(), question: null }));
        on("quiz-play", "click", () => {
            const item = itemOf(page.now());
            const line = [...openingOf(item), ...(item.asked === Question.reply ? [Number(item.answer)] : [])];
            const side = item.asked === Question.opening ? "red" : "blue";
            page.change({ ...this.closed, root: item.root, ...playedOn(line), as: side, step: null, write: null });
        });
        on("print", "click", () => this.#offerPrinting(part("printing").hidden));
        on("printing", "submit", () => {
            this.#offerPrinting(false);
            printSheets(String(page.now().quiz), part("students").valueAsNumber);
        });
        this.#offerPrinting(false);
    }

    /** @param {boolean} offered */
    #offerPrinting(offered) {
        part("sheets").replaceChildren();
        part("printing").hidden = !offered;
        part("print").ariaExpanded = String(offered);
        if (offered) part("students").focus();
    }

    /** @param {number} question */
    #goTo(question) {
        this.page.change({ question });
        part("question").focus();
    }

    /** @param {number} answer */
    #answer(answer) {
        const { quiz } = this.page.now();
        answers.keep([...new Map(answers.value).set(quiz, [...answersTo(quiz), answer])]);
        this.page.change({});
        part("question").focus();
    }

    /** @param {State} state */
    isOpen({ quiz }) {
        return quiz !== null;
    }

    /** @type {import("../mode.js").Mode["opening"]} */
    opening = (_, last) => ({ quiz: last?.quiz ?? freshSeed(), question: last?.question ?? null });

    /**
     * No address leads past a question that is still open. Any change outdates the sheets, which the browser would print.
     * @param {State} state
     * @returns {State}
     */
    settle(state) {
        part("sheets").replaceChildren();
        const question = Math.min(state.question ?? 1, answersTo(state.quiz).length + 1);
        return { ...state, question: question > 1 ? question : null };
    }

    leave() {
        this.#offerPrinting(false);
    }

    /** @param {State} state */
    stand(state) {
        const item = itemOf(state);
        engine.standAt(item.root, openingOf(item));
    }

    /** @param {number} node */
    choose(node) {
        const { asked, x, answer } = itemOf(this.page.now());
        if (answer !== undefined) this.page.notify(say("This question is already marked."));
        else if (asked === Question.win) this.page.notify(say("Answer this question with Yes or No."));
        else if (node === x) this.page.notify(say("Node {x} is red's. Choose another.", { x }));
        else this.#answer(node);
    }

    /**
     * @param {State} state
     * @returns {import("../mode.js").Scene}
     */
    draw(state) {
        const item = itemOf(state);
        const count = engine.quizLength;
        const open = item.answer === undefined;
        const ended = Number(state.question) > count;
        const asking = [make("h2", say(WORDING[item.asked], { x: item.x }))];
        if (item.number === 1) asking.push(make("p aside", say("Both sides play as well as they can.")));
        if (fill("question", ended ? scoreParts(state) : open ? asking : markedParts(item)))
            part("question").scrollTop = 0;
        part("quiz-place").textContent = ended
            ? say("Your score")
            : say("Question {number} of {count}", { number: item.number, count });
        const more = answersTo(state.quiz).length < count;
        part("quiz-next").textContent = more ? say("Next question") : say("See the score");
        part("answer-yes").hidden = part("answer-no").hidden = !open || item.asked !== Question.win;
        part("quiz-play").hidden = part("quiz-next").hidden = open || ended;
        part("quiz-panel").classList.toggle("asking", open);
        if (open) return { style: { noSpoilers: true } };
        return { style: { scores: state.scores }, hint: item.asked === Question.reply ? item.answer : undefined };
    }
}
