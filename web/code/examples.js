// Leaving out a solution's example calls.
import { GRAMMARS, extensionOf } from "./languages.js";
import { ENTRY } from "./protocol.js";

/** @typedef {import("./languages.js").Language} Language */

const FUNCTION =
    /^(?:@.*\n)*(?:export |async )*(?:def|function) +(\w+)|^[\w. ]*?(\w+) *= *(?:function|lambda|(?:\([^()]*\)|\w+) *=>)/;
const CLASS = /^(@|(export )?class\b)/;
const BINDING = /^((export|import|from|const|let|var)\b|[\w.]+(, *[\w.]+)* *(:.+)?=(?!=))/;
const LONGEST_NAME = 80;

/**
 * An example call leaves its traces in the solution's variables, so that stale state would pass for a wrong answer.
 * @param {Language} language
 * @param {string} code
 * @returns {string} it on the same lines, less the top level's calls of the solution and what is done after them
 */
export function withoutExamples(language, code) {
    const callers = new Set([ENTRY]);
    let bare = code;
    for (let each = GRAMMARS[language].parser.parse(code).topNode.firstChild; each; each = each.nextSibling) {
        const text = code.slice(each.from, each.to);
        let calls = false;
        each.cursor().iterate(({ name, from }) => {
            const callee = name === "ArgList" && /(\w+) *$/.exec(code.slice(Math.max(0, from - LONGEST_NAME), from));
            if (callee && callers.has(callee[1])) calls = true;
        });
        const named = FUNCTION.exec(text);
        if (named && calls) callers.add(named[1] ?? named[2]);
        if (named || CLASS.test(text) || extensionOf(text)) continue;
        if (calls || (bare !== code && !BINDING.test(text)))
            bare = bare.slice(0, each.from) + text.replace(/[^\n]/g, " ") + bare.slice(each.to);
    }
    return bare;
}
