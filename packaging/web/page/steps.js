// Keeps an entry in the browser's history for each screen that Back can leave, and takes links from the address.
//
// Entries are added on the way in. A browser skips those that a page adds after Back, with no press between.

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

/** A link is taken out of the address, or a reload would open it again. */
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
