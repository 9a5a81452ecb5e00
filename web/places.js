// What was on show when each mode was left, so that its button can return to it. It lasts as long as the tab.

const KEY = "treeduel-places";

/** @type {Record<string, import("./state.js").State | undefined>} by the id of a mode's button */
export const places = {};
try {
    Object.assign(places, JSON.parse(sessionStorage.getItem(KEY) ?? "{}"));
} catch {
    // Where the browser refuses storage, they last until a reload.
}

/**
 * @param {string} button
 * @param {import("./state.js").State} state
 */
export function keepPlace(button, state) {
    places[button] = state;
    try {
        sessionStorage.setItem(KEY, JSON.stringify(places));
    } catch {
        // They are still in memory.
    }
}
