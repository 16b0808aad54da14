// Keeps the browser's address and history up to date, as often as a browser allows.
//
// A visit starts when an address is opened, such as a bookmark. Each change of view adds an entry to
// the history of that visit. An entry only chooses the view: the steps and the queens are the latest
// ones of its visit. After a reload, an earlier visit has only what its entries hold.
import { toAddress } from "./address.mjs";

/**
 * @import { State } from "./state.mjs"
 * @typedef {{visit: number, places: State["places"]}} Entry What the history holds beside an address.
 */

let visit = 0;

/** The state in which each visit was last seen. @type {Map<number, State>} */
const latestStates = new Map();

/** The times of recent writes. Browsers allow 100 in ten seconds, which a held key would use up.
 * @type {number[]} */
let writes = [];
let postponed = 0;

/** Call this when the browser has moved to another entry. An address from outside has no `latest` and no `places`.
 * @param {State} left The state before the move. @returns {{latest?: State, places?: State["places"]}} */
export function arrive(left) {
  /** @type {Entry | null} */
  const entry = history.state;
  latestStates.set(visit, left);
  visit = entry?.visit ?? Math.random();
  return { latest: latestStates.get(visit), places: entry?.places };
}

/** @param {State} state @returns {Entry} */
function entryOf({ places }) {
  return { visit, places };
}

/** @param {State} state */
function isWritten(state) {
  return location.hash === toAddress(state) && JSON.stringify(history.state) === JSON.stringify(entryOf(state));
}

/** @param {State} state @param {"replaceState" | "pushState"} method */
function write(state, method) {
  writes.push(performance.now());
  history[method](entryOf(state), "", toAddress(state));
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
