// The page that shows until the game is drawn, and again if it can't go on.

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
export const progress = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));
export const NOT_LOADED = "The game could not be loaded. Check the connection, and load the page again.";

export function showTheGame() {
  loading.hidden = true;
}

/** @param {string} problem */
export function giveUp(problem) {
  /** @type {HTMLElement} */ (loading.querySelector("p")).textContent = problem;
  progress.hidden = true;
  loading.hidden = false;
}
