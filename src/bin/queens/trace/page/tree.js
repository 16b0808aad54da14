// The backtracking view's lower half: the search tree, as far as it has grown.
/* exported drawTree */

const isLeaf = boards.map((_, board) => parentOf[board + 1] !== board);
const leafCount = isLeaf.filter(Boolean).length;

/** Each board's place across the page, from 0 to 1: in the middle of the leaves below it. */
const across = (() => {
  /** @type {number[]} */ const first = [];
  /** @type {number[]} */ const last = [];
  let leaves = 0;
  boards.forEach((_, board) => {
    first[board] = leaves;
    if (!isLeaf[board]) return;
    leaves++;
    ancestors(board).forEach((above) => (last[above] = leaves));
  });
  return first.map((start, board) => (start + last[board]) / 2 / leafCount);
})();

/** @param {Step} step @param {number} current The board of the innermost call. */
function drawTree(step, current) {
  const svg = byId("tree");
  const { width, height } = svg.getBoundingClientRect();
  const rowHeight = height / (n + 1.8);
  const radius = Math.min(rowHeight * 0.48, (width / leafCount) * 0.46);
  const labelled = radius >= 7;
  const x = (/** @type {number} */ board) => Math.round(100 + across[board] * (width - 20) * 10) / 10;
  const y = (/** @type {number} */ board) => Math.round((boards[board].length + 0.55) * rowHeight);
  const point = (/** @type {number} */ board) => `${x(board)} ${y(board)}`;

  // Backtracking meets the boards in the order of their numbers.
  const grown = boards.slice(0, step.counts.kept + 1).map((_, board) => board);
  const open = ancestors(current);
  const undecided = ["start", "place", "reject"].includes(step.kind) ? current : -1;
  const ended = grown.filter((board) => isLeaf[board] && board !== undecided);
  const size = labelled ? radius * 0.45 : 2;
  const under = (/** @type {number} */ board) => y(board) + (labelled ? radius * 1.75 : 0);
  const cross = (/** @type {number} */ board) =>
    `M${x(board) - size} ${under(board) - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`;
  const star = (/** @type {number} */ board) =>
    `<path class="star" transform="translate(${x(board)} ${under(board) + (labelled ? 0 : 6)}) scale(${Math.max(size * 1.7, 7)})" d="M0-1 .59.81-.95-.31H.95L-.59.81z"/>`;
  const node = (/** @type {number} */ board) =>
    `<circle class="node ${open.includes(board) ? "open" : ""}" cx="${x(board)}" cy="${y(board)}" r="${labelled ? radius : 4}"/>` +
    (labelled ? `<text x="${x(board)}" y="${y(board)}" font-size="${radius * 1.5}">${boards[board].at(-1) ?? ""}</text>` : "");

  svg.innerHTML = [
    `<path class="branch" d="${grown.slice(1).map((board) => `M${point(parentOf[board])}L${point(board)}`).join("")}"/>`,
    `<path class="dead" stroke-width="${labelled ? 2.5 : 1}" d="${ended.filter((board) => boards[board].length < n).map(cross).join("")}"/>`,
    `<path class="path" d="M${open.map(point).join("L")}"/>`,
    ...ended.filter((board) => boards[board].length === n).map(star),
    ...(labelled ? grown : open).map(node),
  ].join("");
}
