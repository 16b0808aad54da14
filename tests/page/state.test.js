// `update`, the address and the sentences, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fromAddress, toAddress } from "../../src/assets/page/modules/address.mjs";
import { framesOf } from "../../src/assets/page/modules/recording.mjs";
import { decidingCode } from "../../src/assets/page/modules/safety.mjs";
import { aboutMistake, sentence } from "../../src/assets/page/modules/sentences.mjs";
import { hintOf, initial, placeOf, searchOf, stepOf, stepsOf, update } from "../../src/assets/page/modules/state.mjs";
import { dataOf, solversOf, traceOf } from "./queens.js";

const data = dataOf("trace 4");

/** Each state is frozen, so an `update` that changed one would throw. */
function after(state, ...actions) {
  const frozen = (state) => [state.places, state.queens, state.found, state].map(Object.freeze).at(-1);
  return actions.reduce((state, action) => update(frozen(state), action), state);
}
const at = (address, from = data) => after(initial(from), { type: "open", moment: fromAddress(address, initial(from)) });
const toggles = (...squares) => squares.map((square) => ({ type: "toggle", square }));

test("every search on the page tries and returns what the text trace does", () => {
  for (const program of data.programs) {
    const { mistake, searches } = program;
    assert.ok(searches.length > 6, `${mistake} is too large for the page at n = 6, the size of the homework`);
    const n = searches.length - 1;
    for (const view of solversOf(program)) {
      const text = traceOf(mistake, view, n);
      // Where Rust panics, the text follows Scala.
      const steps = stepsOf(at(`#n=${n}&view=${view}&mistake=${mistake}&code=scala`));
      const printed = [...text.matchAll(/^ *(keep|place|reject|undo) +(\(\d,\d\)).*?([[(][\d,]*[\])])/gm)];
      const shown = steps.filter((step) => step.column !== undefined).map(({ kind, board, column, objector, child }) =>
        `${kind.replace("again", "place")} (${board.columns.length},${column}) ${kind === "reject" ? `(${objector},${board.columns[objector]})` : `[${(child ?? board).columns}]`}`);
      assert.deepEqual(shown, printed.map((match) => match.slice(1).join(" ")));
      const handed = steps.filter((step) => step.kind === "undo").map((step) => step.handed);
      assert.deepEqual(handed, [...text.matchAll(/\) with (\d+) board/g)].map(([, count]) => Number(count)));
      const { calls, tested, kept } = steps.at(-1).counts;
      assert.deepEqual([calls, tested, kept], text.trim().split("\n").at(-1).match(/\d+/g).map(Number));
    }
  }
});

test("a call hands back what its frame showed, and the frames hold every solution that is not dropped", () => {
  for (const program of data.programs.filter((program) => solversOf(program).includes("backtrack"))) {
    const steps = stepsOf(at(`#n=5&view=backtrack&mistake=${program.mistake}`));
    steps.forEach(({ kind, handed, frame, counts }, place) => {
      if (kind === "undo") assert.equal(handed, steps[place - 1].frame.collected);
      const held = framesOf(frame).reduce((sum, { collected }) => sum + collected, 0);
      assert.equal(held, program.mistake === "result-dropped" ? Number(kind === "solution") : counts.solutions);
    });
  }
});

test("the part of a comparison that the page quotes has the value of the whole", () => {
  const withoutMethods = (code) => code.replaceAll("column.abs_diff(c)", "Math.abs(column - c)").replaceAll("column.wrapping_sub(c)", "column - c");
  const inJavaScript = (code) => Function("r", "c", "row", "column", `return ${withoutMethods(code)}`);
  const pairs = [0, 1, 2].flatMap((r) => [0, 1, 2, 3].flatMap((c) => [0, 1, 2, 3].map((column) => [r, c, 3, column])));
  for (const { comparison } of data.programs) {
    for (const pair of pairs) {
      const part = decidingCode(comparison, pair[1] === pair[3]);
      assert.equal(inJavaScript(part)(...pair), inJavaScript(comparison)(...pair), `${comparison} at ${pair}`);
    }
  }
});

test("the faults of the recursion are told as they happen", () => {
  const say = (mistake, view, step) => sentence(at(`#mistake=${mistake}&view=${view}&step=${step}`));
  assert.match(say("no-progress", "sets", 0), /\(4, 4\) calls place_queens\(4, 4\), which is the same problem/);
  assert.match(say("no-progress", "backtrack", 1), /gets \[\] again/);
  assert.match(say("no-base-case", "sets", 4), /Rust panics at 0 − 1/);
  assert.match(say("no-base-case&code=scala", "sets", 4), /calls placeQueens\(4, -1\)/);
  assert.match(say("last-column-skipped&n=1", "sets", 2), /\(0,0\) is safe but was never tried/);
  assert.match(say("no-base-case", "backtrack", 999), /ends with 0 boards/);
  assert.match(say("base-case-early", "sets", 3), /\(4, 1\) takes itself for the base case/);
  for (const view of ["sets", "backtrack"]) assert.match(say("base-case-early", view, 999), /4 boards, 4 of them wrong/);
  assert.match(say("result-dropped", "backtrack", 999), /reached 2 solutions, but the first call returns 0 boards/);
  assert.match(say("returns-in-loop", "backtrack", 10), /hands back 0 boards, and the call for \[0\] returns that at once/);
  assert.match(say("returns-in-loop", "sets", 0), /backtracking only/);
});

test("a mistake's effect is kept back until the last step", () => {
  for (const program of data.programs.slice(1)) {
    const address = `#n=5&mistake=${program.mistake}&view=${solversOf(program)[0]}`;
    const cause = aboutMistake(at(address));
    assert.ok(program.sentence.startsWith(`${cause.slice(0, -1)}, `), cause);
    assert.equal(aboutMistake(at(`${address}&step=9999`)), program.sentence);
  }
});

test("a mistake is said to make no difference just where the program returns the solutions", () => {
  const solutions = [1, 1, 0, 0, 2, 10];
  for (const program of data.programs.slice(1)) {
    for (const [n, view] of solversOf(program).flatMap((view) => solutions.map((_, n) => [n, view]))) {
      const state = at(`#n=${n}&view=${view}&mistake=${program.mistake}&step=99999`);
      const { kind, built, frame } = stepOf(state);
      const returned = searchOf(state).solutions[view].slice(0, view === "sets" ? built : frame.collected);
      const isRight = kind !== "endless" && returned.length === solutions[n] && !returned.some(({ wrong }) => wrong);
      assert.equal(aboutMistake(state).includes("no difference"), isRight, toAddress(state));
    }
  }
});

test("a step's number keeps its meaning, so that a bookmark does", () => {
  assert.match(sentence(at("#view=sets&step=11")), /takes \[0\] from level 1/);
  assert.match(sentence(at("#view=backtrack&step=4")), /^Place \(1,2\)/);
  const eight = at("#view=backtrack&step=1024", dataOf("trace 8"));
  assert.match(sentence(eight), /\[0,4,7,5,2,6,1,3\] is solution 1\./);
  assert.equal(stepOf(eight).counts.tested, 876);
});

test("an address holds the moment, and a malformed one is harmless", () => {
  for (const address of ["#view=backtrack&step=40&n=6&mistake=no-column&queens=01,53&code=scala", "#view=hand&n=8&mistake=none&queens=77,00&code=rust"]) {
    assert.equal(toAddress(at(address)), address);
  }
  for (const address of ["", "#%", "#view=constructor&step=<b>&n=9&mistake=__proto__&queens=44,1,x,-1&code=c", "#n=-1&step=-5", "#n=1e0&n="]) {
    assert.equal(toAddress(at(address)), "#view=sets&step=0&n=4&mistake=none&code=rust");
  }
  assert.equal(toAddress(at("#step=1e999&queens=01,01")), "#view=sets&step=1&n=4&mistake=none&queens=01&code=rust");
  const mistaken = dataOf("trace 5 --mistake no-column");
  assert.equal(at("", mistaken).mistake, "no-column");
  assert.equal(at(toAddress(after(at("", mistaken), { type: "mistake", name: "" })), mistaken).mistake, "");
});

test("each view keeps its place, and play stops at the end", () => {
  const state = after(at("#step=9"), { type: "view", view: "backtrack" }, { type: "step", by: -1 }, { type: "play" }, { type: "tick", by: 5 });
  assert.deepEqual([placeOf(state), state.playing], [5, true]);
  const ended = after(state, { type: "tick", by: 500 });
  assert.deepEqual([placeOf(ended), ended.playing], [83, false]);
  assert.equal(placeOf(after(ended, { type: "play" })), 0);
  assert.equal(placeOf(after(ended, { type: "view", view: "sets" })), 9);
});

test("a level is a call in sets, and a branch in backtracking", () => {
  const [down, up] = [1, -1].map((by) => ({ type: "level", by }));
  assert.match(sentence(after(at(""), down, down, down)), /\(4, 2\) returns a set of 6/);
  assert.match(sentence(after(at("#step=11"), up)), /\(4, 1\) returns/);
  assert.match(sentence(after(at("#view=backtrack&step=5"), down)), /^Undo \(1,2\)/);
  assert.match(sentence(after(at("#view=backtrack&step=5"), up)), /^Place \(1,2\)/);
});

test("next and previous visit every solution of every size, in order", () => {
  for (const [n, count] of [1, 1, 0, 0, 2, 10, 4, 40, 92].entries()) {
    for (const view of ["sets", "backtrack"]) {
      let state = after(at(`#view=${view}`), { type: "size", n });
      const seen = new Set();
      for (let press = 0; press <= count; press++) {
        state = after(state, { type: "solution", by: 1 });
        if (stepOf(state).solution) seen.add(`${stepOf(state).solution.columns}`);
      }
      assert.equal(seen.size, count);
      assert.deepEqual([...seen], [...seen].sort());
      if (count > 1) assert.equal(stepOf(after(state, { type: "solution", by: -1 })).counts.solutions, count - 1);
    }
  }
});

test("a mistake changes the counts, or says why it cannot", () => {
  const state = at("#n=5&step=9999&mistake=previous-row-diagonals");
  assert.match(sentence(state), /returns 14 boards, 4 of them wrong. The right program finds 10\./);
  assert.equal(searchOf(after(state, { type: "size", n: 8 })), undefined);
  assert.match(sentence(at("#n=8&mistake=no-diagonals")), /too large for this page, which has it up to n = 6/);
  assert.match(sentence(at("#view=backtrack&mistake=empty-base-case")), /set solver only/);
  assert.match(sentence(at("#mistake=empty-base-case&step=4")), /returns no boards/);
  assert.match(sentence(at("#mistake=distance-off-by-one&step=14")), /blames the queen on \(0,0\), which does not attack it/);
});

test("no step of a small search has a hole in its sentence", () => {
  for (const { mistake } of data.programs) {
    for (const address of [0, 1, 2, 3, 4].flatMap((n) => ["sets", "backtrack"].map((view) => `#n=${n}&view=${view}&mistake=${mistake}`))) {
      const state = at(address);
      stepsOf(state).forEach((_, step) => assert.doesNotMatch(sentence(after(state, { type: "goTo", step })), /undefined|NaN|-\d/));
    }
  }
});

test("by hand: clashes, whether it can be finished, and different solutions", () => {
  const say = (queens) => sentence(at(`#view=hand&queens=${queens}`));
  assert.match(say("01"), /can still be finished, in 1 way\./);
  assert.match(say("00"), /can no longer be finished/);
  for (const [queen, line] of [["13", "row"], ["31", "column"], ["33", "\\ diagonal"], ["02", "/ diagonal"]]) {
    assert.ok(say(`11,${queen}`).includes(`the queen on (1,1) attacks (${[...queen]}) along a ${line}.`));
  }
  const solved = after(at("#view=hand"), ...toggles([3, 2], [0, 1], [2, 0], [1, 3], [9, 9]));
  assert.match(sentence(solved), /^A solution/);
  const again = after(solved, ...toggles([0, 1], [0, 1]));
  assert.deepEqual([again.found.length, sentence(again).slice(0, 13)], [1, "Already found"]);
  assert.equal(after(solved, { type: "clear" }, ...toggles([0, 2], [1, 0], [2, 3], [3, 1])).found.length, 2);
  assert.match(sentence(after(at("#view=hand&n=3"), { type: "hint" })), /has no solution/);
});

test("hints lead from any board to a solution, and on to each new one", () => {
  const followHints = (state) => {
    const next = after(state, ...toggles(hintOf(after(state, { type: "hint" })).square));
    return next.found.length > state.found.length ? next : followHints(next);
  };
  assert.match(sentence(followHints(at("#view=hand&n=8&queens=00,01,11,77,45"))), /^A solution/);
  let state = at("#view=hand&n=5");
  for (let round = 0; round < 10; round++) state = followHints(state);
  assert.match(sentence(after(state, { type: "hint" })), /found every solution/);
});

test("a hand-placed board is shown where each solver makes it, or rejects it", () => {
  const shown = (queens, view) => sentence(after(at(`#view=hand&mistake=no-column&queens=${queens}`), { type: "reveal", view }));
  assert.match(shown("13,01", "sets"), /\[1,3\] joins level 2/);
  assert.match(shown("13,01", "backtrack"), /goes on from \[1,3\]/);
  assert.match(shown("01,12,20", "sets"), /^Reject \(1,2\): the queen on \(0,1\)/);
  assert.match(shown("", "sets"), /^The base case/);
  assert.match(shown("13", "sets"), /^No clash/);
});
