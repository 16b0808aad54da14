// Whether a mouse button or a finger is down on a picture. Play waits for it.
// A step draws the pictures anew, and a browser sends no click if the part that was pressed is gone.

/** On a touch screen, the click comes a moment after the finger is lifted. In milliseconds. */
const WAIT_FOR_CLICK = 100;

let pressedUntil = 0;

export function isPressing() {
  return performance.now() < pressedUntil;
}

export function watchPresses() {
  addEventListener("pointerdown", ({ target, button }) => {
    if (button === 0 && target instanceof Element && target.closest("main")) pressedUntil = Infinity;
  });
  // A scroll, a context menu or another window ends a press with no pointerup.
  for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
    addEventListener(end, () => {
      pressedUntil = Math.min(pressedUntil, performance.now() + WAIT_FOR_CLICK);
    });
  }
}
