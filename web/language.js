// The language of a page whose address names none.
import { engine } from "./library.js";

const KEY = "treeduel.lang";

let chosen = "";
try {
    chosen = localStorage.getItem(KEY) ?? "";
} catch {
    // A browser may forbid storage.
}

/** @returns {string} the visitor's last choice, or else the browser's */
export function usualLanguage() {
    return [chosen, ...navigator.languages].map((tag) => engine.languageOf(tag)).find(Boolean) ?? engine.languages[0];
}

/** @param {string} code */
export function keepLanguage(code) {
    chosen = code;
    try {
        localStorage.setItem(KEY, code);
    } catch {
        // Without storage, the choice lasts as long as the page.
    }
}
