// The panel for exploring: who wins after x, and why.
import { fill, make } from "./elements.js";
import { View } from "./engine.js";
import { engine, mark, say } from "./library.js";

const REGIONS = { parent: mark("parent side"), left: mark("left"), right: mark("right") };
const SHARES = {
    win: mark("more than half of {n}"),
    draw: mark("exactly half of {n}"),
    loss: mark("the largest, but under half of {n}"),
};

/** @returns {HTMLElement[]} */
function verdictParts() {
    const { outcome, regions, blue } = engine.verdict();
    const rows = Object.entries(REGIONS).map(([region, name]) =>
        make(
            "tr",
            make("th", make(`span swatch ${region}`), say(name)),
            make("td", String(regions[region])),
            make("td", regions[region] === blue ? say(SHARES[outcome], { n: engine.n }) : ""),
        ),
    );
    const [headline, ...sentences] = engine.view(View.verdict, { bare: true }).trimEnd().split("\n");
    const paragraphs = sentences.map((sentence) => make("p", sentence));
    return [
        make(`h2 ${outcome}`, headline),
        ...paragraphs.slice(0, 1),
        ...(engine.n > 1 ? [make("table", ...rows)] : []),
        ...paragraphs.slice(1),
        make("p aside", say("Click a node to move x there, or type its label.")),
    ];
}

export function drawVerdict() {
    fill(
        "verdict",
        engine.played.length
            ? verdictParts()
            : [make("h2", say("Where will red open?")), make("p aside", say("Click a node, or type its label."))],
    );
}
