// Shows the library's SVG at a size that suits the screen, and makes its nodes usable by mouse and keyboard.

const MARGIN = 30;
const LEAST_SCALE = 0.75; // a node is then still large enough to tap
const LARGEST_SCALE = 2.4;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Element} node
 * @returns {{x: number, y: number}} the middle of its shape, in the picture's units
 */
function centreOf(node) {
    const shape = /** @type {SVGRectElement} */ (node.firstElementChild);
    return { x: shape.x.baseVal.value + shape.width.baseVal.value / 2, y: shape.y.baseVal.value };
}

export class Board {
    /**
     * @param {HTMLElement} stage
     * @param {HTMLElement} legend
     * @param {(label: string) => void} choose
     */
    constructor(stage, legend, choose) {
        this.stage = stage;
        this.legend = legend;
        this.whole = false; // show all of a large tree, however small that makes it
        /** @type {SVGElement[]} */
        this.nodes = [];
        stage.addEventListener("click", ({ target }) => {
            const label = /** @type {Element} */ (target).closest("[data-node]")?.getAttribute("data-node");
            if (label) choose(label);
        });
        stage.addEventListener("keydown", (event) => {
            const node = /** @type {SVGElement} */ (event.target);
            const chosen = event.key === "Enter" || event.key === " ";
            if (!node.dataset.node || event.altKey || !(chosen || ARROWS[event.key])) return;
            event.preventDefault();
            if (chosen) choose(node.dataset.node);
            else this.#step(node, ARROWS[event.key]);
        });
        window.addEventListener("resize", () => this.fit());
    }

    /**
     * Focuses the nearest node in a direction.
     * @param {SVGElement} from
     * @param {[number, number]} direction
     */
    #step(from, [dx, dy]) {
        const here = centreOf(from);
        const ahead = this.nodes.flatMap((node) => {
            const x = centreOf(node).x - here.x;
            const y = centreOf(node).y - here.y;
            return x * dx + y * dy > 0 ? [{ node, cost: Math.abs(x) + 1e6 * Math.abs(y) }] : [];
        });
        ahead.sort((a, b) => a.cost - b.cost)[0]?.node.focus();
    }

    /**
     * @param {string} picture SVG from the library, which holds numbers and fixed words only; or ""
     * @param {{playing: boolean, latest?: number, hint?: number}} marks
     * @returns {string} the picture's title
     */
    show(picture, { playing, latest, hint }) {
        const focused = this.nodes.find((node) => node === document.activeElement)?.dataset.node;
        const { scrollLeft, scrollTop } = this.stage;
        this.stage.innerHTML = picture;
        this.legend.replaceChildren();
        this.nodes = [...this.stage.querySelectorAll("[data-node]")].map((node) => /** @type {SVGElement} */ (node));
        const svg = this.stage.querySelector("svg");
        if (!svg) return "";

        const title = svg.querySelector("title")?.textContent ?? "";
        svg.setAttribute("role", "group");
        svg.setAttribute("aria-label", `${title}. Arrow keys go from node to node, and Enter chooses one.`);
        this.#takeLegend(svg);
        for (const part of svg.querySelectorAll("title, .card, .title, .legend")) part.remove();
        this.fit();
        this.stage.scrollTo(scrollLeft, scrollTop);

        const named = (/** @type {unknown} */ label) => this.nodes.find((node) => node.dataset.node === String(label));
        const legal = this.nodes.filter((node) => playing && node.classList.contains("legal"));
        const last = named(focused);
        const start = named(hint) ?? (last && (!playing || legal.includes(last)) ? last : legal[0]);
        const entry = start ?? named(latest) ?? this.nodes[0];
        for (const node of this.nodes) this.#describe(node, playing);
        // Tab visits every move when there are few. Otherwise it enters once, and the arrows go on from there.
        for (const node of legal.length <= 12 ? [entry, ...legal] : [entry]) node.setAttribute("tabindex", "0");
        named(hint)?.classList.add("hinted");
        named(latest)?.classList.add("latest");
        if (focused) entry.focus({ preventScroll: true });
        this.#reveal(named(hint) ?? (legal.length <= 12 ? start : undefined) ?? named(latest) ?? entry);
        return title;
    }

    /**
     * @param {SVGElement} node
     * @param {boolean} playing
     */
    #describe(node, playing) {
        const score = node.querySelector(".score")?.textContent;
        const facts = [
            `Node ${node.dataset.node}`,
            node.dataset.owner === "none" ? "uncoloured" : node.dataset.owner,
            playing && node.classList.contains("legal") && "legal move",
            node.classList.contains("best") && "best reply",
            score && `as a reply it scores ${score}`,
        ];
        node.setAttribute("role", "button");
        node.setAttribute("tabindex", "-1");
        node.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    }

    /**
     * Moves the legend out of the picture, so that it stays in view while the tree scrolls.
     * @param {SVGSVGElement} svg
     */
    #takeLegend(svg) {
        for (const key of svg.querySelectorAll(".key")) {
            const item = document.createElement("li");
            const sample = /** @type {SVGSVGElement} */ (svg.cloneNode());
            const meaning = key.querySelector(".meaning");
            meaning?.remove();
            const box = /** @type {SVGGElement} */ (key).getBBox();
            sample.setAttribute("viewBox", `${box.x + box.width / 2 - 11} ${box.y + box.height / 2 - 11} 22 22`);
            sample.setAttribute("aria-hidden", "true");
            sample.removeAttribute("aria-label");
            sample.append(key);
            item.append(sample, meaning?.textContent ?? "");
            this.legend.append(item);
        }
    }

    /** @param {Element} node */
    #reveal(node) {
        const frame = this.stage.getBoundingClientRect();
        const box = node.getBoundingClientRect();
        const dx = (box.left + box.right - frame.left - frame.right) / 2;
        const dy = (box.top + box.bottom - frame.top - frame.bottom) / 2;
        const beyond = (/** @type {number} */ offset, /** @type {number} */ room) =>
            Math.abs(offset) > room / 2 - MARGIN ? offset : 0;
        this.stage.scrollBy(beyond(dx, frame.width), beyond(dy, frame.height));
    }

    fit() {
        const svg = this.stage.querySelector("svg");
        if (!svg) return;
        svg.querySelector(".tree")?.removeAttribute("transform");
        const centres = this.nodes.map(centreOf);
        const reach = Math.max(...this.nodes.map((node) => Number(node.firstElementChild?.getAttribute("width")))) / 2;
        const left = Math.min(...centres.map(({ x }) => x));
        const width = Math.max(...centres.map(({ x }) => x)) - left + 2 * reach + MARGIN;
        const height = Math.max(...centres.map(({ y }) => y)) + 2 * MARGIN;
        const room = Math.min((this.stage.offsetWidth - 4) / width, (this.stage.offsetHeight - 4) / height);
        const scale = Math.min(LARGEST_SCALE, this.whole ? room : Math.max(room, LEAST_SCALE));
        svg.setAttribute("viewBox", `${left - reach - MARGIN / 2} ${-MARGIN / 2} ${width} ${height}`);
        svg.setAttribute("width", String(width * scale));
        svg.setAttribute("height", String(height * scale));
        this.stage.classList.toggle("large", room < LEAST_SCALE);
    }
}
