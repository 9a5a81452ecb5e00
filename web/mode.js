// What the page asks of a mode, and what it lends one. To add a mode, write a class of this shape and list it in
// main.js; its address fields go in state.js and address.js.

/** @typedef {import("./state.js").State} State */

/**
 * @typedef {object} Page
 * @property {() => State} now
 * @property {(changes: Partial<State>, run?: string) => void} change changes in a row that name the same run, as
 *     steps do, share one entry of the history
 * @property {() => void} redraw for what is on show but no part of the state
 * @property {(sentence: string, before?: State) => void} notify shows a sentence on the board until the next change,
 *     and offers to bring `before` back
 */

/**
 * What a mode puts on the one board, which shows the engine's position.
 * @typedef {object} Scene
 * @property {import("./engine.js").Style} style the Scores box is in use only if this has `scores`
 * @property {"red" | "blue"} [mover] whose legal moves are marked, and kept in view
 * @property {number} [hint] a node to light
 */

/**
 * @typedef {object} Mode
 * @property {string} id of its button. Its panel is #ID-panel, and body has data-mode="ID" while it is open.
 * @property {string} name on its button, marked for the catalogues
 * @property {{button: string, panel: string}} [borrows] the modes whose button and panel it uses, having none itself
 * @property {(state: State) => boolean} isOpen where several are, the last in the list is on show
 * @property {(state: State, last?: State) => Partial<State>} opening what its button changes, to return to the state in
 *     which it was left
 * @property {Partial<State>} [closed] what any other mode's button changes
 * @property {(state: State) => Scene} draw fills its panel, which is on show by then
 * @property {(node: number) => void} [choose] a node of the tree was tapped or typed
 * @property {(state: State) => void} [stand] sets the engine's position, which is otherwise the state's tree and x
 * @property {(state: State) => State} [settle] adds to a new state what follows from it unasked
 * @property {(state: State) => [string, string] | undefined} [arrows] the buttons that ← and → press
 * @property {() => void} [leave] its panel is no longer on show
 * @property {boolean} [large] on a small screen, its panel takes most of the board's room; read at each drawing
 * @property {boolean} [needsX] while there is no x, Explore's panel stands in for its own
 * @property {boolean} [needsPicture] it cannot be opened on a tree that is too large to draw
 * @property {boolean} [ownTree] it shows trees of its own, so the case's box is put away and a new case closes it
 */

export {};
