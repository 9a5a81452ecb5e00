// The languages of the editor, and how a solution and its language are known.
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

export const NAMES = { javascript: "JavaScript", python: "Python" };
/** @type {Record<string, Language | undefined>} */
export const LANGUAGE_OF = { js: "javascript", py: "python" };

/**
 * @param {string} text
 * @returns {string | undefined} the extension of the language in which it defines a solution, outside its comments
 */
export function extensionOf(text) {
    const code = text.replace(/^[ \t]*(\/\/|#|\* ).*/gm, "");
    return DEFINITIONS.find(({ pattern }) => pattern.test(code))?.extension;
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
 * @returns {string} its code, on the same lines: the fenced block that defines the solution, if there is one, with no
 *     unseen characters and no indent that all its lines share
 */
export function codeIn(text) {
    const plain = text.replace(/\r\n?/g, "\n").replace(/\p{Cf}/gu, "").replace(/\p{Zs}/gu, " ");
    const blocks = [...plain.matchAll(/^ *```.*\n([^]*?)^ *```/gm)].filter(([, block]) => extensionOf(block));
    const above = blocks.length === 1 ? plain.slice(0, blocks[0].index).split("\n").length : 0;
    const code = above ? "\n".repeat(above) + blocks[0][1] : plain;
    const [margin = "", ...indents] = code.match(/^[ \t]*(?=[^\s#])/gm) ?? [];
    return indents.every((each) => each.startsWith(margin)) ? code.replace(new RegExp(`^${margin}`, "gm"), "") : code;
}
