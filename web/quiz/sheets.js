// Worksheets: a page of questions for each student, and then the keys, for the browser to print.
import { make, part } from "../elements.js";
import { NONE, Question, View } from "../engine.js";
import { engine, mark, say } from "../library.js";

/** @typedef {import("../engine.js").Asked} Asked */
/** @typedef {{seed: string, questions: Asked[]}} Quiz */

const WORDING = {
    [Question.win]: mark("Red opens at {x}. Can blue win?"),
    [Question.reply]: mark("Red opens at {x}. Circle a reply that wins for blue."),
    [Question.opening]: mark("Circle the node where red should open."),
};
const RULES = [
    mark("Red colours node x. Then blue colours any other node."),
    mark("Red first, each in turn colours a free neighbour of their own nodes, or passes if there is none."),
    mark("The one with more nodes wins."),
    mark("In the pictures, red's node is dark."),
];
const ROOM = { width: 340, height: 380 }; // in pixels, in the shape of a question's box

/**
 * @param {Asked} question
 * @returns {string} every one
 */
export function rightAnswers({ asked, right }) {
    return asked !== Question.win ? right.join(", ") : right[0] ? say("Yes") : say("No");
}

/**
 * @param {Asked} question
 * @param {number} index
 * @returns {HTMLElement}
 */
function boxOf({ asked, root, x }, index) {
    engine.standAt(root, x === NONE ? [] : [x]);
    const picture = make("figure");
    // The SVG holds only numbers and the library's own words.
    picture.innerHTML = engine.view(View.svg, { ...ROOM, bare: true, noSpoilers: true });
    const svg = /** @type {SVGSVGElement} */ (picture.firstElementChild);
    const tree = /** @type {SVGElement} */ (svg.querySelector(".tree"));
    svg.replaceChildren(tree);
    svg.setAttribute("viewBox", tree.dataset.box ?? "");
    const ticks = asked === Question.win ? [make("p ticks", make("span", say("Yes")), make("span", say("No")))] : [];
    return make("li", make("p", make("b", `${index + 1}. `), say(WORDING[asked], { x })), picture, ...ticks);
}

/**
 * @param {Quiz} quiz
 * @param {number} number
 * @returns {HTMLElement}
 */
function sheetOf({ seed, questions }, number) {
    return make(
        "section sheet",
        make(
            "div line",
            make("h2", say("The Binary Tree Coloring Game")),
            make("p name", say("Name:")),
            make("b", say("Sheet {number}", { number })),
            make("span", `#quiz=${seed}`),
        ),
        make("p", ...RULES.map((rule) => make("span", say(rule)))),
        make("ol", ...questions.map(boxOf)),
    );
}

/**
 * @param {Quiz[]} quizzes
 * @param {string} first the seed that prints them again
 * @returns {HTMLElement}
 */
function keysOf(quizzes, first) {
    const heads = [say("Sheet"), ...quizzes[0].questions.map((_, index) => String(index + 1)), say("On the page")];
    const rows = quizzes.map(({ seed, questions }, index) => {
        const cells = questions.map((each) => make(each.asked === Question.win ? "td word" : "td", rightAnswers(each)));
        return make("tr", make("th", String(index + 1)), ...cells, make("td", `#quiz=${seed}`));
    });
    return make(
        "section keys",
        make("div line", make("h2", say("Answer keys")), make("span", `#quiz=${first}`)),
        make("p", say("Where a cell lists several nodes, any one of them is right.")),
        make("table", make("thead", make("tr", ...heads.map((head) => make("th", head)))), make("tbody", ...rows)),
    );
}

/**
 * Sheet k is the quiz of seed + k, so none is the one on the screen, and the same link prints the same sheets again.
 * @param {string} first the seed on the screen
 * @param {number} students
 */
export function printSheets(first, students) {
    const quizzes = Array.from({ length: students }, (_, index) => {
        const seed = String(BigInt.asUintN(64, BigInt(first) + BigInt(index + 1)));
        return { seed, questions: Array.from({ length: engine.quizLength }, (_, each) => engine.question(seed, each)) };
    });
    const { root, played } = engine;
    const line = [...played];
    const sheets = quizzes.map((quiz, index) => sheetOf(quiz, index + 1));
    part("sheets").replaceChildren(...sheets, keysOf(quizzes, first));
    engine.standAt(root, line);
    // The marks of the one board stay its own.
    for (const node of part("sheets").querySelectorAll("[data-node]")) node.removeAttribute("data-node");
    window.print();
}
