// The one state, and what follows from it: the page, the clock and the address.
import { listen } from "./controls.mjs";
import { byId } from "./dom.mjs";
import { noteArrival } from "./focus.mjs";
import { drawHandout } from "./handout.mjs";
import { arrive, pushAddress, rememberVisit, replaceAddress } from "./history.mjs";
import { memory } from "./memory.mjs";
import { isPressing, watchPresses } from "./press.mjs";
import { fillMenus, fitToWindow, render } from "./render.mjs";
import { SPEEDS, initial, update } from "./state.mjs";

let state = initial(JSON.parse(byId("data").textContent ?? ""));

/** @param {import("./state.mjs").Action | void} action
 * @param {boolean} fromHistory The browser has moved to an entry, so none is to be added. */
function dispatch(action, fromHistory = false) {
  if (!action) return;
  const before = state;
  state = update(state, action);
  render(state, before);
  rememberVisit(state);
  if (state.playing && !before.playing) startClock();
  // A write at every tick could land on a bookmark that is being opened.
  if (action.type === "tick" && state.playing) return;
  if (state.view !== before.view && !fromHistory) pushAddress({ ...before, playing: false }, state);
  else replaceAddress(state);
}

let frame = 0;

function startClock() {
  let [previous, owed] = [performance.now(), 0];
  const tick = (/** @type {number} */ now) => {
    // A hidden tab gets no frames, and must not leap ahead when it comes back.
    if (!isPressing()) owed += (Math.min(now - previous, 250) / 1000) * SPEEDS[state.speed];
    previous = now;
    if (owed >= 1) dispatch({ type: "tick", by: Math.floor(owed) });
    owed %= 1;
    if (state.playing) frame = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(tick);
}

fillMenus(state.data);
if (memory.shared) state = update(state, { type: "resume", shared: memory.shared });
dispatch(arrive(state), true);
listen(() => state, dispatch);
watchPresses();
// Back shows the top of a view, where its board is.
history.scrollRestoration = "manual";
addEventListener("popstate", () => {
  const focused = document.activeElement;
  dispatch(arrive(state), true);
  noteArrival(state, focused);
});
addEventListener("resize", () => fitToWindow(state));
addEventListener("beforeprint", () => drawHandout(state));
