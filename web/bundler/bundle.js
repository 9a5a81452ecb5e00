// Joins the page's parts into one file: bundle.js OUTPUT.html
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const LARGEST_PAGE = 900_000;

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string>} an entry with all that it imports
 */
async function joined(options) {
    const settings = { bundle: true, minify: true, charset: /** @type {const} */ ("utf8"), target: "es2022" };
    const { outputFiles } = await build({ ...settings, format: "esm", ...options, write: false });
    return outputFiles[0].text;
}

/**
 * @param {string} folder
 * @returns {string[]} every style sheet in it, and then those of its folders, so that a part can overrule the whole
 */
function styleSheets(folder) {
    const entries = readdirSync(folder, { withFileTypes: true });
    return [
        ...entries.filter(({ name }) => name.endsWith(".css")).map(({ name }) => `${folder}/${name}`),
        ...entries.filter((entry) => entry.isDirectory()).flatMap(({ name }) => styleSheets(`${folder}/${name}`)),
    ];
}

const imports = styleSheets("web").map((path) => `@import "./${path}";`);
/** @type {Record<string, string>} */
const parts = {
    STYLE: await joined({ stdin: { contents: imports.join("\n"), loader: "css", resolveDir: "." } }),
    LIBRARY: gzipSync(readFileSync("build/web/treeduel.wasm")).toString("base64"),
    SCRIPT: await joined({ entryPoints: ["web/main.js"] }),
};
const frame = readFileSync("web/frame.html", "utf8").replace(/@([\w/]+\.html)@/g, (_, path) =>
    readFileSync(`web/${path}`, "utf8"),
);
const page = Buffer.from(frame.replace(/@([A-Z]+)@/g, (_, name) => parts[name]));
if (page.length > LARGEST_PAGE) throw new Error(`the page has ${page.length} bytes, above the limit of ${LARGEST_PAGE}`);
writeFileSync(process.argv[2], page);
console.log(`${process.argv[2]}: ${page.length} bytes`);
