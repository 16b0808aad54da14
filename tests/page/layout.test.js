// The page on projectors, phones and paper.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { assertClassroomFits, assertInside, boxes, count, folder, overlaps, page, press, text, times, withPage } from "./browser.js";

test("a projector shows everything at once", async () => {
  for (const screen of [[1024, 768], [1280, 550], [1024, 576], [1280, 720], [1920, 1080]]) {
    await withPage("", async () => {
      await press(...times(3, "ArrowDown"));
      assert.equal(await count("#children svg"), 6);
      await assertInside("#children svg", "#children");
      await page.select("#size", "8");
      for (const keys of [["ArrowDown"], ["n"], ["b", "n"]]) {
        await press(...keys);
        await assertClassroomFits();
        await assertInside("#code li", "#code");
      }
    }, screen);
  }
});

test("a small projector at 125% keeps the classroom's layout, with the step's line in view", async () => {
  for (const screen of [[1024, 440], [819, 614]]) {
    await withPage("#n=8&mistake=no-base-case", async () => {
      for (const keys of [["End"], ["b", "End"]]) {
        await press(...keys);
        await assertClassroomFits();
        await assertInside("#code [aria-current]", "#code");
      }
    }, screen);
  }
});

test("nothing lies on a caption, or on the rows of stars", async () => {
  for (const screen of [[1024, 768], [1280, 550], [844, 390]]) {
    await withPage("#n=8&step=4828", async () => {
      const [save] = await boxes("#save-board");
      assert.ok((await boxes("#board text")).every((words) => !overlaps(words, save)), `${screen}`);
    }, screen);
  }
  for (const address of ["n=7&step=3000", "n=8&step=1025", "n=5&step=500&mistake=no-diagonals"]) {
    await withPage(`#view=backtrack&${address}`, async () => {
      const [title] = await boxes("#tree .label");
      const parts = await boxes("#tree .node, #tree .star, #tree .dead, #tree .solved");
      const below = parts.filter((part) => part.bottom > title.top);
      assert.equal(below.length, Number(await text("#counts div:last-child dd")), address);
      assert.ok(below.every((star) => star.top + star.height / 2 > title.bottom), address);
    });
  }
});

test("the slider keeps its size from the first step to the last", () => withPage("#n=8", async () => {
  const atStart = await boxes("#scrub");
  await press("End");
  assert.deepEqual(await boxes("#scrub"), atStart);
}, [360, 640]));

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

test("no text shrinks as the zoom grows", () => withPage("#mistake=no-column&step=20", async () => {
  const selectors = ["#sentence", "#mistake-sentence", "#code li", "#stack li", "#counts dd", "#counts dt", "#verdict", "#play", "#children-title"];
  const fontSizes = (selectors) => selectors.map((selector) => Number.parseFloat(getComputedStyle(document.querySelector(selector)).fontSize));
  for (const [width, height] of [[1280, 550], [1280, 720], [1024, 768], [1920, 1080], [1920, 940]]) {
    const sizes = [];
    for (const zoom of [1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3]) {
      await page.setViewport({ width: Math.round(width / zoom), height: Math.round(height / zoom) });
      await page.waitForFunction((width) => innerWidth === width, {}, Math.round(width / zoom));
      sizes.push((await page.evaluate(fontSizes, selectors)).map((size) => size * zoom));
      // A window is a whole number of pixels, which costs a little.
      const shrunk = selectors.filter((_, index) => sizes.at(-1)[index] < 0.995 * (sizes.at(-2)?.[index] ?? 0));
      assert.deepEqual(shrunk, [], `${width}×${height} at ${zoom}`);
    }
    assert.ok(sizes.at(-1).every((size, index) => size > 1.25 * sizes[0][index]), `${width}×${height}`);
  }
}));

test("Tab reaches every panel, in both layouts", async () => {
  for (const zoom of [1, 3]) {
    await withPage("", async () => {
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

test("upright or on its side, each printed page starts with a heading, and ends with captions and no stray ink", async () => {
  for (const [n, boards, landscape] of [[6, 153, false], [7, 552, false], [7, 552, true]]) {
    await withPage(`#n=${n}`, async () => {
      const path = join(folder, "handout.pdf");
      await page.pdf({ path, format: "a4", landscape, timeout: 0 });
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
