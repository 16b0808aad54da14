// The searches as Rust recorded them. Nothing on this page searches, or decides what a solver keeps.
import { attacksAmong, isAttacked, range, squaresOf } from "./squares.mjs";

/**
 * @typedef {"sets" | "backtrack"} Solver
 * @typedef {"rust" | "scala"} Language
 * @typedef {{right: string, wrong?: string}} Line `wrong` is what a student wrote instead, or "" for nothing.
 * @typedef {{lines: Line[], marks: Record<string, number>}} Listing
 *
 * @typedef {object} Recording
 * @property {string} sets Each step is a letter of KINDS, and its numbers: a digit each, or else in
 *   brackets. It is empty for a solver in which the mistake has no form.
 * @property {string} backtrack
 * @property {Record<Solver, boolean>} isRight The solver ends, and returns what the right program does.
 *
 * @typedef {object} Program
 * @property {string} mistake Its name, or "" for the right program.
 * @property {string} group The title of the mistake's group.
 * @property {string} sentence
 * @property {string} cause The sentence without its effect.
 * @property {string} noDifference What to say instead of the sentence, where the result is right.
 * @property {string} comparison What is_safe asks of each pair, in Rust.
 * @property {"collected" | "dropped" | "returned"} answers What backtracking does with a call's answer.
 * @property {Record<"alike" | Language, string> | null} outlook What comes of it where it does not end.
 * @property {Record<Language, Record<Solver | "isSafe", Listing>>} code
 * @property {Recording[]} searches By n, as far as they fit in the page.
 *
 * @typedef {object} Data
 * @property {{n: number, view: Solver, mistake: string}} first What the command asked for.
 * @property {Program[]} programs The right one is first, and the rest go group by group.
 *
 * @typedef {object} Board
 * @property {number[]} columns
 * @property {Board | undefined} parent
 * @property {Board[]} children
 * @property {Set<number>} refused The columns of the next row that the program tests and rejects.
 * @property {import("./squares.mjs").Attack | undefined} attack One that a mistake let through.
 * @property {boolean} taken The program takes it for a solution.
 * @property {boolean} wrong It has an attack, or is taken for a solution with a row still empty.
 * @property {Record<Solver, number>} made The step at which each solver makes it.
 *
 * @typedef {object} Frame A call that has not returned.
 * @property {number} k The set solver's argument.
 * @property {Board} board Backtracking's argument.
 * @property {number} collected How many boards backtracking has found in it so far.
 * @property {Frame} [caller]
 *
 * @typedef {object} Step
 * @property {string} kind
 * @property {Board} board The board in hand.
 * @property {Frame} frame The newest call.
 * @property {number} k The level that the set solver is making.
 * @property {number} built How many boards the set solver has in level k so far.
 * @property {{calls: number, tested: number, kept: number, solutions: number}} counts
 * @property {number} handed How many boards the call that has just returned gave to its caller.
 * @property {number} [nextK] The k of the call that the set solver makes.
 * @property {number} [column] The column tried, or taken back.
 * @property {number} [objector] The row of the queen at which is_safe stopped.
 * @property {Board} [child] The board that the step makes.
 * @property {Board} [solution] The solution that the step finds.
 * @property {boolean} [endsLoop] The program tries no further column for the board in hand.
 * @property {boolean} [deadEnd] The loop ends, and has made no child.
 * @property {boolean} [panics] Rust stops here, because k cannot go below 0.
 *
 * @typedef {object} Search
 * @property {Board} root
 * @property {Board[][]} levels
 * @property {Record<Solver, Board[]>} solutions
 * @property {Record<Solver, Step[]>} steps As Scala takes them. Rust takes the same ones, unless it panics.
 * @property {Step[]} [untilPanic] The set solver's steps in Rust, if they end in a panic.
 */

/** @type {Record<string, string>} */
const KINDS = {
  c: "call", b: "baseCase", p: "parent", k: "keep", e: "return", r: "reject", x: "endless",
  a: "start", q: "place", g: "again", s: "solution", d: "deadEnd", u: "undo", z: "finish",
};

/** @type {WeakMap<Recording, Search>} */
const unpacked = new WeakMap();

/** @param {Recording} recording @param {number} n @returns {Search} */
export function unpack(recording, n) {
  let search = unpacked.get(recording);
  if (!search) {
    const perSolver = () => ({ sets: [], backtrack: [] });
    search = { root: newBoard([]), levels: range(n + 1).map(() => []), solutions: perSolver(), steps: perSolver() };
    replay(recording, "sets", search);
    replay(recording, "backtrack", search);
    search.untilPanic = untilPanic(search.steps.sets);
    unpacked.set(recording, search);
  }
  return search;
}

/** Rust's k is a usize, so Rust panics where Scala makes a call with k = -1. @param {Step[]} steps */
function untilPanic(steps) {
  const last = steps.findIndex((step) => step.nextK === -1);
  return last < 0 ? undefined : [...steps.slice(0, last), { ...steps[last], kind: "endless", panics: true }];
}

/** @param {number[]} columns @param {Board} [parent] @returns {Board} */
function newBoard(columns, parent) {
  const attack = attacksAmong(squaresOf(columns)).at(-1);
  /** @type {Board} */
  const board = {
    columns, parent, attack, children: [], refused: new Set(),
    taken: false, wrong: Boolean(attack), made: { sets: 0, backtrack: 0 },
  };
  parent?.children.push(board);
  return board;
}

/** @param {Board} board @param {number} column */
export function childOf(board, column) {
  return board.children.find((child) => child.columns.at(-1) === column);
}

/** The safe squares that the program has missed, when its loop ends. Only a mistake leaves any.
 * A wrong rejection has a step of its own, so it counts here only if it makes a false dead end.
 * @param {Step} step @param {number} n @returns {import("./squares.mjs").Square[]} */
export function missedSquares({ board, endsLoop, deadEnd }, n) {
  const row = board.columns.length;
  if (!endsLoop || row === n) return [];
  return range(n)
    .filter((column) => !isAttacked([row, column], squaresOf(board.columns)))
    .filter((column) => !childOf(board, column) && (deadEnd || !board.refused.has(column)))
    .map((column) => [row, column]);
}

/** From the empty board down to `board` itself. @param {Board} board @returns {Board[]} */
export function pathTo(board) {
  return board.parent ? [...pathTo(board.parent), board] : [board];
}

/** From the first call down to `frame` itself. @param {Frame} frame @returns {Frame[]} */
export function framesOf(frame) {
  return frame.caller ? [...framesOf(frame.caller), frame] : [frame];
}

export const endsLevel = (/** @type {Step} */ step) => step.kind === "return" || step.kind === "baseCase";

/** @param {string} recorded */
function decode(recorded) {
  return (recorded.match(/[a-z][^a-z]*/g) ?? []).map((step) => ({
    kind: KINDS[step[0]],
    numbers: [...step.matchAll(/\((-?\d+)\)|\d/g)].map(([digit, bracketed]) => Number(bracketed ?? digit)),
  }));
}

/** The set solver's newest call, at the step after `previous`.
 * @param {Step | undefined} previous @param {number} n @param {Board} root @returns {Frame} */
function frameOfSets(previous, n, root) {
  if (!previous) return { k: n, board: root, collected: 0 };
  const { frame, nextK } = previous;
  if (nextK !== undefined) return { ...frame, k: nextK, caller: frame };
  return (endsLevel(previous) && frame.caller) || frame;
}

/** Backtracking's newest call, after a step that is made in `frame`.
 * @param {Frame} frame @param {string} kind @param {number[]} numbers @param {Board | undefined} child
 * @returns {Frame} */
function frameOfBacktracking(frame, kind, numbers, child) {
  if (kind === "place" || kind === "again") return { k: 0, board: child ?? frame.board, collected: 0, caller: frame };
  if (kind === "undo") return { ...(frame.caller ?? frame), collected: numbers[2] };
  return kind === "solution" ? { ...frame, collected: 1 } : frame;
}

/** Fills in `search`. Each step gets the stack and the counts so far, so that it can be shown alone.
 * @param {Recording} recording @param {Solver} solver @param {Search} search */
function replay(recording, solver, { root, levels, solutions: { [solver]: solutions }, steps: { [solver]: steps } }) {
  const counts = { calls: 0, tested: 0, kept: 0, solutions: 0 };
  const n = levels.length - 1;
  let board = root;
  for (const { kind, numbers } of decode(recording[solver])) {
    const previous = steps.at(-1);
    const [first, second] = numbers;
    // The set solver moves from parent to parent. Backtracking goes down after a place, and up at an undo.
    if (kind === "parent" || kind === "return") {
      if (previous && !endsLevel(previous)) {
        previous.endsLoop = true;
        previous.deadEnd = board.children.length === 0;
      }
      board = numbers.reduce((above, column) => childOf(above, column) ?? above, root);
    }
    if (previous && (kind === "undo" || kind === "finish")) previous.endsLoop = previous.kind !== "solution";
    if (previous?.kind === "place") board = previous.child ?? board;
    if (kind === "undo") board = board.parent ?? board;

    if (kind === "reject") board.refused.add(first);
    const keeps = kind === "keep" || kind === "place";
    const tries = keeps || kind === "reject" || kind === "again";
    const child = keeps ? (childOf(board, first) ?? newBoard([...board.columns, first], board)) : undefined;
    const frame = solver === "sets"
      ? frameOfSets(previous, n, root)
      : frameOfBacktracking(previous?.frame ?? { k: 0, board, collected: 0 }, kind, numbers, child);
    const made = kind === "baseCase" && first > 0 ? root : child;
    if (made) made.made[solver] = steps.length;
    if (made && solver === "sets") levels[frame.k].push(made);
    const solution = kind === "solution" ? board : solver === "sets" && frame.k === n ? made : undefined;
    if (solution) {
      solutions.push(Object.assign(solution, { taken: true, wrong: solution.wrong || solution.columns.length < n }));
    }

    if (!previous || frame.caller === previous.frame) counts.calls++;
    if (tries) counts.tested++;
    if (keeps) counts.kept++;
    if (solution) counts.solutions++;
    steps.push({
      kind, board, frame, child, solution,
      k: frame.k,
      built: levels[frame.k]?.length ?? 0,
      counts: { ...counts },
      handed: kind === "undo" ? second : 0,
      nextK: kind === "call" ? first : undefined,
      column: tries || kind === "undo" ? first : undefined,
      objector: kind === "reject" ? second : undefined,
      deadEnd: kind === "deadEnd",
    });
  }
}
