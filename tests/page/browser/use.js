// The page in a browser, as a class would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertInside, boxes, click, count, inspect, label, open, overlaps, page, place, press, says, text, texts, times, withPage,
} from "./driver.js";
import { queens } from "../queens.js";

test("keys walk the sets view", () => withPage("", async () => {
  assert.deepEqual([await label("#board"), await count("#board rect")], ["No board yet", 0]);
  await press("ArrowDown");
  await says(/base case.*one empty board/);
  assert.equal(await count("#stack li"), 5);
  assert.match(await text("#code [aria-current]"), /Placement::new/);
  await press("ArrowDown", ...times(3, "ArrowRight"));
  assert.equal(await text("#sentence"), "Reject (1,1): the queen on (0,0) attacks it along a \\ diagonal.");
  assert.equal(await count('#board .attack[d="M0.5 0.5L1.5 1.5"]'), 1);
  await press("ArrowRight", "ArrowRight");
  assert.deepEqual(await texts("#children title"), ["[0,2]", "[0,3]"]);
  assert.equal(await label("#sharing"), "2 new cells share [0]");
  await press("ArrowLeft");
  assert.deepEqual(await texts("#children title"), ["[0,2]"]);
  await press("ArrowDown", ...times(5, "ArrowRight"));
  await says(/So \[0,2\] is a dead end/);
  assert.match(await label("#sharing"), /dead end/);
  await press("End");
  assert.deepEqual(await texts("#children title"), ["[1,3,0,2]", "[2,0,3,1]"]);
}));

test("n changes on the page, down to the smallest boards", () => withPage("#step=999", async () => {
  await page.select("#size", "8");
  await press("End");
  assert.deepEqual(await texts("#counts dd"), ["9", "15,720", "2,056", "92"]);
  await press("b", "End");
  assert.deepEqual(await texts("#counts dd"), ["2,057", "15,720", "2,056", "92"]);
  await press(...times(5, "["), "s", "End");
  await says(/\(3, 3\) returns the empty set/);
  assert.equal(await count("#board rect, #sharing rect"), 0);
  await press(...times(4, "["));
  await says(/empty board.*the one solution/);
  assert.match(await text("#board"), /is empty,and a solution/);
}));

test("queens are placed by mouse, touch and keys", () => withPage("#view=hand", async () => {
  const [grid] = await boxes("#grid .light");
  const middle = (row, column) => [grid.left + ((column + 0.5) * grid.width) / 4, grid.top + ((row + 0.5) * grid.width) / 4];
  await page.mouse.click(...middle(0, 1));
  assert.equal(await count("#board .spot"), 9);
  await page.touchscreen.tap(...middle(1, 2));
  await says(/\(0,1\) attacks \(1,2\) along a \\ diagonal/);
  await click("#hint");
  await says(/lift the queen on \(1,2\)/);
  await press("Enter", "ArrowRight", "Enter");
  assert.match(await text("#column-list"), /\[1,3\]/);
  assert.match(await text("#spoken"), /^Row 1, column 3: queen\./);
  await page.mouse.click(...middle(3, 2));
  await page.mouse.click(...middle(2, 0));
  assert.deepEqual(await texts("#found title"), ["[1,3,0,2]"]);
  await click("#reveal-backtrack");
  assert.equal(await text("#stack [aria-current] span"), "backtrack([1,3,0,2])");
}));

test("a mistake shows its line and its wrong boards", () => withPage("#n=5&step=9999", async () => {
  await page.select("#mistake", "previous-row-diagonals");
  await press("End");
  assert.match(await text("#safety-code del"), /column.abs_diff\(c\) != row - r/);
  assert.match(await text("#safety-code ins"), /row - r > 1/);
  assert.deepEqual([await count("#children svg"), await count("#children .attack")], [14, 4]);
  await page.select("#size", "8");
  await says(/too large/);
  await click("#way-out");
  await says(/^place_queens\(7, 7\)/);
  await page.select("#mistake", "last-column-skipped");
  await press("c");
  assert.equal(await text("#code ins"), "column <- 0 until n - 1");
}));

test("is_safe shows its pairs, and the comparison that fails", () => withPage("#n=6&step=82", async () => {
  assert.deepEqual([await texts("#pairs .passes"), await texts("#pairs .fails")], [["(1,5)"], ["(0,0)"]]);
  assert.equal(await text("#verdict strong"), "|2 − 0| ≠ 2 − 0 is false");
  await press(...times(3, "ArrowRight"));
  assert.deepEqual([await texts("#pairs .skipped"), await text("#verdict")], [["(0,0)"], "column ≠ c fails: 5 ≠ 5 is false"]);
}));

test("is_safe shows how a mistake lets an attack pass", () => withPage("#mistake=previous-row-only&step=33", async () => {
  assert.deepEqual([await texts("#pairs .passes"), await texts("#pairs .missed")], [["(1,2)"], ["(0,0)"]]);
  assert.equal(await text("#verdict"), "(0,0) attacks, but 2 − 0 > 1 or |0 − 0| > 1 is true");
}));

test("the code is the source, and Scala marks the same line", () => withPage("#step=12", async () => {
  const source = (path) => readFileSync(new URL(`../../../src/${path}`, import.meta.url), "utf8").replace(/^ +/gm, "");
  for (const [keys, path, marked] of [
    [[], "functional/solver.rs", /filter.*is_safe/],
    [["c"], "assets/page/queens.scala", /^if isSafe/],
    [["b", "ArrowRight"], "assets/page/queens.scala", /^found \+\+= backtrack/],
    [["c"], "assets/page/backtrack.rs", /^found.extend\(backtrack/],
  ]) {
    await press(...keys);
    assert.ok(source(path).includes((await texts("#code li")).join("\n")));
    assert.match(await text("#code [aria-current]"), marked);
  }
}));

test("the tree follows the branch, and leads to each solution", () => withPage("#view=backtrack&n=8&step=1024", async () => {
  assert.equal((await texts("#tree .open + text")).join(""), "04752613");
  assert.ok((await boxes("#tree .open + text")).slice(1).every((box) => box.height >= 20));
  assert.deepEqual(await texts("#tree .dead"), ["×15", "×18", "×4", "×3", "×2"]);
  await press("n");
  await says(/is solution 2\./);
  await click("#previous-solution");
  assert.equal(await place(), 1024);
  await press("End");
  const stars = await boxes("#tree .star");
  assert.deepEqual([stars.length, stars.some((a) => stars.some((b) => overlaps(a, b)))], [92, false]);
  await page.mouse.click(stars[49].left + 7, stars[49].top + 7);
  await says(/is solution 50\./);
}));

test("a large level is browsed by wheel, mouse and keys", () => withPage("#n=8", async () => {
  await click("#level-sizes button:nth-child(6)");
  await page.hover("#children");
  await page.mouse.wheel({ deltaY: 400 });
  await page.waitForFunction(() => document.getElementById("children").scrollTop > 100);
  await inspect("#children", (shelf) => (shelf.scrollTop = shelf.scrollHeight / 2));
  await page.waitForSelector("#children > :nth-child(290) svg");
  await press("l", "ArrowDown", "ArrowRight");
  await says(/is board 6 of level 5/);
  await press("End");
  await assertInside("#children .picked", "#children");
  await click("#children > :nth-child(567)");
  await says(/is board 567 of level 5/);
  const picked = await text("#children .picked title");
  assert.equal(await label("#board"), `The board ${picked}`);
  await press("Enter");
  assert.ok((await text("#sentence")).includes(`${picked} joins level 5`));
}));

test("a menu or dialog that has been used gives the keys back", () => withPage("#n=8", async () => {
  const uses = [
    () => page.focus("#speed").then(() => page.select("#speed", "0.5")),
    () => click("#show-keys").then(() => click("#keys button")),
    () => page.focus("#size").then(() => page.select("#size", "8")).then(() => press("?")).then(() => click("#keys button")),
    () => page.focus("#theme").then(() => press("Tab", "Enter", "Escape")),
  ];
  for (const use of uses) {
    await press("Home");
    await use();
    await press(" ");
    assert.equal(await text("#play"), "Pause");
    await press("ArrowDown", "ArrowDown", "ArrowUp");
    await says(/base case/);
  }
  await page.focus("#scrub");
  await press("Tab", "ArrowDown", "ArrowDown");
  assert.deepEqual([await inspect("#speed", (menu) => menu.value), await place()], ["3", 8]);
}));

test("a menu takes no letter, and no key of another view", () => withPage("#step=20", async () => {
  await page.focus("#mistake");
  await press("f", "o", "r");
  assert.deepEqual([await inspect("#mistake", (menu) => menu.value), await place()], ["", 20]);
  await press("h");
  await page.focus("#size");
  await press("7", "PageDown", "End", "Home");
  assert.equal(await inspect("#size", (menu) => menu.value), "4");
}));

test("another size or mistake starts at step 0, with every size hidden", () => withPage("", async () => {
  for (const [menu, choice] of [["#size", "6"], ["#mistake", "no-diagonals"]]) {
    await press("End");
    await page.select(menu, choice);
    assert.equal(await place(), 0);
    assert.deepEqual((await texts("#level-sizes button")).map((size) => size.at(-1)), times(7, "?"));
  }
}));

test("a picked board has no pairs, and the remote steps on from it", () => withPage("#step=40", async () => {
  for (const [step, pick, key] of [
    [40, () => click("#parents > :last-child"), "PageDown"],
    [41, () => click("#parents > :last-child"), "ArrowRight"],
    [42, () => press("l"), "PageDown"],
  ]) {
    await pick();
    await says(/is board \d of level/);
    assert.equal(await count("#pairs li"), 0);
    await press(key);
    assert.deepEqual([await place(), await count(".picked")], [step + 1, 0]);
  }
}));

test("the menu has two groups, and a mistake of one solver offers the other", () => withPage("", async () => {
  const inHelp = [...queens("trace --help").matchAll(/^Mistakes i(.*):\n((?: .*\n)+)/gm)]
    .map(([, title, lines]) => [`I${title}`, lines.match(/(?<=^ +)\S+/gm)]);
  assert.equal(inHelp.length, 2);
  assert.deepEqual(await inspect("#mistake", (menu) =>
    [...menu.querySelectorAll("optgroup")].map((group) => [group.label, [...group.children].map(({ value }) => value)])), inHelp);
  for (const [mistake, only, line] of [["result-dropped", "backtracking", "backtrack(n, &child);"], ["empty-base-case", "the set solver", "PlacementSet::new()"]]) {
    await page.select("#mistake", mistake);
    await says(new RegExp(`of ${only} only`));
    await click("#way-out");
    assert.equal(await text("#code ins"), line);
  }
}));

test("each frame shows its boards, and a return what it hands back", () => withPage("#view=backtrack", async () => {
  await press("n");
  assert.deepEqual(await texts("#stack b"), ["0", "0", "0", "0", "1"]);
  await press("PageDown");
  assert.deepEqual(await texts("#stack b"), ["0", "0", "0", "1", "↑1"]);
  await page.select("#mistake", "result-dropped");
  await press("n", "PageDown");
  assert.deepEqual(await texts("#stack b"), ["0", "0", "0", "0", "↑1"]);
}));

test("the last step marks the line by which the first call returns", () => withPage("", async () => {
  const lines = { "n=4": /^found$/, "n=0": /^return vec!/, "n=4&mistake=returns-in-loop": /^return backtrack/ };
  for (const [search, line] of Object.entries(lines)) {
    await open(`#view=backtrack&step=999&${search}`);
    assert.match(await text("#code [aria-current]"), line);
  }
}));

test("a level that is never asked for is not left as a question", () => withPage("#mistake=base-case-early", async () => {
  assert.equal(await text("#level-sizes button"), "k=0 ?");
  await press("ArrowDown");
  assert.deepEqual((await texts("#level-sizes button")).slice(0, 3), ["k=0 –", "k=1 1", "k=2 ?"]);
}));

test("an endless recursion stops, with its frames and what each language does", () => withPage("#mistake=no-progress", async () => {
  for (const [view, frame] of [["s", "place_queens(4, 4)"], ["b", "backtrack([])0"]]) {
    await press(view, "End");
    assert.deepEqual([await texts("#stack li"), await count("#stack .astray")], [times(8, frame), 7]);
    assert.match(await text("#outlook"), /Rust.*aborts.*StackOverflowError/);
    await assertInside("#outlook p");
  }
  await page.select("#mistake", "no-base-case");
  await press("s", "c", "End");
  assert.deepEqual(await texts("#code s"), ["if (k == 0)", "Set(List())", "else"]);
  assert.deepEqual(await texts("#stack .astray"), [-1, -2, -3].map((k) => `placeQueens(4, ${k})`));
}));

test("Enter follows a hint, hints lead on from a solution, and the count is announced", () => withPage("#view=hand", async () => {
  const follow = (hints) => press(...times(hints, ["i", "Enter"]).flat());
  await follow(4);
  await says(/^A solution/);
  assert.match(await text("[role=status]"), /A solution!.* 1 different solution found\.$/);
  await press("Enter", "Enter");
  await says(/^Already found/);
  await follow(8);
  assert.deepEqual(await texts("#found title"), ["[2,0,3,1]", "[1,3,0,2]"]);
  assert.match(await text("[role=status]"), /A solution!.* 2 different solutions found: that is all of them\.$/);
}));

test("a reload keeps the step of play, and the solutions found", () => withPage("#view=hand&queens=01,13,20,32", async () => {
  await press("Delete", "]", "]", "]", "]", "b", ...times(3, "+"), " ");
  await page.waitForFunction(() => document.getElementById("scrub").value > 20);
  const passed = await place();
  await page.reload();
  assert.ok(await place() >= passed);
  await press("h", ...times(4, "["));
  assert.deepEqual(await texts("#found title"), ["[1,3,0,2]"]);
}));

test("a jump from By hand shows the board, and Back returns", () => withPage("#view=hand&n=8&queens=00,14", async () => {
  await inspect("#reveal-sets", (button) => button.scrollIntoView());
  assert.ok(await page.evaluate(() => scrollY > 0));
  await click("#reveal-sets");
  const [[board], [story]] = [await boxes("#grid"), await boxes("#story")];
  assert.ok(board.top >= story.bottom);
  await assertInside("#grid");
  await page.evaluate(() => history.back());
  await page.waitForSelector('#view-hand[aria-pressed="true"]');
  assert.match(await text("#column-list"), /\[0,4\]/);
}, [360, 560]));

test("a level stays where it was scrolled until the step changes", () => withPage("#n=8", async () => {
  await click("#level-sizes button:nth-child(6)");
  const scrolled = () => inspect("#children", (shelf) => shelf.scrollTop / shelf.scrollHeight);
  await inspect("#children", (shelf) => (shelf.scrollTop = shelf.scrollHeight / 2));
  await page.waitForSelector("#children > :nth-child(290) svg");
  await click("#children > :nth-child(290)");
  for (const key of ["Escape", "t", "c", "+"]) {
    await press(key);
    assert.ok(Math.abs(await scrolled() - 0.5) < 0.02, key);
  }
}));

test("the address is never behind, and a bookmark wins over play", () => withPage("#view=backtrack&n=8", async () => {
  await press("ArrowRight", "End");
  await page.reload();
  assert.equal(await place(), 18513);
  await press(...times(4, "+"));
  for (const step of [40, 40, 7]) {
    await press(" ");
    await page.waitForFunction(() => document.getElementById("scrub").value > 100);
    await open(`#view=backtrack&step=${step}&n=8&mistake=none`);
    assert.deepEqual([await text("#play"), await place()], ["Play", step]);
  }
}));

test("a screen reader hears the board, where play stopped, and each new setting", () => withPage("#view=backtrack&step=4", async () => {
  assert.equal(await label("#board"), "The board [0,2]");
  assert.match(await label("#tree"), /^The search tree at \[0,2\], with 3 boards/);
  assert.equal(await inspect("#keys", (dialog) => document.getElementById(dialog.getAttribute("aria-labelledby")).textContent), "Keys");
  await press(" ");
  assert.equal(await text("[role=status]"), "");
  await press(" ");
  assert.equal(await text("[role=status]"), `Step ${await place()} of 83. ${await text("#sentence")}`);
  for (const [key, news] of [["]", /^5 queens\. Step 0/], ["s", /^Sets\./], ["m", /^Mistake empty-base-case\./]]) {
    await press(key);
    assert.match(await text("[role=status]"), news);
  }
  assert.match(await text("#keys dt"), /Page Down, Page Up/);
}));

test("the theme switches", () => withPage("", async () => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const before = await background();
  await press("t");
  assert.notEqual(await background(), before);
}));
