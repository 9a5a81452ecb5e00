// The position in the address: #root=[1,2,3,4,5]&x=2&moves=1,4, and &as=blue in a game against the computer.
import { Refusal } from "./engine.js";

const LONGEST_LIST = 100000;

/**
 * Opens as much of an address as is sound, and then throws a Refusal for the rest.
 * @param {import("./session.js").Session} session
 * @param {string} hash
 */
export function openAddress(session, hash) {
    const { engine } = session;
    const fields = new URLSearchParams(hash.slice(1));
    const [root, x, moves, side] = ["root", "x", "moves", "as"].map((name) => fields.get(name));
    if (!root) throw new Refusal("it has no root=[...]");
    engine.load(root, 0);
    session.resume("explore");
    if (x) session.choose(x);
    if (moves && engine.position().played === 0) throw new Refusal("it has moves but no x");
    if (moves) engine.play(moves);
    const known = side === "blue" || side === "red" || side === "both";
    if (known || moves) session.resume(known && engine.position().drawable ? side : "both");
}

/**
 * @param {import("./session.js").Session} session
 * @returns {string} empty if the tree is too large for an address
 */
export function addressOf(session) {
    const list = session.engine.list();
    const [x, ...moves] = session.moves.map((move) => move.node);
    const fields = [`#root=${list}`];
    if (x !== undefined) fields.push(`x=${x}`);
    if (moves.length) fields.push(`moves=${moves.join()}`);
    if (session.mode !== (moves.length ? "both" : "explore")) fields.push(`as=${session.mode}`);
    return list.length > LONGEST_LIST ? "" : fields.join("&");
}
