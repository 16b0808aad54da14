// The lists in memory: each child is one new cell, which points to its parent's list.
import { setPicture, text } from "./dom.mjs";
import { endsLevel, missedSquares } from "./recording.mjs";
import { counted } from "./sentences.mjs";
import { listText } from "./squares.mjs";
import { boardOf, isOnTheWayDown, placeOf } from "./state.mjs";

/** @import { Board, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {number} x @param {number} y @param {string} style @param {string | number} value */
function cell(x, y, style, value) {
  return `<rect class="cell ${style}" x="${x}" y="${y}" width="28" height="24" rx="4"/>${text(x + 14, y + 12, value)}`;
}

/** @param {string} list @param {number} children @param {Step} step @param {number} n */
function captionOf(list, children, step, n) {
  if (children > 0) return `${counted(children, "new cell")} ${children === 1 ? "shares" : "share"} ${list}`;
  if (step.kind === "baseCase") return "The empty list, []";
  if (!step.deadEnd) return `${list} has no child yet`;
  return missedSquares(step, n).length > 0 ? `${list} wrongly gets no child` : `${list} is a dead end: no child`;
}

/** @param {Board} picked */
function captionOfPicked({ columns, parent }) {
  return parent ? `${listText(columns)} shares ${listText(parent.columns)}` : "The empty list, []";
}

/** @param {State} state @param {Step} step */
export function drawSharing(state, step) {
  const { n, picked } = state;
  const board = boardOf(state, step);
  if (!board) {
    const words = isOnTheWayDown(step) ? "No list exists yet." : "There is no list.";
    return setPicture("sharing", words, text(175, 44, words, "label"));
  }
  // A board that is not being extended is shown among its siblings.
  const parent = picked || endsLevel(step) ? (board.parent ?? board) : board;
  const children = parent.children.filter((child) => child.made.sets <= placeOf(state));
  const caption = picked ? captionOfPicked(picked) : captionOf(listText(parent.columns), children.length, step, n);
  // A list is its first cell, and the empty list is nil.
  const styleOf = (/** @type {Board} */ list, /** @type {string} */ usual) => (list === picked ? "chosen" : usual);

  const x = (/** @type {number} */ index) => 2 + 44 * index;
  setPicture("sharing", caption, [
    ...children.map((_, i) => `<path class="pointer" d="M${x(i) + 14} 26V33H16V45m-4-6l4 6l4-6"/>`),
    ...children.map((child, i) => cell(x(i), 2, styleOf(child, "new"), child.columns[parent.columns.length])),
    ...parent.columns.map((_, i) => `<path class="pointer" d="M${x(i) + 28} 58h15m-6-4l6 4l-6 4"/>`),
    ...[...parent.columns.toReversed(), "nil"].map((value, i) => cell(x(i), 46, styleOf(parent, "shared"), value)),
    text(2, 84, caption, "label start"),
  ].join(""));
}
