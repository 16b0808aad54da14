// The search as Rust recorded it. Nothing on this page decides whether a square is safe.
/* exported n, boards, levels, views, childOf, parentOf, ancestors, byId, listText */

/**
 * @typedef {"sets" | "backtrack"} ViewName
 * @typedef {{lines: string[], marks: Record<string, number>}} Code
 * @typedef {{code: Code, steps: number[][]}} Recording A step is [kind], [kind, k] for a call or
 *   a return, or the start of [kind, board, column, attacker's row, line].
 * @typedef {{n: number, firstView: ViewName, kinds: string[], lines: string[],
 *   boards: number[][], levels: number[][], sets: Recording, backtrack: Recording}} Data
 * @typedef {{calls: number, tested: number, kept: number, solutions: number}} Counts
 * @typedef {object} Step
 * @property {string} kind
 * @property {number} board The board in hand, by its place in `boards`.
 * @property {number} k The level that the set solver is working on.
 * @property {number} column The column tried, or -1.
 * @property {number} attacker The attacking queen's row, or -1.
 * @property {string} line
 * @property {number} built How many boards of level k exist so far.
 * @property {Counts} counts
 * @typedef {{name: ViewName, code: Code, steps: Step[]}} View
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const { n, boards, levels } = data;
const boardIds = new Map(boards.map((columns, id) => [columns.join(), id]));

/** @param {number} board @param {number} column @returns {number} */
function childOf(board, column) {
  return boardIds.get([...boards[board], column].join()) ?? -1;
}

/** From the empty board down to `board` itself. @param {number} board @returns {number[]} */
function ancestors(board) {
  const above = boards[board].map((_, row) => boardIds.get(boards[board].slice(0, row).join()) ?? 0);
  return [...above, board];
}

const parentOf = boards.map((_, board) => ancestors(board).at(-2) ?? -1);

/** @param {number} board */
function listText(board) {
  return `[${boards[board].join()}]`;
}

/** Unpacks the steps, with running counts so that any step can be shown alone.
 * @param {ViewName} name @returns {View} */
function unpack(name) {
  const counts = { calls: 0, tested: 0, kept: 0, solutions: 0 };
  const built = levels.map(() => 0);
  const steps = data[name].steps.map(([kindIndex, value = 0, column = -1, attacker = -1, line = 0]) => {
    const kind = data.kinds[kindIndex];
    const aboutLevel = ["call", "baseCase", "return"].includes(kind);
    const board = aboutLevel ? 0 : value;
    const k = aboutLevel ? value : boards[board].length + 1;
    const kept = kind === "keep" || kind === "place";
    if (["call", "baseCase", "start", "place"].includes(kind)) counts.calls++;
    if (kept || kind === "reject") counts.tested++;
    if (kept) counts.kept++;
    if (kind === "keep" || kind === "baseCase") built[k]++;
    if (kind === "solution") counts.solutions++;
    if (name === "sets") counts.solutions = built[n];
    return { kind, board, k, column, attacker, line: data.lines[line], built: built[k], counts: { ...counts } };
  });
  return { name, code: data[name].code, steps };
}

const views = { sets: unpack("sets"), backtrack: unpack("backtrack") };
