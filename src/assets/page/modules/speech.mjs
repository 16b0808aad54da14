// What a screen reader is told: each setting that has changed, where we are, and the sentence.
import { VIEW_NAMES, aboutFound, counted, sentence } from "./sentences.mjs";
import { isAttacked, isTaken, squareText } from "./squares.mjs";
import { SPEEDS, hidesOutcome, isSolved, lastPlace, placeOf, stepOf } from "./state.mjs";

/** @import { State } from "./state.mjs" */

/** @param {State} state @param {State} before */
export function speech(state, before) {
  const known = settings(before);
  const news = settings(state).filter((setting) => !known.includes(setting));
  // The steps are silent during play, so that a pause says where it stopped.
  if (state.playing) return news.join(" ");
  const tally = state.view === "hand" && isSolved(state) ? [`${aboutFound(state)}.`] : [];
  return [...news, ...whereabouts(state), sentence(state), ...tally].join(" ");
}

/** @param {State} state */
function settings({ n, view, mistake, language, speed }) {
  return [
    `${counted(n, "queen")}.`,
    `${VIEW_NAMES[view]}.`,
    mistake ? `Mistake ${mistake}.` : "No mistake.",
    language === "rust" ? "Rust." : "Scala.",
    `${counted(SPEEDS[speed], "step")} a second.`,
  ];
}

/** @param {State} state */
function whereabouts(state) {
  const { view, cursor, queens } = state;
  if (stepOf(state)) return [`Step ${placeOf(state)}${hidesOutcome(state) ? "" : ` of ${lastPlace(state)}`}.`];
  if (view !== "hand" || !cursor) return [];
  if (isTaken(cursor, queens)) return [`${squareText(cursor)} has a queen.`];
  return [`${squareText(cursor)} is ${isAttacked(cursor, queens) ? "attacked" : "free"}.`];
}
