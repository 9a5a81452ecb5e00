// Packs a language's Worker and its files as elements of the page: worker.js LANGUAGE OUTPUT [FILE...]
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { joined, licences, packed } from "./parts.js";

const [language, output, ...files] = process.argv.slice(2);
const script = await joined({
    entryPoints: [`web/code/worker/${language}.js`],
    // A classic Worker has no await at its top level, and no import.meta.
    banner: { js: "(async () => {" },
    footer: { js: "})().catch(reportError);" },
    // Pyodide refuses one, which it knows by importScripts; but Chromium starts no other kind from disk.
    define: { "import.meta.url": '"embedded:/"', "globalThis.importScripts": "undefined" },
    external: ["node:*", "ws"],
});

/** @type {(name: string, file: string | Uint8Array) => string} */
const element = (name, file) =>
    `<script type="application/gzip" data-for="${language}" data-file="${name}">${packed(file)}</script>`;
const elements = [
    element("worker", script),
    ...files.map((path) => element(basename(path), readFileSync(path))),
    language === "python" ? licences("web/licences/pyodide.txt") : licences(),
];
writeFileSync(output, elements.join("\n"));
