// The lists in memory: each child is one new cell, which points to its parent's list.
import { setPicture, text } from "./dom.mjs";
import { counted } from "./sentences.mjs";
import { listText } from "./squares.mjs";
import { endsLevel, placeOf } from "./state.mjs";

/** @import { Search, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {number} x @param {number} y @param {string} style @param {string | number} value */
function cell(x, y, style, value) {
  return `<rect class="cell ${style}" x="${x}" y="${y}" width="28" height="24" rx="4"/>${text(x + 14, y + 12, value)}`;
}

/** @param {State} state @param {Search} search @param {Step} step */
export function drawSharing(state, { levels }, step) {
  // After a return, the family of the level's first board is the example.
  const example = state.picked ?? (endsLevel(step) ? levels[step.k].at(0) : undefined);
  if (step.kind === "call" || (endsLevel(step) && !example)) {
    const words = step.kind === "call" ? "No list exists yet." : "There is no list.";
    return setPicture("sharing", words, text(175, 44, words, "label"));
  }
  const parent = example ? (example.parent ?? example) : step.board;
  const children = parent.children.filter((child) => child.made.sets <= placeOf(state));
  const list = listText(parent.columns);
  const caption = children.length > 0
    ? `${counted(children.length, "new cell")} ${children.length === 1 ? "shares" : "share"} ${list}`
    : step.deadEnd ? `${list} is a dead end: no child` : example ? "The empty list, []" : `${list} has no child yet`;

  const x = (/** @type {number} */ index) => 2 + 44 * index;
  setPicture("sharing", caption, [
    ...children.map((child, i) =>
      `<path class="pointer" d="M${x(i) + 14} 26V33H16V45m-4-6l4 6l4-6"/>${cell(x(i), 2, "new", child.columns[parent.columns.length])}`),
    ...[...parent.columns.toReversed(), "nil"].map((value, i) =>
      cell(x(i), 46, "shared", value) + (i > 0 ? `<path class="pointer" d="M${x(i) - 16} 58h15m-6-4l6 4l-6 4"/>` : "")),
    text(2, 84, caption, "label start"),
  ].join(""));
}
