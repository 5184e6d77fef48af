// Passes touches to the game's own touch handling, in src/platform/touches/. Slint's would mistake
// a pinch for a tap.

import * as game from "./game.js";
import { isField } from "./focus.js";
import { canvas } from "./mirror.js";

/** @param {PointerEvent} event */
function pass(event) {
  const { type, target, pointerType, pointerId, clientX, clientY, timeStamp } = event;
  const isDown = type === "pointerdown";
  if (isDown && target !== canvas) return;
  if (pointerType !== "touch") {
    if (isDown) game.pointPrecisely();
    return;
  }
  event.stopPropagation();
  if (isDown) {
    // This keeps the browser from making mouse events of the touch, and also from moving the focus.
    event.preventDefault();
    // Taking the focus from a field would close a phone's keyboard. Slint gives it up when the typing ends.
    if (!isField(document.activeElement)) canvas.focus({ preventScroll: true });
  }
  const { x, y } = canvas.getBoundingClientRect();
  // Defer the touch until after the focus event, which focus.js has postponed.
  queueMicrotask(() => game.touch(type, pointerId, clientX - x, clientY - y, timeStamp));
}

export function followTouches() {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, pass, { capture: true });
  }
  // The window library cancels a touch as it starts, which would stop a pinch from zooming. Cancelling
  // its end instead still stops the browser's own tap, which moves the focus.
  addEventListener("touchstart", (event) => event.stopPropagation(), { capture: true });
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
