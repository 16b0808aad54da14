// With a mistake in the program, the page shows only what that program does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { click, count, label, open, page, press, says, style, text, texts, withPage } from "./driver.js";

/** The squares of the board that have this mark, as "(row,column)". */
const marked = (mark) => page.evaluate((mark) => [...document.querySelectorAll(`#board ${mark}`)]
  .map((shape) => shape.getAttribute("transform").replace(/translate\((\d) (\d)\)/, "($2,$1)")), mark);

test("a safe square that was never tried is ringed, and not crossed", () => withPage("", async () => {
  for (const moment of ["view=backtrack&step=15", "view=sets&step=17"]) {
    await open(`#${moment}&n=4&mistake=last-column-skipped`);
    assert.deepEqual([await marked(".cross"), await marked(".missed")], [["(1,0)", "(1,1)", "(1,2)"], ["(1,3)"]]);
    await says(/\(1,3\) is safe but was never tried/);
    assert.match(await text("#board"), /safe, not tried/);
    assert.doesNotMatch(await text("#sentence"), /dead end/i);
  }
  assert.equal(await label("#sharing"), "[1] wrongly gets no child");
}));

test("a safe queen on a wrong board is not ringed in red", () => withPage("#view=backtrack&n=4&step=3&mistake=no-diagonals", async () => {
  const red = await style("#mistake-sentence", "color");
  assert.deepEqual([await marked(".ring"), await style("#board .ring", "stroke")], [["(1,1)"], red]);
  await open("#view=backtrack&n=4&step=14&mistake=no-diagonals");
  assert.deepEqual(await marked(".ring"), ["(2,3)"]);
  assert.notEqual(await style("#board .ring", "stroke"), red);
}));

test("a return from inside the loop shows the safe squares that it leaves", () => withPage("#view=backtrack&n=4&step=10&mistake=returns-in-loop", async () => {
  assert.deepEqual(await marked(".missed"), ["(1,3)"]);
  await says(/\(1,3\) is safe but was never tried/);
  await press("PageDown");
  assert.deepEqual(await marked(".missed"), ["(0,1)", "(0,2)", "(0,3)"]);
  await says(/\(0,1\), \(0,2\) and \(0,3\) are safe but were never tried/);
}));

test("the line of one-diagonal is the right one without its absolute value", () => withPage("#view=backtrack&n=4&step=2&mistake=one-diagonal", async () => {
  assert.match(await text("#safety-code ins"), /column.wrapping_sub\(c\) != row - r/);
  await press("c", "PageDown");
  const right = await text("#safety-code del");
  assert.equal(await text("#safety-code ins"), right.replace("(column - c).abs", "column - c"));
  assert.equal(await text("#verdict"), "column − c ≠ row − r fails: 1 − 0 ≠ 1 − 0 is false");
}));

test("a picked board that is a queen short says so", () => withPage("#view=sets&n=4&step=61&mistake=base-case-early", async () => {
  await click("#children > :first-child");
  await says(/^\[0,3,1\] is board 1 of level 4, but row 3 has no queen\./);
}));

test("an empty base case gives its effect away at no step but the last", () => withPage("#view=sets&n=4&step=4&mistake=empty-base-case", async () => {
  for (let step = 4; step < 8; step++) {
    assert.doesNotMatch(await text("#story"), /solution|nothing to extend/);
    await press("PageDown");
  }
  assert.match(await text("#story"), /returns 0 boards.*nothing to extend/s);
}));

test("a mistake that leaves the result right says so", () => withPage("", async () => {
  for (const search of ["n=0&mistake=no-progress", "n=4&mistake=previous-row-diagonals", "n=3&mistake=result-dropped"]) {
    await open(`#view=backtrack&step=999&${search}`);
    assert.match(await text("#mistake-sentence"), /^[^.]*\. It makes no difference to the result at this size\.$/);
    await press("]", "End");
    assert.match(await text("#mistake-sentence"), /, so /);
  }
}));

test("the memory shows which board is picked", () => withPage("#step=31", async () => {
  for (const [place, column, caption] of [[1, "2", "[0,2] shares [0]"], [2, "3", "[0,3] shares [0]"]]) {
    await click(`#children > :nth-child(${place})`);
    assert.deepEqual([await texts("#sharing .chosen + text"), await label("#sharing")], [[column], caption]);
  }
  assert.notEqual(await style("#sharing .chosen", "fill"), await style("#sharing .new", "fill"));
}));

test("a wrong board on the current path looks wrong", () => withPage("#view=backtrack&n=4&step=3&mistake=no-diagonals", async () => {
  const red = await style("#mistake-sentence", "color");
  assert.equal(await count("#tree .node.open.wrong"), 1);
  assert.deepEqual([await style("#tree .node.wrong", "stroke"), await style("#tree .path.wrong", "stroke")], [red, red]);
  assert.notEqual(await style("#tree .node.wrong", "fill"), await style("#tree .node.open", "fill"));
}));

test("the legend has every mark of the tree", () => withPage("", async () => {
  const looksIn = (selector) => page.evaluate((selector) => [...document.querySelectorAll(`${selector} :is(.node, .star, .dead, .solved)`)].map((mark) => {
    const { fill, stroke, strokeDasharray } = getComputedStyle(mark);
    return [mark.tagName, mark.textContent.replace(/\d+/, "3"), fill, stroke, strokeDasharray].join(" ");
  }), selector);
  const seen = new Set();
  for (const moment of ["n=4&step=70", "n=8&step=9000", "n=4&step=3&mistake=no-diagonals", "n=5&step=500&mistake=one-diagonal"]) {
    await open(`#view=backtrack&${moment}`);
    const explained = await looksIn("#tree-legend");
    for (const look of await looksIn("#tree")) {
      assert.ok(explained.includes(look), `${look} at ${moment}`);
      seen.add(look);
    }
  }
  assert.equal(seen.size, await count("#tree-legend li"));
  assert.equal(seen.size, new Set(await texts("#tree-legend span")).size);
}));

test("with no base case, the stack is that of the language on show", () => withPage("#view=sets&n=4&mistake=no-base-case", async () => {
  const inRust = [...[4, 3, 2, 1, 0].map((k) => `place_queens(4, ${k})`), "panic: 0 - 1 overflows"];
  const inScala = [4, 3, 2, 1, 0, -1, -2, -3].map((k) => `placeQueens(4, ${k})`);
  await press("End");
  assert.deepEqual([await texts("#stack li"), await text("#position")], [inRust, "4 / 4"]);
  await says(/Rust panics.*5 calls deep/);
  await press("c", "End");
  assert.deepEqual(await texts("#stack li"), inScala);
  await says(/^We stop 8 calls deep/);
  await press("c");
  assert.deepEqual(await texts("#stack li"), inRust);
  await press("b", "s", "c");
  assert.deepEqual(await texts("#stack li"), inScala);
}));
