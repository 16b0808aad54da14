// The set solver's levels, on two shelves: the one that is being read, and the one being made.
import { smallBoard } from "./board.mjs";
import { byId, element, hasChanged, scrollWithin, setText } from "./dom.mjs";
import { endsLevel } from "./recording.mjs";
import { counted, grouped } from "./sentences.mjs";
import { isOnTheWayDown, placeOf, stepOf } from "./state.mjs";

/** @import { Board, Search, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** The boards on each shelf. @param {Search} search @param {Step} step @returns {Record<string, Board[]>} */
export function shelvesOf({ levels }, step) {
  if (isOnTheWayDown(step)) return { parents: [], children: [] };
  return { parents: endsLevel(step) ? [] : levels[step.k - 1], children: levels[step.k].slice(0, step.built) };
}

/** How many boards before and after the top of a shelf are drawn. It shows 16 at most. */
const DRAWN = 40;

/** @type {WeakMap<Element, Board>} */
const firstOn = new WeakMap();

/** A level can have thousands of boards. Each has a cell, but only those near the view have a picture.
 * @param {HTMLElement} shelf @param {Board[]} boards @param {number} n */
function drawNearView(shelf, boards, n) {
  const top = Math.floor((shelf.scrollTop / shelf.scrollHeight) * boards.length) || 0;
  boards.forEach((board, index) => {
    const [cell, near] = [shelf.children[index], Math.abs(index - top) < DRAWN];
    if (near !== cell.hasChildNodes()) cell.innerHTML = near ? smallBoard(board, n) : "";
  });
}

/** @param {HTMLElement} shelf @param {Board[]} boards @param {Board[]} marked @param {State} state */
function fillShelf(shelf, boards, marked, state) {
  const { n, picked } = state;
  if (firstOn.get(shelf) !== boards[0]) shelf.replaceChildren();
  firstOn.set(shelf, boards[0]);
  const cells = shelf.childElementCount;
  for (let count = cells; count > boards.length; count--) shelf.lastElementChild?.remove();
  if (cells < boards.length) shelf.insertAdjacentHTML("beforeend", "<div></div>".repeat(boards.length - cells));

  const cellOf = (/** @type {Board | undefined} */ board) => board && shelf.children[boards.indexOf(board)];
  const pickMoved = !cellOf(picked)?.classList.contains("picked");
  shelf.querySelectorAll(".marked, .picked").forEach((cell) => cell.removeAttribute("class"));
  marked.forEach((board) => cellOf(board)?.classList.add("marked"));
  cellOf(picked)?.classList.add("picked");
  const hasStepped = hasChanged(shelf, stepOf(state));
  if (hasStepped) scrollWithin(shelf, cellOf(marked.at(-1) ?? boards.at(shelf.dataset.holds === "part" ? -1 : 0)));
  if (pickMoved) scrollWithin(shelf, cellOf(picked));
  drawNearView(shelf, boards, n);
  shelf.onscroll = () => drawNearView(shelf, boards, n);
}

/** @param {State} state @param {Search} search @param {Step} step */
export function drawLevels(state, search, step) {
  const { k, board, built } = step;
  const { parents, children } = shelvesOf(search, step);
  const growing = parents.length > 0;

  const sizes = byId("level-sizes");
  if (sizes.childElementCount !== search.levels.length) {
    sizes.replaceChildren(...search.levels.map(() => element("button", "")));
  }
  sizes.querySelectorAll("button").forEach((button, level) => {
    // With a mistake, a level may never be returned.
    const end = search.steps.sets.findIndex((other) => other.k === level && endsLevel(other));
    const known = end >= 0 && end <= placeOf(state);
    const unknown = end < 0 && !isOnTheWayDown(step) ? "–" : "?";
    button.replaceChildren(element("small", "", `k=${level} `), known ? grouped(search.levels[level].length) : unknown);
    button.dataset.step = String(end >= 0 ? end : placeOf(state));
    button.setAttribute("aria-pressed", String(level === k));
  });

  const wrong = children.filter((child) => child.wrong).length;
  const size = isOnTheWayDown(step) ? "waiting" : growing ? `${grouped(built)} so far` : counted(built, "board");
  setText("parents-title", `Level ${k - 1}: ${counted(parents.length, "board")}`);
  setText("children-title", `Level ${k}: ${size}${wrong ? `, ${grouped(wrong)} wrong` : ""}`);
  byId("parents-title").hidden = byId("parents").hidden = !growing;
  byId("children").dataset.holds = growing ? "part" : built > 6 ? "level" : "small level";
  byId("save-level").toggleAttribute("disabled", built === 0);
  fillShelf(byId("parents"), parents, [board], state);
  fillShelf(byId("children"), children, growing ? children.filter((child) => child.parent === board) : [], state);
}
