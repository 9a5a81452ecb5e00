// The lesson's steps. Each is a state of one of the modes, on the example's tree, with something to read and to do.
import { mark } from "../library.js";
import { EXAMPLE } from "../state.js";

/** @typedef {import("../state.js").State} State */

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {Partial<State>} opens how it differs from the example in Explore
 * @property {import("../engine.js").Style} [style] how its picture differs from the mode's
 * @property {string} text
 * @property {string} task
 * @property {(state: State) => boolean} [isDone]
 * @property {string} [done] takes the task's place
 * @property {string} [missed] takes its place after a move that did not do it
 */

const LAST_OF_SEARCH = 23;

/** @type {Step[]} */
export const STEPS = [
    {
        title: mark("The rules"),
        opens: { as: "blue" },
        text: mark(
            "Red has coloured node 3. You are blue, and start on any other node. Then each in turn colours a free neighbour of their own nodes, or passes, and the one with more nodes wins.",
        ),
        task: mark("Tap a node, and play a few moves."),
        isDone: ({ moves }) => moves.length >= 4,
        done: mark("That is the game. Can blue be sure to win it?"),
    },
    {
        title: mark("Three regions"),
        opens: {},
        text: mark(
            "Red's first node is called x. It cuts the tree into three regions: its left subtree, its right subtree, and all the rest, the parent side.",
        ),
        task: mark("Tap another node to move x there."),
        isDone: ({ x }) => x !== EXAMPLE.x,
        done: mark("Of n nodes, parent = n − left − right − 1."),
    },
    {
        title: mark("Blue's reply"),
        opens: { as: "blue" },
        style: { noSpoilers: false },
        text: mark(
            "Blue cannot cross x, so it gets one region at most. It gets all of that region by starting next to x, which shuts red out.",
        ),
        task: mark("Tap the neighbour of x in the largest region."),
        isDone: ({ moves }) => moves[0] === 1,
        done: mark("Red is shut out, and all 8 nodes will be yours."),
        missed: mark("Another node gets more. Press Restart, and try again."),
    },
    {
        title: mark("More than half"),
        opens: {},
        text: mark(
            "Blue takes the largest region, and red gets all the rest. So blue wins only if a region has more than half of the nodes: here, at least 6 of 11.",
        ),
        task: mark("Tap nodes to find the one x where red wins."),
        isDone: ({ x }) => x === 2,
        done: mark("Found it: no region here has more than half."),
    },
    {
        title: mark("One search"),
        opens: { step: 1 },
        text: mark(
            "One depth-first search counts every subtree, and keeps the two counts at x. It visits each node once, in O(n) time. Its stack takes O(h) space, where h is the tree's height.",
        ),
        task: mark("Press Run to x, and then → to the end."),
        isDone: ({ step }) => step === LAST_OF_SEARCH,
        done: mark("The largest region has 8 of 11: true."),
    },
    {
        title: mark("What next"),
        opens: {},
        text: mark(
            "That is the whole solution: count the three regions, and compare the largest with n / 2. The quiz asks you about ten new trees. Your own code is tested here too, and you see the smallest case on which it fails.",
        ),
        task: mark("Choose one."),
    },
];

/**
 * @param {number} lesson a step, from 1
 * @returns {Partial<State>} all that it sets, which is all but the visitor's languages
 */
export function openingOf(lesson) {
    const position = Object.entries(EXAMPLE).filter(([field]) => !["lang", "code"].includes(field));
    return { ...Object.fromEntries(position), ...STEPS[lesson - 1].opens, lesson };
}

/**
 * @param {State} state
 * @returns {boolean} whether the words of its step are about what it shows. Only Explore may move x.
 */
export function fitsLesson(state) {
    if (state.lesson === null) return false;
    const { root, x, as, step, write, quiz } = openingOf(state.lesson);
    const sameMode = state.as === as && !state.step === !step && state.write === write && state.quiz === quiz;
    return sameMode && state.root === root && (state.x === x || (as === "nobody" && !step && state.x !== null));
}
