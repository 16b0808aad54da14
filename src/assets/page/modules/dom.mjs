// Markup on this page holds only numbers and fixed names. Any other text goes in through `element`.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {...(string | Node)} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** Leaves equal text alone, so that a screen reader does not say it again. @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} id @param {string} label @param {string} markup */
export function setPicture(id, label, markup) {
  byId(id).setAttribute("aria-label", label);
  byId(id).innerHTML = markup;
}

/** SVG text, centred on a point. @param {number} x @param {number} y @param {string | number} words */
export function text(x, y, words, style = "") {
  return `<text class="${style}" x="${x}" y="${y}" dy=".35em">${words}</text>`;
}

/** @type {WeakMap<Element, unknown[]>} */
const lastShown = new WeakMap();

/** Whether `box` shows something else than when this was last asked. If not, it stays where the user scrolled it.
 * @param {Element} box @param {unknown[]} shown */
export function hasChanged(box, ...shown) {
  const before = lastShown.get(box) ?? [];
  lastShown.set(box, shown);
  return shown.some((part, index) => part !== before[index]);
}

/** Scrolls `box`, and nothing around it, just enough to show `child`.
 * @param {Element} box @param {Element | null | undefined} child */
export function scrollWithin(box, child) {
  if (!child) return;
  const [outer, inner] = [box.getBoundingClientRect(), child.getBoundingClientRect()];
  box.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
}
