// Keeps the focus on whatever the next key will act on.
//
// A control that has the focus keeps its own keys, as a button keeps Space. It gives up the focus after a
// click, after a choice from a menu, and at any key of the page. From then on those keys are the page's too.
import { byId } from "./dom.mjs";
import { cellOf, squareOf } from "./grid.mjs";

/** @import { State } from "./state.mjs" */

/** The name of the last key, or "pointer" if a mouse or a finger has been used since. */
let lastInput = "";

const usesPointer = () => lastInput === "pointer";

export function notePointer() {
  lastInput = "pointer";
}

/** A click can leave the focus in a control without using it, as when a menu is opened and closed again.
 * @param {State} state @param {string} key */
export function noteKey(state, key) {
  if (key === "shift") return;
  if (usesPointer() && key !== "tab" && ownKeys(document.activeElement).length > 0) focusPage(state);
  lastInput = key;
}

/** Someone who reached a button with Tab stays on it, unless the press has made it go away.
 * @param {State} state @param {Element} button */
export function notePress(state, button) {
  if (usesPointer() || !button.checkVisibility()) focusPage(state, button);
}

/** Someone who walks a closed menu with the arrows has not finished with it. @param {State} state */
export function noteChoice(state) {
  if (!lastInput.startsWith("arrow")) focusPage(state);
}

/** Another entry of the history has its own view and cursor. A focus that was on the board follows them.
 * @param {State} state @param {Element | null} from */
export function noteArrival(state, from) {
  if (squareOf(from) || from === byId("board")) focusPage(state, from);
}

/** @param {Element | null} control */
function ownKeys(control) {
  if (control instanceof HTMLButtonElement) return [" ", "enter"];
  if (control instanceof HTMLSelectElement) return [" ", "enter", "arrowup", "arrowdown"];
  return control && needsScrolling(control) ? ["arrowup", "arrowdown"] : [];
}

/** A list may scroll in itself. At high zoom the page scrolls, and any panel may be taller than the window.
 * @param {Element} part */
function needsScrolling(part) {
  if (part.matches(".scrolls") && part.scrollHeight > part.clientHeight) return true;
  const isPanel = part.matches("section, section [tabindex]");
  return isPanel && document.documentElement.scrollHeight > innerHeight;
}

/** The part in which the page's arrows move, if there is one. @param {State} state */
function partWithArrows({ view, n, cursor, browsing }) {
  if (view === "hand" && n > 0) return cellOf(cursor);
  return browsing ? document.querySelector(".shelf > .picked")?.parentElement : undefined;
}

/** @param {State} state @param {string} key */
export function controlKeeps(state, key) {
  const focused = document.activeElement;
  return focused !== partWithArrows(state) && ownKeys(focused).includes(key);
}

/** Whether a menu would choose by a key that is not its to keep. It acts on any letter. @param {string} key */
export function menuWouldTake(key) {
  const choosing = key.length === 1 || ["home", "end", "pageup", "pagedown"].includes(key);
  return choosing && document.activeElement instanceof HTMLSelectElement;
}

/** Moves the focus to where the page's keys act.
 * @param {State} state @param {Element | null} from What had the focus. An action may have hidden it since. */
export function focusPage(state, from = document.activeElement) {
  if (document.querySelector("dialog[open]")) return;
  const part = partWithArrows(state);
  if (part) return part.focus({ preventScroll: usesPointer() });
  if (from?.checkVisibility() && ownKeys(from).length === 0) return;
  if (from instanceof HTMLElement || from instanceof SVGElement) from.blur();
  // Someone who points needs no ring, and a class would see it on the projector.
  if (!usesPointer()) byId("board").focus({ preventScroll: true });
}
