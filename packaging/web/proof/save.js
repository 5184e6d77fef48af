// All that the proof knows of where and how the game saves.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PATH } from "./host.js";
import { until } from "./tab.js";

export const SAVE_FILE = "state.toml";

/** What the tests look for in a save. */
export const SAVED = {
  moves: (moves) => new RegExp(`"${moves}"`),
  matchAgainstComputer: /mode = "against-computer"/,
  twoWins: /^3x3x3 \d+ 2 0 0/m,
  winByLinkOver: (name) => new RegExp(`^3x3x3 link-${Buffer.from(name).toString("hex")} 1 0 0$`, "m"),
  lossByLinkTo: (name) => new RegExp(`^3x3x3 link-${Buffer.from(name).toString("hex")} 0 0 1$`, "m"),
};

/** Scripts that make the browser's storage full, and forbidden. */
export const BROKEN_STORAGE = [
  "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
];

/** The text of the save of `owner`, which is a tab or a desktop's data folder. */
export async function readSave(owner) {
  if (typeof owner !== "string") return (await owner.page.evaluate((key) => localStorage.getItem(key), PATH + SAVE_FILE)) ?? "";
  return existsSync(join(owner, SAVE_FILE)) ? readFileSync(join(owner, SAVE_FILE), "utf8") : "";
}

export function saves(owner, pattern) {
  return until(`the save to match ${pattern}`, async () => pattern.test(await readSave(owner)));
}
