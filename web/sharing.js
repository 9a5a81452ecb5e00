// Taking what is on show out of the page: as a link, or as a picture.
import { part } from "./elements.js";
import { LONGEST_ADDRESS } from "./history.js";
import { say } from "./library.js";

const KEEP_FILE_MS = 60000;

/** @param {string} address */
export async function copyLink(address) {
    const notice = part("share-notice");
    document.addEventListener("pointerdown", () => (notice.textContent = ""), { once: true });
    if (address.length > LONGEST_ADDRESS) {
        notice.textContent = say("This tree is too large for a link.");
        return;
    }
    try {
        await navigator.clipboard.writeText(new URL(address, location.href).href);
        notice.textContent =
            location.protocol === "file:"
                ? say("Link copied. It works only where this file is, but it can be pasted into any copy of the page.")
                : say("Link copied.");
    } catch {
        notice.textContent = say("The browser did not allow that. Copy the link from the address bar.");
    }
}

/** @param {string} svg */
export function downloadPicture(svg) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    link.download = "treeduel.svg";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
