// Boards as SVG. Inside a grid, one unit is one square.
import { columnList } from "./hand.mjs";
import { missedSquares } from "./recording.mjs";
import { grouped } from "./sentences.mjs";
import {
  allSquares, attackBetween, attacksAmong, isAttacked, isTaken, listText, squareText, squaresOf,
} from "./squares.mjs";
import { boardOf, hintOf, isOnTheWayDown, isSolved } from "./state.mjs";

/**
 * @import { Board, Step } from "./recording.mjs"
 * @import { Square } from "./squares.mjs"
 * @import { State } from "./state.mjs"
 *
 * @typedef {object} Picture What the large board shows.
 * @property {string} label
 * @property {string} [grid] The squares and their marks. It is left out where an empty grid would mislead.
 * @property {string[]} lines The caption, or the words that stand for the grid.
 */

const CROWN = "M.24.7.12.27.34.5.5.14.66.5.88.27.76.7zM.24.75h.52v.1H.24z";
const CROSS = "M.25.25l.5.5m0-.5l-.5.5";
const DOT = "M.1.5a.4.4 0 1 0 .8 0a.4.4 0 1 0-.8 0";
const RING = "M.02.5a.48.48 0 1 0 .96 0a.48.48 0 1 0-.96 0";
const SPOT = "M.4.5a.1.1 0 1 0 .2 0a.1.1 0 1 0-.2 0";
const FRAME = "M0 0h1v1h-1z";

/** @param {string} style @param {string} shape @param {Square} square */
function mark(style, shape, [row, column]) {
  return `<path class="${style}" transform="translate(${column} ${row})" d="${shape}"/>`;
}

/** @param {{from: Square, to: Square}} ends */
function ray({ from, to }, style = "attack") {
  return `<path class="${style}" d="M${from[1] + 0.5} ${from[0] + 0.5}L${to[1] + 0.5} ${to[0] + 0.5}"/>`;
}

/** @param {number} n */
function chequer(n) {
  const dark = allSquares(n).filter(([y, x]) => (x + y) % 2).map(([y, x]) => `M${x} ${y}h1v1h-1z`);
  return `<rect class="light" width="${n}" height="${n}"/><path class="dark" d="${dark.join("")}"/>`;
}

/** A board that is one unit wide. @param {Board} board @param {number} n */
export function unitBoard({ columns, attack, wrong }, n) {
  const dots = squaresOf(columns).map((queen) => mark("queen", DOT, queen));
  const flaw = attack ? ray(attack, "attack thick") : "";
  return `<g transform="scale(${1 / Math.max(n, 1)})">${chequer(n)}${dots.join("")}${flaw}</g>
    <rect class="border ${wrong ? "wrong" : ""}" width="1" height="1"/>`;
}

/** @param {Board} board @param {number} n */
export function smallBoard(board, n) {
  const title = listText(board.columns) + (board.wrong ? ", wrong" : "");
  return `<svg viewBox="0 0 1 1" role="img"><title>${title}</title>${unitBoard(board, n)}</svg>`;
}

/** @param {number} n @param {string} label @param {string} caption @param {string[]} marks @returns {Picture} */
function withGrid(n, label, caption, marks) {
  if (n === 0) return { label, lines: ["The 0×0 board,", "[], is empty,", "and a solution"] };
  return { label, grid: chequer(n) + marks.join(""), lines: [caption] };
}

/** The three lines that run down from a queen. @param {Square} queen @param {number} n */
function reach([row, column], n) {
  const below = n - row - 0.5;
  const [left, right] = [column + 0.5, n - column - 0.5].map((room) => Math.min(room, below));
  return mark("reach", `M.5.5v${below}M.5.5l${-left} ${left}M.5.5l${right} ${right}`, [row, column]);
}

/** What the step does in the next row. @param {Step} step @param {number} n @returns {string[]} */
function attempt(step, n) {
  const { kind, board, column, objector, child, deadEnd } = step;
  const row = board.columns.length;
  /** @type {Square} */
  const square = [row, column ?? 0];
  const marks = [`<rect class="row" y="${row}" width="${n}" height="1"/>`];
  if (child && isAttacked(square, squaresOf(board.columns))) {
    marks.push(mark("ring wrong", RING, square), mark("queen", CROWN, square));
  } else if (child) {
    marks.push(mark("ring", RING, square), mark("queen new", CROWN, square));
  }
  if (kind === "undo" || kind === "again") marks.push(mark("queen gone", CROWN, square));
  if (objector !== undefined) {
    /** @type {Square} */
    const from = [objector, board.columns[objector]];
    marks.push(ray({ from, to: square }, attackBetween(from, square) ? "attack" : "attack imagined"));
  }
  const crossed = deadEnd ? [...board.refused] : kind === "reject" ? [square[1]] : [];
  return [
    ...marks,
    ...crossed.map((x) => mark("attack cross", CROSS, [row, x])),
    ...missedSquares(step, n).map((safe) => mark("ring missed", RING, safe)),
  ];
}

/** What the dashed ring means, if the step has one. @param {Step} step @param {number} n */
function missedCaption(step, n) {
  const square = missedSquares(step, n).at(0);
  return square && `safe, ${step.board.refused.has(square[1]) ? "rejected" : "not tried"}`;
}

/** @param {State} state @param {Step} step @returns {Picture} */
export function pictureOfStep(state, step) {
  const { n, picked } = state;
  if (state.view === "sets" && isOnTheWayDown(step)) {
    return { label: "No board yet", lines: ["No board yet:", "the calls are on", "their way down"] };
  }
  const board = boardOf(state, step);
  if (!board) return { label: "No board", lines: ["The empty set:", "no board at all"] };
  // Only a mistake tries a row below the board, where there is nothing to draw on.
  const hasNextRow = board.columns.length < n;
  const acting = !picked && hasNextRow && (step.column !== undefined || step.kind === "parent" || step.deadEnd);
  const shown = (acting && step.child) || board;
  const list = listText(shown.columns);
  const queens = squaresOf(board.columns);
  const missed = acting && missedCaption(step, n);
  const caption = missed || (step.kind === "return" && !picked ? `First of ${grouped(step.built)}` : list);
  return withGrid(n, `The board ${list}${missed ? `, with a square that is ${missed}` : ""}`, caption, [
    ...(hasNextRow ? queens.map((queen) => reach(queen, n)) : []),
    shown.attack ? ray(shown.attack) : "",
    ...(acting ? attempt(step, n) : []),
    ...queens.map((queen) => mark("queen", CROWN, queen)),
  ]);
}

/** @param {State} state @returns {Picture} */
export function pictureByHand(state) {
  const { n, queens } = state;
  const [solved, move, columns] = [isSolved(state), hintOf(state), columnList(queens)];
  const attacked = solved ? [] : allSquares(n).filter((square) => isAttacked(square, queens));
  const caption = columns ? listText(columns) : "";
  return withGrid(n, `The board ${caption || `with queens on ${queens.map(squareText).join(", ")}`}`, caption, [
    ...attacked.map((square) => mark("attacked", FRAME, square)),
    ...attacked.filter((square) => !isTaken(square, queens)).map((square) => mark("spot", SPOT, square)),
    ...attacksAmong(queens).map((attack) => ray(attack)),
    ...queens.map((queen) => mark(solved ? "queen new" : "queen", CROWN, queen)),
    move ? mark("ring", RING, move.square) : "",
  ]);
}
