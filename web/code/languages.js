// The languages of the editor, and how a pasted solution is known.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { ENTRY } from "./protocol.js";

/** @typedef {"javascript" | "python"} Language */

export const GRAMMARS = { javascript: javascriptLanguage, python: pythonLanguage };
export const TEMPLATES = {
    javascript: `function ${ENTRY}(root, n, x) {\n    \n}\n`,
    python: `class Solution:\n    def ${ENTRY}(self, root, n, x):\n        \n`,
};

/** How each language defines the judge's function, and not calls it; by the extension that `treeduel test` knows. */
const DEFINITIONS = Object.entries({
    py: String.raw`\bdef +${ENTRY}\s*\(`,
    rb: String.raw`\bdef +btree_game_winning_move`,
    rs: String.raw`\bfn +btree_game_winning_move`,
    go: String.raw`\bfunc +${ENTRY}\(\w+ +\*`,
    kt: String.raw`\bfun +${ENTRY}`,
    php: String.raw`\bfunction +${ENTRY}\s*\([^)]*[$]`,
    java: String.raw`\bboolean +${ENTRY}`,
    cs: String.raw`\bbool +BtreeGameWinningMove`,
    c: String.raw`\bbool\s+${ENTRY}\s*\(\s*struct`,
    cpp: String.raw`\bbool\s+${ENTRY}`,
    ts: String.raw`${ENTRY}[\s=]*(function\s*)?\(\s*\w+\s*:\s*(TreeNode\s*[|,]|any\b)`,
    js: String.raw`\bfunction +${ENTRY}|\b${ENTRY}\s*[=:]\s*(function|\()|^\s*${ENTRY}\s*\([\w\s,]*\)\s*\{`,
}).map(([extension, pattern]) => ({ extension, pattern: new RegExp(pattern, "m") }));

/** @type {Record<string, Language | undefined>} */
export const LANGUAGE_OF = { js: "javascript", py: "python" };

/**
 * @param {string} text
 * @returns {string | undefined} the extension of the language in which it defines a solution
 */
export function extensionOf(text) {
    return DEFINITIONS.find(({ pattern }) => pattern.test(text))?.extension;
}

/**
 * @param {string} text
 * @returns {boolean} whether it starts as code does, and not as an article that quotes some
 */
export function startsAsCode(text) {
    const opening =
        /^\s*(\/|[#@<"'\x60]|[\w.]+ *=|(class|def|import|from|function|var|let|const|public|package|using)\b)/;
    return opening.test(text);
}

/**
 * @param {string} text as copied from a chat or a web page
 * @returns {string} its code: the fenced block that defines the solution, if there is one
 */
export function codeIn(text) {
    const fenced = /^```.*\r?\n([^]*?)^```/gm;
    const blocks = [...text.matchAll(fenced)].map(([, block]) => block).filter(extensionOf);
    // Web pages indent with no-break spaces, which Python refuses.
    return (blocks.length === 1 ? blocks[0] : text).replace(/^[ \u00a0]+/gm, (indent) => " ".repeat(indent.length));
}
