// What each mark of the search tree means. A sample has the same class as its mark, so the two look alike.
import { byId, element, hasChanged, text } from "./dom.mjs";

/** @import { State } from "./state.mjs" */

export const STAR = "M0-1 .26-.36.95-.31.42.14.59.81 0 .44-.59.81-.42.14-.95-.31-.26-.36z";

const node = (/** @type {string} */ style) => `<circle class="node ${style}" r="8"/>`;
const star = (/** @type {string} */ style) => `<path class="star ${style}" transform="scale(9)" d="${STAR}"/>`;
/** @param {string} words @param {string} style */
const sign = (words, style, size = 13) => `<g font-size="${size}">${text(0, 0, words, style)}</g>`;

/** Each sample is SVG, 20 units wide, around the point (0,0). The legend does not depend on the step,
 * so it gives no outcome away, and the tree under it keeps its place.
 * @param {State} state @returns {{sample: string, words: string}[]} */
export function legendOf({ mistake }) {
  const ofMistakes = [
    { sample: node("wrong"), words: "wrong board" },
    { sample: star("wrong"), words: "wrong solution" },
    { sample: sign("☆3", "dead"), words: "some wrong" },
  ];
  return [
    { sample: node("") + sign("2", ""), words: "queen in column 2" },
    { sample: node("open"), words: "current path" },
    // A program with a mistake may give up on a board that is no dead end.
    { sample: sign("×", "dead", 18), words: mistake ? "board given up" : "dead end" },
    { sample: sign("×3", "dead"), words: mistake ? "boards given up" : "dead ends" },
    { sample: star(""), words: "solution" },
    { sample: sign("★3", "solved"), words: "solutions" },
    ...(mistake ? ofMistakes : []),
  ];
}

/** @param {State} state */
export function drawLegend(state) {
  if (!hasChanged(byId("tree-legend"), state.mistake)) return;
  byId("tree-legend").replaceChildren(...legendOf(state).map(({ sample, words }) => {
    const item = element("li", "", element("span", "", words));
    item.insertAdjacentHTML("afterbegin", `<svg viewBox="-10 -10 20 20" aria-hidden="true">${sample}</svg>`);
    return item;
  }));
}
