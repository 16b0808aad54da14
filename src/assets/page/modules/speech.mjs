// What a screen reader is told: each setting that has changed, where we are, the sentence,
// and any news of the mistake.
import { VIEW_NAMES, aboutFound, aboutMistake, aboutSquare, counted, sentence } from "./sentences.mjs";
import { isTaken } from "./squares.mjs";
import { SPEEDS, hidesOutcome, isSolved, lastPlace, placeOf, stepOf } from "./state.mjs";

/** @import { State } from "./state.mjs" */

/** Undefined if what was said last still holds. @param {State} state @param {State} before */
export function speech(state, before) {
  const known = settings(before);
  const news = settings(state).filter((setting) => !known.includes(setting));
  // The steps are silent during play, so that a pause says where it stopped.
  if (state.playing) return news.join(" ");
  // A move of the cursor is a move of the focus, which a screen reader tells by itself.
  const isSameBoard = state.view === "hand" && state.queens === before.queens && state.hinting === before.hinting;
  if (isSameBoard && news.length === 0) return undefined;
  const tally = state.view === "hand" && isSolved(state) ? [`${aboutFound(state)}.`] : [];
  const mistake = aboutMistake(state) === aboutMistake(before) ? "" : aboutMistake(state);
  return [...news, ...whereabouts(state, before), sentence(state), ...tally, mistake].filter(Boolean).join(" ");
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

/** The step, or else the square that has just got or lost a queen. @param {State} state @param {State} before */
function whereabouts(state, before) {
  const { view, cursor, queens } = state;
  if (stepOf(state)) return [`Step ${placeOf(state)}${hidesOutcome(state) ? "" : ` of ${lastPlace(state)}`}.`];
  const hasChanged = view === "hand" && isTaken(cursor, queens) !== isTaken(cursor, before.queens);
  return hasChanged ? [`${aboutSquare(cursor, queens)}.`] : [];
}
