// The search tree so far. A small one is drawn whole; in a large one, finished branches are folded.
import { setPicture, setText, text } from "./dom.mjs";
import { pathTo } from "./recording.mjs";
import { counted } from "./sentences.mjs";
import { listText } from "./squares.mjs";
import { placeOf } from "./state.mjs";

/** @import { Board, Search, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** The size of the viewBox. */
const [WIDTH, HEIGHT] = [352, 500];
const MOST_LEAVES = 14;
/** Under a folded tree, the latest solutions stand in rows. */
const [STARS_IN_A_ROW, STAR_ROWS, STAR_PITCH] = [23, 4, 15];
const STARS_TOP = HEIGHT - STAR_ROWS * STAR_PITCH;
const STARS_TITLE_HEIGHT = 22;
/** The root above the first row, and the stars under the last, take this many rows of height. */
const MARGINS = 0.95;
const STAR = "M0-1 .26-.36.95-.31.42.14.59.81 0 .44-.59.81-.42.14-.95-.31-.26-.36z";

/** @param {Board} board @param {Board[]} leaves */
function leavesOf(board, leaves = []) {
  if (board.children.length === 0) leaves.push(board);
  for (const child of board.children) leavesOf(child, leaves);
  return leaves;
}

/** Where the boards stand. A whole tree is over its leaves; a folded one has each queen in its column.
 * @param {Board} root @param {number} n */
function layOut(root, n) {
  const leaves = leavesOf(root);
  const whole = leaves.length <= MOST_LEAVES;
  const pitch = Math.min(100, (whole ? HEIGHT : STARS_TOP - STARS_TITLE_HEIGHT) / (n + MARGINS));
  const radius = Math.min(20, pitch * 0.27, whole ? WIDTH / leaves.length / 2.1 : Infinity);
  const x = (/** @type {Board} */ board) => {
    if (!whole) return board.parent ? ((board.columns[board.columns.length - 1] + 0.5) / n) * WIDTH : WIDTH / 2;
    const below = leavesOf(board);
    return ((leaves.indexOf(below[0]) + below.length / 2) / leaves.length) * WIDTH;
  };
  const y = (/** @type {Board} */ board) => radius + 2 + board.columns.length * pitch;
  return { whole, radius, x, y };
}

/** @typedef {ReturnType<typeof layOut>} Layout */

/** The edge down to each board. @param {Layout} layout @param {Board[]} boards @param {string} style */
function edges({ whole, radius, x, y }, boards, style) {
  const routes = boards.map((board) => {
    if (!board.parent) return "";
    // Square corners keep the edges clear of the counts under folded branches.
    const route = whole ? `L${x(board)} ${y(board)}` : `V${y(board) - radius - 5}H${x(board)}V${y(board)}`;
    return `M${x(board.parent)} ${y(board.parent)}${route}`;
  });
  return `<path class="${style}" d="${routes.join("")}"/>`;
}

/** @param {Layout} layout @param {Board} board @param {boolean} open */
function node({ radius, x, y }, board, open) {
  const style = `node ${open ? "open" : ""} ${board.attack ? "wrong" : ""}`;
  return `<g data-step="${board.made.backtrack}" font-size="${radius * 1.55}">
    <circle class="${style}" cx="${x(board)}" cy="${y(board)}" r="${radius}"/>
    ${text(x(board), y(board), board.columns.at(-1) ?? "")}</g>`;
}

/** A solution, which a click goes to. @param {Board} board @param {number} x @param {number} y @param {number} size */
function star(board, x, y, size) {
  return `<g data-step="${board.made.backtrack + 1}" transform="translate(${x} ${y}) scale(${size})">
    <title>${listText(board.columns)}</title>
    <rect class="target" x="-1" y="-1" width="2" height="2"/>
    <path class="star ${board.wrong ? "wrong" : ""}" d="${STAR}"/></g>`;
}

/** The latest solutions, in rows under a title. @param {Board[]} solutions */
function starsInRows(solutions) {
  if (solutions.length === 0) return "";
  const latest = solutions.slice(-STARS_IN_A_ROW * STAR_ROWS);
  const title = latest.length < solutions.length ? `The latest ${latest.length} reached` : "Reached so far";
  const stars = latest.map((board, index) => {
    const [row, column] = [Math.floor(index / STARS_IN_A_ROW), index % STARS_IN_A_ROW];
    return star(board, (column + 0.75) * STAR_PITCH, STARS_TOP + (row + 0.5) * STAR_PITCH, STAR_PITCH / 2);
  });
  return `<g font-size="14">${text(4, STARS_TOP - STARS_TITLE_HEIGHT / 2, title, "label start")}</g>${stars.join("")}`;
}

/** What came of a finished branch, to stand under it. @param {Layout} layout @param {Board} board */
function outcome({ radius, x, y }, board) {
  const [across, under] = [x(board), y(board) + radius * 1.6];
  if (board.taken) return star(board, across, under + 2, radius * 0.7);
  const ends = leavesOf(board);
  const solutions = ends.filter((end) => end.taken);
  if (solutions.length === 0) return text(across, under, board.children.length > 0 ? `×${ends.length}` : "×", "dead");
  const [sign, style] = solutions.some((solution) => solution.wrong) ? ["☆", "dead"] : ["★", "solved"];
  return `<g data-step="${solutions[0].made.backtrack + 1}">${text(across, under, sign + solutions.length, style)}</g>`;
}

/** @param {State} state @param {Search} search @param {Step} step */
export function drawTree(state, { root, solutions: { backtrack: reached } }, step) {
  const layout = layOut(root, state.n);
  const current = step.child ?? step.board;
  const path = pathTo(current);
  const isUnfolded = (/** @type {Board} */ board) => layout.whole || path.includes(board);

  /** @param {Board} board @returns {Board[]} */
  const shownFrom = (board) => {
    const grown = isUnfolded(board) ? board.children.filter((child) => child.made.backtrack <= placeOf(state)) : [];
    return [board, ...grown.flatMap(shownFrom)];
  };
  const shown = shownFrom(root);
  const ended = shown.filter((board) =>
    board === current ? step.deadEnd || step.solution : !isUnfolded(board) || board.children.length === 0);
  const { kept, solutions } = step.counts;
  const soFar = reached.slice(0, solutions);

  setText("tree-legend", `× dead ends, ★ solutions${soFar.some((board) => board.wrong) ? ", ☆ some wrong" : ""}`);
  const size = `${counted(kept + 1, "board")} and ${counted(solutions, "solution")}`;
  setPicture("tree", `The search tree at ${listText(current.columns)}, with ${size} so far`, [
    edges(layout, shown, "branch"),
    edges(layout, path, "path"),
    ...shown.map((board) => node(layout, board, path.includes(board))),
    `<g font-size="${layout.radius * 1.15}">${ended.map((board) => outcome(layout, board)).join("")}</g>`,
    layout.whole ? "" : starsInRows(soFar),
  ].join(""));
}
