// The squares of the board in By hand, as a WAI-ARIA grid. They are clear, and lie over the picture.
// They outlive each drawing of the picture, so that the focus and a screen reader keep their place.
import { byId, element } from "./dom.mjs";
import { aboutSquare } from "./sentences.mjs";
import { allSquares, range, same } from "./squares.mjs";

/** @import { Square } from "./squares.mjs" @import { State } from "./state.mjs" */

/** A screen reader counts a grid's rows and columns from 1, unless it is given other names. @param {Square} square */
function newCell([row, column]) {
  const cell = element("div", "");
  cell.setAttribute("role", "gridcell");
  cell.setAttribute("aria-rowindextext", String(row));
  cell.setAttribute("aria-colindextext", String(column));
  return cell;
}

/** @param {number} row @param {number} n */
function newRow(row, n) {
  const cells = element("div", "", ...range(n).map((column) => newCell([row, column])));
  cells.setAttribute("role", "row");
  return cells;
}

/** The square that an element is, if it is one. @param {EventTarget | null} cell @returns {Square | undefined} */
export function squareOf(cell) {
  if (!(cell instanceof Element && cell.matches("[role=gridcell]"))) return undefined;
  return [Number(cell.getAttribute("aria-rowindextext")), Number(cell.getAttribute("aria-colindextext"))];
}

/** @param {Square} square */
export function cellOf([row, column]) {
  return /** @type {HTMLElement} */ (byId("squares").children[row].children[column]);
}

/** @param {State} state @param {string} label @param {{left: number, top: number, side: number}} box In pixels. */
export function drawSquares({ n, queens, cursor }, label, { left, top, side }) {
  const grid = byId("squares");
  grid.setAttribute("aria-label", label);
  Object.assign(grid.style, { left: `${left}px`, top: `${top}px`, width: `${side}px`, height: `${side}px` });
  if (grid.childElementCount !== n) grid.replaceChildren(...range(n).map((row) => newRow(row, n)));
  for (const square of allSquares(n)) {
    cellOf(square).setAttribute("aria-label", aboutSquare(square, queens));
    // Tab stops at one square only. The arrows lead to the others.
    cellOf(square).tabIndex = same(square, cursor) ? 0 : -1;
  }
}
