// What printing gives: every level, as a table, because a table repeats its heading on each page.
import { smallBoard } from "./board.mjs";
import { byId } from "./dom.mjs";
import { callText, counted, sentence } from "./sentences.mjs";
import { listText, range } from "./squares.mjs";
import { searchOf } from "./state.mjs";

/** @import { Board } from "./recording.mjs" @import { State } from "./state.mjs" */

const IN_A_ROW = 6;

/** @param {State} state */
export function drawHandout(state) {
  const { n, mistake } = state;
  const figure = (/** @type {Board | undefined} */ board) =>
    `<td>${board ? `<figure>${smallBoard(board, n)}<figcaption>${listText(board.columns)}</figcaption></figure>` : ""}</td>`;
  const tables = searchOf(state)?.levels.map((level, k) => {
    const heading = `${callText(state, k)} returns ${counted(level.length, "board")}${mistake && `, with ${mistake}`}`;
    const rows = range(Math.ceil(level.length / IN_A_ROW))
      .map((row) => `<tr>${range(IN_A_ROW).map((index) => figure(level[row * IN_A_ROW + index])).join("")}</tr>`);
    return `<table><thead><tr><th colspan="${IN_A_ROW}">${heading}</th></tr></thead><tbody>${rows.join("")}</tbody></table>`;
  });
  byId("handout").innerHTML = `<h1>${counted(n, "queen")}, level by level</h1>${tables?.join("") ?? sentence(state)}`;
}
