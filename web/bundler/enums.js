// Writes a header's enumerations as a module: enums.js HEADER MODULE
// td_gen_shape becomes GenShape. An enumerator loses the word for its group, so TD_ERROR_NO_CASE is Status.noCase.
import { readFileSync, writeFileSync } from "node:fs";

/** @param {string} name */
const camelCase = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());

const [header, output] = process.argv.slice(2);
const code = readFileSync(header, "utf8").replace(/\/\*.*?\*\//gs, "");
const lines = [...code.matchAll(/typedef enum td(\w+) \{(.*?)\}/gs)].map(([, type, body]) => {
    if (body.includes("=")) throw new Error(`${header}: the enumerators of td${type} must count from 0`);
    const names = body.match(/\w+/g) ?? [];
    const members = names.map((name, value) => `${camelCase(name.replace(/^TD_([A-Z]+_)?/, ""))}: ${value}`);
    return `export const ${camelCase(type)} = { ${members.join(", ")} };\n`;
});
writeFileSync(output, lines.join(""));
