// Makes the page show a state: the frame and the small panels here, the others through their files.
import { smallBoard } from "./board.mjs";
import { drawCode } from "./code.mjs";
import { byId, element, setText } from "./dom.mjs";
import { drawBoard } from "./frame.mjs";
import { columnList } from "./hand.mjs";
import { drawLevels } from "./levels.mjs";
import { missedSquares } from "./recording.mjs";
import { drawSafety } from "./safety.mjs";
import { aboutFound, aboutMistake, counted, grouped, sentence } from "./sentences.mjs";
import { drawSharing } from "./sharing.mjs";
import { speech } from "./speech.mjs";
import { attacksAmong, listText, range } from "./squares.mjs";
import { drawStack } from "./stack.mjs";
import {
  LARGEST_N, SPEEDS, boardOf, foundOf, hidesOutcome, isSolved, largestN, lastPlace, nextSolution, placeOf, programOf,
  searchOf, stepOf,
} from "./state.mjs";
import { drawTree } from "./tree.mjs";

/** @import { Data } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {Data} data */
export function fillMenus({ programs }) {
  byId("size").append(...range(LARGEST_N + 1).map((n) => new Option(counted(n, "queen"), String(n))));
  for (const label of new Set(programs.map(({ group }) => group))) {
    const members = programs.filter(({ group }) => group === label);
    const options = members.map(({ mistake }) => new Option(mistake || "No mistake", mistake));
    byId("mistake").append(...(label ? [Object.assign(element("optgroup", "", ...options), { label })] : options));
  }
  byId("speed").append(...SPEEDS.map((speed) => new Option(`${speed} /s`, String(speed))));
}

/** Which parts show: `data-in` names their scenes. @param {State} state */
function sceneOf(state) {
  const step = stepOf(state);
  if (state.view === "hand") return "hand";
  if (!step) return "obstacle";
  return step.kind === "endless" ? "endless" : state.view;
}

/** @param {State} state @param {State} before */
export function render(state, before) {
  const [step, scene] = [stepOf(state), sceneOf(state)];
  document.body.dataset.scene = scene;
  for (const part of document.querySelectorAll("[data-in]")) {
    const scenes = part.getAttribute("data-in")?.split(" ") ?? [];
    part.toggleAttribute("hidden", !scenes.includes(scene) && !(step && scenes.includes("any-step")));
  }
  // On a phone, the way to another view may lie far below its board.
  if (state.view !== before.view) scrollTo(0, 0);
  drawControls(state);
  drawSentence(state);
  const spoken = speech(state, before);
  if (spoken !== undefined) setText("spoken", spoken);
  drawPanels(state);
  drawBoard(state);
}

/** @param {State} state */
function drawPanels(state) {
  const { view } = state;
  const [search, step] = [searchOf(state), stepOf(state)];
  if (view === "hand") return drawHand(state);
  if (!search) return setText("way-out", `Use n = ${largestN(state)}`);
  if (!step) return setText("way-out", `Show it in ${view === "sets" ? "backtracking" : "sets"}`);

  drawCounts(Object.entries(step.counts).map(([name, count]) => [name, grouped(count)]));
  drawStack(state, step);
  drawSafety(state, step);
  drawCode(state, view, step);
  if (step.kind === "endless") return drawOutlook(state);
  if (view === "backtrack") return drawTree(state, search, step);
  drawSharing(state, step);
  drawLevels(state, search, step);
}

/** The layout of the tree and of the board depends on the size of the window. @param {State} state */
export function fitToWindow(state) {
  const [search, step] = [searchOf(state), stepOf(state)];
  if (search && step && sceneOf(state) === "backtrack") drawTree(state, search, step);
  drawBoard(state);
}

/** Leaves a menu alone if it already shows the value, so that play does not disturb an open menu.
 * @param {string} id @param {string | number} value */
function choose(id, value) {
  const menu = /** @type {HTMLSelectElement} */ (byId(id));
  if (menu.value !== String(value)) menu.value = String(value);
}

/** @param {State} state */
function drawControls(state) {
  const [step, last] = [stepOf(state), lastPlace(state)];
  document.documentElement.dataset.theme = state.theme;
  choose("size", state.n);
  choose("mistake", state.mistake);
  choose("speed", SPEEDS[state.speed]);
  Object.assign(byId("scrub"), { max: last, value: placeOf(state) });
  setText("position", `${placeOf(state)} / ${hidesOutcome(state) ? "?" : last}`);
  // As wide as at the last step, so that the slider beside it keeps its size.
  byId("position").style.width = `${2 * String(last).length + 2}ch`;
  byId("save-board").toggleAttribute("disabled", Boolean(step && !boardOf(state, step)));
  setText("play", state.playing ? "Pause" : "Play");
  byId("unpick").hidden = !state.picked;
  setText("unpick", `Back to step ${placeOf(state)}`);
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
  if (!step) return "";
  if (state.picked) return state.picked.wrong ? "bad" : "";
  const made = step.child ?? step.solution;
  const fails = ["reject", "again", "endless"].includes(step.kind) || step.deadEnd;
  if (made?.wrong || fails || missedSquares(step, state.n).length > 0) return "bad";
  return made ? "good" : "";
}

/** @param {State} state */
function drawSentence(state) {
  setText("sentence", sentence(state));
  byId("sentence").className = moodOf(state);
  setText("mistake-sentence", aboutMistake(state));
}

/** What would come of a recursion that does not end. @param {State} state */
function drawOutlook(state) {
  const { alike = "", rust = "", scala = "" } = programOf(state).outlook ?? {};
  byId("outlook").replaceChildren(...[alike, rust, scala].map((words) => element("p", "", words)));
}

/** @param {string[][]} counts */
function drawCounts(counts) {
  byId("counts").replaceChildren(...counts.map(([name, count]) =>
    element("div", "", element("dt", "", name), element("dd", "", count))));
}

/** @param {State} state */
function drawHand(state) {
  const { n, queens } = state;
  const columns = columnList(queens);
  const found = foundOf(state);
  drawCounts([["queens", `${queens.length} of ${n}`], ["solutions found", String(found.length)]]);
  setText("column-list", columns
    ? `As a list of columns: ${listText(columns)}`
    : "A list of columns needs one queen a row, from the top.");
  for (const id of ["reveal-sets", "reveal-backtrack"]) byId(id).toggleAttribute("disabled", !columns);
  setText("found-title", aboutFound(state));
  byId("found").innerHTML = found.toReversed().map((board) => smallBoard(board, n)).join("");
}
