// Keeps the address in the browser's history.

export const LONGEST_ADDRESS = 100000;
const RETRY_MS = 1000;

let retry = 0;

/** @returns {string} */
export function currentAddress() {
    return history.state ?? location.hash;
}

/**
 * An address too long for the bar is kept out of sight in its entry, so that Back and reloading still work.
 * @param {string} address
 * @param {boolean} fresh whether it gets an entry of its own
 */
export function record(address, fresh) {
    clearTimeout(retry);
    if (address === currentAddress()) return;
    const long = address.length > LONGEST_ADDRESS;
    try {
        history[fresh ? "pushState" : "replaceState"](long ? address : null, "", long ? "#" : address);
    } catch {
        // Browsers refuse a burst of changes, as from a held key: some by throwing, and some in silence.
    }
    if (!long && address !== currentAddress()) retry = window.setTimeout(() => record(address, fresh), RETRY_MS);
}

/** @param {() => void} follow is called on Back, on Forward and when the address is edited */
export function watchHistory(follow) {
    window.addEventListener("popstate", () => {
        clearTimeout(retry);
        follow();
    });
}
