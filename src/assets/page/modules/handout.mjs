// What printing gives: every level as a table, because a browser repeats its heading on each page of any size.
import { smallBoard } from "./board.mjs";
import { byId } from "./dom.mjs";
import { endsLevel } from "./recording.mjs";
import { callText, counted, sentence } from "./sentences.mjs";
import { listText } from "./squares.mjs";
import { searchOf } from "./state.mjs";

/** @import { Board } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {State} state */
export function drawHandout(state) {
  const search = searchOf(state);
  const tables = search?.steps.sets.filter(endsLevel).map(({ k }) => table(state, k, search.levels[k]));
  const whyNone = search ? `With ${state.mistake}, the set solver has no levels to print.` : sentence(state);
  byId("handout").innerHTML = `<h1>${counted(state.n, "queen")}, level by level</h1>${tables?.join("") || whyNone}`;
}

/** @param {State} state @param {number} k @param {Board[]} level */
function table(state, k, level) {
  const { n, mistake } = state;
  const heading = `${callText(state, k)} returns ${counted(level.length, "board")}${mistake && `, with ${mistake}`}`;
  const figure = (/** @type {Board} */ board) =>
    `<figure>${smallBoard(board, n)}<figcaption>${listText(board.columns)}</figcaption></figure>`;
  // The boards flow like words in one cell, so a wider sheet holds more of them in a row.
  return `<table><thead><tr><th>${heading}</th></tr></thead><tr><td>${level.map(figure).join("")}</td></tr></table>`;
}
