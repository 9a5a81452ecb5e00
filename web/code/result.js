// A finding as elements. The sentences about a solution's answers are the search's, and all that came from the solution
// is only ever text.
import { make } from "../elements.js";
import { ReportPart } from "../engine.js";
import { engine, mark, say } from "../library.js";
import { LANGUAGE_OF, NAMES, codeIn } from "./languages.js";
import { ENTRY, TIMEOUT_SECONDS } from "./protocol.js";

/** @typedef {import("./protocol.js").Ending} Ending */
/** @typedef {import("./protocol.js").Finding} Finding */
/** @typedef {{finding: Finding, code: string, showsFix?: boolean}} Result */

export const OTHER_LANGUAGES = mark("For other languages, save the code in a file and run this command: {command}");
const MOST_EARLIER_CASES = 10;
const LONGEST_LIST = 120;
const STOPPED_EARLY = mark("The code outside the function stopped early, and the rest of it was left out.");
/** @type {Record<string, string>} */
const CAUSES = {
    syntax: mark("The code has a syntax error, so nothing was run."),
    "no-entry": mark("The code has no function {name}, on its own or in a class named Solution."),
    missing: mark("The code needs a module that this page does not have."),
    python2: mark("This is Python 2, going by what follows. The page has Python 3."),
    "no-python": mark("This page has no Python."),
    failed: mark("The browser could not run the code."),
};

/**
 * @param {import("./protocol.js").Trial} trial
 * @returns {{root: string, x: number}} as the state has it
 */
export function caseOf({ root, x }) {
    return { root: JSON.stringify(root), x };
}

/**
 * @param {{root: string, x: number}} which
 * @param {import("../state.js").State} state
 * @param {string[]} [caption]
 * @returns {HTMLElement} a button that puts it on the board
 */
function caseButton({ root, x }, state, caption = []) {
    const list = root.length > LONGEST_LIST ? `${root.slice(0, LONGEST_LIST)}…` : root;
    const button = make("button case", make("code", `${list}, x = ${x}`), ...caption.map((it) => make("small", it)));
    Object.assign(button.dataset, { root, x });
    button.setAttribute("aria-current", String(root === state.root && x === state.x));
    return button;
}

/**
 * @param {Ending} ending
 * @returns {HTMLElement[]} what was thrown, and a button that goes to its line
 */
function troubleOf({ mark, message, line }) {
    const said = mark === "?" ? say("It returned {value}.", { value: message ?? "" }) : message;
    const button = make("button", say("Line {line}", { line: line ?? 0 }));
    button.dataset.line = String(line);
    const text = said ?? say("It was still running here.");
    return said || line ? [make("div trouble", line ? button : "", make("samp", text))] : [];
}

/**
 * @param {string} title
 * @param {string} [printed]
 * @returns {HTMLElement[]}
 */
function outputOf(title, printed) {
    return printed ? [make("p aside", title), make("pre", printed)] : [];
}

/**
 * @param {string} extension of the language that the code is in
 * @returns {HTMLElement[]} what to do about it
 */
function otherLanguageOf(extension) {
    const headline = make("h3", say("Nothing was tested: this is not the language that is chosen above."));
    const language = LANGUAGE_OF[extension];
    const command = `treeduel test solution.${extension}`;
    if (!language) return [headline, make("p", say(OTHER_LANGUAGES, { command }))];
    const button = make("button", say("Switch to {language}", { language: NAMES[language] }));
    button.dataset.language = language;
    return [headline, button];
}

/**
 * @param {Finding} finding
 * @returns {number[]} the lines that are proved faulty
 */
export function faultyLines({ failure }) {
    return (failure?.where?.edits ?? (failure?.where ? [failure.where] : [])).map(({ line }) => line);
}

/**
 * @param {Finding} finding
 * @returns {string} the sentence about its place, or else a question
 */
export const placeOf = ({ words }) => words[engine.languages.indexOf(engine.language)][ReportPart.place].trim();

/**
 * @param {Result} result
 * @returns {HTMLElement[]} that sentence, its lines, and the change or a button that shows it
 */
function proofOf({ finding, code, showsFix }) {
    const edits = finding.failure?.where?.edits;
    const lines = faultyLines(finding).flatMap((line, index) => {
        const old = codeIn(code).split("\n")[line - 1];
        const both = [old, ...(edits?.[index].text.split("\n").filter(Boolean) ?? [])];
        const margin = Math.min(...both.map((each) => each.search(/\S/)));
        const change = both.map((each, at) => `${at ? "+" : "-"} ${each.slice(margin)}`).join("\n");
        return troubleOf({ mark: "", line, message: showsFix ? change : old.trim() });
    });
    const button = make("button", say("Show the change"));
    button.dataset.fix = "show";
    const sentence = placeOf(finding);
    for (const line of lines) line.classList.add("proved");
    return sentence ? [make("p cause", sentence), ...lines, ...(edits && !showsFix ? [button] : [])] : [];
}

/**
 * @param {Result} result
 * @param {import("../state.js").State} state
 * @param {boolean} searching the place may still be found
 * @returns {HTMLElement[]}
 */
export function elementsOf(result, state, searching) {
    const { status, failure, ending, opening, words, only } = result.finding;
    if (ending.cause === "other-language") return otherLanguageOf(ending.message ?? "");
    if (status === "error") {
        const unknown =
            ending.mark === "!" && !ending.message
                ? mark("The code outside the function did not end within {seconds} s.")
                : mark("The code could not be tested.");
        const headline = say(CAUSES[ending.cause ?? ""] ?? unknown, { name: ENTRY, seconds: TIMEOUT_SECONDS });
        return [make("h3", headline), ...troubleOf(ending), ...outputOf(say("It printed:"), ending.printed)];
    }
    const parts = words[engine.languages.indexOf(engine.language)];
    const lines = (/** @type {number} */ part) => parts[part].split("\n").filter(Boolean);
    /** @type {(part: number, kind?: string) => HTMLElement[]} full-width punctuation takes no space after it */
    const paragraph = (part, kind = "p") =>
        parts[part]
            ? [
                  make(
                      kind,
                      lines(part)
                          .join(" ")
                          .replace(/([。？]) /g, "$1"),
                  ),
              ]
            : [];
    const captions = [ReportPart.first, ReportPart.second].map(lines);
    const [tried, earlier] = [failure ? caseOf(failure) : only, failure?.after ?? []];
    const answers = failure
        ? [...lines(ReportPart.expected), ...lines(ReportPart.got)]
        : [say("It says {answer}, rightly.", { answer: String(ending.mark === "t") })];
    // An example call that fails just as the case does has nothing to add.
    const repeats = ending.line && opening?.line === ending.line && opening.message === ending.message;
    return [
        make("h3", ...lines(ReportPart.headline)),
        ...(tried ? [caseButton(tried, state, answers), ...troubleOf(ending)] : []),
        ...paragraph(ReportPart.history),
        ...earlier.slice(0, MOST_EARLIER_CASES).map((each) => caseButton(caseOf(each), state)),
        ...(earlier.length > MOST_EARLIER_CASES ? [make("p", "…")] : []),
        ...(searching ? [] : proofOf(result)),
        ...paragraph(ReportPart.cause, "p cause"),
        ...paragraph(ReportPart.seen),
        ...(failure?.why?.cases ?? []).map((each, index) => caseButton(caseOf(each), state, captions[index])),
        ...outputOf(say("It printed:"), tried && ending.printed),
        ...(opening?.mark && !repeats ? [make("p", say(STOPPED_EARLY)), ...troubleOf(opening)] : []),
        ...outputOf(say("The code outside the function printed:"), opening?.printed),
    ];
}
