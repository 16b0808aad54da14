// What the page says: one or two plain sentences for each state.
import { completions } from "./hand.mjs";
import { framesOf, missedSquares } from "./recording.mjs";
import { attackBetween, attacksAmong, isAttacked, isTaken, listText, squareText } from "./squares.mjs";
import {
  foundOf, hidesOutcome, hintOf, isSolved, largestN, placeOf, programOf, searchOf, solutionsOf, stepOf,
} from "./state.mjs";

/**
 * @import { Board, Step } from "./recording.mjs"
 * @import { Attack, Square } from "./squares.mjs"
 * @import { State } from "./state.mjs"
 */

export const VIEW_NAMES = { sets: "Sets", backtrack: "Backtracking", hand: "By hand" };

export const grouped = new Intl.NumberFormat("en").format;
const WITH_AND = new Intl.ListFormat("en-GB");

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {State} state @param {number} k */
export function callText({ language, n }, k) {
  return `${language === "rust" ? "place_queens" : "placeQueens"}(${n}, ${k})`;
}

/** @param {Attack} attack */
function attackText({ from, to, line }) {
  return `the queen on ${squareText(from)} attacks ${squareText(to)} along a ${line}`;
}

/** @param {State} state @returns {string} */
export function sentence(state) {
  const step = stepOf(state);
  if (state.view === "hand") return aboutHand(state);
  if (state.picked) return aboutPicked(state, state.picked);
  if (step) return [aboutStep(state, step), aboutEndOfLoop(state, step)].filter(Boolean).join(" ");
  if (searchOf(state)) {
    return `${state.mistake} is a mistake of ${state.view === "sets" ? "backtracking" : "the set solver"} only.`;
  }
  return `With ${state.mistake}, the search for n = ${state.n} is too large for this page, `
    + `which has it up to n = ${largestN(state)}.`;
}

/** The safe squares that the step leaves behind, or "" if there are none. @param {State} state @param {Step} step */
function aboutMissed({ n }, step) {
  const missed = missedSquares(step, n);
  if (missed.length === 0) return "";
  const fate = step.board.refused.has(missed[0][1]) ? "rejected" : "never tried";
  const verbs = missed.length === 1 ? "is safe but was" : "are safe but were";
  return `${WITH_AND.format(missed.map(squareText))} ${verbs} ${fate}`;
}

/** What a step adds if it is the last one for its board. @param {State} state @param {Step} step */
function aboutEndOfLoop(state, step) {
  // In backtracking, a dead end is a step of its own.
  if (step.kind === "deadEnd") return "";
  const [list, missed] = [listText(step.board.columns), aboutMissed(state, step)];
  if (step.deadEnd) return missed ? `${missed}, so ${list} gets no child.` : `So ${list} is a dead end.`;
  return missed && `${missed}.`;
}

/** What a screen reader calls a square in By hand. @param {Square} square @param {Square[]} queens */
export function aboutSquare(square, queens) {
  const [row, column] = square;
  const [withQueen, without] = isAttacked(square, queens) ? ["queen, attacked", "attacked"] : ["queen", "free"];
  return `Row ${row}, column ${column}: ${isTaken(square, queens) ? withQueen : without}`;
}

/** The tab's title, which is also the name that a bookmark gets. @param {State} state */
export function titleOf(state) {
  const { n, view, mistake, queens } = state;
  const details = view === "hand"
    ? [queens.map(squareText).join(" ")]
    : [mistake, stepOf(state) && `step ${placeOf(state)}`];
  return [counted(n, "queen"), VIEW_NAMES[view], ...details].filter(Boolean).join(", ");
}

/** How many solutions have been found by hand. @param {State} state */
export function aboutFound(state) {
  const found = foundOf(state).length;
  const isAll = found > 0 && found === solutionsOf(state).length;
  return `${counted(found, "different solution")} found${isAll ? ": that is all of them" : ""}`;
}

/** @param {State} state */
export function aboutMistake(state) {
  const { view, n, mistake } = state;
  const { cause, sentence, noDifference, searches } = programOf(state);
  if (view === "hand" || !mistake) return "";
  if (hidesOutcome(state)) return cause;
  return searches[n].isRight[view] ? noDifference : sentence;
}

/** @param {State} state @param {Step} step @returns {string} */
function aboutStep(state, step) {
  const { kind, board, k, column = 0, objector, child, solution, built, counts } = step;
  const row = board.columns.length;
  const square = squareText([row, column]);
  const list = listText((child ?? board).columns);
  const call = callText(state, k);
  const { attack } = child ?? board;
  switch (kind) {
    case "call":
      return aboutCall(state, step);
    case "endless":
      if (step.panics) {
        return `Nothing stops ${call}, so Rust panics at 0 − 1. `
          + `It is ${counted(framesOf(step.frame).length, "call")} deep, with none returned.`;
      }
      return `We stop ${framesOf(step.frame).length} calls deep, with none returned. `
        + `The right program goes at most ${state.n + 1} deep.`;
    case "baseCase":
      if (k > 0) return `${call} takes itself for the base case: it is asked for a queen, and returns the empty board.`;
      if (built === 0) return "The base case returns no boards, not one empty board.";
      return solution
        ? "The base case returns one empty board. With no queens to place, that is the one solution."
        : "The base case: there is one way to place no queens, so the call returns one empty board, "
          + "which is not the same as no boards.";
    case "parent":
      return `${call} takes ${list} from level ${k - 1}, and will try the columns of row ${row}.`;
    case "keep":
      if (attack) return `Keep ${square}, but ${list} should not be in level ${k}: ${attackText(attack)}.`;
      if (solution?.wrong) return `Keep ${square}: ${list} is taken for solution ${counts.solutions}, one queen short.`;
      return `Keep ${square}: no queen attacks it, so ${list} joins level ${k}`
        + (solution ? ` as solution ${counts.solutions}.` : ".");
    case "reject":
      return (row === state.n ? `The board is full, but the loop tries row ${row}. ` : "")
        + aboutRejection([row, column], objector === undefined ? undefined : [objector, board.columns[objector]]);
    case "return":
      if (k === state.n && state.mistake) return `${call} returns ${counted(built, "board")}${comparison(state)}`;
      if (built === 0 && state.mistake) return `${call} returns the empty set to the call that was waiting for it.`;
      if (built === 0) return `${call} returns the empty set: no board can be extended, so there is no solution.`;
      return k === state.n
        ? `${call} returns ${counted(built, "board")}: that is every solution.`
        : `${call} returns a set of ${counted(built, "board")} to the call that was waiting for it.`;
    case "start":
      return "Backtracking starts with the empty board, and follows one board at a time.";
    case "place":
      if (attack) return `Place ${square}, but ${list} should not be reached: ${attackText(attack)}.`;
      return `Place ${square}: no queen attacks it, so a new call goes on from ${list}.`;
    case "again":
      return `${square} is safe, but the new call gets ${list} again, without that queen.`;
    case "solution":
      if (row < state.n) return `${list} is taken for solution ${counts.solutions}, but row ${row} has no queen.`;
      if (attack) return `${list} is taken for solution ${counts.solutions}, but ${attackText(attack)}.`;
      return row === 0
        ? "There is no row to fill, so the empty board is the one solution."
        : `Every row has a queen, so ${list} is solution ${counts.solutions}.`;
    case "deadEnd":
      return aboutDeadEnd(state, step);
    case "undo":
      return `Undo ${square}: the call hands back ${counted(step.handed, "board")}${aboutAnswer(state, step)}.`;
    default:
      return aboutFinish(state, step);
  }
}

/** @param {State} state @param {Step} step */
function aboutCall(state, { k, nextK = k }) {
  const [call, next] = [callText(state, k), callText(state, nextK)];
  if (nextK === k) return `${call} calls ${next}, which is the same problem, and waits.`;
  if (k <= 0) return `Nothing stops ${call}, so it calls ${next} and waits.`;
  return `${call} first needs every way to place ${counted(nextK, "queen")}, so it calls ${next} and waits.`;
}

/** @param {State} state @param {Step} step */
function aboutDeadEnd(state, step) {
  const { columns } = step.board;
  const [row, list, missed] = [columns.length, listText(columns), aboutMissed(state, step)];
  if (row === state.n) return `Every row of ${list} has a queen, but no base case says so: the call returns none.`;
  if (missed) return `The call gives up on ${list} and returns, although ${missed}.`;
  return `Dead end: every square of row ${row} is attacked, so this call returns.`;
}

/** What a caller does with the boards that it is handed. @param {State} state @param {Step} step */
function aboutAnswer(state, { board, frame, handed }) {
  const caller = `the call for ${listText(board.columns)}`;
  switch (programOf(state).answers) {
    case "collected":
      return `, so ${caller} ${handed > 0 ? "now" : "still"} has ${grouped(frame.collected)}`;
    case "dropped":
      return `, and ${caller} drops the answer`;
    case "returned":
      return `, and ${caller} returns that at once`;
  }
}

/** @param {State} state @param {Step} step */
function aboutFinish(state, { frame: { collected }, counts: { solutions } }) {
  if (!state.mistake) return `The first call returns, so the search ends with ${counted(collected, "solution")}.`;
  if (collected < solutions) {
    return `The search reached ${counted(solutions, "solution")}, `
      + `but the first call returns ${counted(collected, "board")}.`;
  }
  return `The search ends with ${counted(collected, "board")}${comparison(state)}`;
}

/** @param {Square} square @param {Square | undefined} objector */
function aboutRejection(square, objector) {
  const start = `Reject ${squareText(square)}`;
  if (!objector) return `${start}, although no queen attacks it.`;
  const attack = attackBetween(objector, square);
  return attack
    ? `${start}: the queen on ${squareText(objector)} attacks it along a ${attack.line}.`
    : `${start}: the test blames the queen on ${squareText(objector)}, which does not attack it.`;
}

/** A mistake's result against the right one. @param {State} state */
function comparison(state) {
  const solver = state.view === "sets" ? "sets" : "backtrack";
  const wrong = searchOf(state)?.solutions[solver].filter((board) => board.wrong).length;
  return `${wrong ? `, ${grouped(wrong)} of them wrong` : ""}. The right program finds ${solutionsOf(state).length}.`;
}

/** @param {State} state @param {Board} board */
function aboutPicked(state, board) {
  const levels = searchOf(state)?.levels ?? [];
  const k = levels.findIndex((level) => level.includes(board));
  const rank = levels[k].indexOf(board) + 1;
  return `${listText(board.columns)} is board ${grouped(rank)} of level ${k}${aboutFlaw(board, k)}. `
    + (state.browsing ? "Arrows move, Enter shows it made, Esc leaves." : "Click again or press Enter to see it made.");
}

/** Why a board does not belong in level k, or "" if it does. @param {Board} board @param {number} k */
function aboutFlaw({ attack, columns }, k) {
  if (attack) return `, but ${attackText(attack)}`;
  return columns.length < k ? `, but row ${columns.length} has no queen` : "";
}

/** @param {State} state */
function aboutHand(state) {
  const { n, queens, hinting } = state;
  const solutions = solutionsOf(state);
  const clash = attacksAmong(queens).at(-1);
  const ways = completions(queens, solutions).length;
  const move = hintOf(state);
  if (move) {
    // Where the board could be finished, a queen is lifted only to get away from the solutions found.
    const aim = move.lift && ways > 0 ? "for a new solution, " : "";
    return `Hint: ${aim}${move.lift ? "lift the queen on" : "try"} ${squareText(move.square)}.`;
  }
  if (hinting && solutions.length === 0) return `No hint can help: the ${n}×${n} board has no solution.`;
  if (hinting && isSolved(state)) return `No hint is left: you have found every solution of the ${n}×${n} board.`;
  if (clash) return `A clash: ${attackText(clash)}. The board cannot be finished like this.`;
  if (n === 0) return "There is no queen to place, so the empty board is the one solution.";
  if (state.foundBefore) return "Already found: this solution is in your list.";
  if (queens.length === n) return "A solution! No queen attacks another.";
  if (queens.length === 0) return `Place ${counted(n, "queen")} so that no two share a row, a column or a diagonal.`;
  return ways > 0
    ? `No clash, and the board can still be finished, in ${counted(ways, "way")}.`
    : "No clash yet, but the board can no longer be finished.";
}
