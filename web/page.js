// Wires the controls to the session, and draws the page after each change.
import { addressOf, openAddress } from "./address.js";
import { Board } from "./board.js";
import { Engine, Player, Refusal, View } from "./engine.js";
import { Session } from "./session.js";

const EXAMPLE = "root = [1,2,3,4,5,6,7,8,9,10,11], x = 3";

/**
 * @param {string} id
 * @returns {HTMLInputElement} typed as the control with the most properties
 */
function part(id) {
    return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {...(string | Node)} content strings are only ever text
 * @returns {HTMLElement}
 */
function make(tag, ...content) {
    const element = document.createElement(tag);
    element.append(...content);
    return element;
}

const code = Uint8Array.from(atob(part("library").textContent ?? ""), (character) => character.charCodeAt(0));
const engine = await Engine.start(code);
const session = new Session(engine);
const board = new Board(part("stage"), part("legend"), (label) => act(() => session.choose(label)));

/** @returns {string} */
function picture() {
    const noSpoilers = session.mode !== "explore" && !session.review;
    return engine.view(View.svg, { scores: part("scores").checked, noSpoilers });
}

/** The library sets the regions out as indented columns, which become a table. */
function showVerdict() {
    const lines = engine.position().played ? engine.view(View.verdict).trimEnd().split("\n") : [];
    const [outcome, ...opening] = (lines.shift() ?? "Where will red open? Choose a node.").split(/(?<=[.?]) /);
    const rows = lines.filter((line) => line.startsWith(" "));
    const cells = (/** @type {string} */ row) => row.trim().split(/ {2,}/).map((cell) => make("td", cell));
    part("verdict").replaceChildren(
        make("h2", outcome),
        make("p", opening.join(" ")),
        make("table", ...rows.map((row) => make("tr", ...cells(row)))),
        ...lines.slice(rows.length).map((line) => make("p", line)),
    );
}

/** @param {number} played */
function showReview(played) {
    const list = part("moves");
    const hadFocus = list.contains(document.activeElement);
    const buttons = (session.review ?? []).map((move, number) => {
        const button = make("button", make("span", String(number || "x")), move.sentence);
        button.className = `${move.player === Player.red ? "red" : "blue"}${move.lost ? " costly" : ""}`;
        button.setAttribute("aria-current", String(number === played - 1));
        button.addEventListener("click", () => act(() => session.reviewAt(number)));
        return button;
    });
    list.replaceChildren(...buttons.map((button) => make("li", button)));
    const current = buttons[played - 1];
    if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
    if (hadFocus) current?.focus();
    allow("previous", played > 1);
    allow("next", played < buttons.length);
}

/**
 * A disabled button would drop the keyboard's focus, so this only marks it.
 * @param {string} id
 * @param {boolean} allowed
 */
function allow(id, allowed) {
    part(id).setAttribute("aria-disabled", String(!allowed));
}

/** @param {import("./engine.js").Position} now */
function showGame(now) {
    const news = session.news.map((line) => line.trim());
    const recent = news.length > 5 ? [...news.slice(0, 3), "…", ...news.slice(-1)] : news;
    const turn = engine.view(View.turn).trimEnd().split("\n");
    const heading = make("h2", turn.pop() ?? "");
    part("status").replaceChildren(heading, make("p", [...recent, ...turn].join(" ")));
    const over = session.moves.length === now.n;
    allow("hint", now.turn !== Player.nobody);
    allow("undo", session.undoPoint >= 0);
    allow("open-review", now.played > 0 && !over);
    part("open-review").setAttribute("aria-pressed", String(Boolean(session.review)));
    showReview(now.played);
}

/** @param {number} [hint] a node to point out */
function draw(hint) {
    const now = engine.position();
    const exploring = session.mode === "explore";
    const playing = !exploring && !session.review;
    document.body.dataset.turn = playing ? ["", "red", "blue"][now.turn] : "";
    for (const mode of ["explore", "blue", "red", "both"]) {
        part(mode).setAttribute("aria-pressed", String(mode === session.mode));
        allow(mode, mode === "explore" || Boolean(now.drawable));
    }
    part("verdict").hidden = !exploring;
    part("game").hidden = exploring;
    part("review").hidden = !session.review;
    part("choose").hidden = Boolean(session.review);
    part("choose-label").textContent = exploring ? "Click a node to move x, or type it" : "Click a marked node, or type it";
    allow("download", Boolean(now.drawable));

    const latest = engine.moves().pop()?.node;
    part("caption").textContent = board.show(now.drawable ? picture() : "", { playing, latest, hint });
    if (!now.drawable) part("stage").append(make("p", `${now.n} nodes are too many to draw; the limit is 2,000.`));
    if (exploring) showVerdict();
    else showGame(now);
}

/**
 * Makes a change, shows a refusal in the given place, and brings the page and the address up to date.
 * @param {() => number | void} change may return a node to point out
 * @param {string} [place]
 * @param {string} [prefix]
 */
function act(change, place = "notice", prefix = "") {
    for (const id of ["notice", "case-notice", "random-notice", "share-notice"]) part(id).textContent = "";
    let hint;
    try {
        hint = change();
    } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal;
        const where = refusal.line && !prefix ? `Line ${refusal.line}, column ${refusal.column}: ` : prefix;
        part(place).textContent = `${where}${refusal.message}.`.replace(/^./, (first) => first.toUpperCase());
    }
    part("case").setAttribute("aria-invalid", String(part("case-notice").textContent !== ""));
    draw(hint ?? undefined);
    // A broken address stays until the next change, so that it can be mended.
    if (prefix && part(place).textContent) return;
    history.replaceState(null, "", addressOf(session) || location.pathname);
}

function loadCase() {
    engine.load(part("case").value, Number(part("layout").value));
    session.resume("explore");
    if (engine.position().more) part("notice").textContent = "The text holds several cases. This is the first.";
}

function loadAddress() {
    try {
        if (location.hash.length > 1) openAddress(session, location.hash);
    } finally {
        const [x] = session.moves;
        part("case").value = `root = ${engine.list()}${x ? `, x = ${x.node}` : ""}`;
        part("layout").value = "0";
    }
}

function download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([picture()], { type: "image/svg+xml" }));
    link.download = "treeduel.svg";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function share() {
    const notice = part("share-notice");
    notice.textContent = "This tree is too large for a link.";
    const address = addressOf(session);
    if (!address) return;
    history.replaceState(null, "", address);
    notice.textContent = "The address bar holds this position: copy it from there.";
    await navigator.clipboard?.writeText(location.href).then(
        () => (notice.textContent = "Link copied."),
        () => undefined,
    );
}

/** @type {Record<string, () => number | void>} */
const changes = {
    explore: () => session.start("explore"),
    blue: () => session.start("blue"),
    red: () => session.start("red"),
    both: () => session.start("both"),
    restart: () => session.start(session.mode),
    undo: () => session.undo(),
    "open-review": () => (session.review ? session.closeReview() : session.openReview()),
    previous: () => session.reviewAt(engine.position().played - 2),
    next: () => session.reviewAt(engine.position().played),
    hint: () => {
        session.news = [engine.view(View.hint)];
        return engine.position().hint;
    },
    scores: () => undefined,
    whole: () => {
        board.whole = part("whole").checked;
    },
};

/**
 * @param {string} id
 * @param {string} type
 * @param {() => void} handle
 */
function on(id, type, handle) {
    part(id).addEventListener(type, (event) => {
        if (type === "submit") event.preventDefault();
        if (part(id).getAttribute("aria-disabled") !== "true") handle();
    });
}

for (const [id, change] of Object.entries(changes)) on(id, "click", () => act(change));
on("download", "click", download);
on("share", "click", share);
on("choose", "submit", () => {
    act(() => session.choose(part("node").value.trim()));
    part("node").value = "";
});
on("paste", "submit", () => act(loadCase, "case-notice"));
on("layout", "change", () => act(loadCase, "case-notice"));
on("case", "paste", () => setTimeout(() => act(loadCase, "case-notice")));
on("random", "submit", () =>
    act(() => {
        part("case").value = engine.generate(part("size").valueAsNumber, Number(part("shape").value), Math.random() * 2 ** 32);
        part("layout").value = "0";
        loadCase();
    }, "random-notice"),
);

const followAddress = () => act(loadAddress, "notice", "This address is broken: ");
window.addEventListener("hashchange", followAddress);
engine.load(EXAMPLE, 0);
followAddress();
