// Values that the browser keeps.

/** @template Value */
export class Stored {
    /** False while the browser refuses storage. The value then lasts as long as the page. */
    kept = true;

    /**
     * @param {"localStorage" | "sessionStorage"} store the second lasts as long as the tab
     * @param {string} key
     * @param {Value} first stands until a value is kept
     * @param {{parse: (text: string) => Value, stringify: (value: Value) => string}} [format]
     */
    constructor(store, key, first, format = JSON) {
        this.store = store;
        this.key = key;
        this.value = first;
        this.format = format;
        this.read();
    }

    read() {
        try {
            const text = window[this.store].getItem(this.key);
            if (text) this.value = this.format.parse(text) ?? this.value;
        } catch {
            this.kept = false;
        }
    }

    /** @param {Value} value */
    keep(value) {
        this.value = value;
        try {
            window[this.store].setItem(this.key, this.format.stringify(value));
            this.kept = true;
        } catch {
            this.kept = false;
        }
    }
}
