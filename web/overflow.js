// A phone shows no scroll bars, so a box that has more below its edge gets the class "more", which base.css draws.

const BOXES =
    ".side, #menu, #case-notice, #verdict, #status, #moves, #happened, #code, #stack, #question, #task, #result";
const SLACK = 4; // in pixels: less than this hides no text

export function markOverflow() {
    const boxes = [...document.querySelectorAll(BOXES)];
    const hidden = boxes.map((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
    boxes.forEach((box, index) => box.classList.toggle("more", hidden[index] > SLACK));
}

for (const type of ["scroll", "toggle"]) document.addEventListener(type, markOverflow, { capture: true });
const observer = new ResizeObserver(markOverflow);
for (const box of document.querySelectorAll(BOXES)) observer.observe(box);
