// Holds the state. A control asks for a change, the address records it, and the whole page is drawn from the result:
//
//     control --> change() --> state --> draw()
//                               ^ |
//                   follow() <- address (Back, Forward, a link)
import { addressIn, addressOf, readAddress } from "./address.js";
import { Board } from "./board.js";
import { CaseBox } from "./case_box.js";
import { Write } from "./code/mode.js";
import { OwnSteps } from "./code/own_steps.js";
import { allow, make, on, part } from "./elements.js";
import { NONE, View } from "./engine.js";
import { drawLabels } from "./fixed_words.js";
import { unfold } from "./folds.js";
import { currentAddress, record, watchHistory } from "./history.js";
import { Lesson } from "./lesson/card.js";
import { fitsLesson, openingOf } from "./lesson/steps.js";
import { engine, say } from "./library.js";
import { Algorithm } from "./modes/algorithm.js";
import { Explore } from "./modes/explore.js";
import { Play } from "./modes/play.js";
import { markOverflow } from "./overflow.js";
import { Quiz } from "./quiz/mode.js";
import { copyLink, downloadPicture } from "./sharing.js";
import { EXAMPLE, isOf, lineOf, losesMoves, opened, wholeNumber } from "./state.js";
import { Stored } from "./storage.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./mode.js").Mode} Mode */

let state = EXAMPLE;
let lastRun = "";
/** @type {Mode | undefined} whose panel is on show: none while the box holds a draft */
let shown;
/** @type {import("./engine.js").Style} of the picture on show */
let style = {};
/** The state in which each mode was left, by the id of its button. */
const places = new Stored("sessionStorage", "treeduel-places", /** @type {Record<string, State>} */ ({}));
const chosenLanguage = new Stored("localStorage", "treeduel.lang", "", { parse: String, stringify: String });

/** @type {import("./mode.js").Page} */
const page = { now: () => state, change, redraw: draw, notify };
const explore = new Explore(page);
const write = new Write(page);
/** @type {Mode[]} in the order of their buttons */
const MODES = [
    explore,
    new Algorithm(page),
    new Play(page),
    write,
    new OwnSteps(page, write),
    new Quiz(page),
];
const lesson = new Lesson(page);
const caseBox = new CaseBox({ open: openCase, divert, discarded: () => change({}), redraw: draw });
const board = new Board(choose, draw);

/**
 * @param {State} state
 * @returns {Mode}
 */
function modeOf(state) {
    return MODES.filter((mode) => mode.isOpen(state)).at(-1) ?? explore;
}

/**
 * @param {Mode[]} modes
 * @returns {Partial<State>} the changes that leave them all
 */
function closing(modes) {
    return Object.assign({}, ...modes.map(({ closed }) => closed));
}

/** @returns {string} a step of the lesson as it opens, and a mode with trees of its own, need no word of the example */
function address() {
    const opening = state.lesson && { ...state, ...openingOf(state.lesson) };
    if (opening && addressOf(opening) === addressOf(state)) return addressOf(state, ["root", "x", "as", "step"]);
    const idle = modeOf(state).ownTree && isOf(state, EXAMPLE) && state.moves.length === 0;
    return addressOf(state, idle ? ["root", "x"] : []);
}

/**
 * @param {string} sentence
 * @param {State} [before] to offer back
 */
function notify(sentence, before) {
    part("notice").textContent = sentence;
    part("restore").hidden = !before;
    part("restore").onclick = () => change({ ...before });
}

function draw() {
    const wanted = [state.lang ?? "", chosenLanguage.value, ...navigator.languages];
    engine.language = wanted.map((tag) => engine.languageOf(tag)).find(Boolean) ?? engine.languages[0];
    drawLabels();
    caseBox.draw(state);

    const mode = modeOf(state);
    const next = caseBox.drafting ? undefined : mode.needsX && state.x === null ? explore : mode;
    if (next !== shown) shown?.leave?.();
    shown = next;
    if (shown?.stand) shown.stand(state);
    else engine.standAt(state.root, lineOf(state).slice(0, 1));

    document.body.dataset.mode = shown?.id ?? "waiting";
    document.body.classList.toggle("large", Boolean(shown?.large));
    document.body.classList.toggle("own-tree", Boolean(shown?.ownTree));
    part("waiting").hidden = Boolean(shown);
    for (const each of MODES.filter(({ borrows }) => !borrows)) {
        part(`${each.id}-panel`).hidden = each.id !== (shown?.borrows?.panel ?? shown?.id);
        part(each.id).setAttribute("aria-pressed", String(each.id === (mode.borrows?.button ?? mode.id)));
        allow(each.id, Boolean(shown) && (engine.drawable || !each.needsPicture));
    }
    allow("share", Boolean(shown));
    allow("download", Boolean(shown) && engine.drawable);
    part("stage").inert = part("choose").inert = !shown;
    part("choose").hidden = Boolean(shown && !shown.choose);

    const taught = lesson.draw(state, Boolean(shown));
    const scene = shown?.draw(state) ?? { style: { noSpoilers: true } };
    style = { ...scene.style, ...taught };
    part("scores").checked = state.scores;
    part("scores").disabled = Boolean(shown) && style.scores === undefined;
    if (caseBox.refused) board.clear();
    else board.draw({ ...scene, style });
    markOverflow();
}

/**
 * @param {State} next
 * @param {string} run
 */
function become(next, run) {
    const left = modeOf(state);
    if (left !== modeOf(next) && !state.lesson)
        places.keep({ ...places.value, [left.borrows?.button ?? left.id]: state });
    const step = fitsLesson(next) ? next.lesson : null;
    lesson.moved(state.lesson, step);
    state = { ...(modeOf(next).settle?.(next) ?? next), lesson: step };
    lastRun = run;
    notify("");
    part("share-notice").textContent = "";
}

/** @type {import("./mode.js").Page["change"]} */
function change(changes, run = "") {
    const before = state;
    const fresh = !run || run !== lastRun;
    become({ ...state, ...changes }, run);
    // The example, which stands in for the tree of a broken address, must not take that address's place.
    if (!caseBox.holdsAddress) record(address(), fresh);
    draw();
    offerBack(before);
}

/** @param {State} before */
function offerBack(before) {
    if (losesMoves(before, state) && !before.lesson) notify(say("The earlier game is set aside."), before);
}

/** @param {string} [usual] stands for an empty address */
function follow(usual = "") {
    const found = readAddress(currentAddress() || usual);
    become(found.state, "");
    caseBox.reset(state, found.remarks, found.unread);
    // An address with a bad field stays until the next change, so that it can be mended.
    if (found.remarks.length === 0) record(address(), false);
    draw();
}

/**
 * @param {import("./engine.js").Case} found
 * @param {boolean} [unfinished] whether the box should stay open
 */
function openCase(found, unfinished = false) {
    const leaving = closing(MODES.filter(({ ownTree }) => ownTree));
    if (!unfinished) unfold(null);
    // A case is not opened in a mode that only the lesson chose.
    if (state.lesson) change({ ...opened(EXAMPLE, found), lesson: null });
    else change({ ...(isOf(state, found) ? {} : opened(state, found)), ...leaving });
}

/**
 * @param {string} text that was pasted or loaded
 * @returns {boolean} whether it was no case, but a link to the page or a solution, and has been taken
 */
function divert(text) {
    if (!write.paste(text)) {
        const before = state;
        const link = addressIn(text);
        if (!link) return false;
        record(link, true);
        follow();
        offerBack(before);
    }
    unfold(null);
    return true;
}

/** @param {string} label of a node that was tapped or typed */
function choose(label) {
    const node = wholeNumber(label);
    if (node === null || engine.stepOf(node) === 0) notify(say("No node has the label “{text}”.", { text: label }));
    else shown?.choose?.(node);
}

for (const mode of MODES.filter(({ borrows }) => !borrows)) {
    part("modes").append(Object.assign(make("button"), { id: mode.id }));
    part(mode.id).dataset.say = mode.name;
    on(mode.id, "click", () => {
        const [before, now] = [state, modeOf(state)];
        if (mode === now) return;
        // From a mode that borrows it, the button leads to its own.
        const last = now.borrows?.button === mode.id ? undefined : places.value[mode.id];
        const { uncovered } = lesson;
        change({ ...uncovered, ...closing(MODES), ...mode.opening(uncovered, last) });
        lesson.offerBack(before);
    });
}
on("scores", "change", () => change({ scores: part("scores").checked }));
on("language", "change", () => {
    // The choice becomes the default, so the entry that Back returns to has to name the language that it had.
    state = { ...state, lang: engine.language };
    if (!caseBox.holdsAddress) record(address(), false);
    chosenLanguage.keep(part("language").value);
    change({ lang: part("language").value });
});
on("share", "click", () => copyLink(address()));
on("download", "click", () => downloadPicture(engine.view(View.svg, style)));
on("choose", "submit", () => {
    const label = part("node").value.trim();
    part("node").value = "";
    if (label) choose(label);
});
on("random", "submit", () => {
    const n = part("size").valueAsNumber;
    const made = engine.generate(n, Number(part("shape").value), Math.random() * 2 ** 32);
    const playing = modeOf(state) instanceof Play && n <= engine.mostDrawn && !state.lesson;
    caseBox.reset(state);
    if (!playing) return openCase(made);
    unfold(null);
    // A player stays in play, with x to choose unless they are blue.
    change({ ...opened(state, state.as === "blue" ? made : { ...made, x: NONE }), as: state.as });
});

// Where the arrow keys have no other job, they step through a review or the algorithm.
document.addEventListener("keydown", (event) => {
    const button = shown?.arrows?.(state)?.[["ArrowLeft", "ArrowRight"].indexOf(event.key)];
    const target = /** @type {Element} */ (event.target);
    const taken = target.closest("input:not([type=checkbox]), textarea, select, [contenteditable], [data-node]");
    if (!button || taken || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    part(button).click();
});

watchHistory(follow);
follow(lesson.address);
