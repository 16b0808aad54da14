// Puts the large board on the screen, with its numbers and its caption.
// These are as large as the CSS says, whatever room the board has. So they grow with the page's other text.
import { pictureByHand, pictureOfStep } from "./board.mjs";
import { byId, setPicture, text } from "./dom.mjs";
import { drawSquares } from "./grid.mjs";
import { range } from "./squares.mjs";
import { stepOf } from "./state.mjs";

/** @import { State } from "./state.mjs" */

/** The size of the viewBox. */
const [WIDTH, HEIGHT] = [300, 322];
/** How far the grid stays from the right edge, so that the marks on its last column are whole. */
const GAP = 4;
/** The room for the numbers, and for a line of words, as multiples of the font's size. */
const [NUMBERS, LINE] = [1.25, 1.5];

/** `font`, `margin` and `side` are in units of the viewBox. `onScreen` is the grid in pixels, within the element. */
function layOut() {
  const { width, height } = byId("board").getBoundingClientRect();
  const scale = Math.min(width / WIDTH, height / HEIGHT) || 1;
  const font = Number.parseFloat(getComputedStyle(byId("board")).fontSize) / scale;
  const margin = NUMBERS * font;
  const side = Math.max(0, Math.min(WIDTH - GAP, HEIGHT - LINE * font) - margin);
  const onScreen = {
    left: (width - WIDTH * scale) / 2 + margin * scale,
    top: (height - HEIGHT * scale) / 2 + margin * scale,
    side: side * scale,
  };
  return { font, margin, side, onScreen };
}

/** @typedef {ReturnType<typeof layOut>} Layout */

/** @param {Layout} layout @param {number} n @param {string} grid @param {string} caption */
function framed({ font, margin, side }, n, grid, caption) {
  const numbers = range(n).map((index) => {
    const middle = margin + ((index + 0.5) * side) / n;
    return text(middle, margin / 2, index, "label") + text(margin / 2, middle, index, "label");
  });
  return `${numbers.join("")}
    <g id="grid" transform="translate(${margin} ${margin}) scale(${side / n})">${grid}</g>
    ${text(margin + side / 2, margin + side + (LINE * font) / 2, caption)}`;
}

/** @param {Layout} layout @param {string[]} lines */
function wordsAlone({ font }, lines) {
  const top = (HEIGHT - LINE * font * (lines.length - 1)) / 2;
  return lines.map((line, index) => text(WIDTH / 2, top + LINE * font * index, line, "label")).join("");
}

/** Call this after the other panels are drawn, because the board gets the room that they leave.
 * @param {State} state */
export function drawBoard(state) {
  const [step, isByHand] = [stepOf(state), state.view === "hand"];
  if (!step && !isByHand) return;
  const { label, grid, lines } = step ? pictureOfStep(state, step) : pictureByHand(state);
  const layout = layOut();
  const markup = grid ? framed(layout, state.n, grid, lines[0]) : wordsAlone(layout, lines);
  setPicture("board", label, `<g font-size="${layout.font}">${markup}</g>`);

  // By hand, the squares that lie over the picture take its place, for the keys and for a screen reader.
  const hasSquares = isByHand && state.n > 0;
  byId("board").setAttribute("aria-hidden", String(hasSquares));
  if (hasSquares) byId("board").removeAttribute("tabindex");
  else byId("board").tabIndex = 0;
  byId("squares").hidden = !hasSquares;
  if (hasSquares) drawSquares(state, label, layout.onScreen);
}
