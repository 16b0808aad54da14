// A moment of the page as the part of its address after the #, and back.
import { LARGEST_N, placeOf } from "./state.mjs";

/**
 * @import { Square } from "./squares.mjs"
 * @import { Moment, State } from "./state.mjs"
 */

/** It names every part that a command can set, so it opens the same moment in any copy of the page.
 * @param {State} state */
export function toAddress(state) {
  const { view, n, mistake, queens, language } = state;
  return [
    `#view=${view}`,
    view !== "hand" && `step=${placeOf(state)}`,
    `n=${n}`,
    `mistake=${mistake || "none"}`,
    queens.length > 0 && `queens=${queens.map((queen) => queen.join(""))}`,
    `code=${language}`,
    // Play leaves the step behind, and a browser may ignore a bookmark that equals the address.
    state.playing && "playing",
  ].filter(Boolean).join("&");
}

/** A part that is missing or makes no sense is as the command set it. The language stays as it is.
 * @param {string} address @param {State} state @returns {Moment} */
export function fromAddress(address, { data: { first, programs }, language }) {
  const parts = new URLSearchParams(address.slice(1));
  const part = (/** @type {string} */ name) => parts.get(name) ?? "";
  const n = /^\d$/.test(part("n")) && Number(part("n")) <= LARGEST_N ? Number(part("n")) : first.n;
  const queens = [...new Set(part("queens").split(","))]
    .filter((digits) => /^\d\d$/.test(digits))
    .map(([row, column]) => /** @type {Square} */ ([Number(row), Number(column)]));
  return {
    n,
    view: /** @type {const} */ (["sets", "backtrack", "hand"]).find((view) => view === part("view")) ?? first.view,
    step: Number.parseInt(part("step"), 10) || 0,
    mistake: programs.find(({ mistake }) => (mistake || "none") === part("mistake"))?.mistake ?? first.mistake,
    queens: queens.filter((queen) => Math.max(...queen) < n),
    language: /** @type {const} */ (["rust", "scala"]).find((code) => code === part("code")) ?? language,
  };
}
