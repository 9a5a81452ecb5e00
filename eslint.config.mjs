import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build/", "tests/solutions/"] },
    js.configs.recommended,
    { rules: { eqeqeq: "error", "prefer-const": "error" } },
    { files: ["web/**/*.js", "tests/web/*.mjs", "bench/*.mjs"], languageOptions: { globals: globals.browser } },
    { files: ["cli/**/*.cjs"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
    { files: ["tests/web/*.mjs", "web/bundler/*.js", "bench/*.mjs"], languageOptions: { globals: globals.node } },
];
