// Shows the library's SVG at a size that suits the screen, and makes its nodes usable by mouse and keyboard.
import { allow, centre, fill, inView, make, on, part, reveal, update } from "./elements.js";
import { View } from "./engine.js";
import { engine, mark, say } from "./library.js";

const LEAST_FITTED = 0.5; // below this scale, labels are too small to read,
const SCROLLING_SCALE = 0.75; // so the tree is shown at this one, and scrolls
const LARGEST_SCALE = 4;
const ZOOM_STEP = 1.4;
const USUAL_TYPE = 15;
const RIM = 40;
const SVG = "http://www.w3.org/2000/svg";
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

/** @typedef {import("./mode.js").Scene} Scene */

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
    /** @type {string[]} each node as the library wrote it */
    #sources = [];
    /** @type {number | null} the visitor's zoom, where 0 fits the whole tree */
    #zoom = null;
    #scale = 1;
    #fitting = 1; // the scale at which the whole tree is in view
    #root = "";
    #followed = ""; // the position that the view was last brought to
    /** @type {number[]} the width and height that it was drawn for */
    #room = [];

    /**
     * @param {(label: string) => void} choose
     * @param {() => void} redraw
     */
    constructor(choose, redraw) {
        this.#stage.addEventListener("click", ({ target, detail }) => {
            const node = /** @type {SVGElement | null} */ (/** @type {Element} */ (target).closest("[data-node]"));
            // A node that kept the focus after a click would keep the arrow keys too.
            if (detail) node?.blur();
            if (node) choose(String(node.dataset.node));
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
        new ResizeObserver(() => {
            if (this.#room.join() === this.#measure().join()) return;
            this.#followed = "";
            redraw();
        }).observe(this.#stage);
    }

    /** @returns {number[]} */
    #measure() {
        const { width, height } = this.#stage.getBoundingClientRect();
        return [width, height];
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
        if (!svg) return;
        const { width, height } = svg.viewBox.baseVal;
        update(svg, { width: Math.floor(width * this.#scale), height: Math.floor(height * this.#scale) });
    }

    clear() {
        this.#room = this.#measure();
        this.#root = this.#followed = "";
        this.#zoom = null;
        this.#nodes = [];
        for (const id of ["stage", "caption", "legend"]) part(id).replaceChildren();
        this.#resize();
    }

    /**
     * Draws the engine's position.
     * @param {Scene} scene
     */
    draw(scene) {
        const focused = this.#nodes.find((node) => node === document.activeElement)?.dataset.node;
        const fresh = this.#root !== engine.root;
        if (fresh) this.clear();
        this.#root = engine.root;
        this.#stage.dataset.mover = scene.mover ?? "";
        if (!engine.drawable) {
            this.#room = this.#measure();
            const places = { count: engine.n, most: engine.mostDrawn };
            return fill("stage", [
                make("p", say("{count} nodes are too many to draw or to play on. The limit is {most}.", places)),
            ]);
        }
        this.#show(scene);
        // The legend takes the lines that it needs, and so may have changed the tree's room.
        if (this.#room.join() !== this.#measure().join()) this.#show(scene);
        this.#resize();

        const legal = this.#nodes.filter((node) => scene.mover && node.classList.contains("legal"));
        const [entry, news] = this.#markNodes(scene.hint, legal, focused);
        if (focused) entry.focus({ preventScroll: true });
        if (fresh) centre(this.#stage, news);
        // The view follows the game and its own width, and otherwise stays where the visitor has scrolled it.
        const { style, mover, hint } = scene;
        const position = [engine.played.length, news.dataset.node, style.step, mover, hint, this.#room[0]].join();
        if (position !== this.#followed) this.#follow(focused ? [entry, news] : [news], legal);
        this.#followed = position;
    }

    /**
     * Brings nodes into view, the last above all, and then the nearest legal move if none can be seen.
     * @param {SVGElement[]} nodes
     * @param {SVGElement[]} legal
     */
    #follow(nodes, legal) {
        for (const node of nodes) reveal(this.#stage, node, RIM);
        if (legal.some((node) => inView(this.#stage, node))) return;
        const here = topOf(nodes[nodes.length - 1]);
        const away = (/** @type {Element} */ node) => Math.hypot(topOf(node).x - here.x, topOf(node).y - here.y);
        reveal(this.#stage, [...legal].sort((a, b) => away(a) - away(b))[0], RIM / 2);
    }

    /** @param {Scene} scene */
    #show({ style }) {
        this.#room = this.#measure();
        // On a large screen the page's type grows, and the tree with it.
        const growth = Math.max(1, parseFloat(getComputedStyle(this.#stage).fontSize) / USUAL_TYPE);
        const [width, height] = this.#room.map((pixels) => Math.max(1, Math.floor(pixels / growth)));
        const holder = document.createElement("template");
        // The SVG holds only numbers and the library's own words.
        holder.innerHTML = engine.view(View.svg, { ...style, width, height, bare: true });
        const picture = /** @type {SVGSVGElement} */ (holder.content.firstElementChild);
        const tree = /** @type {SVGElement} */ (picture.querySelector(".tree"));
        this.#fitting = (growth * width) / picture.viewBox.baseVal.width;
        part("caption").textContent = picture.querySelector("title")?.textContent ?? "";
        part("legend").replaceChildren(...this.#takeLegend(picture));

        // It is cropped to its tree, so that a zoomed one scrolls over no empty room.
        const svg =
            this.#stage.querySelector("svg") ??
            this.#stage.appendChild(/** @type {SVGSVGElement} */ (picture.cloneNode()));
        update(svg, {
            viewBox: tree.dataset.box ?? "",
            role: "group",
            "aria-label": say("The tree. Arrow keys go from node to node, and Enter chooses one."),
        });
        this.#patch(svg, tree);
    }

    /**
     * Keeps each node that has not changed: laying out their labels anew is most of the cost of a large picture.
     * @param {SVGSVGElement} svg
     * @param {SVGElement} tree its lines first, and then its nodes, always in one order
     */
    #patch(svg, tree) {
        const nodes = [.../** @type {NodeListOf<SVGElement>} */ (tree.querySelectorAll("[data-node]"))];
        const sources = nodes.map((node) => node.outerHTML);
        for (const line of svg.querySelectorAll(":scope > :not([data-node])")) line.remove();
        svg.prepend(...tree.querySelectorAll(":scope > :not([data-node])"));
        this.#nodes = nodes.map((node, index) => {
            const old = this.#nodes[index];
            if (old && sources[index] === this.#sources[index]) return old;
            if (old) old.replaceWith(node);
            else svg.append(node);
            return node;
        });
        this.#sources = sources;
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
     * @param {number | undefined} hint
     * @param {SVGElement[]} moves the legal ones, in a game
     * @param {string | undefined} focused the label that had the focus
     * @returns {[SVGElement, SVGElement]} the node where the keyboard enters, and the one that most needs to be seen
     */
    #markNodes(hint, moves, focused) {
        const latest = engine.played.at(-1);
        const named = (/** @type {unknown} */ label) => this.#nodes.find((node) => node.dataset.node === String(label));
        const legal = new Set(moves);
        const current = this.#nodes.find((node) => node.classList.contains("current"));

        // The focus stays on the node just chosen: on a legal one, a second Enter would make a move that nobody meant.
        // Tab visits every move when there are few. Otherwise it enters once, and the arrows go on from there.
        const few = legal.size <= MOST_TAB_STOPS ? [...legal] : [];
        const entry = named(focused) ?? named(hint) ?? few[0] ?? current ?? named(latest) ?? this.#nodes[0];
        for (const node of this.#nodes) {
            this.#describe(node, legal.has(node));
            update(node, { tabindex: node === entry || few.includes(node) ? 0 : -1 });
            node.classList.toggle("hinted", node.dataset.node === String(hint));
            node.classList.toggle("latest", node.dataset.node === String(latest));
        }
        return [entry, named(hint) ?? current ?? named(latest) ?? entry];
    }

    /**
     * @param {SVGElement} node
     * @param {boolean} legal
     */
    #describe(node, legal) {
        const kind = legal ? "legal" : node.classList.contains("best") ? "best" : String(node.dataset.owner);
        const score = node.querySelector(".score")?.textContent;
        const name = say(NODE_NAMES[kind], { node: String(node.dataset.node) });
        const title = node.querySelector("title") ?? node.appendChild(document.createElementNS(SVG, "title"));
        if (title.textContent !== name) title.textContent = name;
        update(node, { role: "button" });
        if (score) update(node, { "aria-description": say("After this move, blue ends with {score}.", { score }) });
    }
}
