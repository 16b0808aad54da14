// What the tab remembers, so that a reload or a trip to another page loses nothing.
//
// A page that is opened afresh starts a memory of its own. Its entries in the history hold the key to it.

/**
 * @import { Shared, State, Work } from "./state.mjs"
 * @typedef {{works: Record<string, Work>, shared?: Shared}} Memory `works` has the latest work of each visit.
 */

export const newKey = () => String(Math.random());

/** @type {string} */
export const memoryKey = history.state?.memoryKey ?? newKey();

/** @type {Memory} */
export const memory = withStorage((storage) => JSON.parse(storage.getItem(memoryKey) ?? "null")) ?? { works: {} };

/** @param {string} visit @param {State} state */
export function remember(visit, { n, mistake, language, queens, places, cursor, speed, theme, found }) {
  memory.works[visit] = { n, mistake, language, queens, places, cursor };
  memory.shared = { speed, theme, found: found.map((board) => board.columns) };
  withStorage((storage) => storage.setItem(memoryKey, JSON.stringify(memory)));
}

/** A browser may forbid storage. A reload then has only the addresses.
 * @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
