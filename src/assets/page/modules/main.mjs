// The one state, and what follows from it: the page, the clock and the address.
import { fromAddress } from "./address.mjs";
import { listen } from "./controls.mjs";
import { byId } from "./dom.mjs";
import { drawHandout } from "./handout.mjs";
import { arrive, pushAddress, replaceAddress } from "./history.mjs";
import { isPressing, watchPresses } from "./press.mjs";
import { recall, remember } from "./reload.mjs";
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

/** @param {string} address */
function open(address) {
  const moment = fromAddress(address, state.data);
  const { latest, places } = arrive(state);
  dispatch(latest ? { type: "return", latest, view: moment.view } : { type: "open", moment, places }, true);
}

fillMenus(state.data);
const memory = recall();
open(memory?.address ?? location.hash);
if (memory) dispatch({ type: "resume", progress: memory.progress });
listen((act) => dispatch(act(state)));
watchPresses();
// Back shows the top of a view, where its board is.
history.scrollRestoration = "manual";
addEventListener("popstate", () => open(location.hash));
addEventListener("resize", () => fitToWindow(state));
addEventListener("pagehide", () => remember(state));
addEventListener("beforeprint", () => drawHandout(state));
