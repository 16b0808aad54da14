// The one state, and what follows from it: the page, the clock and the address.
import { fromAddress, toAddress } from "./address.mjs";
import { listen } from "./controls.mjs";
import { byId } from "./dom.mjs";
import { drawHandout } from "./handout.mjs";
import { fillMenus, render } from "./render.mjs";
import { SPEEDS, initial, update } from "./state.mjs";

let state = initial(JSON.parse(byId("data").textContent ?? ""));

/** @param {import("./state.mjs").Action | void} action */
function dispatch(action) {
  if (!action) return;
  const wasPlaying = state.playing;
  state = update(state, action);
  render(state);
  if (state.playing && !wasPlaying) startClock();
  // A write at every tick could land on a bookmark that is being opened.
  if (action.type !== "tick" || !state.playing) writeAddress();
}

let frame = 0;

function startClock() {
  let [previous, owed] = [performance.now(), 0];
  const tick = (/** @type {number} */ now) => {
    // A hidden tab gets no frames, and must not leap ahead when it comes back.
    owed += (Math.min(now - previous, 250) / 1000) * SPEEDS[state.speed];
    previous = now;
    if (owed >= 1) dispatch({ type: "tick", by: Math.floor(owed) });
    owed %= 1;
    if (state.playing) frame = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(tick);
}

/** The times of recent writes. Browsers allow 100 in ten seconds, which a held key would use up.
 * @type {number[]} */
let writes = [];
let postponed = 0;

function writeAddress() {
  clearTimeout(postponed);
  if (location.hash === toAddress(state)) return;
  const now = performance.now();
  writes = writes.filter((time) => now - time < 10_000);
  if (writes.length >= 50 && now - writes[writes.length - 1] < 250) {
    postponed = setTimeout(writeAddress, 250);
  } else {
    writes.push(now);
    history.replaceState(null, "", toAddress(state));
  }
}

function followAddress() {
  dispatch({ type: "open", moment: fromAddress(location.hash, state.data) });
}

fillMenus(state.data);
followAddress();
listen((act) => dispatch(act(state)));
addEventListener("popstate", followAddress);
addEventListener("beforeprint", () => drawHandout(state));
