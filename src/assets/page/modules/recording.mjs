// The searches as Rust recorded them. Nothing on this page searches, or decides what a solver keeps.
import { attacksAmong, range, squaresOf } from "./squares.mjs";

/**
 * @typedef {"sets" | "backtrack"} Solver
 * @typedef {"rust" | "scala"} Language
 * @typedef {{lines: string[], marks: Record<string, number>}} Listing
 * @typedef {Record<Solver, string>} Recording Each step is a letter of KINDS, and some digits.
 *
 * @typedef {object} Program
 * @property {string} mistake Its name, or "" for the right program.
 * @property {string} sentence
 * @property {string} comparison What is_safe asks of each pair, in Rust.
 * @property {Record<Language, [right: string, wrong: string]> | null} edits
 * @property {Recording[]} searches By n, as far as they fit in the page.
 *
 * @typedef {object} Data
 * @property {{n: number, view: Solver, mistake: string}} first What the command asked for.
 * @property {Record<Language, Record<Solver | "isSafe", Listing>>} code
 * @property {Program[]} programs The right one is first.
 *
 * @typedef {object} Board
 * @property {number[]} columns
 * @property {Board | undefined} parent
 * @property {Board[]} children
 * @property {import("./squares.mjs").Attack | undefined} attack One that a mistake let through.
 * @property {Record<Solver, number>} made The step at which each solver makes it.
 *
 * @typedef {object} Step
 * @property {string} kind
 * @property {Board} board The board in hand.
 * @property {number} k The level that is being made.
 * @property {number} built How many boards the set solver has in level k so far.
 * @property {{calls: number, tested: number, kept: number, solutions: number}} counts
 * @property {number} [column] The column tried, or taken back.
 * @property {number} [objector] The row of the queen at which is_safe stopped.
 * @property {Board} [child] The board that the step makes.
 * @property {Board} [solution] The solution that the step finds.
 * @property {boolean} [deadEnd] The board in hand has run out of columns with no child.
 *
 * @typedef {{root: Board, levels: Board[][], steps: Record<Solver, Step[]>}} Search
 */

/** @type {Record<string, string>} */
const KINDS = {
  c: "call", b: "baseCase", p: "parent", k: "keep", e: "return", r: "reject",
  a: "start", q: "place", s: "solution", d: "deadEnd", u: "undo", z: "finish",
};

/** @type {WeakMap<Recording, Search>} */
const unpacked = new WeakMap();

/** @param {Recording} recording @param {number} n @returns {Search} */
export function unpack(recording, n) {
  let search = unpacked.get(recording);
  if (!search) {
    search = { root: newBoard([]), levels: range(n + 1).map(() => []), steps: { sets: [], backtrack: [] } };
    replay(recording, "sets", search);
    replay(recording, "backtrack", search);
    unpacked.set(recording, search);
  }
  return search;
}

/** @param {number[]} columns @param {Board} [parent] @returns {Board} */
function newBoard(columns, parent) {
  const attack = attacksAmong(squaresOf(columns)).at(-1);
  /** @type {Board} */
  const board = { columns, parent, children: [], attack, made: { sets: 0, backtrack: 0 } };
  parent?.children.push(board);
  return board;
}

/** @param {Board} board @param {number} column */
export function childOf(board, column) {
  return board.children.find((child) => child.columns.at(-1) === column);
}

/** From the empty board down to `board` itself. @param {Board} board @returns {Board[]} */
export function pathTo(board) {
  return board.parent ? [...pathTo(board.parent), board] : [board];
}

/** Fills in `search`. Each step gets the counts so far, so that it can be shown alone.
 * @param {Recording} recording @param {Solver} solver @param {Search} search */
function replay(recording, solver, { root, levels, steps: { [solver]: steps } }) {
  const counts = { calls: 0, tested: 0, kept: 0, solutions: 0 };
  const n = levels.length - 1;
  let board = root;
  for (const [letter, ...digits] of recording[solver].match(/\D\d*/g) ?? []) {
    const [kind, numbers, previous] = [KINDS[letter], digits.map(Number), steps.at(-1)];
    const [first, second] = numbers;
    // The set solver moves from parent to parent. Backtracking goes down after a place, and up at an undo.
    if (kind === "parent" || kind === "return") {
      if (previous && ["parent", "reject"].includes(previous.kind)) previous.deadEnd = board.children.length === 0;
      board = kind === "return" ? root : numbers.reduce((above, column) => childOf(above, column) ?? above, root);
    }
    if (previous?.kind === "place") board = previous.child ?? board;
    if (kind === "undo") board = board.parent ?? board;

    const k = kind === "baseCase" ? 0 : kind === "call" || kind === "return" ? first : board.columns.length + 1;
    const keeps = kind === "keep" || kind === "place";
    const tries = keeps || kind === "reject";
    const child = keeps ? (childOf(board, first) ?? newBoard([...board.columns, first], board)) : undefined;
    const made = kind === "baseCase" && first > 0 ? root : child;
    if (made) made.made[solver] = steps.length;
    if (made && solver === "sets") levels[k].push(made);
    const solution = kind === "solution" ? board : solver === "sets" && k === n ? made : undefined;

    if (["call", "baseCase", "start", "place"].includes(kind)) counts.calls++;
    if (tries) counts.tested++;
    if (keeps) counts.kept++;
    if (solution) counts.solutions++;
    steps.push({
      kind, board, k, child, solution,
      built: levels[k]?.length ?? 0,
      counts: { ...counts },
      column: tries || kind === "undo" ? first : undefined,
      objector: kind === "reject" ? second : undefined,
      deadEnd: kind === "deadEnd",
    });
  }
}
