// The code of each language, and then the versions that it replaced, the latest first.
import { Stored } from "../storage.js";
import { TEMPLATES } from "./languages.js";

const MOST_EARLIER = 20;

/** @extends {Stored<string[]>} */
export class Draft extends Stored {
    /** @param {import("./languages.js").Language} language */
    constructor(language) {
        super("localStorage", `treeduel-${language}`, [TEMPLATES[language]]);
        this.template = TEMPLATES[language];
    }

    get code() {
        return this.value[0];
    }

    /** @returns {boolean} whether nothing of the visitor's would be lost with it */
    get blank() {
        return this.code === this.template || !this.code.trim();
    }

    /** @param {string} code as it was edited */
    write(code) {
        this.keep([code, ...this.value.slice(1)]);
    }

    /** @param {string} code takes the place of the present code, which `goBack` then brings back */
    replace(code) {
        this.keep([...new Set([code, ...this.value.slice(this.blank ? 1 : 0)])].slice(0, 1 + MOST_EARLIER));
    }

    /** The versions go round in a ring, so that none is lost. */
    goBack() {
        const earlier = this.value.filter((each) => each !== this.code);
        this.keep(this.blank && earlier.length ? earlier : [...earlier, this.code]);
    }

    /** @param {Draft} other takes the code, and what the code had replaced comes back here */
    handTo(other) {
        other.replace(this.code);
        this.keep(this.value.length > 1 ? this.value.slice(1) : [this.template]);
    }
}
