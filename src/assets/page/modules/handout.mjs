// What printing gives: every level, in parts that each have a heading and fit on a page.
import { smallBoard } from "./board.mjs";
import { byId } from "./dom.mjs";
import { callText, counted, sentence } from "./sentences.mjs";
import { listText, range } from "./squares.mjs";
import { searchOf } from "./state.mjs";

/** @import { Board } from "./recording.mjs" @import { State } from "./state.mjs" */

/** Eight rows of six, which fit on A4 and on Letter. */
const IN_A_PART = 48;

/** @param {State} state */
export function drawHandout(state) {
  const { n, mistake } = state;
  const figure = (/** @type {Board} */ board) =>
    `<figure>${smallBoard(board, n)}<figcaption>${listText(board.columns)}</figcaption></figure>`;
  const parts = searchOf(state)?.levels.flatMap((level, k) =>
    range(Math.ceil(level.length / IN_A_PART) || 1).map((part) => {
      const heading = `${callText(state, k)} returns ${counted(level.length, "board")}`
        + (mistake && `, with ${mistake}`);
      const figures = level.slice(part * IN_A_PART, (part + 1) * IN_A_PART).map(figure);
      return `<div><h2>${heading}${part > 0 ? " (continued)" : ""}</h2>${figures.join("")}</div>`;
    }));
  byId("handout").innerHTML = `<h1>${counted(n, "queen")}, level by level</h1>${parts?.join("") ?? sentence(state)}`;
}
