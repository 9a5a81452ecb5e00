// Holds the state. A control asks for a change, the address records it, and the whole page is drawn from the result:
//
//     control --> change() --> state --> draw()
//                               ^ |
//                   follow() <- address (Back, Forward, a link)
import { addressOf, readAddress } from "./address.js";
import { AlgorithmPanel } from "./algorithm_panel.js";
import { Board } from "./board.js";
import { CaseBox } from "./case_box.js";
import { allow, on, part } from "./elements.js";
import { Player, View } from "./engine.js";
import { drawLabels, listLanguages } from "./fixed_words.js";
import { GamePanel } from "./game_panel.js";
import { currentAddress, record, watchHistory } from "./history.js";
import { engine, say } from "./library.js";
import { copyLink, downloadPicture } from "./sharing.js";
import {
    EXAMPLE,
    dealt,
    enter,
    inGame,
    inReview,
    modeOf,
    opened,
    playedOn,
    settled,
    shownOf,
    wholeNumber,
} from "./state.js";
import { drawVerdict } from "./verdict_panel.js";

/** @type {Record<string, Partial<import("./state.js").State>>} what each mode's button changes: never the moves */
const MODES = {
    explore: { as: "nobody", at: null, step: null },
    algorithm: { step: 1 },
    blue: { as: "blue", step: null },
    red: { as: "red", step: null },
    both: { as: "both", step: null },
};
const COLOURS = { [Player.red]: "red", [Player.blue]: "blue" };

let state = EXAMPLE;
let hinting = false;
let lastRun = "";

const caseBox = new CaseBox((found) => change(opened(state, found)), draw);
const board = new Board(choose, draw);
const gamePanel = new GamePanel(() => state, change);
const algorithmPanel = new AlgorithmPanel(() => state, change);

/** @returns {string} the id of the panel on show */
function currentPanel() {
    if (caseBox.drafting) return "waiting";
    return inGame(state) ? "game" : state.step !== null && state.x !== null ? "search" : "verdict";
}

/** @returns {import("./engine.js").Style} */
function pictureStyle() {
    if (caseBox.drafting) return { noSpoilers: true };
    if (currentPanel() === "search") return { step: state.step ?? 0 };
    const scoreMoves = inGame(state) || state.x === null;
    return { scores: state.scores, scoreMoves, noSpoilers: inGame(state) && !inReview(state) };
}

function draw() {
    const preferred = navigator.languages.map((tag) => engine.languageOf(tag)).find(Boolean);
    engine.language = state.lang ?? preferred ?? engine.languages[0];
    enter(state);
    drawLabels();
    caseBox.draw(state);

    const panel = currentPanel();
    const live = panel !== "waiting";
    const { turn, hint } = engine.position();
    document.body.dataset.panel = panel;
    document.body.dataset.turn = (panel === "game" && COLOURS[turn]) || "";
    for (const id of ["waiting", "verdict", "game", "search"]) part(id).hidden = id !== panel;
    for (const mode of Object.keys(MODES)) {
        part(mode).setAttribute("aria-pressed", String(mode === modeOf(state)));
        allow(mode, live && (mode === "explore" || engine.drawable));
    }
    allow("share", live);
    allow("download", live && engine.drawable);
    part("stage").inert = part("choose").inert = !live;
    part("scores").checked = state.scores;
    part("scores").disabled = panel === "search";

    if (panel === "verdict") drawVerdict();
    if (panel === "game") gamePanel.draw(state, hinting);
    if (panel === "search") algorithmPanel.draw(state.step ?? 1, state.code);
    else algorithmPanel.pause();
    board.draw(pictureStyle(), {
        playing: panel === "game",
        latest: engine.played.at(-1),
        hint: hinting ? hint : undefined,
    });
}

/**
 * @param {import("./state.js").State} next
 * @param {string} run see `change`
 */
function become(next, run) {
    state = settled(next);
    hinting = false;
    lastRun = run;
    part("notice").textContent = part("share-notice").textContent = "";
    if (run !== "play") algorithmPanel.pause();
}

/**
 * @param {Partial<import("./state.js").State>} changes
 * @param {string} [run] names a run of small changes, as of a slider, that Back undoes as one
 */
function change(changes, run = "") {
    const fresh = !run || run !== lastRun;
    become({ ...state, ...changes }, run);
    record(addressOf(state), fresh);
    draw();
}

function follow() {
    const found = readAddress(currentAddress());
    become(found.state, "");
    caseBox.reset(state, found.remarks, found.unread);
    // A broken address stays until the next change, so that it can be mended.
    if (found.remarks.length === 0) record(addressOf(state), false);
    draw();
}

/**
 * A node was clicked or typed. That moves x, makes a move, or goes to its step of the algorithm.
 * @param {string} label
 */
function choose(label) {
    const node = wholeNumber(label);
    const step = node === null ? 0 : engine.stepOf(node);
    if (node === null || step === 0) {
        part("notice").textContent = say("No node has the label “{text}”.", { text: label });
    } else if (currentPanel() === "search") {
        change({ step });
    } else if (!inGame(state)) {
        change(node === state.x ? {} : playedOn([node]));
    } else {
        const line = [...shownOf(state), node];
        if (engine.standAt(state.root, line) === line.length) change(playedOn(line));
        else part("notice").textContent = engine.view(View.refusal);
    }
}

for (const [mode, changes] of Object.entries(MODES)) on(mode, "click", () => mode === modeOf(state) || change(changes));
on("scores", "change", () => change({ scores: part("scores").checked }));
on("language", "change", () => change({ lang: part("language").value }));
on("share", "click", () => copyLink(addressOf(state)));
on("download", "click", () => downloadPicture(engine.view(View.svg, pictureStyle())));
on("hint", "click", () => {
    hinting = true;
    part("notice").textContent = "";
    draw();
});
on("choose", "submit", () => {
    const label = part("node").value.trim();
    part("node").value = "";
    if (label) choose(label);
});
on("random", "submit", () => {
    const n = part("size").valueAsNumber;
    const made = engine.generate(n, Number(part("shape").value), Math.random() * 2 ** 32);
    caseBox.reset(state);
    change(n <= engine.mostDrawn ? dealt(state, made) : opened(state, made));
});

// Where the arrow keys have no other job, they step through a review or the algorithm.
document.addEventListener("keydown", (event) => {
    const direction = ["ArrowLeft", "ArrowRight"].indexOf(event.key);
    const taken = /** @type {Element} */ (event.target).closest("input, textarea, select, #stage, #code");
    if (direction < 0 || taken || event.altKey || event.metaKey || event.ctrlKey) return;
    if (currentPanel() === "search") part(["step-back", "step-on"][direction]).click();
    if (currentPanel() === "game" && inReview(state)) part(["previous", "next"][direction]).click();
});

const wide = matchMedia("(min-width: 900px)");
const unfoldRules = () => part("rules").toggleAttribute("open", wide.matches);
wide.addEventListener("change", unfoldRules);
unfoldRules();
listLanguages();
watchHistory(follow);
follow();
