// Values that the browser keeps.

/**
 * Where the browser refuses storage, the value lasts as long as the page.
 * @template Value
 * @param {"localStorage" | "sessionStorage"} store the second lasts as long as the tab
 * @param {string} key
 * @param {Value} first stands until a value is kept
 * @returns {{value: Value, keep: (value: Value) => void}}
 */
export function stored(store, key, first) {
    let value = first;
    try {
        value = JSON.parse(window[store].getItem(key) ?? "null") ?? first;
    } catch {
        // `first` stands.
    }
    return {
        value,
        keep(next) {
            this.value = next;
            try {
                window[store].setItem(key, JSON.stringify(next));
            } catch {
                // It is still in memory.
            }
        },
    };
}
