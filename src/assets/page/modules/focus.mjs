// Whether a key belongs to the page or to the focused control. The page has it, unless the user
// moved the focus there on purpose, as with Tab, and has not yet used the control or a key of the page.

/** A control that has the focus only because it was used. @type {Element | null} */
let used = null;
/** After a click or a dialog, the focus may end up anywhere, so the next key finds out where. */
let unsettled = false;
let lastKey = "";

/** Wherever the focus is when the next key comes, that key is the page's. */
export function takeKeysBack() {
  unsettled = true;
}

export function notePointer() {
  lastKey = "";
  takeKeysBack();
}

export function noteChoice() {
  // Someone who walks a closed menu with the arrows has not finished with it.
  if (!lastKey.startsWith("arrow")) takeKeysBack();
}

/** @param {string} key */
export function noteKey(key) {
  if (unsettled) used = document.activeElement;
  if (key === "tab") used = null;
  unsettled = false;
  lastKey = key;
}

/** @param {string} key */
export function controlKeeps(key) {
  const focused = document.activeElement;
  if (!focused || focused === used) return false;
  if (focused instanceof HTMLButtonElement) return [" ", "enter"].includes(key);
  if (focused instanceof HTMLSelectElement) return [" ", "enter", "arrowup", "arrowdown"].includes(key);
  const scrolls = focused.matches(".scrolls") && focused.scrollHeight > focused.clientHeight;
  return scrolls && ["arrowup", "arrowdown"].includes(key);
}

/** Whether the focused control would act on a key that is not its to keep. A menu acts on any letter.
 * @param {string} key */
export function controlWouldTake(key) {
  if (document.activeElement instanceof HTMLButtonElement) return [" ", "enter"].includes(key);
  const choosing = key.length === 1 || ["enter", "home", "end", "pageup", "pagedown"].includes(key);
  return choosing && document.activeElement instanceof HTMLSelectElement;
}
