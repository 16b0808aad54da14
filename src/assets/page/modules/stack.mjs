// The call stack, first call on top. In backtracking each frame shows the boards that it has collected.
import { byId, element } from "./dom.mjs";
import { childOf, framesOf } from "./recording.mjs";
import { callText, counted } from "./sentences.mjs";
import { listText } from "./squares.mjs";

/** @import { Board, Frame, Step } from "./recording.mjs" @import { State } from "./state.mjs" */

/** @param {State} state @param {Step} step */
export function drawStack(state, step) {
  const frames = framesOf(step.frame);
  const isLeaving = (/** @type {Frame} */ frame) => frame === step.frame && step.kind === "finish";
  const items = frames.map((frame) => {
    const item = state.view === "sets"
      ? element("li", "", callText(state, frame.k))
      : backtrackItem(frame.board, frame.collected, isLeaving(frame));
    item.classList.toggle("astray", isAstray(frame));
    return item;
  });
  items.at(-1)?.setAttribute("aria-current", "step");
  const returned = step.kind === "undo" && childOf(step.board, step.column ?? 0);
  if (returned) items.push(backtrackItem(returned, step.handed, true));
  if (step.panics) items.push(element("li", "astray", "panic: 0 - 1 overflows"));
  byId("stack").replaceChildren(...items);
}

/** A call that the right program never makes: its caller's own, or one below k = 0. @param {Frame} frame */
function isAstray({ k, board, caller }) {
  return k < 0 || (caller?.k === k && caller.board === board);
}

/** @param {Board} board @param {number} boards @param {boolean} leaving Whether it hands them to its caller. */
function backtrackItem(board, boards, leaving) {
  const count = element("b", boards > 0 ? "some" : "", `${leaving ? "↑" : ""}${boards}`);
  count.setAttribute("role", "img");
  count.setAttribute("aria-label", `${leaving ? "hands back" : "has"} ${counted(boards, "board")}`);
  return element("li", leaving ? "leaving" : "", element("span", "", `backtrack(${listText(board.columns)})`), count);
}
