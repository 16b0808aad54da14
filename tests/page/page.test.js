// Drives the classroom page in headless Chromium. Run `cargo build` first.
// QUEENS and CHROMIUM name the two programs, if they are not in their usual places.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const queens = process.env.QUEENS ?? join(root, "target/debug/queens");
const folder = mkdtempSync(join(tmpdir(), "queens-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `use` on the page for n, and fails on any console message or further request. */
async function withPage(n, address, use, viewport = { width: 1280, height: 720 }) {
  const file = join(folder, `${n}.html`);
  execFileSync(queens, ["trace", String(n), "--html", file], { stdio: "pipe" });
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport });
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url + address);
  await use(page);
  await page.close();
  assert.deepEqual(faults, []);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
const text = (page, selector) => page.locator(selector).textContent();
const texts = (page, selector) => page.locator(selector).allTextContents();
const place = async (page) => Number(await page.inputValue("#scrub"));

test("keys walk the sets view", () => withPage(4, "", async (page) => {
  await press(page, "ArrowDown");
  assert.match(await text(page, "#sentence"), /base case.*one empty board/);
  assert.equal((await texts(page, "#stack li")).length, 5);
  assert.match(await text(page, "#code [aria-current]"), /Placement::new/);
  await press(page, "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight");
  assert.equal(await text(page, "#sentence"), "Reject (1,1): the queen on (0,0) attacks it along a \\ diagonal.");
  assert.equal(await page.locator('#board .attack[d="M0.5 0.5L1.5 1.5"]').count(), 1);
  await press(page, "ArrowRight", "ArrowRight");
  assert.deepEqual(await texts(page, "#children title"), ["[0,2]", "[0,3]"]);
  assert.equal(await page.getAttribute("#sharing", "aria-label"), "2 new cells share the list [0]");
  await press(page, "ArrowLeft");
  assert.deepEqual(await texts(page, "#children title"), ["[0,2]"]);
  await press(page, "ArrowUp");
  assert.match(await text(page, "#sentence"), /place_queens\(4, 1\) returns a set of 4 boards/);
  await press(page, "End");
  assert.deepEqual(await texts(page, "#children title"), ["[1,3,0,2]", "[2,0,3,1]"]);
  await press(page, "Home", "ArrowLeft");
  assert.equal(await place(page), 0);
}));

test("keys walk the backtracking view", () => withPage(4, "", async (page) => {
  await press(page, "b", "ArrowRight");
  assert.deepEqual(await texts(page, "#stack li"), ["backtrack([])", "backtrack([0])"]);
  assert.equal(await page.locator("#tree .node").count(), 2);
  await press(page, "ArrowDown");
  assert.match(await text(page, "#sentence"), /^Undo \(0,0\)/);
  assert.equal(await page.locator("#tree .node").count(), 5);
  await press(page, "End");
  assert.equal(await page.locator("#tree .star").count(), 2);
}));

test("the last step has the counts of the whole search", () => withPage(8, "", async (page) => {
  await press(page, "End");
  assert.deepEqual(await texts(page, "#counts dd"), ["9", "15,720", "2,056", "92"]);
  await press(page, "b", "End");
  assert.deepEqual(await texts(page, "#counts dd"), ["2,057", "15,720", "2,056", "92"]);
}));

test("the address is a bookmark", () => withPage(6, "#view=backtrack&step=40", async (page) => {
  assert.equal(await page.getAttribute("#view-backtrack", "aria-pressed"), "true");
  await press(page, "ArrowRight");
  await page.waitForURL(/#view=backtrack&step=41$/);
  const sentence = await text(page, "#sentence");
  await page.reload();
  assert.equal(await text(page, "#sentence"), sentence);
  await page.evaluate(() => (location.hash = "view=constructor&step=<b>"));
  await page.waitForURL(/#view=sets&step=0$/);
}));

test("play, speed, pause and scrub", () => withPage(8, "", async (page) => {
  await press(page, "+", "+", "+", " ");
  assert.equal(await page.inputValue("#speed"), "50");
  await page.waitForFunction(() => document.getElementById("scrub").value > 20);
  await press(page, " ");
  const paused = await place(page);
  await page.waitForTimeout(200);
  assert.equal(await place(page), paused);
  await page.locator("#scrub").fill("300");
  await page.click("#forward");
  assert.match(await text(page, "#position"), /^301 /);
}));

test("the code on the page is the source", () => withPage(4, "", async (page) => {
  for (const [key, file] of [["s", "src/functional/solver.rs"], ["b", "src/bin/queens/trace/backtrack.rs"]]) {
    await press(page, key);
    const shown = (await texts(page, "#code li")).join("\n").replaceAll("\t", "    ");
    assert.match(shown, /fn [^]*is_safe[^]*}$/);
    assert.ok(readFileSync(join(root, file), "utf8").includes(shown));
  }
}));

test("every step of the smallest boards draws", async () => {
  for (const [n, solutions] of ["1", "1", "0", "0"].entries()) {
    await withPage(n, "", async (page) => {
      for (const key of ["s", "b"]) {
        await press(page, key, ...Array(35).fill("ArrowRight"));
        assert.equal((await texts(page, "#counts dd"))[3], solutions);
      }
    });
  }
});

test("the empty set is not drawn as the empty board", () => withPage(3, "#step=999", async (page) => {
  assert.match(await text(page, "#sentence"), /the empty set/);
  assert.equal(await page.locator("#board rect, #sharing rect").count(), 0);
}));

test("a focused control keeps its own keys", () => withPage(4, "", async (page) => {
  await page.focus("#speed");
  await press(page, "ArrowDown");
  assert.deepEqual([await page.inputValue("#speed"), await place(page)], ["3", 0]);
  await page.focus("#view-backtrack");
  await press(page, " ", "ArrowDown", "ArrowDown");
  assert.match(await text(page, "#sentence"), /^Undo \(0,1\)/);
}));

test("the lesson's bookmarks show what it says", async () => {
  await withPage(4, "#view=sets&step=11", async (page) => assert.match(await text(page, "#sentence"), /takes \[0\] from level 1/));
  await withPage(8, "#view=backtrack&step=1024", async (page) => {
    assert.match(await text(page, "#sentence"), /is solution 1\./);
    assert.equal((await texts(page, "#counts dd"))[1], "876");
  });
});

test("it fits a projector, and the width of a phone", async () => {
  const overflow = () => ["Width", "Height"].map((side) => document.documentElement[`scroll${side}`] - window[`inner${side}`]);
  for (const address of ["#view=sets&step=8", "#view=backtrack&step=9000"]) {
    for (const screen of [{ width: 1280, height: 720 }, { width: 1024, height: 768 }]) {
      await withPage(8, address, async (page) => assert.deepEqual(await page.evaluate(overflow), [0, 0]), screen);
    }
    await withPage(8, address, async (page) => assert.equal((await page.evaluate(overflow))[0], 0), { width: 360, height: 740 });
  }
});

test("the theme switches, and printing gives the levels", () => withPage(4, "", async (page) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await press(page, "t");
  assert.notEqual(await background(), light);
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("#handout figure:visible").count(), 1 + 4 + 6 + 4 + 2);
  assert.equal(await page.isVisible("#screen"), false);
}));
