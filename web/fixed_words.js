// The words that stand still on the page. Each is in its element's markup, in English, where the catalogues find it.
import { part } from "./elements.js";
import { engine, mark, say } from "./library.js";

const PROPERTIES = { "data-say": "textContent", "data-say-label": "ariaLabel", "data-say-placeholder": "placeholder" };

// Each language is listed under its own name.
for (const code of engine.languages)
    part("language").append(Object.assign(new Option(engine.translate(mark("English"), code), code), { lang: code }));

export function drawLabels() {
    if (document.documentElement.dataset.labelled === engine.language) return;
    document.documentElement.dataset.labelled = engine.language;
    document.documentElement.lang = engine.language.replace("_", "-");
    document.title = `treeduel · ${say("The Binary Tree Coloring Game")}`;
    part("language").value = engine.language;
    for (const [attribute, property] of Object.entries(PROPERTIES))
        for (const element of document.querySelectorAll(`[${attribute}]`))
            Object.assign(element, { [property]: say(String(element.getAttribute(attribute))) });
}
