// The page loses no work, and no click.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInside, boxes, click, count, hash, inspect, label, open, page, place, press, resize, says, text, texts, times, travel,
  withPage, writePage,
} from "./driver.js";

const view = () => text('nav [aria-pressed="true"]');

test("Back and Forward change the view, and keep the rest", () => withPage("", async () => {
  await press(...times(3, "PageDown"), "b", ...times(2, "PageDown"), "h", "ArrowRight", "Enter", "ArrowDown", "Enter", "c");
  await travel(-1);
  assert.deepEqual([await view(), await place()], ["Backtracking", 2]);
  await press("PageDown");
  await page.reload();
  await travel(-1);
  assert.deepEqual([await view(), await place()], ["Sets", 3]);
  await travel(1);
  assert.deepEqual([await view(), await place()], ["Backtracking", 3]);
  await travel(1);
  assert.deepEqual([await view(), await text("#column-list")], ["By hand", "As a list of columns: [1,1]"]);
  await click("#reveal-backtrack");
  await press("s");
  assert.equal(await place(), 3);
}));

test("Back from a pasted address returns to the moment before it", () => withPage("#step=9&queens=01", async () => {
  await press("b", "PageDown");
  await open("#view=backtrack&n=6&step=40");
  await travel(-1);
  assert.equal(await hash(), "#view=backtrack&step=1&n=4&mistake=none&queens=01&code=rust");
  await press("s");
  assert.equal(await place(), 9);
}));

test("Back from a pasted address keeps the step of play, and a leap back keeps the queens", () => withPage("#view=backtrack&n=8", async () => {
  await press(...times(3, "+"), " ");
  await page.waitForFunction(() => document.getElementById("scrub").value > 3);
  await open("#view=hand&n=4");
  await travel(-1);
  assert.ok(await place() > 3);

  await press("h", "ArrowRight", "Enter");
  await open("#view=sets&n=5");
  await travel(-2);
  assert.match(await hash(), /^#view=backtrack&step=\d+&n=8&mistake=none&queens=01&code=rust$/);
}));

/** Leaves for another page, and comes back to the entry that lies `entries` before it. */
async function leaveAndGoBack(entries, elsewhere) {
  // A page that listens for this is not kept alive in the browser's cache, so it has to be loaded again.
  await page.evaluate(() => addEventListener("unload", () => {}));
  await page.goto(elsewhere);
  await page.evaluate((entries) => {
    window.isElsewhere = true;
    setTimeout(() => history.go(-entries));
  }, entries);
  await page.waitForFunction(() => !window.isElsewhere && document.getElementById("sentence")?.textContent);
}

for (const [name, elsewhere] of [["another page", () => "about:blank"], ["a fresh copy", () => page.url().replace(/\?.*/, "?fresh")]]) {
  test(`a leap back from ${name} loses nothing`, () => withPage("#view=hand&queens=01,13,20,32", async () => {
    await open("#view=sets&n=4&step=11");
    await press("h", "t", "ArrowRight", "Enter", "ArrowDown", "End", "Enter");
    const theme = await inspect(":root", (root) => root.dataset.theme);
    await leaveAndGoBack(2, elsewhere());
    assert.deepEqual([await view(), await place()], ["Sets", 11]);
    await travel(1);
    assert.deepEqual([await text("#column-list"), await texts("#found title")], ["As a list of columns: [1,3]", ["[1,3,0,2]"]]);
    assert.equal(await inspect(":root", (root) => root.dataset.theme), theme);
  }));
}

test("after a leap back, the menus and the slider agree with the page", () => withPage("#view=sets&n=4", async () => {
  for (const id of ["size", "mistake", "speed"]) {
    await page.focus(`#${id}`);
    await press("ArrowDown");
  }
  await click("#scrub");
  await press("b", "]", "m", "+");
  await leaveAndGoBack(2, "about:blank");
  // A browser puts back what a control held only when the page has loaded.
  await page.waitForFunction(() => document.readyState === "complete");
  await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
  assert.equal(await page.title(), "6 queens, Sets, base-case-early, step 0");
  assert.deepEqual([await texts("option:checked"), await place()], [["6 queens", "base-case-early", "10 /s"], 0]);
}));

test("an address without a language keeps the one on show", () => withPage("#view=sets&n=4&step=0", async () => {
  const language = () => text('#languages [aria-pressed="true"]');
  assert.match(await hash(), /&code=rust$/);
  await press("c");
  await open("#view=sets&n=4&step=11");
  assert.equal(await language(), "Scala");
  assert.match(await hash(), /&code=scala$/);
  await open("#view=sets&n=4&step=11&code=rust");
  assert.equal(await language(), "Rust");
}));

test("the title tells one moment from another", () => withPage("#view=backtrack&step=13&mistake=no-diagonals", async () => {
  await press("PageDown");
  assert.equal(await page.title(), "4 queens, Backtracking, no-diagonals, step 14");
  await page.reload();
  assert.equal(await page.title(), "4 queens, Backtracking, no-diagonals, step 14");
  await press("h", "Enter");
  assert.equal(await page.title(), "4 queens, By hand, (0,0)");
}));

test("an address that the page writes opens the same moment in a copy with a mistake", () => withPage("#view=sets&step=30&n=4", async () => {
  const [address, sentence] = [await hash(), await text("#sentence")];
  await page.goto(writePage("trace 5 --solver backtrack --mistake no-column") + address);
  assert.deepEqual([await hash(), await text("#sentence"), await text("#mistake-sentence")], [address, sentence, ""]);
  // An address that names no mistake still means the one that the command set.
  await open("#view=sets&step=30&n=4");
  assert.match(await text("#mistake-sentence"), /looks only at diagonals/);
}));

/** Holds the mouse down for as long as play needs to draw several steps. The exact middle of a shelf is a gap. */
async function slowClick(selector) {
  const [box] = await boxes(selector);
  await page.mouse.move(box.left + box.width * 0.4, box.top + box.height * 0.4);
  await page.mouse.down();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
  await page.mouse.up();
}

test("a slow click is not lost during play", () => withPage("#n=8", async () => {
  await press(...times(4, "+"));
  for (const [address, selector, sentence] of [
    ["#view=backtrack&n=8&step=2400", "#tree g:nth-of-type(2) circle", /^Place \(0,0\)/],
    ["#view=backtrack&n=8&step=2400", "#tree > g[data-step] .star", /is solution 1\./],
    ["#view=sets&n=8&step=5000", "#level-sizes button:nth-child(2) small", /\(8, 1\) returns/],
    ["#view=sets&n=8&step=5000", "#parents", /is board \d+ of level/],
  ]) {
    await open(address);
    await press(" ");
    await slowClick(selector);
    assert.equal(await text("#play"), "Play", selector);
    await says(sentence);
  }
  // A press that chooses nothing only holds play up.
  await open("#view=backtrack&n=8");
  await press(" ");
  await slowClick("#stack-title");
  await page.waitForFunction((held) => document.getElementById("scrub").value > held, {}, await place());
}));

test("by hand, the cursor stays on the last square used", () => withPage("#view=hand", async () => {
  const cursor = async () => `(${(await label(":focus")).match(/\d/g)})`;
  await press("ArrowDown", "ArrowRight", "Enter", "ArrowDown");
  await page.reload();
  await press("ArrowRight");
  assert.equal(await cursor(), "(2,2)");

  await open("#view=hand&queens=01,30");
  await press("ArrowRight");
  assert.equal(await cursor(), "(3,1)");

  await open("#view=hand");
  const [grid] = await boxes("#grid .light");
  await page.mouse.click(grid.left + grid.width * 0.625, grid.top + grid.height * 0.625);
  await press("ArrowRight");
  assert.equal(await cursor(), "(2,3)");
}));

test("a button leaves a picked board, by mouse or by touch", () => withPage("#step=40&mistake=one-diagonal", async () => {
  const sentence = await text("#sentence");
  for (const [screen, choose] of [[[1024, 576], "click"], [[390, 844], "tap"]]) {
    await resize(screen);
    assert.equal(await count("#unpick:not([hidden])"), 0);
    await page[choose]("#parents > :nth-child(2)");
    await says(/is board 2 of level/);
    await assertInside("#unpick");
    assert.equal(await text("#unpick"), "Back to step 40");
    await page[choose]("#unpick");
    assert.deepEqual([await text("#sentence"), await count(".picked")], [sentence, 0]);
  }
}));
