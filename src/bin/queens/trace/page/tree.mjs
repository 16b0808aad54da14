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

/** @param {Board} board @param {Board[]} leaves */
function leavesOf(board, leaves = []) {
  if (board.children.length === 0) leaves.push(board);
  for (const child of board.children) leavesOf(child, leaves);
  return leaves;
}

/** A solution, which a click goes to. @param {Board} board @param {number} x @param {number} y @param {number} size */
function star(board, x, y, size) {
  return `<g data-step="${board.made.backtrack + 1}" transform="translate(${x} ${y}) scale(${size})"><title>${listText(board.columns)}</title>
    <rect class="target" x="-1" y="-1" width="2" height="2"/>
    <path class="star ${board.attack ? "wrong" : ""}" d="M0-1 .26-.36.95-.31.42.14.59.81 0 .44-.59.81-.42.14-.95-.31-.26-.36z"/></g>`;
}

/** @param {State} state @param {Search} search @param {Step} step */
export function drawTree(state, { root, levels }, step) {
  const { n } = state;
  const leaves = leavesOf(root);
  const whole = leaves.length <= MOST_LEAVES;
  const current = step.child ?? step.board;
  const path = pathTo(current);
  const isFull = (/** @type {Board} */ board) => board.columns.length === n;
  const isOpen = (/** @type {Board} */ board) => path.includes(board);

  /** @param {Board} board @returns {Board[]} */
  const shownFrom = (board) => {
    const grown = whole || isOpen(board) ? board.children.filter((child) => child.made.backtrack <= placeOf(state)) : [];
    return [board, ...grown.flatMap(shownFrom)];
  };
  const shown = shownFrom(root);

  // A whole tree stands over its leaves. A folded one has each queen in its column, like the board.
  const x = (/** @type {Board} */ board) => {
    if (!whole) return board.parent ? ((board.columns[board.columns.length - 1] + 0.5) / n) * WIDTH : WIDTH / 2;
    const below = leavesOf(board);
    return ((leaves.indexOf(below[0]) + below.length / 2) / leaves.length) * WIDTH;
  };
  const pitch = Math.min(100, (HEIGHT - (whole ? 72 : 46 + STAR_ROWS * STAR_PITCH)) / Math.max(n, 1));
  const radius = Math.min(20, pitch * 0.27, whole ? WIDTH / leaves.length / 2.1 : Infinity);
  const y = (/** @type {Board} */ board) => radius + 2 + board.columns.length * pitch;

  const edge = (/** @type {Board} */ board) => {
    if (!board.parent) return "";
    // Square corners keep the edges clear of the counts under folded branches.
    const route = whole ? `L${x(board)} ${y(board)}` : `V${y(board) - radius - 5}H${x(board)}V${y(board)}`;
    return `M${x(board.parent)} ${y(board.parent)}${route}`;
  };
  /** What became of a board, once that is known and its children do not show it. @param {Board} board */
  const outcome = (board) => {
    const known = isOpen(board) ? board === current && (step.deadEnd || step.solution) : !whole || board.children.length === 0;
    if (!known) return "";
    const [across, under] = [x(board), y(board) + radius * 1.6];
    if (isFull(board)) return star(board, across, under + 2, radius * 0.7);
    const ends = leavesOf(board);
    const solutions = ends.filter(isFull);
    if (solutions.length === 0) return text(across, under, board.children.length > 0 ? `×${ends.length}` : "×", "dead");
    const [sign, style] = solutions.some((solution) => solution.attack) ? ["☆", "dead"] : ["★", "solved"];
    return `<g data-step="${solutions[0].made.backtrack + 1}">${text(across, under, sign + solutions.length, style)}</g>`;
  };
  const node = (/** @type {Board} */ board) =>
    `<g data-step="${board.made.backtrack}" font-size="${radius * 1.55}">
      <circle class="node ${isOpen(board) ? "open" : ""} ${board.attack ? "wrong" : ""}" cx="${x(board)}" cy="${y(board)}" r="${radius}"/>
      ${text(x(board), y(board), board.columns.at(-1) ?? "")}</g>`;
  const latest = whole ? [] : levels[n].slice(0, step.counts.solutions).slice(-STARS_IN_A_ROW * STAR_ROWS);
  const inRows = (/** @type {Board} */ board, /** @type {number} */ index) =>
    star(board, ((index % STARS_IN_A_ROW) + 0.75) * STAR_PITCH, HEIGHT + (Math.floor(index / STARS_IN_A_ROW) + 0.5 - STAR_ROWS) * STAR_PITCH, STAR_PITCH / 2);

  setText("tree-legend", `× dead ends, ★ solutions${state.mistake && ", ☆ with attacks"}`);
  setPicture("tree", `The search tree at ${listText(current.columns)}, with ${counted(step.counts.kept + 1, "board")} and ${counted(step.counts.solutions, "solution")} so far`, [
    `<path class="branch" d="${shown.map(edge).join("")}"/><path class="path" d="${path.map(edge).join("")}"/>`,
    ...shown.map(node),
    `<g font-size="${radius * 1.15}">${shown.map(outcome).join("")}</g>`,
    ...latest.map(inRows),
  ].join(""));
}
