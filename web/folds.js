// On a small screen the case's box and the menu are folded away, each behind a button. One at most is open.
import { on, part } from "./elements.js";

const FOLDS = ["source", "menu"];

/** @param {string | null} id of the fold to open; null closes all */
export function unfold(id) {
    for (const fold of FOLDS) {
        const button = part(`open-${fold}`);
        // On a large screen there is no such button, and nothing that could lose the focus.
        if (fold !== id && button.offsetParent && part(fold).contains(document.activeElement)) button.focus();
        button.setAttribute("aria-expanded", String(fold === id));
        part(fold).classList.toggle("open", fold === id);
    }
}

for (const fold of FOLDS) on(`open-${fold}`, "click", () => unfold(part(fold).matches(".open") ? null : fold));
document.addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && unfold(null));
document.addEventListener("pointerdown", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest("#source, #menu, .folds"))) unfold(null);
});
unfold(null);
