// What can be said of queens placed by hand, by looking them up among the recorded solutions.
import { squaresOf } from "./squares.mjs";

/** @import { Board } from "./recording.mjs" @import { Square } from "./squares.mjs" */

const holds = (/** @type {Board} */ board, /** @type {Square} */ [row, column]) => board.columns[row] === column;

/** The solutions that have all of the queens. @param {Square[]} queens @param {Board[]} solutions */
export function completions(queens, solutions) {
  return solutions.filter((solution) => queens.every((queen) => holds(solution, queen)));
}

/** One move towards the solution that keeps the most queens, or the first of those.
 * @param {Square[]} queens @param {Board[]} solutions @returns {{lift: boolean, square: Square} | undefined} */
export function hint(queens, solutions) {
  const strays = (/** @type {Board} */ solution) => queens.filter((queen) => !holds(solution, queen));
  const nearest = solutions.toSorted((a, b) => strays(a).length - strays(b).length).at(0);
  if (!nearest) return undefined;
  const stray = strays(nearest).at(-1);
  const square = stray ?? squaresOf(nearest.columns).find(([row]) => queens.every((queen) => queen[0] !== row));
  return square && { lift: Boolean(stray), square };
}

/** The column list, if there is one queen in each of the first rows and no other. @param {Square[]} queens */
export function columnList(queens) {
  const byRow = queens.toSorted((a, b) => a[0] - b[0]);
  return byRow.every(([row], index) => row === index) ? byRow.map(([, column]) => column) : undefined;
}
