// Finding, making and wiring the page's elements.

/**
 * @param {string} id
 * @returns {HTMLInputElement} typed as the control with the most properties
 */
export function part(id) {
    return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} kind a tag, and then any classes: "li costly"
 * @param {...(string | Node)} content strings are only ever text
 * @returns {HTMLElement}
 */
export function make(kind, ...content) {
    const [tag, ...classes] = kind.trim().split(/ +/);
    const element = document.createElement(tag);
    element.classList.add(...classes);
    element.append(...content);
    return element;
}

/**
 * Leaves equal content alone, so that a screen reader does not say it again and the focus stays.
 * @param {string} id
 * @param {HTMLElement[]} children
 * @returns {boolean} whether it changed
 */
export function fill(id, children) {
    const old = part(id).children;
    const differs = old.length !== children.length || children.some((child, index) => !child.isEqualNode(old[index]));
    if (differs) part(id).replaceChildren(...children);
    return differs;
}

/**
 * Sets only the attributes that differ, since setting one can cost a new layout.
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
export function update(element, attributes) {
    for (const [name, value] of Object.entries(attributes))
        if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * A disabled button would drop the keyboard's focus, so this only marks it, and `on` heeds the mark.
 * @param {string} id
 * @param {boolean} allowed
 */
export function allow(id, allowed) {
    part(id).setAttribute("aria-disabled", String(!allowed));
}

/**
 * @param {string} id
 * @param {string} type
 * @param {(target: HTMLElement) => void} handle
 */
export function on(id, type, handle) {
    part(id).addEventListener(type, (event) => {
        if (type === "submit") event.preventDefault();
        if (part(id).getAttribute("aria-disabled") !== "true") handle(/** @type {HTMLElement} */ (event.target));
    });
}

/**
 * Scrolls one frame, and not the page, if an element is out of its view or near its rim.
 * @param {Element} frame
 * @param {Element | null | undefined} element
 * @param {number} [rim] in pixels
 */
export function reveal(frame, element, rim = 0) {
    if (!element) return;
    const outer = frame.getBoundingClientRect();
    const inner = element.getBoundingClientRect();
    /** @type {(before: number, after: number) => number} */
    const shift = (before, after) => (before < 0 ? before - rim : after > 0 ? Math.min(before, after + rim) : 0);
    frame.scrollBy(
        shift(inner.left - outer.left, inner.right - outer.left - frame.clientWidth),
        shift(inner.top - outer.top, inner.bottom - outer.top - frame.clientHeight),
    );
}

/**
 * @param {Element} frame
 * @param {Element} element
 * @returns {boolean} whether all of it is in the frame's view
 */
export function inView(frame, element) {
    const outer = frame.getBoundingClientRect();
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;
}

/**
 * Scrolls one frame so that an element is in its middle.
 * @param {Element} frame
 * @param {Element} element
 */
export function centre(frame, element) {
    const outer = frame.getBoundingClientRect();
    const inner = element.getBoundingClientRect();
    frame.scrollBy(
        (inner.left + inner.right - outer.left - outer.right) / 2,
        (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
    );
}
