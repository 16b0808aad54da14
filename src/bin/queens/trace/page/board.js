// Boards as SVG, one unit a square. Only numbers and fixed names go into the markup.
/* exported drawBoard, smallBoard */

const CROWN = "M.24.7.12.27.34.5.5.14.66.5.88.27.76.7zM.24.75h.52v.1H.24z";
const indices = Array.from({ length: n }, (_, index) => index);
const darkSquares = indices.flatMap((y) => indices.filter((x) => (x + y) % 2).map((x) => `M${x} ${y}h1v1h-1z`));
const SQUARES = `<rect class="light" width="${n}" height="${n}"/><path class="dark" d="${darkSquares.join("")}"/>`;

/** @param {number} row @param {number} column @param {string} style */
function queenMark(row, column, style = "") {
  return `<path class="queen ${style}" transform="translate(${column} ${row})" d="${CROWN}"/>`;
}

/** @param {number} row @param {number} column */
function crossMark(row, column) {
  return `<path class="attack" d="M${column + 0.25} ${row + 0.25}l.5 .5m0 -.5l-.5 .5"/>`;
}

/** The three lines that run down from a queen. @param {number} column @param {number} row */
function reachMark(column, row) {
  const below = n - row - 0.5;
  const [left, right] = [column + 0.5, n - column - 0.5].map((room) => Math.min(room, below));
  const from = `M${column + 0.5} ${row + 0.5}`;
  return `<path class="reach" d="${from}v${below}${from}l${-left} ${left}${from}l${right} ${right}"/>`;
}

/** What the step does to the board in hand. @param {Step} step @returns {string} */
function actionMarks({ kind, board, column, attacker }) {
  const row = boards[board].length;
  const rowFrame = `<rect class="row" y="${row}" width="${n}" height="1"/>`;
  switch (kind) {
    case "parent":
      return rowFrame;
    case "keep":
    case "place":
      return `${rowFrame}<circle class="ring" cx="${column + 0.5}" cy="${row + 0.5}" r=".5"/>${queenMark(row, column, "new")}`;
    case "reject": {
      const ray = `M${boards[board][attacker] + 0.5} ${attacker + 0.5}L${column + 0.5} ${row + 0.5}`;
      return rowFrame + (attacker < 0 ? "" : `<path class="attack" d="${ray}"/>`) + crossMark(row, column);
    }
    case "deadEnd":
      return rowFrame + indices.map((x) => crossMark(row, x)).join("");
    case "undo":
      return rowFrame + queenMark(row, column, "gone");
    default:
      return "";
  }
}

/** @param {Step} step */
function drawBoard(step) {
  // A return has no board in hand, so the first of its set stands for it.
  const shown = step.kind === "return" ? (levels[step.k][0] ?? 0) : step.board;
  const columns = boards[shown];
  const side = Math.max(n, 1);
  const margin = side / 13;
  const label = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string | number} */ text) =>
    `<text class="label" x="${x}" y="${y}" font-size="${margin * 0.8}">${text}</text>`;
  const caption = step.kind === "return" ? `The first of ${counted(step.built, "board")}` : "";
  const placing = step.kind === "keep" || step.kind === "place";
  const svg = byId("board");
  svg.setAttribute("viewBox", `${-margin} ${-margin} ${side + margin * 1.2} ${side + margin * 2.1}`);
  svg.setAttribute("aria-label", `The board ${listText(shown)}`);
  if (step.kind === "return" && step.built === 0) {
    // An empty grid would show the empty board, which is the very thing that this is not.
    svg.setAttribute("aria-label", "No board");
    svg.innerHTML = label(side / 2, side / 2, "The empty set: no board at all");
    return;
  }
  svg.innerHTML = [
    SQUARES,
    ...indices.map((i) => label(i + 0.5, -margin / 2, i) + label(-margin / 2, i + 0.5, i)),
    ...(columns.length < n ? columns.map(reachMark) : []),
    actionMarks(step),
    ...columns.map((column, row) => queenMark(row, column)),
    label(side / 2, side + margin * 0.6, caption || listText(placing ? childOf(shown, step.column) : shown)),
  ].join("");
}

/** @param {number} board */
function smallBoard(board) {
  const dots = boards[board].map((x, y) => `M${x + 0.1} ${y + 0.5}a.4 .4 0 1 0 .8 0a.4 .4 0 1 0 -.8 0`);
  return `<svg viewBox="0 0 ${n} ${n}" role="img"><title>${listText(board)}</title>${SQUARES}<path class="queen" d="${dots.join("")}"/></svg>`;
}
