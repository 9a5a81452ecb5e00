// Shows the library's SVG at a size that suits the screen, and makes its nodes usable by mouse and keyboard.
import { allow, centre, make, on, part, reveal } from "./elements.js";
import { View } from "./engine.js";
import { engine, mark, say } from "./library.js";

const LEAST_FITTED = 0.5; // below this scale, labels are too small to read,
const SCROLLING_SCALE = 0.75; // so the tree is shown at this one, and scrolls
const LARGEST_SCALE = 4;
const ZOOM_STEP = 1.4;
const RIM = 40;
const MOST_TAB_STOPS = 12;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const NODE_NAMES = {
    red: mark("Node {node}, red"),
    blue: mark("Node {node}, blue"),
    none: mark("Node {node}, uncoloured"),
    legal: mark("Node {node}, a legal move"),
    best: mark("Node {node}, the best reply"),
};

/** @typedef {{playing: boolean, latest?: number, hint?: number}} Marks */

/**
 * @param {Element} node
 * @returns {{x: number, y: number}} the middle of its top side, in the picture's units
 */
function topOf(node) {
    const shape = /** @type {SVGRectElement} */ (node.firstElementChild);
    return { x: shape.x.baseVal.value + shape.width.baseVal.value / 2, y: shape.y.baseVal.value };
}

export class Board {
    #stage = part("stage");
    /** @type {SVGElement[]} */
    #nodes = [];
    /** @type {number | null} the visitor's zoom, where 0 fits the whole tree */
    #zoom = null;
    #scale = 1;
    #fitting = 1; // the scale at which the whole tree is in view
    #root = "";
    #room = "";

    /**
     * @param {(label: string) => void} choose
     * @param {() => void} redraw
     */
    constructor(choose, redraw) {
        this.#stage.addEventListener("click", ({ target }) => {
            const label = /** @type {Element} */ (target).closest("[data-node]")?.getAttribute("data-node");
            if (label) choose(label);
        });
        this.#stage.addEventListener("keydown", (event) => {
            const node = /** @type {SVGElement} */ (event.target);
            const chosen = event.key === "Enter" || event.key === " ";
            if (!node.dataset.node || event.altKey || !(chosen || ARROWS[event.key])) return;
            event.preventDefault();
            if (!chosen) this.#step(node, ARROWS[event.key]);
            else if (!event.repeat) choose(node.dataset.node);
        });
        on("zoom-out", "click", () => this.#zoomTo(this.#scale / ZOOM_STEP));
        on("zoom-fit", "click", () => this.#zoomTo(0));
        on("zoom-in", "click", () => this.#zoomTo(this.#scale * ZOOM_STEP));
        new ResizeObserver(() => this.#room && this.#room !== JSON.stringify(this.#measure()) && redraw()).observe(this.#stage);
    }

    /** @returns {{width: number, height: number}} */
    #measure() {
        const { width, height } = this.#stage.getBoundingClientRect();
        return { width: Math.max(1, Math.floor(width)), height: Math.max(1, Math.floor(height)) };
    }

    /**
     * Focuses the nearest node in a direction.
     * @param {SVGElement} from
     * @param {[number, number]} direction
     */
    #step(from, [dx, dy]) {
        const here = topOf(from);
        const ahead = this.#nodes.flatMap((node) => {
            const x = topOf(node).x - here.x;
            const y = topOf(node).y - here.y;
            return x * dx + y * dy > 0 ? [{ node, cost: Math.abs(x) + 1e6 * Math.abs(y) }] : [];
        });
        const next = ahead.sort((a, b) => a.cost - b.cost)[0]?.node;
        reveal(this.#stage, next, RIM);
        next?.focus();
    }

    /**
     * Keeps the middle of the view where it is.
     * @param {number} scale
     */
    #zoomTo(scale) {
        const stage = this.#stage;
        const x = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
        const y = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
        this.#zoom = scale;
        this.#resize();
        stage.scrollTo(x * stage.scrollWidth - stage.clientWidth / 2, y * stage.scrollHeight - stage.clientHeight / 2);
    }

    #resize() {
        const svg = this.#stage.querySelector("svg");
        const wanted = this.#zoom ?? (this.#fitting < LEAST_FITTED ? SCROLLING_SCALE : 0);
        this.#scale = Math.min(LARGEST_SCALE, Math.max(this.#fitting, wanted));
        for (const id of ["zoom-out", "zoom-fit"]) allow(id, Boolean(svg) && this.#scale > this.#fitting);
        allow("zoom-in", Boolean(svg) && this.#scale < LARGEST_SCALE);
        svg?.setAttribute("width", String(Math.floor(svg.viewBox.baseVal.width * this.#scale)));
        svg?.setAttribute("height", String(Math.floor(svg.viewBox.baseVal.height * this.#scale)));
    }

    /**
     * Draws the engine's position.
     * @param {import("./engine.js").Style} style
     * @param {Marks} marks
     */
    draw(style, marks) {
        const focused = this.#nodes.find((node) => node === document.activeElement)?.dataset.node;
        const { scrollLeft, scrollTop } = this.#stage;
        const room = this.#measure();
        const fresh = this.#root !== engine.root;
        this.#room = JSON.stringify(room);
        this.#root = engine.root;
        if (fresh) this.#zoom = null;

        // The library's SVG holds only numbers and its own words.
        this.#stage.innerHTML = engine.drawable ? engine.view(View.svg, { ...style, ...room, bare: true }) : "";
        this.#nodes = [.../** @type {NodeListOf<SVGElement>} */ (this.#stage.querySelectorAll("[data-node]"))];
        const svg = this.#stage.querySelector("svg");
        part("caption").textContent = svg?.querySelector("title")?.textContent ?? "";
        part("legend").replaceChildren(...(svg ? this.#takeLegend(svg) : []));
        if (svg) this.#frame(svg);
        else this.#stage.append(make("p", say("{count} nodes are too many to draw or to play on. The limit is {most}.", { count: engine.n, most: engine.mostDrawn })));
        this.#resize();
        if (!svg) return;

        const [entry, news] = this.#markNodes(marks, focused);
        if (focused) entry.focus({ preventScroll: true });
        this.#stage.scrollTo(scrollLeft, scrollTop);
        if (fresh) centre(this.#stage, news);
        for (const node of focused ? [entry, news] : [news]) reveal(this.#stage, node, RIM);
        if (marks.hint !== undefined) news.scrollIntoView({ block: "nearest", inline: "nearest" });
    }

    /**
     * Crops the picture to its tree, so that a zoomed one scrolls over no empty room.
     * @param {SVGSVGElement} svg
     */
    #frame(svg) {
        this.#fitting = svg.width.baseVal.value / svg.viewBox.baseVal.width;
        svg.setAttribute("viewBox", svg.querySelector(".tree")?.getAttribute("data-box") ?? "");
        svg.setAttribute("role", "group");
        svg.setAttribute("aria-label", say("The tree. Arrow keys go from node to node, and Enter chooses one."));
        svg.querySelector("title")?.remove();
    }

    /**
     * Moves the legend out of the picture, so that it stays in view while the tree scrolls.
     * @param {SVGSVGElement} svg
     * @returns {HTMLElement[]}
     */
    #takeLegend(svg) {
        return [...svg.querySelectorAll(".key")].map((key) => {
            const sample = /** @type {SVGSVGElement} */ (svg.cloneNode());
            const meaning = key.querySelector(".meaning");
            meaning?.remove();
            key.removeAttribute("transform");
            sample.setAttribute("viewBox", "-13 -13 26 26");
            sample.setAttribute("aria-hidden", "true");
            sample.append(key);
            return make("li", sample, meaning?.textContent ?? "");
        });
    }

    /**
     * @param {Marks} marks
     * @param {string | undefined} focused the label that had the focus
     * @returns {[SVGElement, SVGElement]} the node where the keyboard enters, and the one that most needs to be seen
     */
    #markNodes({ playing, latest, hint }, focused) {
        const named = (/** @type {unknown} */ label) => this.#nodes.find((node) => node.dataset.node === String(label));
        const legal = new Set(this.#nodes.filter((node) => playing && node.classList.contains("legal")));
        const current = this.#nodes.find((node) => node.classList.contains("current"));
        for (const node of this.#nodes) this.#describe(node, legal.has(node));
        named(hint)?.classList.add("hinted");
        named(latest)?.classList.add("latest");

        // The focus stays on the node just chosen: on a legal one, a second Enter would make a move that nobody meant.
        // Tab visits every move when there are few. Otherwise it enters once, and the arrows go on from there.
        const few = legal.size <= MOST_TAB_STOPS ? [...legal] : [];
        const entry = named(focused) ?? named(hint) ?? few[0] ?? current ?? named(latest) ?? this.#nodes[0];
        for (const node of [entry, ...few]) node.setAttribute("tabindex", "0");
        return [entry, named(hint) ?? current ?? named(latest) ?? entry];
    }

    /**
     * @param {SVGElement} node
     * @param {boolean} legal
     */
    #describe(node, legal) {
        const kind = legal ? "legal" : node.classList.contains("best") ? "best" : String(node.dataset.owner);
        const score = node.querySelector(".score")?.textContent;
        node.setAttribute("role", "button");
        node.setAttribute("tabindex", "-1");
        node.setAttribute("aria-label", say(NODE_NAMES[kind], { node: String(node.dataset.node) }));
        if (score) node.setAttribute("aria-description", say("After this move, blue ends with {score}.", { score }));
    }
}
