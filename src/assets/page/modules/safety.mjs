// Inside is_safe: the pairs of the zip, and the comparison that stops it, or should. The verdicts are Rust's.
import { byId, element, setText } from "./dom.mjs";
import { attackBetween, squareText, squaresOf } from "./squares.mjs";
import { programOf } from "./state.mjs";

/**
 * @import { Step } from "./recording.mjs"
 * @import { Square } from "./squares.mjs"
 * @import { State } from "./state.mjs"
 */

const SAME_COLUMN = "column != c";

/** Code as it would be written on a blackboard. @param {string} code */
function inSymbols(code) {
  return code.replaceAll("||", "or").replaceAll("&&", "and").replaceAll("!=", "≠").replaceAll("==", "=")
    .replaceAll("column.abs_diff(c)", "|column - c|").replaceAll("column.wrapping_sub(c)", "column - c")
    .replaceAll("-", "−");
}

/** The part of a comparison that gives its value. Of "column != c && …", one half is enough.
 * @param {string} comparison @param {boolean} isSameColumn */
export function decidingCode(comparison, isSameColumn) {
  const start = `${SAME_COLUMN} && `;
  if (!comparison.startsWith(start)) return comparison;
  return isSameColumn ? SAME_COLUMN : comparison.slice(start.length);
}

/** The deciding part for two queens, with names and with numbers.
 * @param {State} state @param {Square} pair @param {Square} candidate */
function decidingPart(state, [r, c], [row, column]) {
  const part = decidingCode(programOf(state).comparison, column === c);
  /** @type {Record<string, number>} */
  const values = { row, column, r, c };
  const names = inSymbols(part);
  return { names, numbers: names.replace(/\b(row|column|r|c)\b/g, (name) => String(values[name])) };
}

/** @param {Square} pair @param {Square} candidate @param {number} objector */
function outcome(pair, candidate, objector = -1) {
  if (pair[0] === objector) return "fails";
  if (pair[0] < objector) return "skipped";
  return attackBetween(pair, candidate) ? "missed" : "passes";
}

/** @param {State} state @param {Square[]} pairs @param {Square} candidate @param {number | undefined} objector */
function verdict(state, pairs, candidate, objector) {
  const [failing, missed] = ["fails", "missed"].map((wanted) =>
    pairs.find((pair) => outcome(pair, candidate, objector) === wanted));
  if (failing) {
    const { names, numbers } = decidingPart(state, failing, candidate);
    // A long comparison has room only as numbers.
    return [names.length < 25 ? `${names} fails: ` : "", element("strong", "", `${numbers} is false`)];
  }
  if (missed) {
    const { numbers } = decidingPart(state, missed, candidate);
    return [`${squareText(missed)} attacks, but `, element("strong", "", `${numbers} is true`)];
  }
  return [pairs.length === 0 ? "There is no pair (r, c), so nothing can fail." : "Every pair (r, c) passes."];
}

/** @param {State} state @param {Step} step */
export function drawSafety(state, { kind, board, column, objector }) {
  const title = `Inside ${state.language === "rust" ? "is_safe" : "isSafe"}`;
  // A picked board takes the place of the step's own, which these pairs would be about.
  if (column === undefined || kind === "undo" || state.picked) {
    setText("safety-title", title);
    byId("pairs").replaceChildren();
    return setText("verdict", "No square is being tested.");
  }
  /** @type {Square} */
  const candidate = [board.columns.length, column];
  const pairs = squaresOf(board.columns).toReversed();
  setText("safety-title", `${title}: row ${candidate[0]}, column ${column}`);
  byId("pairs").replaceChildren(...pairs.map((pair) => {
    const item = element("li", outcome(pair, candidate, objector), squareText(pair));
    item.setAttribute("aria-label", `${squareText(pair)} ${item.className}`);
    return item;
  }));
  byId("verdict").replaceChildren(...verdict(state, pairs, candidate, objector));
}
