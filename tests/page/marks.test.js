// The marks on the board, for every mistake and step, against the text trace. That is too many steps for a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pictureOfStep } from "../../src/assets/page/modules/board.mjs";
import { sentence } from "../../src/assets/page/modules/sentences.mjs";
import { initial, stepsOf, update } from "../../src/assets/page/modules/state.mjs";
import { dataOf, solversOf, traceOf } from "./queens.js";

/** What the page shows at each step. A square is written after its board, as in "[1](1,3)". */
function shownSteps(state) {
  return stepsOf(state).map((step, place) => {
    const { grid = "" } = pictureOfStep(state, step);
    const marked = (mark) => [...grid.matchAll(new RegExp(`${mark}" transform="translate\\((\\d) (\\d)`, "g"))]
      .map(([, column, row]) => `[${step.board.columns}](${row},${column})`);
    const words = sentence(update(state, { type: "goTo", step: place }));
    return { crossed: marked("cross"), red: marked("ring wrong"), green: marked('"ring'), dashed: marked("missed"), words };
  });
}

/** The squares of a text trace, by the word that starts their line, and each board that is extended. */
function claimsOf(trace) {
  const claims = { kept: [], reject: [], miss: [], boards: new Set() };
  let board = "[]";
  for (const line of trace.split("\n")) {
    const [, verb, square] = line.match(/^ *(keep|place|reject|miss) +(\(\d,\d\))(?!: but)/) ?? [];
    if (verb) (claims[verb] ?? claims.kept).push(board + square);
    if (verb || /extends|dead end/.test(line)) claims.boards.add(line.match(/extends (.*)/)?.[1] ?? board);
    board = line.match(/(?:extends |backtrack\()(\[.*?\])/)?.[1] ?? board;
  }
  return claims;
}

/** The rules of the game, with none of the page's code. @param {string} square Such as "[1](1,3)". */
function isSafe(square) {
  const numbers = square.match(/\d/g).map(Number);
  const [row, column] = numbers.splice(-2);
  return numbers.every((c, r) => c !== column && r + c !== row + column && r - c !== row - column);
}

const data = dataOf("trace 4");
const runs = data.programs.flatMap((program) => solversOf(program).flatMap((view) => [1, 4, 5].map((n) => {
  const { mistake } = program;
  const steps = shownSteps({ ...initial(data), n, view, mistake });
  const all = (mark) => steps.flatMap((step) => step[mark]);
  return { n, mistake, steps, all, claims: claimsOf(traceOf(mistake, view, n)), name: `${mistake} in ${view}, n = ${n}` };
})));

test("a square is crossed only if it was rejected", () => {
  for (const { n, all, claims, name } of runs) {
    // With no base case, the program also rejects the row below the board, which is not drawn.
    const onBoard = claims.reject.filter((square) => !square.includes(`(${n},`));
    assert.deepEqual([...new Set(all("crossed"))], onBoard, name);
  }
});

test("a new queen has a red ring if it is attacked, and a green one if it is not", () => {
  for (const { all, claims, name } of runs) {
    assert.deepEqual(all("red"), claims.kept.filter((square) => !isSafe(square)), name);
    assert.deepEqual(all("green"), claims.kept.filter(isSafe), name);
  }
});

test("each safe square that is never tried has a dashed ring, and so has each one at a false dead end", () => {
  for (const { n, steps, all, claims, name } of runs.filter(({ mistake }) => mistake !== "no-progress")) {
    const nextRow = (board) => Array.from({ length: n }, (_, column) => `${board}(${JSON.parse(board).length},${column})`);
    const rows = [...claims.boards].map(nextRow);
    const isKept = (square) => claims.kept.includes(square);
    const untried = rows.flat().filter((square) => isSafe(square) && !isKept(square) && !claims.reject.includes(square));
    const atDeadEnds = rows.filter((row) => !row.some(isKept)).flat().filter(isSafe);
    assert.deepEqual(all("dashed").sort(), [...new Set([...untried, ...atDeadEnds])].sort(), name);
    // For one queen, backtracking may have no column to try. Its text then tells the square as a dead end.
    if (n > 1) assert.deepEqual(claims.miss.toSorted(), untried.toSorted(), name);

    for (const { dashed, words } of steps.filter(({ dashed }) => dashed.length > 0)) {
      const [, named, fate] = words.match(/((?:\(\d,\d\)(?:, | and )?)+) (?:is|are) safe but (?:was|were) (rejected|never tried)/);
      assert.deepEqual(named.match(/\(.*?\)/g), dashed.map((square) => square.slice(-5)), words);
      assert.equal(fate, untried.includes(dashed[0]) ? "never tried" : "rejected", words);
      assert.doesNotMatch(words, /dead end/i);
    }
  }
});
