// The search tree so far. A small one is drawn whole; in a large one, finished branches are folded.
import { byId, setPicture, text } from "./dom.mjs";
import { STAR, drawLegend } from "./legend.mjs";
import { pathTo } from "./recording.mjs";
import { counted } from "./sentences.mjs";
import { listText } from "./squares.mjs";
import { placeOf } from "./state.mjs";

/** @import { Board, Search, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** The size of the viewBox. It grows taller where a finger needs more room. */
const [WIDTH, HEIGHT] = [352, 500];
const MOST_LEAVES = 14;
/** Under a folded tree, the latest solutions stand in rows, below a title. */
const [MOST_STARS, MOST_STARS_IN_A_ROW] = [92, 23];
const [STARS_TITLE_HEIGHT, STARS_HEIGHT] = [22, 84];
/** The root above the first row, and the stars under the last, take this many rows of height. */
const MARGINS = 0.95;

/** The least size of anything that can be tapped, in units of the viewBox. The CSS gives it in pixels, or as 0. */
function touchTarget() {
  const pixels = Number(getComputedStyle(byId("tree")).getPropertyValue("--touch-target"));
  return pixels && (pixels * WIDTH) / byId("tree").getBoundingClientRect().width;
}

/** @param {Board} board @param {Board[]} leaves */
function leavesOf(board, leaves = []) {
  if (board.children.length === 0) leaves.push(board);
  for (const child of board.children) leavesOf(child, leaves);
  return leaves;
}

/** Where the boards stand. A whole tree is over its leaves; a folded one has each queen in its column.
 * @param {Board} root @param {number} n @param {number} target */
function layOut(root, n, target) {
  const leaves = leavesOf(root);
  const whole = leaves.length <= MOST_LEAVES && leaves.length * target <= WIDTH;
  const usualPitch = Math.min(100, (whole ? HEIGHT : HEIGHT - STARS_HEIGHT) / (n + MARGINS));
  const usualRadius = Math.min(20, usualPitch * 0.27, whole ? WIDTH / leaves.length / 2.1 : Infinity);
  const radius = Math.max(usualRadius, target / 2);
  // A row has room for a board, and for a target under it.
  const pitch = Math.max(usualPitch, 2 * radius + target);
  const bottom = (n + (target ? 1 : MARGINS)) * pitch;
  const x = (/** @type {Board} */ board) => {
    if (!whole) return board.parent ? ((board.columns[board.columns.length - 1] + 0.5) / n) * WIDTH : WIDTH / 2;
    const below = leavesOf(board);
    return ((leaves.indexOf(below[0]) + below.length / 2) / leaves.length) * WIDTH;
  };
  const y = (/** @type {Board} */ board) => radius + 2 + board.columns.length * pitch;
  return { whole, radius, target, bottom, x, y };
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

/** A mark that leads to a solution when it is clicked. The square around it takes the click too.
 * @param {Board} solution @param {number} x @param {number} y @param {number} side @param {string} mark */
function link(solution, x, y, side, mark) {
  return `<g data-step="${solution.made.backtrack + 1}" transform="translate(${x} ${y})">
    <rect class="target" x="${-side / 2}" y="${-side / 2}" width="${side}" height="${side}"/>${mark}</g>`;
}

/** @param {Board} board @param {number} size */
function star(board, size) {
  return `<title>${listText(board.columns)}</title>
    <path class="star ${board.wrong ? "wrong" : ""}" transform="scale(${size})" d="${STAR}"/>`;
}

/** The latest solutions, in rows under a title. @param {Layout} layout @param {Board[]} solutions */
function starsInRows({ target, bottom }, solutions) {
  if (solutions.length === 0) return { markup: "", bottom };
  const inARow = Math.min(MOST_STARS_IN_A_ROW, Math.floor(WIDTH / target));
  const [pitch, top] = [WIDTH / inARow, bottom + STARS_TITLE_HEIGHT];
  const latest = solutions.slice(-MOST_STARS);
  const title = latest.length < solutions.length ? `The latest ${latest.length} reached` : "Reached so far";
  const stars = latest.map((board, index) => {
    const [row, column] = [Math.floor(index / inARow), index % inARow];
    return link(board, (column + 0.5) * pitch, top + (row + 0.5) * pitch, pitch, star(board, pitch / 2));
  });
  return {
    markup: `<g font-size="14">${text(4, top - STARS_TITLE_HEIGHT / 2, title, "label start")}</g>${stars.join("")}`,
    bottom: top + Math.ceil(latest.length / inARow) * pitch,
  };
}

/** What came of a finished branch, to stand under it. @param {Layout} layout @param {Board} board */
function outcome({ radius, target, x, y }, board) {
  const side = Math.max(target, radius * 1.3);
  const [across, under] = [x(board), y(board) + radius + side / 2];
  if (board.taken) return link(board, across, under, side, star(board, side * 0.52));
  const ends = leavesOf(board);
  const solutions = ends.filter((end) => end.taken);
  if (solutions.length === 0) return text(across, under, board.children.length > 0 ? `×${ends.length}` : "×", "dead");
  const [sign, style] = solutions.some((solution) => solution.wrong) ? ["☆", "dead"] : ["★", "solved"];
  return link(solutions[0], across, under, side, text(0, 0, sign + solutions.length, style));
}

/** @param {State} state @param {Search} search @param {Step} step */
export function drawTree(state, { root, solutions: { backtrack: reached } }, step) {
  drawLegend(state);
  const layout = layOut(root, state.n, touchTarget());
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
  const stars = starsInRows(layout, layout.whole ? [] : reached.slice(0, solutions));

  byId("tree").setAttribute("viewBox", `0 0 ${WIDTH} ${layout.target ? Math.ceil(stars.bottom) : HEIGHT}`);
  const size = `${counted(kept + 1, "board")} and ${counted(solutions, "solution")}`;
  setPicture("tree", `The search tree at ${listText(current.columns)}, with ${size} so far`, [
    edges(layout, shown, "branch"),
    edges(layout, path.filter((board) => !board.attack), "path"),
    edges(layout, path.filter((board) => board.attack), "path wrong"),
    ...shown.map((board) => node(layout, board, path.includes(board))),
    `<g font-size="${layout.radius * 1.15}">${ended.map((board) => outcome(layout, board)).join("")}</g>`,
    stars.markup,
  ].join(""));
}
