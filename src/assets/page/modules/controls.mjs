// Turns keys, clicks and menus into actions.
import { byId } from "./dom.mjs";
import { controlKeeps, focusPage, menuWouldTake, noteChoice, noteKey, notePointer, notePress } from "./focus.mjs";
import { squareOf } from "./grid.mjs";
import { shelvesOf } from "./levels.mjs";
import { saveBoard, saveLevel, saveTree } from "./save.mjs";
import { clamp, range, same } from "./squares.mjs";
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
  [["arrowright"], "", (state) => moveCursor(state, 0, 1)],
  [["arrowleft"], "", (state) => moveCursor(state, 0, -1)],
  [["arrowdown"], "", (state) => moveCursor(state, 1, 0)],
  [["arrowup"], "", (state) => moveCursor(state, -1, 0)],
  [["end"], "", (state) => moveCursor(state, 0, Infinity)],
  [["home"], "", (state) => moveCursor(state, 0, -Infinity)],
  [["ctrl+end"], "", (state) => moveCursor(state, Infinity, Infinity)],
  [["ctrl+home"], "", (state) => moveCursor(state, -Infinity, -Infinity)],
  [["enter", " "], "", toggleAtCursor],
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

/** @type {Act} */
function showKeys(state) {
  // A dialog hands the focus back to where it was.
  focusPage(state);
  keysDialog.showModal();
}

/** @param {State} state @param {number} down @param {number} right @returns {Action} */
function moveCursor({ cursor: [row, column] }, down, right) {
  return { type: "cursor", square: [row + down, column + right] };
}

/** With the focus in another panel, Enter only leads back to the board. @type {Act} */
function toggleAtCursor({ cursor }) {
  const focused = document.activeElement;
  if (focused === document.body || squareOf(focused)) return { type: "toggle", square: cursor };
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

/** The key in lower case, such as "pagedown" or "ctrl+home". @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, altKey, metaKey }) {
  // AltGr, which many keyboards need for [ and ], counts as Ctrl and Alt.
  if ("[]".includes(key) && !metaKey) return key;
  return [ctrlKey && "ctrl", altKey && "alt", metaKey && "meta", key.toLowerCase()].filter(Boolean).join("+");
}

/** The page's command for a key, unless the focused control keeps that key.
 * @param {State} state @param {KeyboardEvent} event @returns {Act | undefined} */
function onKey(state, event) {
  if (keysDialog.open) return undefined;
  const key = nameOf(event);
  noteKey(state, key);
  if (controlKeeps(state, key)) return undefined;
  const find = (/** @type {string} */ name) => commandsOf(state).find(([keys]) => keys.includes(name));
  const command = (event.shiftKey && find(`shift+${key}`)) || find(key);
  if (command || menuWouldTake(key)) event.preventDefault();
  return command?.[2];
}

/** @param {State} state @param {MouseEvent} event @returns {Action | void} */
function onClick(state, { target }) {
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
  const square = squareOf(target);
  if (square) return { type: "toggle", square };
}

/** @param {Event} event @returns {Action | void} */
function onInput({ target }) {
  const { id, value, selectedIndex } = /** @type {HTMLSelectElement} */ (target);
  if (id === "scrub") return { type: "goTo", step: Number(value) };
  if (id === "size") return { type: "size", n: Number(value) };
  if (id === "mistake") return { type: "mistake", name: value };
  if (id === "speed") return { type: "speed", speed: selectedIndex };
}

/** @param {() => State} current @param {(action: Action | void) => void} dispatch */
export function listen(current, dispatch) {
  addEventListener("keydown", (event) => {
    const act = onKey(current(), event);
    if (!act) return;
    const focused = document.activeElement;
    dispatch(act(current()));
    focusPage(current(), focused);
  });
  addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    const action = onClick(current(), event);
    dispatch(action);
    // The next Enter follows a hint.
    if (action?.type === "hint") focusPage(current());
    else if (button) notePress(current(), button);
  });
  addEventListener("input", (event) => {
    dispatch(onInput(event));
    noteChoice(current());
  });
  // A screen reader can move the focus to any square, with no key and no click.
  addEventListener("focusin", ({ target }) => {
    const square = squareOf(target);
    if (square && !same(square, current().cursor)) dispatch({ type: "cursor", square });
  });
  addEventListener("pointerdown", notePointer);
}
