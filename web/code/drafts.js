// The code of each language, kept in the browser's storage where that is allowed.
import { TEMPLATES } from "./languages.js";

const MOST_EARLIER = 20;

export class Draft {
    /** @type {string[]} the code that was replaced, the latest first */
    earlier = [];
    /** False once the browser has refused to keep it. */
    kept = true;

    /** @param {import("./languages.js").Language} language */
    constructor(language) {
        this.key = `treeduel-${language}`;
        this.code = this.template = TEMPLATES[language];
        this.read();
    }

    read() {
        try {
            const stored = JSON.parse(localStorage.getItem(this.key) ?? "[]");
            if (typeof stored[0] === "string") [this.code, ...this.earlier] = stored;
        } catch {
            this.kept = false;
        }
    }

    /** @returns {boolean} whether nothing of the visitor's would be lost with it */
    get blank() {
        return this.code === this.template || !this.code.trim();
    }

    /** @param {string} code as it was edited */
    write(code) {
        this.code = code;
        try {
            localStorage.setItem(this.key, JSON.stringify([code, ...this.earlier]));
            this.kept = true;
        } catch {
            this.kept = false;
        }
    }

    /** @param {string} code takes the place of the present code, which `goBack` then brings back */
    replace(code) {
        const all = new Set(this.blank ? this.earlier : [this.code, ...this.earlier]);
        this.earlier = [...all].filter((each) => each !== code).slice(0, MOST_EARLIER);
        this.write(code);
    }

    /** The versions go round in a ring, so that none is lost. */
    goBack() {
        this.earlier = this.earlier.filter((each) => each !== this.code);
        if (!this.blank) this.earlier.push(this.code);
        this.write(this.earlier.shift() ?? this.code);
    }

    /** @param {Draft} other takes the code, and what the code had replaced comes back here */
    handTo(other) {
        other.replace(this.code);
        this.write(this.earlier.shift() ?? this.template);
    }
}
