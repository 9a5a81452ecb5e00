// Makes the parts of a page, and remembers whose work went into them.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const SETTINGS = { bundle: true, minify: true, charset: "utf8", target: "es2022", format: "esm" };
/** @type {Set<string>} the folders of the packages that were joined */
const packages = new Set();

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>} an entry with all that it imports
 */
export async function joined(options) {
    const { outputFiles, metafile } = await build({ ...SETTINGS, ...options, write: false, metafile: true });
    const inputs = Object.keys(metafile.inputs).join("\n");
    for (const [folder] of inputs.matchAll(/^node_modules\/(@.*?\/)?[^/]*/gm)) packages.add(folder);
    return outputFiles[0].text;
}

/** @type {(file: string | Uint8Array) => string} what unpack.js takes */
export const packed = (file) => gzipSync(file, { level: 9 }).toString("base64");

/**
 * @param {string[]} notices the files that speak for what came with no licence
 * @returns {string} an element with them, and with the licence of every package that was joined
 */
export function licences(...notices) {
    /** @type {Map<string, string>} the packages under each text */
    const holders = new Map();
    for (const folder of [...packages].sort()) {
        const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
        const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
        if (!file && name !== "pyodide") throw new Error(`${name} has no licence to carry`);
        const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : "See the notice below.";
        holders.set(text, `${holders.get(text) ?? ""}${name} ${version}\n`);
    }
    const texts = [...holders].map(([text, names]) => `${names}\n${text}\n`);
    texts.push(...notices.map((path) => readFileSync(path, "utf8")));
    return ['<script type="text/plain" class="licences">', texts.join("\n--------\n\n"), "</script>"].join("\n");
}
