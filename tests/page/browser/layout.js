// The page on projectors, phones and paper.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertClassroomFits, assertInside, boxes, count, folder, inspect, onScreens, open, overlaps, page, press, resize, text, withPage,
} from "./driver.js";

test("a projector shows everything at once", () => onScreens([[1024, 768], [1280, 550], [1024, 576], [1280, 720], [1920, 1080]], "#step=31", async () => {
  assert.equal(await count("#children svg"), 6);
  await assertInside("#children svg", "#children");
  await open("#n=8");
  for (const keys of [["ArrowDown"], ["n"], ["b", "n"]]) {
    await press(...keys);
    await assertClassroomFits();
    await assertInside("#code li", "#code");
  }
}));

test("a small projector at 125% keeps the classroom's layout, with the step's line in view", () => onScreens([[1024, 440], [819, 614]], "#n=8&mistake=no-base-case", async () => {
  for (const keys of [["End"], ["c", "End"], ["c", "b", "End"]]) {
    await press(...keys);
    await assertClassroomFits();
    await assertInside("#code [aria-current]", "#code");
  }
}));

test("nothing lies on a caption", () => onScreens([[1024, 768], [1280, 550], [844, 390]], "#n=8&step=4828", async (screen) => {
  const assertClear = async () => {
    const [save] = await boxes("#save-board");
    assert.ok((await boxes("#board text")).every((words) => !overlaps(words, save)), `${screen}`);
  };
  await assertClear();
  await open("#step=17&mistake=last-column-skipped");
  await assertClear();
}));

test("nothing lies on the rows of stars", () => onScreens([[1280, 720], [390, 844]], "#n=4", async () => {
  for (const address of ["n=7&step=3000", "n=8&step=1025", "n=5&step=500&mistake=no-diagonals"]) {
    await open(`#view=backtrack&${address}`);
    const [title] = await boxes("#tree .label");
    const parts = await boxes("#tree .node, #tree .star, #tree .dead, #tree .solved");
    const below = parts.filter((part) => part.bottom > title.top);
    assert.equal(below.length, Number(await text("#counts div:last-child dd")), address);
    assert.ok(below.every((star) => star.top + star.height / 2 > title.bottom), address);
  }
}));

test("the slider keeps its size from the first step to the last", () => withPage("#n=8", async () => {
  const atStart = await boxes("#scrub");
  await press("End");
  assert.deepEqual(await boxes("#scrub"), atStart);
}, [360, 640]));

test("a phone shows the controls, the whole stack, and the sentence with its line", () => onScreens([[915, 412], [844, 390], [360, 640]], "#view=backtrack&n=8&step=1023", async () => {
  await assertInside("footer button, header select, #sentence, #code-line, #stack li");
  assert.ok((await boxes("#stack li"))[8].bottom <= (await boxes("footer"))[0].top);
  assert.equal(await text("#code-line"), await text("#code [aria-current]"));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}));

test("by hand, a phone shows the whole board with squares that a finger can hit", () => onScreens([[915, 412], [844, 390], [640, 360], [360, 640]], "#view=hand&n=8&queens=00,55", async (screen) => {
  await assertInside("#grid, #sentence, footer button");
  assert.ok((await boxes("#grid .light"))[0].width / 8 >= 34, `${screen}`);
}));

test("at 200% in a large window, the whole board can be seen at once", () => onScreens([[960, 540], [960, 470], [960, 430]], "#view=hand&n=8", async (screen) => {
  const [[handBoard], [handControls]] = [await boxes("#grid"), await boxes("footer")];
  await assertInside("#grid, #sentence, footer button");
  assert.ok(!overlaps(handBoard, handControls), `${screen}`);
  await open("#step=20&mistake=no-column");
  const [[board], [story], [controls]] = [await boxes("#grid"), await boxes("#story"), await boxes("footer")];
  assert.ok(story.height + board.height + controls.height <= screen[1], `${screen}`);
}));

test("on a phone, every target is 24 px wide and high, and no two in the tree overlap", () => onScreens([[390, 844], [320, 568], [844, 390]], "#n=4", async (screen) => {
  const [controls, marks] = ["#screen :is(button, select, input), .shelf > div, [role=gridcell]", "#tree .node, #tree .target"];
  for (const address of ["#n=8&step=100", "#view=hand&n=8", "#view=backtrack&n=5&step=9999", "#view=backtrack&n=8&step=17485"]) {
    await open(address);
    const shown = (await boxes(`${controls}, ${marks}`)).filter(({ width }) => width > 0);
    assert.ok(shown.length > 5);
    assert.deepEqual(shown.filter(({ width, height }) => Math.min(width, height) < 24), [], `${address} at ${screen}`);
  }
  // Firefox counts a line's width as part of its shape, so neighbours may touch.
  const cores = (await boxes(marks)).map((box) => ({ left: box.left + 2, right: box.right - 2, top: box.top + 2, bottom: box.bottom - 2 }));
  assert.ok(cores.length > 92 && !cores.some((a) => cores.some((b) => overlaps(a, b))), `${screen}`);
  await assertInside(marks.replace("#tree .node, ", ""), "#tree");
}));

test("the menu of mistakes shows its longest choice at every width, beside the longest counts", () => withPage("#view=backtrack&n=6&step=99999&mistake=first-row-only", async () => {
  const missingWidth = () => {
    const menu = document.getElementById("mistake");
    const free = document.body.appendChild(menu.cloneNode(true));
    free.style.position = "absolute";
    const missing = free.offsetWidth - menu.offsetWidth;
    free.remove();
    return missing;
  };
  for (const screen of [[320, 568], [700, 400], [720, 900], [720, 540], [780, 360], [800, 600], [819, 614], [844, 390], [1024, 768], [1024, 576], [1200, 900]]) {
    await resize(screen);
    assert.ok(await page.evaluate(missingWidth) <= 1, `${screen}`);
    await assertInside("header > *, #counts dd");
  }
}));

const TEXTS = [
  "#sentence", "#mistake-sentence", "#code li", "#stack li", "#counts dd", "#counts dt", "#verdict", "#play", "#position", "#children-title",
];

/** The size on the screen of each of TEXTS, when a window of this size is zoomed. */
async function textSizes([width, height], zoom) {
  await resize([Math.round(width / zoom), Math.round(height / zoom)]);
  const sizes = await page.evaluate((all) => all.map((one) => Number.parseFloat(getComputedStyle(document.querySelector(one)).fontSize)), TEXTS);
  return sizes.map((size) => size * zoom);
}

test("no text shrinks as the zoom grows, and at 200% all of it has grown by half", () => withPage("#mistake=no-column&step=20", async () => {
  for (const window of [[1280, 550], [1280, 720], [1024, 768], [1920, 1080], [1920, 940], [2560, 1440]]) {
    const sizes = [];
    for (const zoom of [1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3]) {
      sizes.push(await textSizes(window, zoom));
      // A window is a whole number of pixels, which costs a little.
      const shrunk = TEXTS.filter((_, index) => sizes.at(-1)[index] < 0.995 * (sizes.at(-2)?.[index] ?? 0));
      assert.deepEqual(shrunk, [], `${window} at ${zoom}`);
      if (zoom >= 2) assert.deepEqual(TEXTS.filter((_, index) => sizes.at(-1)[index] < 1.5 * sizes[0][index]), [], `${window} at ${zoom}`);
    }
  }
}));

/** The size on the screen of each text inside a picture. */
const pictureTexts = () => page.evaluate(() => [...document.querySelectorAll("#screen svg text")]
  .filter((words) => words.textContent && words.closest("svg").checkVisibility())
  .map((words) => ({
    name: `"${words.textContent}" in ${words.closest("[id]").id}`,
    size: Number.parseFloat(getComputedStyle(words).fontSize) * words.getScreenCTM().a,
  })));

const WITH_PICTURES = ["#step=0", "#step=20", "#view=backtrack&step=20&mistake=no-column", "#view=backtrack&n=8&step=1025", "#view=hand&n=8"];

test("at 200%, every text in the pictures has grown by half too", () => withPage("", async () => {
  for (const [width, height] of [[1280, 720], [1920, 1080]]) {
    for (const address of WITH_PICTURES) {
      await open(address);
      await resize([width, height]);
      const before = await pictureTexts();
      await resize([width / 2, height / 2]);
      const zoomed = await pictureTexts();
      assert.ok(before.length > 0 && before.length === zoomed.length, address);
      assert.deepEqual(zoomed.filter(({ size }, index) => 2 * size < 1.5 * before[index].size), [], `${address} at ${width}`);
    }
  }
}));

test("on the narrowest phone, the board's text is 12 px high, and none of it is cut off or covered", () => withPage("", async () => {
  for (const address of [...WITH_PICTURES, "#n=0", "#n=8&step=17000"]) {
    await open(address);
    const sizes = (await pictureTexts()).filter(({ name }) => name.endsWith("in board"));
    assert.deepEqual(sizes.filter(({ size }) => size < 11.95), [], address);
    // The box of a text is larger than its ink, most of all in Firefox.
    const inks = (await boxes("#board text")).map((box) => ({ left: box.left + 2, right: box.right - 2, top: box.top + 4, bottom: box.bottom - 4 }));
    const [board] = await boxes("#board");
    assert.ok(inks.every((ink) => ink.left >= board.left && ink.right <= board.right && ink.top >= board.top && ink.bottom <= board.bottom), address);
    assert.ok(!inks.some((a) => inks.some((b) => overlaps(a, b))), address);
  }
}, [320, 568]));

test("every level's button is inside its panel", () => onScreens([[800, 600], [1024, 768], [1000, 560]], "#n=8&step=99999", async () => {
  await assertInside("#level-sizes button", "#levels-panel");
  await assertClassroomFits();
}));

test("the longest sentences fit above the pictures", () => onScreens([[800, 600], [1280, 550], [1280, 720]], "#n=8", async () => {
  for (const moment of ["n=8&step=9999&mistake=returns-in-loop", "n=1&step=9&mistake=rows-reversed"]) {
    await open(`#view=backtrack&${moment}`);
    for (const key of ["End", "PageUp"]) {
      await press(key);
      assert.ok(await inspect("#story", (story) => story.scrollHeight <= story.clientHeight + 1), await text("#story"));
    }
  }
}));

test("Tab reaches every panel, in both layouts", async () => {
  for (const zoom of [1, 3]) {
    await withPage("", async () => {
      const reached = new Set();
      while (!reached.has("show-keys")) {
        await press("Tab");
        const { id, top, bottom } = await inspect(":focus", (one) => ({ id: one.id, ...one.getBoundingClientRect().toJSON() }));
        assert.ok(bottom > 0 && top < 1080 / zoom, `${id} at ${zoom}`);
        reached.add(id);
      }
      for (const id of ["board", "stack-panel", "children", "code", "safety-panel", "play"]) assert.ok(reached.has(id), id);
    }, [1920 / zoom, 1080 / zoom]);
  }
});

/** Prints the handout, and checks that each sheet starts with a heading, and ends with captions and no stray ink.
 * @returns {Promise<number>} How many sheets it takes. */
async function printHandout(boards, landscape) {
  const path = join(folder, "handout.pdf");
  await page.pdf({ path, format: "a4", landscape, timeout: 0 });
  const poppler = (tool, ...options) => execFileSync(tool, options, { encoding: "latin1", maxBuffer: 1 << 28 });
  const sheets = poppler("pdftotext", "-bbox", path, "-").split("<page ").slice(1)
    .map((sheet) => [...sheet.matchAll(/yMin="(.*?)".*yMax="(.*?)">(.*)</g)].map(([, top, bottom, word]) => ({ top: +top, bottom: +bottom, word })));
  const captions = sheets.flat().filter(({ word }) => word.startsWith("["));
  assert.equal(captions.length, boards);
  assert.ok(captions.every(({ top, bottom }) => bottom - top >= 9));
  // At 72 dots an inch, a row of pixels is a point.
  const pictures = poppler("pdftoppm", "-gray", "-r", "72", path).split(/P5\s(?=\d+ \d+\s255\s)/).slice(1);
  sheets.forEach((words, index) => {
    words.sort((a, b) => a.top - b.top);
    assert.ok(words.slice(0, 10).some(({ word }) => word.startsWith("place_queens")), `page ${index + 1}`);
    assert.match(words.at(-1).word, /^\[/);
    const [, width, pixels] = pictures[index].match(/^(\d+) \d+\s255\s([^]*)/);
    assert.match(pixels.slice(Math.ceil(words.at(-1).bottom + 1) * width), /^\xff+$/, `ink at the foot of page ${index + 1}`);
  });
  return sheets.length;
}

test("a handout on its side takes about as many sheets as an upright one", () => withPage("#n=6", async () => {
  const [upright, onItsSide] = [await printHandout(153, false), await printHandout(153, true)];
  assert.ok(upright <= 4 && onItsSide <= upright + 1, `${upright} and ${onItsSide}`);
}));

test("a level that fills several sheets has its heading on each", () => withPage("#n=5&mistake=no-diagonals", async () => {
  // Its last two levels have 120 boards each, and a sheet holds about 60.
  for (const landscape of [false, true]) assert.ok(await printHandout(326, landscape) > 4);
}));
