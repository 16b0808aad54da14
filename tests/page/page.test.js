// The page in a browser, as a class would use it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertInside, boxes, count, folder, label, page, place, press, text, texts, url, withPage } from "./browser.js";

const says = async (pattern) => assert.match(await text("#sentence"), pattern);
const times = (presses, key) => Array(presses).fill(key);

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
  assert.deepEqual(await texts("#counts dd"), ["9", "15,720", "2,056", "92"]);
  await press("b", "End");
  assert.deepEqual(await texts("#counts dd"), ["2,057", "15,720", "2,056", "92"]);
  await press(...times(5, "["), "s", "End");
  await says(/\(3, 3\) returns the empty set/);
  assert.equal(await count("#board rect, #sharing rect"), 0);
  await press(...times(4, "["));
  await says(/empty board.*the one solution/);
  assert.match(await text("#board"), /empty, and a solution/);
}));

test("queens are placed by mouse, touch and keys", () => withPage("#view=hand", async () => {
  const [grid] = await boxes("#grid .light");
  const middle = (row, column) => [grid.left + ((column + 0.5) * grid.width) / 4, grid.top + ((row + 0.5) * grid.width) / 4];
  await page.mouse.click(...middle(0, 1));
  assert.equal(await count("#board .spot"), 9);
  await page.touchscreen.tap(...middle(1, 2));
  await says(/\(0,1\) attacks \(1,2\) along a \\ diagonal/);
  await page.click("#hint");
  await says(/lift the queen on \(1,2\)/);
  await press("ArrowDown", "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter");
  assert.match(await text("#column-list"), /\[1,3\]/);
  assert.match(await text("#spoken"), /^\(1,3\) has a queen/);
  await page.mouse.click(...middle(3, 2));
  await page.mouse.click(...middle(2, 0));
  assert.deepEqual(await texts("#found title"), ["[1,3,0,2]"]);
  await page.click("#reveal-backtrack");
  assert.equal(await text("#stack li:last-child"), "backtrack([1,3,0,2])");
}));

test("a mistake shows its line and its wrong boards", () => withPage("#n=5&step=9999", async () => {
  await page.select("#mistake", "previous-row-diagonals");
  assert.match(await text("#safety-code del"), /column.abs_diff\(c\) != row - r/);
  assert.match(await text("#safety-code ins"), /row - r > 1/);
  assert.deepEqual([await count("#children svg"), await count("#children .attack")], [14, 4]);
  await page.select("#size", "8");
  await says(/too large/);
  await page.click("#way-out");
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
  const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8").replace(/^ +/gm, "");
  for (const [keys, path, marked] of [
    [[], "functional/solver.rs", /filter.*is_safe/],
    [["c"], "assets/page/queens.scala", /^if isSafe/],
    [["b", "ArrowRight"], "assets/page/queens.scala", /^found <- backtrack/],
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
  await page.click("#previous-solution");
  assert.equal(await place(), 1024);
  await press("End");
  const stars = await boxes("#tree .star");
  const overlaps = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual([stars.length, stars.some((a) => stars.some((b) => overlaps(a, b)))], [92, false]);
  await page.mouse.click(stars[49].left + 7, stars[49].top + 7);
  await says(/is solution 50\./);
}));

test("a large level is browsed by wheel, mouse and keys", () => withPage("#n=8", async () => {
  await page.click("#level-sizes button:nth-child(6)");
  await page.hover("#children");
  await page.mouse.wheel({ deltaY: 400 });
  await page.waitForFunction(() => document.getElementById("children").scrollTop > 100);
  await page.$eval("#children", (shelf) => (shelf.scrollTop = shelf.scrollHeight / 2));
  await page.waitForSelector("#children > :nth-child(290) svg");
  await press("l", "ArrowDown", "ArrowRight");
  await says(/is board 6 of level 5/);
  await press("End");
  await assertInside("#children .picked", "#children");
  await page.click("#children > :nth-child(567)");
  await says(/is board 567 of level 5/);
  const picked = await text("#children .picked title");
  assert.equal(await label("#board"), `The board ${picked}`);
  await press("Enter");
  assert.ok((await text("#sentence")).includes(`${picked} joins level 5`));
}));

test("the board, a level and the tree are saved as SVG that needs no style sheet", () => withPage("#step=31", async () => {
  const [crown, dot] = ['d="M.24.7', 'd="M.1.5a'];
  for (const [key, picture, name, shape, shapes] of [
    ["s", "board", "board-sets-step-31", crown, 2], ["s", "level", "level-sets-step-31", dot, 12], ["b", "tree", "tree-backtrack-step-0", "<circle", 1],
  ]) {
    await press(key);
    await page.click(`#save-${picture}`);
    const path = join(folder, `queens-4-${name}.svg`);
    for (let wait = 0; wait < 300 && !(existsSync(path) && statSync(path).size); wait++) await sleep(50);
    const svg = readFileSync(path, "utf8");
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert.equal(svg.match(new RegExp(`${shape}[^>]* fill="rgb`, "g")).length, shapes);
    assert.doesNotMatch(svg, /class=/);
  }
}));

test("a menu or dialog that has been used gives the keys back", () => withPage("#n=8", async () => {
  const uses = [
    () => page.focus("#speed").then(() => page.select("#speed", "0.5")),
    () => page.click("#show-keys").then(() => page.click("#keys button")),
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
  assert.deepEqual([await page.$eval("#speed", (menu) => menu.value), await place()], ["3", 8]);
}));

test("the address is never behind, and a bookmark wins over play", () => withPage("#view=backtrack&n=8", async () => {
  await press("ArrowRight", "End");
  await page.reload();
  assert.equal(await place(), 18513);
  await press(...times(4, "+"));
  for (const step of [40, 40, 7]) {
    await press(" ");
    await page.waitForFunction(() => document.getElementById("scrub").value > 100);
    await page.evaluate((address) => location.assign(address), `${url}#view=backtrack&step=${step}&n=8`);
    await page.waitForFunction(() => document.getElementById("play").textContent === "Play");
    assert.equal(await place(), step);
  }
}));

test("a screen reader hears the board, and where play stopped", () => withPage("#view=backtrack&step=4", async () => {
  assert.equal(await label("#board"), "The board [0,2]");
  assert.match(await label("#tree"), /^The search tree at \[0,2\], with 3 boards/);
  assert.equal(await page.$eval("#keys", (dialog) => document.getElementById(dialog.getAttribute("aria-labelledby")).textContent), "Keys");
  await press(" ");
  assert.equal(await text("[role=status]"), "");
  await press(" ");
  assert.equal(await text("[role=status]"), `Step ${await place()} of 83. ${await text("#sentence")}`);
}));

test("a projector shows everything at once", async () => {
  for (const screen of [[1024, 768], [1280, 800], [1280, 720], [1920, 1080]]) {
    await withPage("", async () => {
      await press(...times(3, "ArrowDown"));
      assert.equal(await count("#children svg"), 6);
      await assertInside("#children svg", "#children");
      await page.select("#size", "8");
      for (const keys of [["ArrowDown"], ["n"], ["b", "n"]]) {
        await press(...keys);
        await assertInside("header > *, section, footer > *");
        await assertInside("#stack li", "#stack-panel");
        await assertInside("#code li", "#code");
      }
    }, screen);
  }
});

test("a phone shows the controls, the whole stack, and the sentence with its line", async () => {
  for (const screen of [[915, 412], [844, 390], [360, 640]]) {
    await withPage("#view=backtrack&n=8&step=1023", async () => {
      await assertInside("footer button, header select, #sentence, #code-line, #stack li");
      assert.ok((await boxes("#stack li"))[8].bottom <= (await boxes("footer"))[0].top);
      assert.equal(await text("#code-line"), await text("#code [aria-current]"));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }, screen);
  }
});

test("by hand, a phone shows the whole board with squares that a finger can hit", async () => {
  for (const screen of [[915, 412], [844, 390], [640, 360], [360, 640]]) {
    await withPage("#view=hand&n=8&queens=00,55", async () => {
      await assertInside("#grid, #sentence, footer button");
      assert.ok((await boxes("#grid .light"))[0].width / 8 >= 34, `${screen}`);
    }, screen);
  }
});

test("zoom enlarges the text, and Tab reaches every panel", async () => {
  let smaller = 0;
  for (const zoom of [1, 1.25, 1.5, 2, 3]) {
    await withPage("", async () => {
      const size = zoom * (await page.$eval("#code li", (line) => Number.parseFloat(getComputedStyle(line).fontSize)));
      assert.ok(size > smaller, `${size}px at ${zoom}`);
      smaller = size;
      const reached = new Set();
      while (!reached.has("show-keys")) {
        await press("Tab");
        const { id, top, bottom } = await page.$eval(":focus", (one) => ({ id: one.id, ...one.getBoundingClientRect().toJSON() }));
        assert.ok(bottom > 0 && top < 1080 / zoom, `${id} at ${zoom}`);
        reached.add(id);
      }
      for (const id of ["board", "stack-panel", "children", "code", "safety-panel", "play"]) assert.ok(reached.has(id), id);
    }, [1920 / zoom, 1080 / zoom]);
  }
});

test("the theme switches", () => withPage("", async () => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const before = await background();
  await press("t");
  assert.notEqual(await background(), before);
}));

test("each printed page starts with a heading, and ends with captions and no stray ink", async () => {
  for (const [n, boards] of [[6, 153], [8, 2057]]) {
    await withPage(`#n=${n}`, async () => {
      const path = join(folder, "handout.pdf");
      await page.pdf({ path, format: "a4", timeout: 0 });
      const poppler = (tool, ...options) => execFileSync(tool, options, { encoding: "latin1", maxBuffer: 1 << 28 });
      const sheets = poppler("pdftotext", "-bbox", path, "-").split("<page ").slice(1)
        .map((sheet) => [...sheet.matchAll(/yMin="(.*?)".*yMax="(.*?)">(.*)</g)].map(([, top, bottom, word]) => ({ top: +top, bottom: +bottom, word })));
      const captions = sheets.flat().filter(({ word }) => word.startsWith("["));
      assert.equal(captions.length, boards);
      assert.ok(captions.every(({ top, bottom }) => bottom - top >= 9));
      sheets.forEach((words, index) => {
        words.sort((a, b) => a.top - b.top);
        assert.ok(words.slice(0, 10).some(({ word }) => word.startsWith("place_queens")), `page ${index + 1}`);
        assert.match(words.at(-1).word, /^\[/);
        // At 72 dots an inch, a row of pixels is a point.
        const [, width, pixels] = poppler("pdftoppm", "-gray", "-r", "72", "-f", `${index + 1}`, "-singlefile", path).match(/^P5\s(\d+) \d+\s255\s([^]*)/);
        assert.match(pixels.slice(Math.ceil(words.at(-1).bottom + 1) * width), /^\xff+$/, `ink at the foot of page ${index + 1}`);
      });
    });
  }
});
