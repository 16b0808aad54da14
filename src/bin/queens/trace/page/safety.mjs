// Inside is_safe: the pairs of the zip, and the comparison that stops it. The verdicts are Rust's.
import { byId, element, setText } from "./dom.mjs";
import { squareText, squaresOf } from "./squares.mjs";
import { programOf } from "./state.mjs";

/** @import { Step } from "./recording.mjs" @import { State } from "./state.mjs" */

const SAME_COLUMN = "column != c";

/** The part of the program's comparison that is false for a queen that it stops at.
 * @param {State} state @param {boolean} sameColumn */
function failingPart(state, sameColumn) {
  const { comparison } = programOf(state);
  if (!comparison.startsWith(SAME_COLUMN)) return comparison;
  return sameColumn ? SAME_COLUMN : comparison.replace(`${SAME_COLUMN} && `, "");
}

/** Code as it would be written on a blackboard. @param {string} code */
function inSymbols(code) {
  return code.replaceAll("||", "or").replaceAll("&&", "and").replaceAll("!=", "≠").replaceAll("==", "=")
    .replaceAll("column.abs_diff(c)", "|column - c|").replaceAll("-", "−");
}

/** @param {State} state @param {Step} step */
export function drawSafety(state, { kind, board, column, objector }) {
  const testing = column !== undefined && kind !== "undo";
  const row = board.columns.length;
  const pairs = testing ? squaresOf(board.columns).toReversed() : [];
  const name = state.language === "rust" ? "is_safe" : "isSafe";
  setText("safety-title", `Inside ${name}${testing ? `: row ${row}, column ${column}` : ""}`);
  byId("pairs").replaceChildren(...pairs.map((pair) => {
    const verdict = objector === undefined || pair[0] > objector ? "passes" : pair[0] === objector ? "fails" : "skipped";
    const item = element("li", verdict, squareText(pair));
    item.setAttribute("aria-label", `${squareText(pair)} ${verdict}`);
    return item;
  }));

  if (!testing) return byId("verdict").replaceChildren("No square is being tested.");
  if (objector === undefined) {
    return byId("verdict").replaceChildren(row === 0 ? "There is no pair (r, c), so nothing can fail." : "Every pair (r, c) passes.");
  }
  /** @type {Record<string, number>} */
  const values = { row, column, r: objector, c: board.columns[objector] };
  const failing = inSymbols(failingPart(state, column === values.c));
  const withNumbers = failing.replace(/\b(row|column|r|c)\b/g, (name) => String(values[name]));
  // A long comparison has room only as numbers.
  byId("verdict").replaceChildren(failing.length < 25 ? `${failing} fails: ` : "", element("strong", "", `${withNumbers} is false`));
}
