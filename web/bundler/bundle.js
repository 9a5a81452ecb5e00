// Joins the parts of each page into one file.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { joined, licences, packed } from "./parts.js";

const OUT = "build/web";
const PAGES = [
    { name: "treeduel.html", workers: ["javascript"], limit: 900_000 },
    { name: "treeduel-python.html", workers: ["javascript", "python"], limit: 10_000_000 },
];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

// A folder's style sheets come before those of its folders, so that a part can overrule the whole.
const sheets = readdirSync("web", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".css"));
const imports = sheets.map((path) => `@import "./web/${path}";`);
const frame = read("web/frame.html").replace(/@([\w/]+\.html)@/g, (_, path) => read(`web/${path}`));
const shared = {
    STYLE: await joined({ stdin: { contents: imports.join("\n"), loader: "css", resolveDir: "." } }),
    LIBRARY: packed(readFileSync(`${OUT}/treeduel.wasm`)),
    SCRIPT: await joined({ entryPoints: ["web/main.js"] }),
};
for (const { name, workers, limit } of PAGES) {
    const notices = licences("LICENSE", "web/licences/wasi-libc.txt");
    /** @type {Record<string, string>} */
    const parts = {
        ...shared,
        FLAGS: workers.map((language) => ` data-${language}`).join(""),
        EXTRAS: [notices, ...workers.map((language) => read(`${OUT}/workers/${language}.html`))].join("\n"),
    };
    const page = Buffer.from(frame.replace(/@([A-Z]+)@/g, (_, part) => parts[part]));
    if (page.length > limit) throw new Error(`${name} has ${page.length} bytes, above the limit of ${limit}`);
    writeFileSync(`${OUT}/${name}`, page);
    console.log(`${OUT}/${name}: ${page.length} bytes`);
}
