// CodeMirror, set up for one draft at a time. Its colours are in code.css.
import {
    defaultKeymap,
    history,
    historyKeymap,
    indentLess,
    indentMore,
    indentWithTab,
    undo,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { GRAMMARS } from "./languages.js";

const COMMANDS = { indent: indentMore, outdent: indentLess, undo };

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} where a faulty line starts */
const blame = StateEffect.define();
const faultyLine = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, docChanged }) {
        const effect = effects.find((each) => each.is(blame));
        if (effect?.value !== undefined)
            return Decoration.set(Decoration.line({ class: "faulty" }).range(effect.value));
        return effect || docChanged ? Decoration.none : marks;
    },
    provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
    /** @type {Record<string, EditorState>} that of each language, with its history */
    #states = {};
    #language = "";

    /**
     * @param {HTMLElement} parent
     * @param {{edited: (code: string) => void, run: () => void}} events
     */
    constructor(parent, { edited, run }) {
        this.view = new EditorView({ parent });
        this.extensions = [
            lineNumbers(),
            history(),
            indentOnInput(),
            indentUnit.of("    "),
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
            EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc.toString())),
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

    /** @returns {string} the code that a paste would leave in place */
    get unselected() {
        const { state } = this.view;
        return state.sliceDoc(0, state.selection.main.from) + state.sliceDoc(state.selection.main.to);
    }

    /** @param {number} number from 1; a parser may blame the line after the last */
    #line(number) {
        const { doc } = this.view.state;
        return doc.line(Math.max(1, Math.min(number, doc.lines)));
    }

    /** @param {number} [line] to mark until the next edit */
    mark(line) {
        const start = line ? this.#line(line).from : undefined;
        const reveal = start === undefined ? [] : [EditorView.scrollIntoView(start, { y: "center" })];
        this.view.dispatch({ effects: [blame.of(start), ...reveal] });
    }

    /** @param {number} line */
    goTo(line) {
        this.view.focus();
        this.view.dispatch({ selection: { anchor: this.#line(line).to } });
        this.mark(line);
    }

    /** @param {keyof COMMANDS} name of a key that a phone's keyboard lacks */
    press(name) {
        COMMANDS[name](this.view);
        this.view.focus();
    }
}
