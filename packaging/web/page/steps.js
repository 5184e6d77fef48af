// Keeps an entry in the browser's history for each screen that Back can leave. The current entry also
// holds what a reload must open again: a link in its address, or a match in its state.
//
// Entries are added as screens open. They can't be added after Back, because browsers skip entries
// that a page adds without a user gesture.

import * as game from "./game.js";

/** Where the game is. @type {{ depth: number, link: string | null, matchId: string | null }} */
let place = { depth: 0, link: null, matchId: null };
/** The depth and the fragment of the current entry. They are needed after a link has led to a new one. */
let entry = { depth: 0, hash: "" };
let isStepping = false;

/** @param {"pushState" | "replaceState"} method @param {number} depth */
function write(method, depth) {
  const { link, matchId } = depth === 0 ? { link: null, matchId: null } : place;
  entry = { depth, hash: link ? `#${link}` : "" };
  const isWritten = history.state?.depth === depth && history.state.matchId === matchId && location.hash === entry.hash;
  if (!isWritten) history[method]({ depth, matchId }, "", location.pathname + location.search + entry.hash);
}

/** @param {typeof place} now */
export function followPlace(now) {
  place = now;
  if (isStepping) return;
  write("replaceState", entry.depth);
  while (entry.depth < place.depth) write("pushState", entry.depth + 1);
  isStepping = entry.depth > place.depth;
  if (isStepping) history.go(place.depth - entry.depth);
}

/**
 * Following a link in this tab adds an entry on top of the game's own. It is counted as one of them,
 * so that the next `followPlace` steps back over any that are left over.
 */
function takeLink() {
  // Following the address that is already there replaces the entry.
  entry = { depth: entry.depth + Number(location.hash !== entry.hash), hash: location.hash };
  if (location.hash) game.openLink(location.hash.slice(1));
  else followPlace(place);
}

export function followHistory() {
  entry = { depth: history.state?.depth ?? 0, hash: location.hash };
  if (location.hash) game.openLink(location.hash.slice(1));
  else if (history.state?.matchId) game.reopenMatch(history.state.matchId);

  addEventListener("popstate", ({ state }) => {
    const wasOurs = isStepping;
    isStepping = false;
    if (!state) return takeLink();
    entry = { depth: state.depth ?? 0, hash: location.hash };
    if (wasOurs || entry.depth > place.depth) return followPlace(place);
    for (; place.depth > entry.depth; place.depth--) game.back();
  });
}
