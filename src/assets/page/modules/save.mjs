// Pictures as SVG files for slides, in the colours that are on the screen.
import { unitBoard } from "./board.mjs";
import { byId, element, text } from "./dom.mjs";
import { listText } from "./squares.mjs";

/** @import { Board } from "./recording.mjs" */

/** Slide programs read little CSS, so each shape gets these as attributes. */
const STROKE = ["stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"];
const TEXT = ["font-family", "font-size", "font-weight", "text-anchor"];
/** These serve only the page. SVG 1.1 lacks most of them, and ImageMagick gives up on many classes. */
const FOR_THE_PAGE = /^(id|class|role|tabindex|aria-.*|data-.*)$/;

/** The colour that shows behind an element. @param {Element | null} part @returns {string} */
function backgroundOf(part) {
  if (!part) return "white";
  const colour = getComputedStyle(part).backgroundColor;
  return colour === "rgba(0, 0, 0, 0)" ? backgroundOf(part.parentElement) : colour;
}

/** @param {Element} picture An svg element of the document. @param {string} name */
export function savePicture(picture, name) {
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const shapes = (/** @type {Element} */ svg) => svg.querySelectorAll("path, rect, circle, text");
  const copies = shapes(copy);
  shapes(picture).forEach((shape, index) => {
    const computed = getComputedStyle(shape);
    const styles = ["fill", "stroke"];
    if (computed.fill !== "none") styles.push("fill-opacity");
    if (computed.stroke !== "none") styles.push(...STROKE);
    if (shape.tagName === "text") styles.push(...TEXT);
    for (const style of styles) {
      copies[index].setAttribute(style, computed.getPropertyValue(style).replaceAll("px", ""));
    }
  });
  for (const part of [copy, ...copy.querySelectorAll("*")]) {
    for (const attribute of part.getAttributeNames()) if (FOR_THE_PAGE.test(attribute)) part.removeAttribute(attribute);
  }
  const { width, height } = copy.viewBox.baseVal;
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const paper = backgroundOf(picture);
  copy.insertAdjacentHTML("afterbegin", `<rect width="${width}" height="${height}" fill="${paper}"/>`);

  const file = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${name}.svg` }).click();
}

/** All of a level on one sheet, about as wide as a slide.
 * @param {Board[]} boards @param {number} n @param {string} name */
export function saveLevel(boards, n, name) {
  const [width, height] = [150, 170];
  const across = Math.min(boards.length, Math.max(6, Math.ceil(Math.sqrt(boards.length * 2))));
  const figures = boards.map((board, index) => {
    const [x, y] = [(index % across) * width, Math.floor(index / across) * height];
    return `<g transform="translate(${x + 10} ${y + 10}) scale(130)">${unitBoard(board, n)}</g>`
      + text(x + 75, y + 154, listText(board.columns));
  });
  const holder = byId("levels-panel").appendChild(element("div", ""));
  holder.hidden = true;
  const down = Math.ceil(boards.length / across);
  holder.innerHTML = `<svg viewBox="0 0 ${across * width} ${down * height}" font-size="15">${figures.join("")}</svg>`;
  savePicture(holder.children[0], name);
  holder.remove();
}
