// Opens the page in headless Chromium, or in Firefox if BROWSER_UNDER_TEST says so.
// CHROMIUM and FIREFOX name the programs, if they are not Debian's.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { queens } from "../queens.js";

export const inFirefox = process.env.BROWSER_UNDER_TEST === "firefox";
export const folder = mkdtempSync(join(tmpdir(), "queens-page-"));

/** Writes the page that a trace command makes, and returns its address. */
export function writePage(command) {
  const file = join(folder, `${command.replaceAll(" ", "_")}.html`);
  writeFileSync(file, queens(`${command} --html -`));
  return pathToFileURL(file).href;
}
const url = writePage("trace 4");

const browser = await puppeteer.launch(inFirefox
  ? {
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder, "browser.download.alwaysOpenPanel": false },
  }
  : {
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--no-sandbox", "--disable-component-update"],
    downloadBehavior: { policy: "allow", downloadPath: folder },
  });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const page = await browser.newPage();
const faults = [];
page.on("console", (message) => faults.push(message.text()));
page.on("pageerror", (error) => faults.push(error.message));
page.on("request", (request) => /^(file|data|blob|about):/.test(request.url()) || faults.push(request.url()));

let loads = 0;

/** Runs `use` on a fresh page, and fails on any console message or use of the network. */
export async function withPage(address, use, screen = [1280, 720]) {
  // With another query, the browser loads the file anew.
  await page.goto(`${url}?${++loads}${address}`);
  await resize(screen);
  await use();
  assert.deepEqual(faults.splice(0), []);
}

/** Returns once the page has seen its new size. */
export async function resize([width, height]) {
  if (page.viewport()?.width === width && page.viewport()?.height === height) return;
  await page.setViewport({ width, height });
  await page.evaluate(async (width, height) => {
    do await new Promise(requestAnimationFrame);
    while (innerWidth !== width || innerHeight !== height);
  }, width, height);
}

/** Pastes an address over the old one. That is much quicker than a fresh page. */
export const open = (address) => page.evaluate((address) => new Promise((done) => {
  addEventListener("popstate", () => done(), { once: true });
  location.assign(address);
}), address);

/** Presses the browser's Back for -1, or Forward for 1. */
export const travel = (by) => page.evaluate((by) => new Promise((done) => {
  addEventListener("popstate", () => done(), { once: true });
  history.go(by);
}), by);

/** Runs `use` in a window of each size, each time at `address`. The page is loaded only once. */
export const onScreens = (screens, address, use) => withPage("", async () => {
  for (const screen of screens) {
    await resize(screen);
    await open(address);
    await use(screen);
  }
}, screens[0]);

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

// These do what `page.$eval` and `page.click` do, in a fraction of the round trips.
export const inspect = (selector, use) => page.evaluate(`(${use})(document.querySelector(${JSON.stringify(selector)}))`);
export async function click(selector) {
  const { left, top, width, height } = await inspect(selector, (one) => {
    one.scrollIntoView({ block: "nearest" });
    return one.getBoundingClientRect().toJSON();
  });
  assert.ok(width > 0, `${selector} does not show`);
  await page.mouse.click(left + width / 2, top + height / 2);
}

export const times = (presses, key) => Array(presses).fill(key);
// One round trip each, where `$$eval` makes one for every element.
export const texts = (selector) => page.evaluate((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
export const text = async (selector) => (await texts(selector))[0];
export const says = async (pattern) => assert.match(await text("#sentence"), pattern);
export const count = async (selector) => (await texts(selector)).length;
export const label = (selector) => page.evaluate((one) => document.querySelector(one).getAttribute("aria-label"), selector);
export const style = (selector, name) => page.evaluate((one, name) => getComputedStyle(document.querySelector(one))[name], selector, name);
export const place = () => page.evaluate(() => Number(document.getElementById("scrub").value));
export const hash = () => page.evaluate(() => location.hash);
export const boxes = (selector) => page.evaluate((all) => [...document.querySelectorAll(all)].map((one) => one.getBoundingClientRect().toJSON()), selector);

/** @param {DOMRect} a @param {DOMRect} b */
export const overlaps = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** There is such an element, and each one lies inside the frame, or else the window. */
export async function assertInside(selector, frame) {
  const { width, height } = page.viewport();
  const [outer] = frame ? await boxes(frame) : [{ left: 0, top: 0, right: width, bottom: height }];
  const all = await boxes(selector);
  assert.ok(all.some((box) => box.width > 0), `nothing shows for ${selector}`);
  for (const box of all.filter((box) => box.width > 0)) {
    const outside = Math.max(outer.left - box.left, outer.top - box.top, box.right - outer.right, box.bottom - outer.bottom);
    assert.ok(outside < 1, `${selector} is ${outside}px outside ${frame ?? "the window"} at ${width}×${height}`);
  }
}

/** Every panel is in the window, with the whole call stack. */
export async function assertClassroomFits() {
  await assertInside("header > *, section, footer > *");
  await assertInside("#stack li, #stack b", "#stack-panel");
}
