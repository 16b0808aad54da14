// The code, with the step's line marked and a mistake's line under the right one.
import { byId, element, hasChanged, scrollWithin, setText } from "./dom.mjs";
import { programOf } from "./state.mjs";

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

/** @param {State} state @param {Solver} solver @param {Step} step */
export function drawCode(state, solver, step) {
  const code = programOf(state).code[state.language];
  drawListing("code", code[solver], step.kind);
  drawListing("safety-code", code.isSafe, step.kind);
  const marked = byId("code").querySelector("[aria-current]");
  setText("code-line", marked?.textContent ?? "");
  if (hasChanged(byId("code"), step, code)) scrollWithin(byId("code"), marked);
}
