// Makes the page show a state: the frame and the small panels here, the others through their files.
import { drawBoard, drawHandBoard, smallBoard } from "./board.mjs";
import { drawCode } from "./code.mjs";
import { byId, element, setText } from "./dom.mjs";
import { columnList } from "./hand.mjs";
import { drawLevels } from "./levels.mjs";
import { pathTo } from "./recording.mjs";
import { drawSafety } from "./safety.mjs";
import { callText, counted, grouped, sentence } from "./sentences.mjs";
import { drawSharing } from "./sharing.mjs";
import { attacksAmong, isAttacked, isTaken, listText, range, squareText } from "./squares.mjs";
import {
  LARGEST_N, SPEEDS, isSolved, largestN, lastPlace, nextSolution, placeOf, programOf, searchOf, solutionsOf, stepOf,
} from "./state.mjs";
import { drawTree } from "./tree.mjs";

/** @import { Data, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {Data} data */
export function fillMenus({ programs }) {
  byId("size").append(...range(LARGEST_N + 1).map((n) => new Option(counted(n, "queen"), String(n))));
  byId("mistake").append(...programs.map(({ mistake }) => new Option(mistake || "No mistake", mistake)));
  byId("speed").append(...SPEEDS.map((speed) => new Option(`${speed} /s`, String(speed))));
}

/** @param {State} state */
export function render(state) {
  const { view } = state;
  const [search, step] = [searchOf(state), stepOf(state)];
  const scene = step || view === "hand" ? view : "obstacle";
  document.body.dataset.scene = scene;
  for (const part of document.querySelectorAll("[data-in]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-in")?.split(" ").includes(scene));
  }
  drawControls(state);
  drawSentence(state);
  if (view === "hand") return drawHand(state);
  if (!search || !step) return setText("way-out", search ? "Show it in sets" : `Use n = ${largestN(state)}`);

  drawCounts(Object.entries(step.counts).map(([name, count]) => [name, grouped(count)]));
  drawBoard(state, step);
  drawStack(state, step);
  drawSafety(state, step);
  drawCode(state, view, step);
  if (view === "backtrack") return drawTree(state, search, step);
  drawSharing(state, step);
  drawLevels(state, search, step);
}

/** @param {State} state */
function drawControls(state) {
  const last = lastPlace(state);
  document.title = `${counted(state.n, "queen")} and recursion`;
  document.documentElement.dataset.theme = state.theme;
  Object.assign(byId("size"), { value: state.n });
  Object.assign(byId("mistake"), { value: state.mistake });
  Object.assign(byId("speed"), { value: SPEEDS[state.speed] });
  Object.assign(byId("scrub"), { max: last, value: placeOf(state) });
  setText("position", `${placeOf(state)} / ${last}`);
  setText("play", state.playing ? "Pause" : "Play");
  for (const button of document.querySelectorAll("[data-choice]")) {
    button.setAttribute("aria-pressed", String(button.id === `view-${state.view}` || button.id === state.language));
  }
  byId("next-solution").setAttribute("aria-disabled", String(nextSolution(state, 1) === undefined));
  byId("previous-solution").setAttribute("aria-disabled", String(nextSolution(state, -1) === undefined));
}

/** The colour beside the sentence. @param {State} state */
function moodOf(state) {
  if (state.view === "hand") return attacksAmong(state.queens).length > 0 ? "bad" : isSolved(state) ? "good" : "";
  const step = stepOf(state);
  if (!step || state.picked) return "";
  const made = step.child ?? step.solution;
  return made?.attack || step.kind === "reject" || step.deadEnd ? "bad" : made ? "good" : "";
}

/** @param {State} state */
function drawSentence(state) {
  setText("sentence", sentence(state));
  byId("sentence").className = moodOf(state);
  setText("mistake-sentence", state.view === "hand" ? "" : programOf(state).sentence);
  // Silent during play, so that a pause says where it stopped.
  const where = stepOf(state) ? `Step ${placeOf(state)} of ${lastPlace(state)}. ` : aboutCursor(state);
  setText("spoken", state.playing ? "" : where + sentence(state));
}

/** @param {State} state */
function aboutCursor({ view, cursor, queens }) {
  if (view !== "hand" || !cursor) return "";
  if (isTaken(cursor, queens)) return `${squareText(cursor)} has a queen. `;
  return `${squareText(cursor)} is ${isAttacked(cursor, queens) ? "attacked" : "free"}. `;
}

/** @param {string[][]} counts */
function drawCounts(counts) {
  byId("counts").replaceChildren(...counts.map(([name, count]) =>
    element("div", "", element("dt", "", name), element("dd", "", count))));
}

/** @param {State} state @param {Step} step */
function drawStack(state, step) {
  const frames = state.view === "sets"
    ? range(state.n - step.k + 1).map((depth) => callText(state, state.n - depth))
    : pathTo(step.child ?? step.board).map((board) => `backtrack(${listText(board.columns)})`);
  byId("stack").replaceChildren(...frames.map((frame) => element("li", "", frame)));
}

/** @param {State} state */
function drawHand(state) {
  const { n, queens } = state;
  const columns = columnList(queens);
  const found = state.found.filter((board) => board.columns.length === n);
  drawHandBoard(state);
  drawCounts([["queens", `${queens.length} of ${n}`], ["solutions found", String(found.length)]]);
  setText("column-list", columns
    ? `As a list of columns: ${listText(columns)}`
    : "A list of columns needs one queen a row, from the top.");
  for (const id of ["reveal-sets", "reveal-backtrack"]) byId(id).toggleAttribute("disabled", !columns);
  const all = found.length > 0 && found.length === solutionsOf(state).length;
  setText("found-title", `${counted(found.length, "different solution")} found${all ? ": that is all of them" : ""}`);
  byId("found").innerHTML = found.toReversed().map((board) => smallBoard(board, n)).join("");
}
