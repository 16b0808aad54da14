// The code, with the step's line marked and a mistake's line under the right one.
import { byId, element, scrollWithin, setText } from "./dom.mjs";
import { programOf } from "./state.mjs";

/** @import { Listing, Solver, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {string} line @param {string} tag */
function codeLine(line, tag = "span") {
  const item = element("li", tag, element(tag, "", line.trimStart()));
  // Half the indent leaves room for larger type.
  item.style.setProperty("--indent", `${line.search(/\S|$/) / 2}ch`);
  return item;
}

/** @param {string} id @param {Listing} listing @param {State} state @param {string} kind */
function drawListing(id, { lines, marks }, state, kind) {
  const [right, wrong] = programOf(state).edits?.[state.language] ?? [];
  byId(id).replaceChildren(...lines.flatMap((line, index) => {
    const edited = right && wrong && line.includes(right);
    const items = edited ? [codeLine(line, "del"), codeLine(line.replace(right, wrong), "ins")] : [codeLine(line)];
    if (index === marks[kind]) items.at(-1)?.setAttribute("aria-current", "step");
    return items;
  }));
}

/** @param {State} state @param {Solver} solver @param {Step} step */
export function drawCode(state, solver, step) {
  const code = state.data.code[state.language];
  drawListing("code", code[solver], state, step.kind);
  drawListing("safety-code", code.isSafe, state, step.kind);
  const marked = byId("code").querySelector("[aria-current]");
  setText("code-line", marked?.textContent ?? "");
  scrollWithin(byId("code"), marked);
}
