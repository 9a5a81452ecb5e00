// Explore: who wins after x, and why.
import { fill, make } from "../elements.js";
import { View } from "../engine.js";
import { engine, mark, say } from "../library.js";
import { playedOn } from "../state.js";

/** @typedef {import("../state.js").State} State */

const REGIONS = { parent: mark("parent side"), left: mark("left"), right: mark("right") };
const SHARES = {
    win: mark("more than half of {n}"),
    draw: mark("exactly half of {n}"),
    loss: mark("the largest, but under half of {n}"),
};

/** @returns {HTMLElement[]} who wins, and then why */
export function verdictParts() {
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
        ...paragraphs.slice(1, 2),
        ...(engine.n > 1 ? [make("p", say("Blue gets all of a region by taking x's neighbour in it."))] : []),
        ...paragraphs.slice(2),
    ];
}

export class Explore {
    id = "explore";
    name = mark("Explore");

    /** @param {import("../mode.js").Page} page */
    constructor(page) {
        this.page = page;
    }

    isOpen() {
        return true;
    }

    opening() {
        return { as: "nobody", at: null };
    }

    /** @param {number} node */
    choose(node) {
        this.page.change(node === this.page.now().x ? {} : playedOn([node]));
    }

    /**
     * @param {State} state
     * @returns {import("../mode.js").Scene}
     */
    draw({ x, scores }) {
        const asking = [
            make("h2", say("Where will red open?")),
            make("p aside", say("Click a node, or type its label.")),
        ];
        const moving = make("p aside", say("Click a node to move x there, or type its label."));
        fill("verdict", x === null ? asking : [...verdictParts(), moving]);
        return { style: { scores, scoreMoves: x === null } };
    }
}
