// The page without sight or a mouse: what a screen reader finds, and where the focus is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boxes, click, count, inFirefox, inspect, label, open, page, place, press, resize, says, text, travel, withPage } from "./driver.js";

/** A control by its id, and a square by its label. */
const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.getAttribute("aria-label"));

async function tabTo(id) {
  for (let presses = 0; await focused() !== id; presses++) {
    assert.ok(presses < 30, `Tab does not reach ${id}`);
    await press("Tab");
  }
}

async function pressWith(modifier, key) {
  await page.keyboard.down(modifier);
  await press(key);
  await page.keyboard.up(modifier);
}

/** The labels of the grid's squares, row by row. In Chromium they come from its accessibility tree. */
async function rowsOfGrid() {
  if (inFirefox) {
    return inspect("[role=grid]", (grid) => [...grid.children].map((row) => [...row.children].map((cell) => cell.ariaLabel)));
  }
  const all = (node, role) => (node.role === role ? [node] : (node.children ?? []).flatMap((child) => all(child, role)));
  const [grid] = all(await page.accessibility.snapshot({ interestingOnly: false }), "grid");
  return all(grid, "row").map((row) => all(row, "gridcell").map(({ name }) => name));
}

test("by hand, each square says where it is and what is on it", () => withPage("#view=hand&n=4&queens=01,30,33", async () => {
  const words = { Q: "queen", "!": "queen, attacked", x: "attacked", ".": "free" };
  const expected = ["xQxx", "xxxx", "xxxx", "!xx!"];
  const labelsOf = (picture) => picture.map((line, row) => [...line].map((sign, column) => `Row ${row}, column ${column}: ${words[sign]}`));
  assert.deepEqual(await rowsOfGrid(), labelsOf(expected));
  await open("#view=hand&n=3&queens=00");
  assert.deepEqual(await rowsOfGrid(), labelsOf(["Qxx", "xx.", "x.x"]));
  assert.equal(await label("[role=grid]"), "The board [0]");
}));

test("the grid is one stop for Tab, and its keys move the focus", () => withPage("#view=hand&n=4", async () => {
  await tabTo("view-hand");
  await press("Tab");
  assert.equal(await focused(), "Row 0, column 0: free");
  const spoken = await text("[role=status]");
  for (const [move, square] of [
    [() => press("ArrowDown", "ArrowRight"), "Row 1, column 1"],
    [() => press("End", "ArrowRight"), "Row 1, column 3"],
    [() => press("Home"), "Row 1, column 0"],
    [() => pressWith("Control", "End"), "Row 3, column 3"],
    [() => pressWith("Control", "Home"), "Row 0, column 0"],
  ]) {
    await move();
    assert.deepEqual([await focused(), await text("[role=status]")], [`${square}: free`, spoken]);
  }
  await press("ArrowRight", " ");
  assert.equal(await focused(), "Row 0, column 1: queen");
  await press("Tab");
  assert.equal(await focused(), "save-board");
  await pressWith("Shift", "Tab");
  assert.equal(await focused(), "Row 0, column 1: queen");
}));

test("a screen reader can choose a square with no pointer, and no arrow", () => withPage("#view=hand&n=4", async () => {
  await inspect('[aria-label^="Row 0, column 1"]', (cell) => cell.click());
  await inspect('[aria-label^="Row 1, column 3"]', (cell) => cell.focus());
  await press("Enter");
  assert.match(await text("#column-list"), /\[1,3\]/);
}));

test("the squares lie on the picture, in a window of any size", () => withPage("#view=hand&n=8", async () => {
  for (const screen of [[1280, 720], [640, 360], [320, 568]]) {
    await resize(screen);
    const [[squares], [picture]] = [await boxes("[role=grid]"), await boxes("#grid .light")];
    for (const edge of ["left", "top", "right", "bottom"]) assert.ok(Math.abs(squares[edge] - picture[edge]) < 1, `${edge} at ${screen}`);
  }
}));

test("by hand, the focus is on what the next key acts on", () => withPage("#view=hand&n=4&queens=00", async () => {
  await tabTo("clear");
  await press("Enter");
  assert.equal(await focused(), "clear");
  await press("ArrowDown", "Enter");
  assert.equal(await focused(), "Row 1, column 0: queen");

  await tabTo("hint");
  await press("Enter");
  assert.equal(await focused(), "Row 0, column 2: free");
  await press("Enter");
  assert.match(await text("#column-list"), /\[2,0\]/);

  await tabTo("found");
  await press("Enter");
  assert.deepEqual([await focused(), await count("#board .queen")], ["Row 0, column 2: queen", 2]);
  await click("#clear");
  assert.equal(await focused(), "Row 0, column 2: free");
}));

test("in a solver's view, the focus is on what the next key acts on", () => withPage("#step=29", async () => {
  await tabTo("forward");
  await press(" ");
  assert.deepEqual([await focused(), await place()], ["forward", 30]);
  await press("ArrowRight");
  assert.deepEqual([await focused(), await place()], ["board", 31]);
  await press("l");
  assert.equal(await focused(), "children");

  await page.focus("#unpick");
  await press("Enter");
  await says(/returns a set of 6/);
  assert.equal(await focused(), "board");
  await click("#back");
  assert.equal(await focused(), null);
}));

test("the focus follows the cursor to a pasted address, and Back", () => withPage("#view=sets", async () => {
  await press("h", "ArrowDown", "Enter");
  await open("#view=hand&queens=01");
  assert.equal(await focused(), "Row 0, column 1: queen");
  await travel(-1);
  assert.equal(await focused(), "Row 1, column 0: queen");
  await travel(-1);
  assert.equal(await focused(), "board");
  await travel(1);
  assert.equal(await focused(), "Row 1, column 0: queen");
}));

test("at high zoom, the arrows scroll through a panel that Tab has reached", () => withPage("#view=backtrack&n=8&step=2400", async () => {
  // The focus scrolls the page too, and the browser must have drawn that before the key comes.
  const top = await inspect("#tree", async (tree) => {
    tree.focus();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return scrollY;
  });
  await press("ArrowDown");
  assert.deepEqual([await focused(), await place()], ["tree", 2400]);
  await page.waitForFunction((top) => scrollY > top, {}, top);
  // A click on a panel leaves every key to the page.
  await inspect("#tree", (tree) => tree.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, button: 1 })));
  await press("ArrowDown");
  await says(/^Undo/);
}, [640, 360]));

test("a screen reader hears what a mistake is, and at the last step its effect", () => withPage("#view=sets&n=4", async () => {
  await press("m");
  assert.match(await text("[role=status]"), /The base case gives no boards instead of one empty board\.$/);
  await press("PageDown");
  assert.doesNotMatch(await text("[role=status]"), /The base case gives/);
  await press("End");
  assert.match(await text("[role=status]"), /so there is nothing to extend\.$/);
}));
