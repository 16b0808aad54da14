// The lecture, given as docs/lesson.md says, on two projectors.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClassroomFits, assertInside, count, inFirefox, open, page, press, says, text, texts, times, withPage } from "./driver.js";
import { lesson } from "../queens.js";

const addresses = [...lesson.matchAll(/`(#view=.*?)`/g)].map(([, address]) => address);
const levelSizes = async () => (await texts("#level-sizes button")).map((button) => button.split(" ")[1]);

/** Presses the keys, and checks that the class can see all of what follows. @param {string[]} keys */
async function show(...keys) {
  await press(...keys);
  await assertClassroomFits();
  await assertInside("#code [aria-current], #code .ins, #code .s", "#code");
  assert.ok(await page.evaluate(() => document.getElementById("story").scrollHeight <= document.getElementById("story").clientHeight + 1));
}

/** The choice must not give its outcome away. @param {string} mistake */
async function pick(mistake) {
  await page.focus("#mistake");
  await page.select("#mistake", mistake);
  await show();
  assert.equal(await text("#position"), "0 / ?");
  assert.doesNotMatch(await text("[role=status]"), /Step 0 of/);
  assert.doesNotMatch(await text("#mistake-sentence"), /, so /);
  assert.equal(await count('#next-solution[aria-disabled="true"]'), 0);
}

async function giveLecture() {
  const [, smallerProblem, levels, argument, backtracking] = addresses;
  await press("Enter");
  await says(/can no longer be finished/);
  assert.equal(await count("#code-and-safety:not([hidden])"), 0);

  await open(smallerProblem);
  await show(...times(4, "PageDown"));
  await says(/^The base case/);

  await open(levels);
  await says(/takes \[0\]/);
  await show(...times(4, "PageDown"));
  assert.deepEqual(await levelSizes(), ["1", "4", "?", "?", "?"]);
  await show(...times(3, "ArrowDown"), "]");
  assert.deepEqual(await levelSizes(), times(6, "?"));
  await show(...times(3, "ArrowDown"));
  assert.deepEqual(await levelSizes(), ["1", "5", "12", "?", "?", "?"]);

  await open(argument);
  const key = [...lesson.matchAll(/^\| `(.*?)` \|.*\| (.*) \|$/gm)];
  assert.equal(key.length, 6);
  for (const [, mistake, outcome] of key) {
    await pick(mistake);
    await show("PageDown", ...times(5, "ArrowDown"));
    await says(outcome === "no call returns" ? /none returned/ : new RegExp(`returns ${outcome}`));
  }

  await open(backtracking);
  await show("n", "PageDown");
  await says(/hands back 1 board, so the call for \[1,3,0\] now has 1/);
  await pick("result-dropped");
  await show("n", "PageDown");
  await says(/hands back 1 board.*drops the answer/);
  await show("n");
  assert.equal(await count('#next-solution[aria-disabled="true"]'), 0);
  await show("n");
  await says(/reached 2 solutions, but the first call returns 0/);
  await pick("returns-in-loop");
  await show(...times(12, "PageDown"));
  await says(/ends with 0 boards/);
  assert.equal(await text("#position"), "12 / 12");
}

for (const screen of inFirefox ? [[1280, 550]] : [[1280, 550], [1024, 768]]) {
  test(`the lecture at ${screen.join("×")}`, () => withPage(addresses[0], giveLecture, screen));
}
