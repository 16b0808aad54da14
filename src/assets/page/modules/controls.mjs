// Turns keys, clicks and menus into actions.
import { byId } from "./dom.mjs";
import { controlKeeps, controlWouldTake, noteChoice, noteKey, notePointer, takeKeysBack } from "./focus.mjs";
import { shelvesOf } from "./levels.mjs";
import { saveBoard, saveLevel, saveTree } from "./save.mjs";
import { clamp, range } from "./squares.mjs";
import { largestN, lastPlace, programOf, searchOf, stepOf } from "./state.mjs";

/**
 * @import { Board } from "./recording.mjs"
 * @import { Action, State } from "./state.mjs"
 * @typedef {(state: State) => Action | void} Act
 * @typedef {[keys: string[], button: string, act: Act]} Command
 */

const keysDialog = /** @type {HTMLDialogElement} */ (byId("keys"));

/** @type {Command[]} */
const ALWAYS = [
  [["s"], "view-sets", () => ({ type: "view", view: "sets" })],
  [["b"], "view-backtrack", () => ({ type: "view", view: "backtrack" })],
  [["h"], "view-hand", () => ({ type: "view", view: "hand" })],
  [["["], "", ({ n }) => ({ type: "size", n: n - 1 })],
  [["]"], "", ({ n }) => ({ type: "size", n: n + 1 })],
  [["t"], "theme", otherTheme],
  [["?"], "show-keys", showKeys],
  [[], "save-board", saveBoard],
];

/** Page Up and Page Down are what a presenter's remote sends. @type {Command[]} */
const WATCHING = [
  [["arrowright", "pagedown"], "forward", () => ({ type: "step", by: 1 })],
  [["arrowleft", "pageup"], "back", () => ({ type: "step", by: -1 })],
  [["arrowdown"], "level-forward", () => ({ type: "level", by: 1 })],
  [["arrowup"], "level-back", () => ({ type: "level", by: -1 })],
  [["n"], "next-solution", () => ({ type: "solution", by: 1 })],
  [["p"], "previous-solution", () => ({ type: "solution", by: -1 })],
  [[" "], "play", () => ({ type: "play" })],
  [["home"], "", () => ({ type: "goTo", step: 0 })],
  [["end"], "", () => ({ type: "goTo", step: Infinity })],
  ...range(10).map((tenth) => /** @type {Command} */ (
    [[String(tenth)], "", (state) => ({ type: "goTo", step: Math.round((lastPlace(state) * tenth) / 10) })])),
  [["+", "="], "", ({ speed }) => ({ type: "speed", speed: speed + 1 })],
  [["-"], "", ({ speed }) => ({ type: "speed", speed: speed - 1 })],
  [["m"], "", (state) => otherMistake(state, 1)],
  [["shift+m"], "", (state) => otherMistake(state, -1)],
  [["c"], "", ({ language }) => ({ type: "language", language: language === "rust" ? "scala" : "rust" })],
  [[], "rust", () => ({ type: "language", language: "rust" })],
  [[], "scala", () => ({ type: "language", language: "scala" })],
  [["l"], "", browse],
  [[], "way-out", wayOut],
  [[], "save-tree", saveTree],
  [[], "save-level", (state) => saveLevel(state, shelves(state).children)],
];

/** While a board of a level is picked. @type {Command[]} */
const PICKED = [
  [["enter"], "", ({ picked }) => picked && { type: "goTo", step: picked.made.sets }],
  [["escape"], "unpick", unpick],
];

/** After L. A presenter's remote still steps. @type {Command[]} */
const BROWSING = [
  [["arrowright"], "", (state) => movePick(state, 0, 1)],
  [["arrowleft"], "", (state) => movePick(state, 0, -1)],
  [["arrowdown"], "", (state) => movePick(state, 1, 0)],
  [["arrowup"], "", (state) => movePick(state, -1, 0)],
  [["end"], "", (state) => movePick(state, 0, Infinity)],
  [["home"], "", (state) => movePick(state, 0, -Infinity)],
  [["l"], "", unpick],
];

/** @type {Command[]} */
const BY_HAND = [
  [["arrowright"], "", () => ({ type: "cursor", by: [0, 1] })],
  [["arrowleft"], "", () => ({ type: "cursor", by: [0, -1] })],
  [["arrowdown"], "", () => ({ type: "cursor", by: [1, 0] })],
  [["arrowup"], "", () => ({ type: "cursor", by: [-1, 0] })],
  [["enter", " "], "", ({ cursor }) => ({ type: "toggle", square: cursor ?? [0, 0] })],
  [["i"], "hint", () => ({ type: "hint" })],
  [["delete", "backspace"], "clear", () => ({ type: "clear" })],
  [[], "reveal-sets", () => ({ type: "reveal", view: "sets" })],
  [[], "reveal-backtrack", () => ({ type: "reveal", view: "backtrack" })],
];

/** @type {Act} */
function otherTheme({ theme }) {
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return { type: "theme", theme: dark ? "light" : "dark" };
}

/** From a search that the page lacks. @type {Act} */
function wayOut(state) {
  if (!searchOf(state)) return { type: "size", n: largestN(state) };
  return { type: "view", view: state.view === "sets" ? "backtrack" : "sets" };
}

/** @type {Act} */
function browse(state) {
  const { children, parents } = shelves(state);
  return { type: "pick", board: state.picked ?? children?.[0] ?? parents?.[0], browsing: true };
}

/** @type {Act} */
function unpick() {
  return { type: "pick", board: undefined, browsing: false };
}

function showKeys() {
  takeKeysBack();
  keysDialog.showModal();
}

/** @param {State} state @param {number} by @returns {Action} */
function otherMistake(state, by) {
  const { programs } = state.data;
  const next = (programs.indexOf(programOf(state)) + by + programs.length) % programs.length;
  return { type: "mistake", name: programs[next].mistake };
}

/** @param {State} state @returns {Record<string, Board[]>} */
function shelves(state) {
  const [search, step] = [searchOf(state), stepOf(state)];
  return state.view === "sets" && search && step ? shelvesOf(search, step) : {};
}

/** @param {State} state @param {number} down @param {number} right @returns {Action | void} */
function movePick(state, down, right) {
  for (const [id, boards] of Object.entries(shelves(state))) {
    const index = boards.findIndex((board) => board === state.picked);
    const width = getComputedStyle(byId(id)).gridTemplateColumns.split(" ").length;
    const board = boards[clamp(index + down * width + right, boards.length - 1)];
    if (index >= 0) return { type: "pick", board, browsing: true };
  }
}

/** @param {State} state */
function commandsOf({ view, picked, browsing }) {
  if (view === "hand") return [...BY_HAND, ...ALWAYS];
  return [...(browsing ? BROWSING : []), ...(picked ? PICKED : []), ...WATCHING, ...ALWAYS];
}

/** @param {State} state @param {KeyboardEvent} event */
function onKey(state, event) {
  // AltGr, which many keyboards need for [ and ], counts as Ctrl and Alt.
  const chord = event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key));
  const key = event.key.toLowerCase();
  if (keysDialog.open) return;
  noteKey(chord ? "" : key);
  if (chord || controlKeeps(key)) return;
  const find = (/** @type {string} */ name) => commandsOf(state).find(([keys]) => keys.includes(name));
  const command = (event.shiftKey && find(`shift+${key}`)) || find(key);
  if (command || controlWouldTake(key)) event.preventDefault();
  if (!command) return;
  takeKeysBack();
  return command[2](state);
}

/** @param {State} state @param {MouseEvent} event @returns {Action | void} */
function onClick(state, { target, clientX, clientY }) {
  if (!(target instanceof Element)) return;
  const command = commandsOf(state).find(([, button]) => button === target.closest("button[id]")?.id);
  if (command) return command[2](state);

  const step = target.closest("[data-step]")?.getAttribute("data-step");
  if (step) return { type: "goTo", step: Number(step) };

  const cell = target.closest(".shelf > div");
  if (cell?.parentElement) {
    const board = shelves(state)[cell.parentElement.id][[...cell.parentElement.children].indexOf(cell)];
    if (board === state.picked) return { type: "goTo", step: board.made.sets };
    return { type: "pick", board, browsing: false };
  }
  const grid = state.view === "hand" && target.closest("#grid")?.firstElementChild?.getBoundingClientRect();
  if (grid) {
    const index = (/** @type {number} */ offset) => Math.floor((offset / grid.width) * state.n);
    return { type: "toggle", square: [index(clientY - grid.top), index(clientX - grid.left)] };
  }
}

/** @param {Event} event @returns {Action | void} */
function onInput({ target }) {
  const { id, value, selectedIndex } = /** @type {HTMLSelectElement} */ (target);
  noteChoice();
  if (id === "scrub") return { type: "goTo", step: Number(value) };
  if (id === "size") return { type: "size", n: Number(value) };
  if (id === "mistake") return { type: "mistake", name: value };
  if (id === "speed") return { type: "speed", speed: selectedIndex };
}

/** @param {(act: Act) => void} perform */
export function listen(perform) {
  addEventListener("keydown", (event) => perform((state) => onKey(state, event)));
  addEventListener("click", (event) => perform((state) => onClick(state, event)));
  addEventListener("input", (event) => perform(() => onInput(event)));
  addEventListener("pointerdown", notePointer);
}
