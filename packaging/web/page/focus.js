// Handles the browser's focus: how Tab leaves the game and comes back, and when the game is told of
// a change.

import * as game from "./game.js";
import { canvas } from "./mirror.js";

/** An empty Tab stop on each side of the game. The one that Tab reaches tells which way it is going. */
const [before, after] = ["before-game", "after-game"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
let isLeaving = false;

/** Whether it is the hidden field in which Slint takes typing. @param {EventTarget | null} target */
export function isField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** @param {EventTarget | null} target */
export function isGames(target) {
  return target === canvas || isField(target);
}

/** @param {KeyboardEvent} event */
export function tab(event) {
  if (game.tab(event.shiftKey)) return event.preventDefault();
  // Move the focus to the Tab stop at that end of the game, so that the browser's own Tab continues
  // from there.
  isLeaving = true;
  (event.shiftKey ? before : after).focus();
  isLeaving = false;
}

/**
 * Slint moves the browser's focus when typing starts or ends, and the browser reports that before the call returns.
 * The window library would then run Slint again from inside Slint, which panics. A microtask waits for the call to end.
 * @param {FocusEvent} event
 */
function postpone(event) {
  const { isTrusted, type, target, relatedTarget } = event;
  if (!isTrusted || !isGames(target)) return;
  event.stopPropagation();
  queueMicrotask(() => target?.dispatchEvent(new FocusEvent(type, { relatedTarget })));
}

/**
 * Slint's field ignores text while it takes a key to be down, and never hears the release of the key that left it.
 * A phone's keyboard sends text with no keys, and would be dead from then on.
 * @param {FocusEvent} event
 */
function releaseKey({ isTrusted, target }) {
  if (!isTrusted && isField(target)) target?.dispatchEvent(new KeyboardEvent("keyup", { key: "Enter" }));
}

export function followFocus() {
  addEventListener("focus", postpone, { capture: true });
  addEventListener("blur", postpone, { capture: true });
  addEventListener("blur", releaseKey, { capture: true });
  for (const stop of [before, after]) {
    stop.addEventListener("focus", () => {
      if (isLeaving) return;
      canvas.focus();
      // Queue this after the postponed focus events, so that the game has the focus when it runs.
      queueMicrotask(() => game.tabIn(stop === after));
    });
  }
}
