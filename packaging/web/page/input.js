// Handles the input that doesn't go through the canvas: links, pastes, Back, and keys that the game
// shares with the browser.

import * as game from "./game.js";
import { followFocus, isField, isGames, tab } from "./focus.js";
import { canvas } from "./mirror.js";
import { followNetwork } from "./sockets.js";
import { followHistory } from "./steps.js";
import { followTouches } from "./touch.js";
import { allowZoom } from "./zoom.js";

/** The canvas would swallow every key, the browser's own too. @param {KeyboardEvent} event */
function shareKey(event) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (!isGames(target)) return;
  game.setKeyPosition(/^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase());
  // On a Mac, Option types letters such as ø and ß, which Slint would take for shortcuts.
  if (isField(target) && altKey && !metaKey && !event.isComposing && /^[^a-z0-9]$/iu.test(key)) {
    event.preventDefault();
    event.stopPropagation();
    return game.typeText(key);
  }
  const isChord = (ctrlKey || metaKey || altKey) && !event.getModifierState("AltGraph");
  const isForGame = /^(Control|Meta|Alt|Shift|Backspace|Delete)$/.test(key) || (!altKey && /^Key[AYZ]$/.test(event.code)) || /^[ayz]$/i.test(key);
  if (key === "Tab" || /^F\d+$/.test(key) || (isChord && !isForGame)) event.stopPropagation();
  if (key === "Tab" && !isChord) tab(event);
}

export function listen() {
  followHistory();
  followFocus();
  followNetwork();
  followTouches();
  allowZoom();
  addEventListener("keydown", shareKey, { capture: true });
  addEventListener("paste", (event) => {
    event.preventDefault();
    event.stopPropagation();
    game.paste(event.clipboardData?.getData("text") ?? "");
  }, { capture: true });
  addEventListener("beforeinput", (event) => {
    if (event.inputType === "deleteContentBackward" && !event.isComposing) game.backspace();
  });
  // Another tab may have changed the settings.
  addEventListener("storage", game.wake);
  addEventListener("focus", game.wake);
  document.addEventListener("visibilitychange", () => document.hidden || game.wake());
  canvas.addEventListener("webglcontextlost", () => location.reload());
}
