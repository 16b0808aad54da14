// Keeps the browser's address up to date, as often as a browser allows.

/** The times of recent writes. Browsers allow 100 in ten seconds, which a held key would use up.
 * @type {number[]} */
let writes = [];
let postponed = 0;

/** @param {string} address */
export function replaceAddress(address) {
  clearTimeout(postponed);
  if (location.hash === address) return;
  const now = performance.now();
  writes = writes.filter((time) => now - time < 10_000);
  if (writes.length >= 50 && now - writes[writes.length - 1] < 250) {
    postponed = setTimeout(replaceAddress, 250, address);
  } else {
    writes.push(now);
    history.replaceState(null, "", address);
  }
}

/** Moves on so that Back returns to `left`. @param {string} left @param {string} address */
export function pushAddress(left, address) {
  clearTimeout(postponed);
  if (location.hash !== left) history.replaceState(null, "", left);
  history.pushState(null, "", address);
  writes.push(performance.now());
}
