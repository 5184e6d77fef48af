// All that the proof knows of where and how the game saves.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PATH } from "./host.js";
import { until } from "./tab.js";

export const SAVE_FILE = "records.jsonl";

/** A save whose dashboard has Ben's name typed in. */
export const BEN_IS_SEATED = `{"tic-tac-toe":4}
{"id":"19dfa8ffb6084e9b","at":1,"dashboard":{"game":"3x3x3","mode":"by-link","level":"medium","first-mark":"X","takes-turns":false,"length":"endless","seats":[{"typed":"Ben"},{"typed":""}],"open":"0000000000000000"}}
`;

/** Exactly that many rounds were saved, and each matches `round`. */
function rounds(count, round) {
  const test = (save) => {
    const lines = new Map(save.split("\n").filter((line) => line.includes('"round":')).map((line) => [JSON.parse(line).id, line]));
    return lines.size === count && [...lines.values()].every((line) => round.test(line));
  };
  return { test, toString: () => `${count} of ${round}` };
}

/** What the tests look for in a save. */
export const SAVED = {
  moves: (moves) => new RegExp(`"${moves}"`),
  matchAgainstComputer: /"second":"medium"/,
  twoWins: rounds(2, /"winner":"x"/),
  winByLink: rounds(1, /"o":"friend.*"winner":"x"/),
  lossByLink: rounds(1, /"x":"friend.*"winner":"x"/),
};

/** Scripts that make the browser's storage full, and forbidden. */
export const BROKEN_STORAGE = [
  "IDBObjectStore.prototype.add = () => { throw new DOMException('', 'QuotaExceededError'); }",
  "for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } })",
];

/** A script that leaves `text` in local storage as an earlier release did, unless it has done so before. */
export function oldSaveScript(text) {
  // The script also runs in a new tab's blank page, which has no storage.
  return `if (location.host && !localStorage.isSeeded) Object.assign(localStorage, ${JSON.stringify({ isSeeded: true, [`${PATH}state.toml`]: text })})`;
}

/** All that `owner` has stored. That is a tab or a desktop's data folder. */
export async function readSave(owner) {
  if (typeof owner === "string") return existsSync(join(owner, SAVE_FILE)) ? readFileSync(join(owner, SAVE_FILE), "utf8") : "";
  return owner.page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open(new URL("records", location.href).pathname));
    const pieces = await result(database.transaction("pieces").objectStore("pieces").getAll());
    database.close();
    return new Blob([...pieces, JSON.stringify(localStorage)]).text();
  });
}

export function saves(owner, pattern) {
  return until(`the save to match ${pattern}`, async () => pattern.test(await readSave(owner)));
}
