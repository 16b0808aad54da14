// All that the page knows, and the one function that changes it. Nothing here touches the browser.
import { columnList, completions, hint } from "./hand.mjs";
import { childOf, endsLevel, pathTo, unpack } from "./recording.mjs";
import { attacksAmong, clamp, isTaken, same, squaresOf } from "./squares.mjs";

/**
 * @import { Board, Data, Language, Solver, Step } from "./recording.mjs"
 * @import { Square } from "./squares.mjs"
 * @typedef {Solver | "hand"} View
 *
 * @typedef {object} State
 * @property {Data} data Never changes.
 * @property {number} n
 * @property {string} mistake
 * @property {View} view
 * @property {Record<View, number>} places Each view keeps its own step.
 * @property {boolean} playing
 * @property {number} speed By its place in SPEEDS.
 * @property {Language} language
 * @property {"light" | "dark" | ""} theme "" follows the system.
 * @property {Board | undefined} picked The board of a level that is being looked at.
 * @property {boolean} browsing The arrows move from the picked board to its neighbours.
 * @property {Square[]} queens Those placed by hand, the newest last.
 * @property {Square} cursor The square that Enter acts on.
 * @property {boolean} hinting
 * @property {Board[]} found The different solutions found by hand, of every size.
 * @property {boolean} foundBefore The queens make a solution that had been found already.
 *
 * @typedef {Pick<State, "n" | "mistake" | "view" | "language" | "queens"> & {step: number}} Moment
 * @typedef {Pick<State, "n" | "mistake" | "language" | "queens" | "places" | "cursor">} Work What a visit has reached.
 * @typedef {Pick<State, "speed" | "theme"> & {found: number[][]}} Shared What all visits have in common.
 * @typedef {{type: "open", moment: Moment} | {type: "return", work: Work, view: View}
 *   | {type: "resume", shared: Shared}
 *   | {type: "view", view: View} | {type: "size", n: number} | {type: "mistake", name: string}
 *   | {type: "goTo", step: number} | {type: "step" | "tick" | "level" | "solution", by: number}
 *   | {type: "speed", speed: number} | {type: "theme", theme: State["theme"]}
 *   | {type: "language", language: Language} | {type: "pick", board: Board | undefined, browsing: boolean}
 *   | {type: "toggle" | "cursor", square: Square} | {type: "reveal", view: Solver}
 *   | {type: "play" | "hint" | "clear"}} Action
 */

export const LARGEST_N = 8;
/** In steps a second. */
export const SPEEDS = [0.5, 1, 3, 10, 50, 500];
const START = { sets: 0, backtrack: 0, hand: 0 };
/** @type {Square} */
const CORNER = [0, 0];

/** @param {Data} data @returns {State} */
export function initial(data) {
  return {
    data, ...data.first, places: START, playing: false, speed: 1, language: "rust", theme: "",
    picked: undefined, browsing: false, queens: [], cursor: CORNER, hinting: false, found: [], foundBefore: false,
  };
}

/** @param {State} state */
export function programOf({ data, mistake }) {
  return data.programs.find((program) => program.mistake === mistake) ?? data.programs[0];
}

/** Undefined if the search is too large for the page. @param {State} state */
export function searchOf(state) {
  const recording = programOf(state).searches.at(state.n);
  return recording && unpack(recording, state.n);
}

const rightSearch = (/** @type {State} */ { data, n }) => unpack(data.programs[0].searches[n], n);
export const solutionsOf = (/** @type {State} */ state) => rightSearch(state).levels[state.n];
export const largestN = (/** @type {State} */ state) => programOf(state).searches.length - 1;

/** None by hand, or where the page lacks the search. @param {State} state */
export function stepsOf(state) {
  const { view, language } = state;
  const search = searchOf(state);
  if (view === "hand" || !search) return [];
  return (view === "sets" && language === "rust" && search.untilPanic) || search.steps[view];
}

/** Rust may have fewer steps than Scala. The stored place is kept, for a change back to Scala. */
export const placeOf = (/** @type {State} */ state) => Math.min(state.places[state.view], lastPlace(state));
export const lastPlace = (/** @type {State} */ state) => Math.max(0, stepsOf(state).length - 1);
export const stepOf = (/** @type {State} */ state) => stepsOf(state).at(placeOf(state));
export const isOnTheWayDown = (/** @type {Step} */ step) => step.kind === "call" || step.kind === "endless";
export const isSolved = (/** @type {State} */ { n, queens }) => queens.length === n && !attacksAmong(queens).length;

/** What comes of a mistake is for the class to predict, so it is kept back until the last step. @param {State} state */
export function hidesOutcome(state) {
  const hasEnded = stepOf(state) && placeOf(state) === lastPlace(state);
  return Boolean(state.mistake) && !hasEnded;
}

/** The board to show. A return has none in hand, so the first of its set stands for it.
 * @param {State} state @param {Step} step */
export function boardOf(state, step) {
  if (state.view === "sets" && isOnTheWayDown(step)) return undefined;
  return state.picked ?? (endsLevel(step) ? searchOf(state)?.levels[step.k].at(0) : step.board);
}

/** The solutions found by hand for this size. @param {State} state */
export function foundOf({ found, n }) {
  return found.filter((board) => board.columns.length === n);
}

/** The hint, if one was asked for. It leads to a new solution, while there is one. @param {State} state */
export function hintOf(state) {
  const unfound = solutionsOf(state).filter((solution) => !state.found.includes(solution));
  return state.hinting ? hint(state.queens, unfound.length > 0 ? unfound : solutionsOf(state)) : undefined;
}

/** @param {State} state @param {Action} action @returns {State} */
export function update(state, action) {
  const place = placeOf(state);
  const last = lastPlace(state);
  switch (action.type) {
    case "open": {
      const { step, queens, ...choices } = action.moment;
      const opened = withQueens({ ...state, ...choices, places: START, cursor: queens.at(-1) ?? CORNER }, queens);
      return goTo({ ...opened, foundBefore: false }, step);
    }
    case "resume":
      return resume(state, action.shared);
    case "return":
      return settle({ ...state, ...action.work, view: action.view, hinting: false, foundBefore: false });
    case "view":
      return settle({ ...state, view: action.view });
    case "size": {
      const n = clamp(action.n, LARGEST_N);
      return n === state.n ? state : restart(withQueens({ ...state, n, cursor: CORNER }, []));
    }
    case "mistake":
      return restart({ ...state, mistake: action.name });
    case "goTo":
      return goTo(state, action.step);
    case "step":
      return goTo(state, place + action.by);
    case "tick":
      return state.playing ? { ...goTo(state, place + action.by), playing: place + action.by < last } : state;
    case "level":
      return goTo(state, seek(state, action.by, levelStop(state, action.by)) ?? (action.by > 0 ? last : 0));
    case "solution":
      return goTo(state, nextSolution(state, action.by) ?? place);
    case "play":
      return state.playing ? goTo(state, place) : { ...goTo(state, place < last ? place : 0), playing: last > 0 };
    case "speed":
      return { ...state, speed: clamp(action.speed, SPEEDS.length - 1) };
    case "theme":
      return { ...state, theme: action.theme };
    case "language":
      return { ...state, language: action.language };
    case "pick":
      return { ...state, playing: false, picked: action.board, browsing: action.browsing && Boolean(action.board) };
    case "toggle": {
      if (action.square.some((index) => index < 0 || index >= state.n)) return state;
      const others = state.queens.filter((queen) => !same(queen, action.square));
      const queens = isTaken(action.square, state.queens) ? others : [...others, action.square];
      return withQueens({ ...state, cursor: action.square }, queens);
    }
    case "cursor": {
      const [row, column] = action.square;
      return { ...state, cursor: [clamp(row, state.n - 1), clamp(column, state.n - 1)] };
    }
    case "hint": {
      const hinted = { ...state, hinting: true };
      return { ...hinted, cursor: hintOf(hinted)?.square ?? state.cursor };
    }
    case "clear":
      return withQueens(state, []);
    case "reveal":
      return reveal(state, action.view);
  }
}

/** @param {State} state @param {number} step @returns {State} */
function goTo(state, step) {
  return settle({ ...state, places: { ...state.places, [state.view]: clamp(step, lastPlace(state)) } });
}

/** Stops play, and leaves a picked board. @param {State} state @returns {State} */
function settle(state) {
  return { ...state, playing: false, picked: undefined, browsing: false };
}

/** Another search starts at its first step, so that the class can predict it. @param {State} state */
function restart(state) {
  return goTo({ ...state, places: START }, 0);
}

/** @param {State} state @param {Shared} shared */
function resume(state, { found, ...settings }) {
  const boardsLike = (/** @type {number[]} */ columns) =>
    completions(squaresOf(columns), solutionsOf({ ...state, n: columns.length }));
  return { ...state, ...settings, found: found.flatMap(boardsLike) };
}

/** The nearest step in one direction that `isStop` accepts.
 * @param {State} state @param {number} direction @param {(step: Step) => unknown} isStop */
function seek(state, direction, isStop) {
  const steps = stepsOf(state);
  for (let at = placeOf(state) + direction; steps[at]; at += direction) if (isStop(steps[at])) return at;
}

/** With a mistake, or no solution, the way forward leads on to the end: a greyed button would give the outcome away.
 * @param {State} state @param {number} direction */
export function nextSolution(state, direction) {
  const last = stepsOf(state).at(-1);
  const leadsToEnd = direction > 0 && (state.mistake || last?.counts.solutions === 0);
  return seek(state, direction, (step) => step.solution || (leadsToEnd && step === last));
}

/** The end of the innermost call, or its start. @param {State} state @param {number} direction
 * @returns {(step: Step) => boolean} */
function levelStop(state, direction) {
  const now = stepOf(state);
  if (!now || state.view === "sets") return endsLevel;
  const open = pathTo(now.child ?? now.board);
  const edge = direction > 0 ? "undo" : "place";
  // The first call spans the whole search, so there each of its branches is a stop.
  return ({ kind, board, column = -1 }) =>
    kind === edge && (!board.parent || open.includes(childOf(board, column) ?? board));
}

/** @param {State} state @param {Square[]} queens @returns {State} */
function withQueens(state, queens) {
  const solved = queens.length === state.n ? completions(queens, solutionsOf(state)) : [];
  const found = [...new Set([...state.found, ...solved])];
  const foundBefore = solved.some((solution) => state.found.includes(solution));
  return { ...state, queens, found, foundBefore, hinting: false };
}

/** To the step at which a solver makes the hand-placed board, or rejects one of its queens.
 * @param {State} state @param {Solver} view */
function reveal(state, view) {
  const columns = columnList(state.queens);
  if (!columns) return state;
  const { root, steps } = rightSearch(state);
  // The steps of a program with a mistake mean nothing in the right one.
  const right = { ...state, view, mistake: "", places: state.mistake ? START : state.places };
  let board = root;
  for (const column of columns) {
    const child = childOf(board, column);
    if (!child) return goTo(right, steps[view].findIndex((step) => step.board === board && step.column === column));
    board = child;
  }
  return goTo(right, board.made[view]);
}
