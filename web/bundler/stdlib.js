// Writes Python's standard library, ready for a quick start: stdlib.js OUTPUT
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// With a fixed seed, the bytes are the same at every build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(readFileSync("cli/solution/languages/python/treeduel_judge.py", "utf8"));
pyodide.runPython(readFileSync("web/bundler/precompile.py", "utf8"));
writeFileSync(process.argv[2], pyodide.runPython("precompiled(zipfile.__loader__.archive)").toJs());
