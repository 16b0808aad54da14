// Pictures as SVG files for slides, in the colours that are on the screen. Each has a heading that says what it is.
import { unitBoard } from "./board.mjs";
import { byId, element, text } from "./dom.mjs";
import { legendOf } from "./legend.mjs";
import { VIEW_NAMES, counted } from "./sentences.mjs";
import { listText } from "./squares.mjs";
import { placeOf, stepOf } from "./state.mjs";

/**
 * @import { Board } from "./recording.mjs"
 * @import { State } from "./state.mjs"
 * @typedef {{markup: string, width: number, height: number}} Drawing
 */

/** The height of a line of the heading, or of the legend. */
const LINE = 24;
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

/** A file that needs none of the page's CSS. @param {Element} picture An svg element of the document. */
function standalone(picture) {
  const copy = /** @type {Element} */ (picture.cloneNode(true));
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
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

/** @param {State} state @param {string} panel The id of the panel, whose background the picture gets.
 * @param {Drawing} drawing @param {string} title @param {(string | number)[]} name What the file is named after. */
function save(state, panel, { markup, width, height }, title, name) {
  const { n, view } = state;
  const [mistake, step] = view === "hand" ? ["", []] : [state.mistake, ["step", placeOf(state)]];
  const moment = [counted(n, "queen"), VIEW_NAMES[view], step.join(" ")].filter(Boolean).join(", ");
  const heading = [title, moment, mistake && `Mistake: ${mistake}`].filter(Boolean);
  const top = LINE * heading.length + 8;
  const size = `width="${width}" height="${top + height}"`;

  const holder = byId(panel).appendChild(element("div", ""));
  holder.hidden = true;
  holder.innerHTML = `<svg viewBox="0 0 ${width} ${top + height}" ${size} font-size="15">
    <rect ${size} fill="${backgroundOf(holder)}"/>
    ${heading.map((words, line) => text(10, LINE * line + 16, words, line ? "label start" : "title start")).join("")}
    <g transform="translate(0 ${top})">${markup}</g></svg>`;
  const href = URL.createObjectURL(standalone(holder.children[0]));
  holder.remove();
  const download = `${["queens", n, ...name, view, mistake, ...step].filter((part) => part !== "").join("-")}.svg`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** A picture that is on the screen. @param {string} id @returns {Drawing} */
function drawingOf(id) {
  const picture = /** @type {SVGSVGElement} */ (document.querySelector(`svg#${id}`));
  const { width, height } = picture.viewBox.baseVal;
  return { markup: picture.innerHTML, width, height };
}

/** @param {State} state */
export function saveBoard(state) {
  const { view, picked, queens } = state;
  // One step has many boards to pick, and By hand has no steps. So there the name has the queens too.
  const byHand = view === "hand" ? queens.map((queen) => queen.join("")).sort() : [];
  const which = picked ? ["picked", ...picked.columns] : byHand;
  const title = picked ? `The board ${listText(picked.columns)}` : "The board";
  save(state, "board-panel", drawingOf("board"), title, ["board", ...which]);
}

/** The tree, with its legend under it. @param {State} state */
export function saveTree(state) {
  const { markup, width, height } = drawingOf("tree");
  const legend = legendOf(state).map(({ sample, words }, line) =>
    `<g transform="translate(22 ${height + LINE * (line + 0.5)})">
      <g>${sample}</g>${text(18, 0, words, "label start")}</g>`);
  const drawing = { markup: markup + legend.join(""), width, height: height + LINE * legend.length };
  save(state, "tree-panel", drawing, "The search tree", ["tree"]);
}

/** All of a level on one sheet, about as wide as a slide. @param {State} state @param {Board[]} boards */
export function saveLevel(state, boards) {
  const [width, height] = [150, 170];
  const across = Math.min(boards.length, Math.max(6, Math.ceil(Math.sqrt(boards.length * 2))));
  const figures = boards.map((board, index) => {
    const [x, y] = [(index % across) * width, Math.floor(index / across) * height];
    return `<g transform="translate(${x + 10} ${y + 10}) scale(130)">${unitBoard(board, state.n)}</g>`
      + text(x + 75, y + 154, listText(board.columns));
  });
  const drawing = {
    markup: figures.join(""),
    // The heading needs the width of three boards.
    width: Math.max(across, 3) * width,
    height: Math.ceil(boards.length / across) * height,
  };
  save(state, "levels-panel", drawing, byId("children-title").textContent ?? "", ["level", stepOf(state)?.k ?? ""]);
}
