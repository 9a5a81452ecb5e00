// Starts the library that lies packed in the page, and says the page's sentences through its catalogues.
import { Engine } from "./engine.js";

const packed = Uint8Array.from(atob(document.getElementById("library")?.textContent ?? ""), (byte) =>
    byte.charCodeAt(0),
);
const unpacked = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));

export const engine = await Engine.start(await unpacked.arrayBuffer());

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
