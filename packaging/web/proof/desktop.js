// Drives the desktop's game by its keys.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, work } from "./host.js";
import { BEN_IS_SEATED, SAVE_FILE } from "./save.js";
import { PATIENCE, until } from "./tab.js";

export const xdotool = (...words) => execFileSync("xdotool", words, { timeout: PATIENCE });

/** Opens `link` in a new desktop game of Ben's, and returns its data folder. */
export function openOnDesktop(proof, link, environment = {}) {
  const folder = mkdtempSync(join(work, "desktop-"));
  writeFileSync(join(folder, SAVE_FILE), BEN_IS_SEATED);
  const game = spawn(desktop, ["open", link, "--lang", "en", "--data-dir", folder], { stdio: "inherit", env: { ...process.env, ...environment } });
  proof.after(() => game.kill());
  xdotool("search", "--sync", "--all", "--onlyvisible", "--pid", `${game.pid}`, "--name", ".", "windowfocus", "--sync");
  return folder;
}

/** The desktop may not be ready for a key, so it is pressed until it has had its effect. A press too many does no harm. */
export function pressUntil(key, what, hasHappened) {
  return until(what, async () => {
    xdotool("key", key, "sleep", "0.5");
    return hasHappened();
  });
}
