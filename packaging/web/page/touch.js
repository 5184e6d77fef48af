// Passes touches to the game's own touch handling, in src/platform/touches/. Slint's would mistake
// a pinch for a tap.

import * as game from "./game.js";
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
    canvas.focus();
  }
  // Defer the touch until after the focus event, which focus.js has postponed.
  queueMicrotask(() => game.touch(type, pointerId, clientX, clientY, timeStamp));
}

export function followTouches() {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, pass, { capture: true });
  }
}
