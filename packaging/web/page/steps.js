// Keeps an entry in the browser's history for each screen that Back can leave, and takes links from the address.
//
// Entries are added as screens open. They can't be added after Back, because browsers skip entries
// that a page adds without a user gesture.

import * as game from "./game.js";

let depth = 0;
let isStepping = false;

/** @param {number} now */
export function followDepth(now) {
  depth = now;
  if (isStepping) return;
  for (let at = history.state ?? 0; at < depth; at++) history.pushState(at + 1, "");
  isStepping = history.state > depth;
  if (isStepping) history.go(depth - history.state);
}

/**
 * Opens the link in the address, if there is one. It is removed from the address, or a reload would
 * open it again.
 */
function takeLink() {
  const link = location.hash.slice(1);
  if (!link) return false;
  history.replaceState(0, "", location.pathname + location.search);
  game.openLink(link);
  return true;
}

export function followHistory() {
  takeLink();
  addEventListener("popstate", () => {
    const wasOurs = isStepping;
    isStepping = false;
    if (takeLink()) return;
    if (wasOurs || history.state > depth) return followDepth(depth);
    for (; depth > (history.state ?? 0); depth--) game.back();
  });
}
