// The words that stand still on the page, by the id of their element.
import { part } from "./elements.js";
import { engine, mark, say } from "./library.js";

/** @typedef {Record<string, Record<string, string>>} Labels by property, and then by id */

/** @type {Labels} */
const LABELS = {
    textContent: {
        subtitle: mark("The Binary Tree Coloring Game"),
        "rules-title": mark("The rules"),
        "rule-open": mark("Red colours node x. Then blue colours any other node."),
        "rule-turns": mark(
            "Red first, each in turn colours a free neighbour of their own nodes, or passes if there is none.",
        ),
        "rule-end": mark("When neither can move, the one with more nodes wins. Can blue force a win?"),
        share: mark("Copy link"),
        download: mark("Download SVG"),
        "case-label": mark("Paste a case"),
        load: mark("Load"),
        "size-label": mark("Nodes"),
        "shape-label": mark("Shape"),
        "shape-random": mark("any shape"),
        "shape-complete": mark("complete"),
        "shape-path": mark("zigzag"),
        "shape-comb": mark("two arms"),
        "shape-left": mark("chain"),
        generate: mark("Random tree"),
        "open-source": mark("Tree"),
        "open-menu": mark("Menu"),
        restore: mark("Bring it back"),
        blue: mark("Play blue"),
        red: mark("Play red"),
        both: mark("Two people"),
        "scores-label": mark("Scores"),
        go: mark("Go"),
        "zoom-fit": mark("Fit"),
        waiting: mark("The text in the box is not loaded, so there is no verdict."),
        hint: mark("Hint"),
        undo: mark("Undo"),
        restart: mark("Restart"),
        "open-review": mark("Review"),
        "play-on": mark("Play on from here"),
        "costly-title": mark("Moves that cost nodes"),
        "every-title": mark("Every move"),
        "run-to-x": mark("Run to x"),
        "open-code": mark("Code and stack"),
        "code-title": mark("The code"),
        "stack-title": mark("The stack, newest call first"),
    },
    ariaLabel: {
        language: mark("Language"),
        modes: mark("What to do"),
        sides: mark("Your side"),
        legend: mark("Key to the picture"),
        node: mark("The label of a node"),
        "zoom-out": mark("Zoom out"),
        "zoom-in": mark("Zoom in"),
        previous: mark("Previous move"),
        next: mark("Next move"),
        "step-back": mark("Previous step"),
        "step-on": mark("Next step"),
        slider: mark("The step of the algorithm"),
    },
    placeholder: { node: mark("Node") },
};

/** @param {Labels} labels of a mode, which gives them before the first drawing */
export function addLabels(labels) {
    for (const [property, more] of Object.entries(labels)) LABELS[property] = { ...LABELS[property], ...more };
}

/** Each language is listed under its own name. */
export function listLanguages() {
    for (const code of engine.languages)
        part("language").append(
            Object.assign(new Option(engine.translate(mark("English"), code), code), { lang: code }),
        );
}

export function drawLabels() {
    if (document.documentElement.dataset.labelled === engine.language) return;
    document.documentElement.dataset.labelled = engine.language;
    document.documentElement.lang = engine.language.replace("_", "-");
    document.title = `treeduel · ${say("The Binary Tree Coloring Game")}`;
    part("language").value = engine.language;
    for (const [property, labels] of Object.entries(LABELS))
        for (const [id, english] of Object.entries(labels)) Object.assign(part(id), { [property]: say(english) });
}
