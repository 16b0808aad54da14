// Squares, the lines between them, and how the page writes both.

/**
 * @typedef {[row: number, column: number]} Square
 * @typedef {{from: Square, to: Square, line: string}} Attack
 */

export const range = (/** @type {number} */ length) => Array.from({ length }, (_, index) => index);
export const clamp = (/** @type {number} */ value, /** @type {number} */ last) => Math.max(0, Math.min(last, value));
export const same = (/** @type {Square} */ a, /** @type {Square} */ b) => a[0] === b[0] && a[1] === b[1];
export const squareText = (/** @type {Square} */ square) => `(${square})`;
export const listText = (/** @type {number[]} */ columns) => `[${columns}]`;

/** @param {number} n */
export function allSquares(n) {
  return range(n).flatMap((row) => range(n).map((column) => /** @type {Square} */ ([row, column])));
}

/** @param {number[]} columns @returns {Square[]} */
export function squaresOf(columns) {
  return columns.map((column, row) => [row, column]);
}

/** @param {Square} from @param {Square} to @returns {Attack | undefined} */
export function attackBetween(from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  if (down === 0) return right === 0 ? undefined : { from, to, line: "row" };
  if (right === 0) return { from, to, line: "column" };
  if (down === right) return { from, to, line: "\\ diagonal" };
  if (down === -right) return { from, to, line: "/ diagonal" };
}

/** @param {Square} square @param {Square[]} queens */
export function isTaken(square, queens) {
  return queens.some((queen) => same(queen, square));
}

/** @param {Square} square @param {Square[]} queens */
export function isAttacked(square, queens) {
  return queens.some((queen) => attackBetween(queen, square));
}

/** Every attack of a queen on a later one; those on the last queen come last.
 * @param {Square[]} queens @returns {Attack[]} */
export function attacksAmong(queens) {
  return queens.flatMap((to, index) => queens.slice(0, index).flatMap((from) => attackBetween(from, to) ?? []));
}
