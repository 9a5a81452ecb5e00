import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Engine, View } from "../../web/engine.js";
import { native } from "./visitor.mjs";

test("WebAssembly and the native command give the same cases and the same JSON", async () => {
    const engine = await Engine.start(new WebAssembly.Module(readFileSync("build/web/treeduel.wasm")));
    for (let seed = 1; seed <= 60; seed++) {
        const n = seed === 60 ? 3001 : seed * 2 + (seed % 3);
        const shape = ["random", "complete", "path", "comb", "left"][seed % 5];
        const made = engine.generate(n, seed % 5, seed);
        const text = native(["gen", "-n", n, "--shape", shape, "--seed", seed, "--answer=close", "--labels=ordered"]);
        assert.equal(`${made.root}\n${n}\n${made.x}\n`, text);
        assert.equal(engine.read(text).first.root, made.root);
        engine.standAt(made.root, [made.x]);
        for (let move = 0; move < seed % 4; move++) {
            const { legal } = JSON.parse(engine.view(View.json)).position;
            engine.standAt(made.root, [...engine.played, legal[(seed * 7 + move) % legal.length]]);
        }
        assert.equal(
            engine.view(View.json),
            native(["explain", "--json", "--moves", engine.played.slice(1).join()], text),
        );
    }
});

test("a tag finds the closest catalogue, a region's own too", async () => {
    const engine = await Engine.start(new WebAssembly.Module(readFileSync("build/web/treeduel.wasm")));
    engine.languages.push("zh_TW");
    assert.deepEqual(
        ["TH", "th_TH.UTF-8", "zh-Hans-CN", "zh-tw", "zh_TW", "thx", ""].map((tag) => engine.languageOf(tag)),
        ["th", "th", "zh", "zh_TW", "zh_TW", undefined, undefined],
    );
});
