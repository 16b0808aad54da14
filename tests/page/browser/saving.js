// Pictures that are saved as files.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { click, folder, inspect, open, press, style, texts, withPage } from "./driver.js";

/** Clicks a Save button, and returns the text of the file, which must get this name. */
async function saved(picture, name) {
  await click(`#save-${picture}`);
  const path = join(folder, `queens-4-${name}.svg`);
  for (let polls = 0; polls < 1500 && !statSync(path, { throwIfNoEntry: false })?.size; polls++) await sleep(10);
  return readFileSync(path, "utf8");
}

const wordsOf = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words);

test("the board, a level and the tree are saved as plain SVG, with a heading, on the screen's background", () => withPage("#step=31", async () => {
  await press("t");
  if (await inspect(":root", (root) => root.dataset.theme) !== "dark") await press("t");
  const [crown, dot] = ['d="M.24.7', 'd="M.1.5a'];
  for (const [key, picture, name, shape, shapes, heading] of [
    ["s", "board", "board-sets-step-31", crown, 2, ["The board", "4 queens, Sets, step 31"]],
    ["s", "level", "level-2-sets-step-31", dot, 12, ["Level 2: 6 boards", "4 queens, Sets, step 31"]],
    ["b", "tree", "tree-backtrack-step-0", "<circle cx", 1, ["The search tree", "4 queens, Backtracking, step 0"]],
  ]) {
    await press(key);
    const svg = await saved(picture, name);
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert.equal(svg.match(new RegExp(`${shape}[^>]* fill="rgb`, "g")).length, shapes);
    assert.doesNotMatch(svg, / (class|role|tabindex|aria-\w+|data-\w+)=/);
    assert.equal(svg.match(/<rect [^>]*fill="(.*?)"/)[1], await style(picture === "board" ? "body" : "section", "backgroundColor"));
    assert.deepEqual(wordsOf(svg).slice(0, 2), heading);
  }
}));

test("different pictures of one step get different names, and say what they are", () => withPage("#step=31", async () => {
  await press("l");
  assert.equal(wordsOf(await saved("board", "board-picked-0-2-sets-step-31"))[0], "The board [0,2]");
  await press("ArrowRight");
  assert.equal(wordsOf(await saved("board", "board-picked-0-3-sets-step-31"))[0], "The board [0,3]");

  await open("#view=hand&queens=13,01");
  assert.deepEqual(wordsOf(await saved("board", "board-01-13-hand")).slice(0, 2), ["The board", "4 queens, By hand"]);

  await open("#view=backtrack&step=3&mistake=no-diagonals");
  const words = wordsOf(await saved("tree", "tree-backtrack-no-diagonals-step-3"));
  assert.equal(words[2], "Mistake: no-diagonals");
  for (const entry of await texts("#tree-legend span")) assert.ok(words.includes(entry), entry);
}));

test("Save is off where there is no board", () => withPage("", async () => {
  for (const [address, isOff] of [["#step=3", true], ["#step=4", false], ["#n=3&step=99", true], ["#view=hand", false]]) {
    await open(address);
    assert.equal(await inspect("#save-board", (button) => button.disabled), isOff, address);
  }
}));
