// Writes the enumerations of headers as a module: enums.js HEADER... MODULE
// td_gen_shape becomes GenShape. An enumerator loses the word for its group, so TD_ERROR_NO_CASE is Status.noCase.
import { readFileSync, writeFileSync } from "node:fs";

/** @param {string} name */
const camelCase = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());

const headers = process.argv.slice(2, -1).map((path) => readFileSync(path, "utf8"));
const code = headers.join("\n").replace(/\/\*.*?\*\//gs, "");
const lines = [...code.matchAll(/typedef enum (?:td_)?(\w+) \{(.*?)\}/gs)].map(([, type, body]) => {
    if (body.includes("=")) throw new Error(`the enumerators of ${type} must count from 0`);
    const names = body.match(/\w+/g) ?? [];
    const members = names.map((name, value) => `${camelCase(name.replace(/^(TD_)?([A-Z]+_)?/, ""))}: ${value}`);
    return `export const ${camelCase(`_${type}`)} = { ${members.join(", ")} };\n`;
});
writeFileSync(process.argv[process.argv.length - 1], lines.join(""));
