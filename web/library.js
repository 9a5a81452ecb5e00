// Starts the library that lies packed in the page, and says the page's sentences through its catalogues.
import { Engine } from "./engine.js";
import { unpack } from "./unpack.js";

const code = await unpack(document.getElementById("library")?.textContent ?? "").arrayBuffer();

export const library = await WebAssembly.compile(code);
export const engine = await Engine.start(library);

/**
 * @param {string} english a whole sentence, written out in the call or marked with `mark`
 * @param {Record<string, string | number>} [places] the value of each {name}
 * @returns {string} the sentence in the page's language
 */
export function say(english, places = {}) {
    return engine.translate(english).replace(/\{(\w+)\}/g, (place, name) => String(places[name] ?? place));
}

/**
 * Marks a sentence for the catalogues, where it is said later.
 * @param {string} english
 * @returns {string}
 */
export function mark(english) {
    return english;
}
