// Keeps the browser's address, title and history up to date, as often as a browser allows.
//
// A visit starts when an address is opened, such as a bookmark. Each change of view adds an entry to
// the history of that visit. An entry only chooses the view: the steps and the queens are the latest
// ones of its visit.
import { fromAddress, toAddress } from "./address.mjs";
import { memory, memoryKey, newKey, remember } from "./memory.mjs";
import { titleOf } from "./sentences.mjs";

/** @import { Action, State } from "./state.mjs" */

let visit = "";

/** The times of recent writes. Browsers allow 100 in ten seconds, which a held key would use up.
 * @type {number[]} */
let writes = [];
let postponed = 0;

/** What the entry that the browser has moved to asks for. @param {State} state @returns {Action} */
export function arrive(state) {
  const moment = fromAddress(location.hash, state);
  const work = memory.works[history.state?.visit];
  visit = work ? history.state.visit : newKey();
  return work ? { type: "return", work, view: moment.view } : { type: "open", moment };
}

/** @param {State} state */
export function rememberVisit(state) {
  remember(visit, state);
}

/** @param {State} state */
function isWritten(state) {
  return location.hash === toAddress(state) && history.state?.visit === visit && document.title === titleOf(state);
}

/** @param {State} state @param {"replaceState" | "pushState"} method */
function write(state, method) {
  writes.push(performance.now());
  history[method]({ memoryKey, visit }, "", toAddress(state));
  // A title goes to the current entry, so it must come after a push.
  document.title = titleOf(state);
}

/** @param {State} state */
export function replaceAddress(state) {
  clearTimeout(postponed);
  if (isWritten(state)) return;
  const now = performance.now();
  writes = writes.filter((time) => now - time < 10_000);
  const mustWait = writes.length >= 50 && now - writes[writes.length - 1] < 250;
  if (mustWait) postponed = setTimeout(replaceAddress, 250, state);
  else write(state, "replaceState");
}

/** Adds an entry for `state`, so that Back returns to the view of `left`. @param {State} left @param {State} state */
export function pushAddress(left, state) {
  clearTimeout(postponed);
  if (!isWritten(left)) write(left, "replaceState");
  write(state, "pushState");
}
