// The box that shows the case and takes another, and the remarks under it. Text that is typed or refused is a draft:
// no part of the state, and while there is one the page shows no verdict.
import { fill, make, on, part } from "./elements.js";
import { Layout, NONE } from "./engine.js";
import { engine, mark, say } from "./library.js";
import { remarksOn, remarksOnX, sentenceOf, spanAt } from "./refusals.js";
import { plainDigits } from "./state.js";

const LONGEST_QUOTE = 40;
const LONGEST_PIECE = 40;
const LAYOUT_OFFERS = {
    [Layout.level]: mark("Read it row by row (level order)"),
    [Layout.preorder]: mark("Read it as node, left, right (preorder)"),
    [Layout.heap]: mark("Read it with a slot for every child of a hole (heap order)"),
};

/**
 * @param {string} text
 * @returns {boolean} whether it is an item or two, to go in at the caret, and so cannot be meant as a case
 */
function isPiece(text) {
    return (
        text.length <= LONGEST_PIECE &&
        /^[\s,]*([nx]\s*=\s*)?(-?\d+|null|none|nil)([\s,]+([nx]\s*=\s*)?\w+)?[\s,]*$/i.test(text)
    );
}

/**
 * @param {import("./refusals.js").Remark} remark
 * @returns {HTMLElement}
 */
function paragraphOf({ english = "", places = {}, says, where }) {
    const quote = [...String(places.text ?? "")];
    const text = quote.slice(0, LONGEST_QUOTE).join("") + (quote.length > LONGEST_QUOTE ? "…" : "");
    const paragraph = make("p", says ? sentenceOf(says[engine.language]) : say(english, { ...places, text }));
    if (where)
        paragraph.prepend(
            make("b", say("Line {line}, column {column}", { line: where.line, column: where.column })),
            " ",
        );
    return paragraph;
}

/**
 * @typedef {object} Owner
 * @property {(found: import("./engine.js").Case, unfinished: boolean) => void} open `unfinished` if x may yet be typed
 * @property {(text: string) => boolean} divert takes a text that is no case, and says whether it did
 * @property {() => void} discarded
 * @property {() => void} redraw
 */

export class CaseBox {
    #box = part("case");
    #shown = ""; // the state's case, as the box writes it
    #loaded = ""; // the text that the state's case came from
    /** @type {string | undefined} the text at whose end Enter was pressed, until the next edit */
    #ended;
    refused = false;
    holdsAddress = false; // whether the draft began as the tree of a broken address
    /** @type {import("./refusals.js").Remark[]} */
    #remarks = [];

    /** @param {Owner} owner */
    constructor(owner) {
        this.owner = owner;
        document.addEventListener("paste", (event) => this.#paste(event));
        // A phone's keyboard gives its clipboard as typing, with no paste event.
        this.#box.addEventListener("beforeinput", ({ inputType, data }) => {
            if (inputType === "insertText" && /\[.+\]/s.test(data ?? "")) this.#box.select();
            if (!this.#continues() || !/^insert(Text|FromPaste)$/.test(inputType)) this.#ended = undefined;
        });
        this.#box.addEventListener("compositionstart", () => this.#continues() && this.#startLine());
        this.#box.addEventListener("input", (event) => this.#edited(/** @type {InputEvent} */ (event).inputType));
        this.#box.addEventListener("keydown", (event) => {
            if (event.isComposing) return;
            if (event.key === "Escape") this.#discard();
            if (event.key !== "Enter" || event.shiftKey) return;
            event.preventDefault();
            this.#load(Layout.default, this.#box.selectionStart === this.#box.value.length);
        });
        on("paste", "submit", () => this.#load());
        on("discard", "click", () => this.#discard());
        on("layouts", "click", ({ dataset }) => dataset.layout && this.#load(Number(dataset.layout)));
    }

    /** @returns {boolean} */
    get drafting() {
        return this.refused || this.#box.value !== this.#loaded;
    }

    /** @returns {boolean} whether what comes now follows an Enter at the end of the text */
    #continues() {
        return this.#box.value === this.#ended && this.#box.selectionStart === this.#ended.length;
    }

    /** Enter never edits the text, but it also parts the lines of a case: so the break comes with the next line. */
    #startLine() {
        const { value } = this.#box;
        if (this.#ended && value.startsWith(this.#ended))
            this.#box.value = `${this.#ended}\n${value.slice(this.#ended.length)}`;
        this.#ended = undefined;
    }

    /** @param {ClipboardEvent} event */
    #paste(event) {
        const text = event.clipboardData?.getData("text/plain") ?? "";
        // The editor has made its change by now, and the target may be text that it has taken out of the page.
        const editing = event.composedPath().includes(part("editor-frame"));
        if (editing || !text.trim() || isPiece(plainDigits(text))) return;
        if (this.#diverted(text)) return event.preventDefault();
        // The browser's own paste then replaces all, and its Undo brings the old text back.
        if (event.target === this.#box) return this.#box.select();
        event.preventDefault();
        this.#box.value = text;
        this.#load();
    }

    /**
     * @param {string} text
     * @returns {boolean} whether it was taken as something other than a case, which ends any draft and its remarks
     */
    #diverted(text) {
        const remarks = this.#remarks;
        if (!this.owner.divert(text)) return false;
        // A link brings remarks of its own.
        if (this.#remarks === remarks) this.#discard();
        return true;
    }

    /** @param {string} how */
    #edited(how) {
        this.#startLine();
        if (how === "insertFromPaste") return this.#load();
        const text = plainDigits(this.#box.value);
        const reading = this.refused ? engine.read(text) : null;
        this.refused = this.holdsAddress || (reading?.first.kind === "fault" && this.#box.value !== this.#loaded);
        this.#remarks = reading?.first.kind === "fault" && this.refused ? remarksOn(reading) : [];
        this.owner.redraw();
    }

    /**
     * @param {number} [layout] holds for this reading only
     * @param {boolean} [endsLine] whether another line may follow, so that the caret must stay
     */
    #load(layout = Layout.default, endsLine = false) {
        if (this.#box.value !== this.#loaded && this.#diverted(this.#box.value)) return;
        const text = plainDigits(this.#box.value);
        const reading = engine.read(text, layout);
        const { first } = reading;
        const focused = part("remarks").contains(document.activeElement);
        this.#remarks = [...remarksOn(reading, layout), ...remarksOnX(first, text)];
        this.refused = first.kind === "fault";
        if (first.kind === "case") {
            // A list in another layout is written anew, since its text would read as another tree.
            this.#box.value = this.#loaded = layout === Layout.default ? text : this.#textOf(first);
            this.#shown = this.#textOf(first);
            this.holdsAddress = false;
            this.owner.open(first, endsLine && first.x === NONE);
        } else {
            this.owner.redraw();
        }
        this.#ended = endsLine ? this.#box.value : undefined;
        const where = this.refused && !endsLine && this.#remarks[0].where;
        if (where) {
            this.#box.blur(); // on getting the focus, a box scrolls to its selection
            this.#box.setSelectionRange(...spanAt(text, where));
        }
        if (where || (focused && this.#box.offsetParent)) this.#box.focus();
    }

    #discard() {
        const focused = part("remarks").contains(document.activeElement);
        const { holdsAddress } = this;
        this.#box.value = this.#loaded;
        this.refused = this.holdsAddress = false;
        this.#remarks = [];
        if (holdsAddress) this.owner.discarded();
        else this.owner.redraw();
        if (focused) part(part("load").offsetParent ? "load" : "open-source").focus();
    }

    /**
     * @param {{root: string, x: number | null}} found
     * @returns {string}
     */
    #textOf({ root, x }) {
        return x === null || x === NONE ? `root = ${root}` : `root = ${root}, x = ${x}`;
    }

    /**
     * Forgets any draft, and shows a state's case.
     * @param {import("./state.js").State} state
     * @param {import("./refusals.js").Remark[]} [remarks]
     * @param {string | null} [unread] a text to hold as a refused draft
     */
    reset(state, remarks = [], unread = null) {
        this.#shown = this.#loaded = this.#textOf(state);
        this.#box.value = unread ?? this.#shown;
        this.refused = this.holdsAddress = unread !== null;
        this.#remarks = unread ? [...remarks, ...remarksOn(engine.read(unread))] : remarks;
    }

    /** @param {import("./state.js").State} state */
    draw(state) {
        if (this.#textOf(state) !== this.#shown) this.reset(state);
        const typed = this.drafting && this.#remarks.length === 0;
        const remarks = typed ? [{ english: mark("Press Enter or Load to see this case.") }] : this.#remarks;
        const offers = remarks
            .flatMap(({ layouts = [] }) => layouts)
            .map((layout) => {
                const button = make("button", say(LAYOUT_OFFERS[layout]));
                button.dataset.layout = String(layout);
                return button;
            });
        this.#box.setAttribute("aria-invalid", String(this.refused));
        part("remarks").className = this.refused ? "refused" : remarks.length ? "noted" : "";
        const dropping = this.holdsAddress ? mark("Show the example") : mark("Discard this text");
        part("discard").textContent = say(this.drafting ? dropping : mark("Close"));
        fill("case-notice", remarks.map(paragraphOf));
        fill("layouts", offers);
    }
}
