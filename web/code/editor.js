// CodeMirror, set up for one draft at a time. Its colours are in code.css.
import {
    defaultKeymap,
    history,
    historyKeymap,
    indentLess,
    indentMore,
    indentWithTab,
    selectAll,
    undo,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { GRAMMARS } from "./languages.js";

const COMMANDS = { indent: indentMore, outdent: indentLess, undo, selectAll };

/** @type {import("@codemirror/state").StateEffectType<number[]>} where the faulty lines start */
const blame = StateEffect.define();
const FAULTY = Decoration.line({ class: "faulty" });
const faultyLine = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, docChanged }) {
        const effect = effects.find((each) => each.is(blame));
        if (effect) return Decoration.set(effect.value.map((start) => FAULTY.range(start)));
        return docChanged ? Decoration.none : marks;
    },
    provide: (field) => EditorView.decorations.from(field),
});

/** A new line is indented by tabs where the caret's line is, and otherwise as the first block of the code is. */
const ownIndent = indentUnit.compute(["doc", "selection"], ({ doc, selection }) => {
    const [code, line] = [doc.toString(), doc.lineAt(selection.main.head).text];
    if (/^\t/m.test(/^\s/.test(line) ? line : code)) return "\t";
    return /^( *)(?:(?:def|class) .*:(?: *#.*)?|\S.*\{)\s*\n\1( +)\S/m.exec(code)?.[2] ?? "    ";
});

/**
 * A phone's keyboard pastes by typing, so typing counts too.
 * @param {import("@codemirror/state").Transaction} edit
 * @returns {boolean} whether it puts other text in the place of more than a line, or does away with all the code
 */
function replaces(edit) {
    const { doc } = edit.startState;
    let lost = "";
    edit.changes.iterChangedRanges((from, to) => (lost += doc.sliceString(from, to)));
    const all = lost.trim() === doc.toString().trim();
    if (!lost.trim().includes("\n")) return all && edit.isUserEvent("input.paste");
    return edit.isUserEvent("input") || (all && edit.isUserEvent("delete"));
}

export class Editor {
    /** @type {Record<string, EditorState>} that of each language, with its history */
    #states = {};
    #language = "";

    /**
     * @param {HTMLElement} parent
     * @param {{edited: (code: string, replaced: boolean) => void, run: () => void}} events
     */
    constructor(parent, { edited, run }) {
        this.view = new EditorView({ parent });
        this.extensions = [
            lineNumbers(),
            history(),
            indentOnInput(),
            ownIndent,
            bracketMatching(),
            syntaxHighlighting(classHighlighter),
            faultyLine,
            keymap.of([
                { key: "Mod-Enter", run: () => (run(), true) },
                ...defaultKeymap,
                ...historyKeymap,
                indentWithTab,
            ]),
            EditorView.lineWrapping,
            EditorView.contentAttributes.of({
                id: "editor",
                tabindex: "0",
                "aria-labelledby": "write",
                "aria-describedby": "editor-keys",
            }),
            EditorView.updateListener.of(({ docChanged, state, transactions }) => {
                if (docChanged) edited(state.doc.toString(), transactions.some(replaces));
            }),
        ];
    }

    /**
     * @param {import("./languages.js").Language} language
     * @param {string} code if it differs from what that language had, Undo brings that back
     */
    show(language, code) {
        if (language !== this.#language) {
            this.#states[this.#language] = this.view.state;
            this.#language = language;
            // The caret starts on the first line that holds only an indent, as the signature's body does.
            const body = /^ +$/m.exec(code);
            const selection = { anchor: body ? body.index + body[0].length : 0 };
            const extensions = [this.extensions, GRAMMARS[language]];
            this.view.setState(this.#states[language] ?? EditorState.create({ doc: code, selection, extensions }));
        }
        const { doc } = this.view.state;
        // A selection of all the old code would become one of all the new, and the next key would wipe that out.
        if (code !== doc.toString())
            this.view.dispatch({ changes: { from: 0, to: doc.length, insert: code }, selection: { anchor: 0 } });
    }

    /** @param {number} number from 1; a parser may blame the line after the last */
    #line(number) {
        const { doc } = this.view.state;
        return doc.line(Math.max(1, Math.min(number, doc.lines)));
    }

    /** @param {number[]} lines to mark until the next edit, in their order */
    mark(...lines) {
        const starts = lines.filter(Boolean).map((line) => this.#line(line).from);
        const reveal = starts.slice(0, 1).map((start) => EditorView.scrollIntoView(start, { y: "center" }));
        this.view.dispatch({ effects: [blame.of(starts), ...reveal] });
    }

    /** @param {number} line */
    goTo(line) {
        this.view.focus();
        this.view.dispatch({ selection: { anchor: this.#line(line).to } });
        this.mark(line);
    }

    /** @param {keyof COMMANDS} name */
    press(name) {
        COMMANDS[name](this.view);
        this.view.focus();
    }
}
