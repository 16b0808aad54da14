// The code, with the step's line marked and a mistake's line under the right one.
import { byId, element, hasChanged, scrollWithin, setText } from "./dom.mjs";
import { placeOf, programOf, stepsOf } from "./state.mjs";

/** @import { Line, Listing, Solver, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {string} line @param {string} tag */
function codeLine(line, tag = "span") {
  const item = element("li", tag, element(tag, "", line.trimStart()));
  // Half the indent leaves room for larger type.
  item.style.setProperty("--indent", `${line.search(/\S|$/) / 2}ch`);
  return item;
}

/** A line that the student left out is struck through. @param {Line} line */
function itemsFor({ right, wrong }) {
  if (wrong === undefined) return [codeLine(right)];
  return wrong ? [codeLine(right, "del"), codeLine(wrong, "ins")] : [codeLine(right, "s")];
}

/** @param {string} id @param {Listing} listing @param {string} kind */
function drawListing(id, { lines, marks }, kind) {
  byId(id).replaceChildren(...lines.flatMap((line, index) => {
    const items = itemsFor(line);
    if (index === marks[kind]) items.at(-1)?.setAttribute("aria-current", "step");
    return items;
  }));
}

/** Which kind of step's line to mark. A first call that returns early never gets to its last line.
 * @param {State} state @param {Step} step */
function kindToMark(state, { kind }) {
  if (kind !== "finish") return kind;
  const previous = stepsOf(state)[placeOf(state) - 1].kind;
  return previous === "solution" || programOf(state).answers === "returned" ? previous : kind;
}

/** @param {State} state @param {Solver} solver @param {Step} step */
export function drawCode(state, solver, step) {
  const code = programOf(state).code[state.language];
  drawListing("code", code[solver], kindToMark(state, step));
  drawListing("safety-code", code.isSafe, step.kind);
  const marked = byId("code").querySelector("[aria-current]");
  setText("code-line", marked?.textContent ?? "");
  if (hasChanged(byId("code"), step, code)) scrollWithin(byId("code"), marked);
}
