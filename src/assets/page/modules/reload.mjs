// What the tab remembers over a reload: the step that play had reached, and all that is not in the address.
import { toAddress } from "./address.mjs";

/** @import { Progress, State } from "./state.mjs" */

/** @typedef {{hash: string, address: string, progress: Progress}} Memory */

/** @param {State} state */
export function remember(state) {
  const { places, speed, theme, cursor, found } = state;
  /** @type {Memory} */
  const memory = {
    hash: location.hash,
    address: toAddress({ ...state, playing: false }),
    progress: { places, speed, theme, cursor, found: found.map((board) => board.columns) },
  };
  withStorage((storage) => storage.setItem(location.pathname, JSON.stringify(memory)));
}

/** Nothing if the address was opened afresh, because a bookmark means its own moment.
 * @returns {Memory | undefined} */
export function recall() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "navigate") return undefined;
  const memory = withStorage((storage) => JSON.parse(storage.getItem(location.pathname) ?? "null"));
  return memory?.hash === location.hash ? memory : undefined;
}

/** A browser may forbid storage. A reload then has only the address.
 * @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
