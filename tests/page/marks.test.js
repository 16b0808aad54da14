// The marks on the board, for every mistake and step, against the text trace. That is too many steps for a
// browser, so the board is drawn into a stand-in for its element.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawBoard } from "../../src/assets/page/modules/board.mjs";
import { sentence } from "../../src/assets/page/modules/sentences.mjs";
import { initial, stepsOf, update } from "../../src/assets/page/modules/state.mjs";
import { dataOf, solversOf, traceOf } from "./queens.js";

const picture = { innerHTML: "", setAttribute() {} };
globalThis.document = { getElementById: () => picture };

/** What the page shows at each step. A square is written after its board, as in "[1](1,3)". */
function shownSteps(state) {
  return stepsOf(state).map((step, place) => {
    drawBoard(state, step);
    const marked = (mark) => [...picture.innerHTML.matchAll(new RegExp(`${mark}" transform="translate\\((\\d) (\\d)`, "g"))]
      .map(([, column, row]) => `[${step.board.columns}](${row},${column})`);
    return { crossed: marked("cross"), ringed: marked("missed"), words: sentence(update(state, { type: "goTo", step: place })) };
  });
}

/** The squares that a text trace rejects, and those that it calls safe at a dead end. */
function claimsOf(trace) {
  const [rejected, missed] = [[], []];
  let board = "[]";
  for (const line of trace.split("\n")) {
    const [, verb, square] = line.match(/^ *(reject|dead end, although) (\(\d,\d\))/) ?? [];
    if (verb) (verb === "reject" ? rejected : missed).push(board + square);
    board = line.match(/(?:extends |backtrack\()(\[.*?\])/)?.[1] ?? board;
  }
  return { rejected, missed };
}

test("a square is crossed only if it was rejected, and a safe one at a dead end is pointed out", () => {
  const data = dataOf("trace 4");
  const reasons = new Set();
  for (const program of data.programs) {
    for (const [n, view] of [1, 4, 5].flatMap((n) => solversOf(program).map((view) => [n, view]))) {
      const { mistake } = program;
      const steps = shownSteps({ ...initial(data), n, view, mistake });
      const { rejected } = claimsOf(traceOf(mistake, view, n));
      // With no base case, the program also rejects the row below the board, which is not drawn.
      const onBoard = rejected.filter((square) => !square.includes(`(${n},`));
      assert.deepEqual([...new Set(steps.flatMap(({ crossed }) => crossed))], onBoard, `${mistake} in ${view}`);

      const atFalseEnds = steps.filter(({ ringed }) => ringed.length > 0);
      for (const { ringed: [square], words } of atFalseEnds) {
        const reason = rejected.includes(square) ? "rejected" : "never tried";
        assert.ok(words.includes(`${square.slice(-5)} is safe but was ${reason}`) && !/dead end/i.test(words), words);
        reasons.add(reason);
      }
      // The text names such squares in backtracking only. Both solvers make the same boards, if they end.
      if (solversOf(program).includes("backtrack") && mistake !== "no-base-case") {
        const { missed } = claimsOf(traceOf(mistake, "backtrack", n));
        assert.deepEqual(atFalseEnds.map(({ ringed }) => ringed[0]).sort(), missed.sort(), `${mistake} in ${view}`);
      }
    }
  }
  assert.equal(reasons.size, 2);
});
