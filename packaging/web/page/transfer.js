// Moves the save in and out of the browser, and guards it against being cleared.
// src/platform/web/transfer.rs is the Rust side.

import * as game from "./game.js";
import { storedName } from "./files.js";

/** A save with this many finished rounds, lessons and puzzles is worth one question. */
const WORTH_KEEPING = 5;

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let installer;

/** @param {string} name @param {Uint8Array} save */
export function download(name, save) {
  const href = URL.createObjectURL(new Blob([save.slice()], { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** The file input is part of the page, because Safari reports no choice from one that is not. */
export function pickFile() {
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("file-picker"));
  picker.value = "";
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > game.largestImport()) return game.importSave();
    // Unlike `file.text()`, this also reads UTF-16.
    const reader = new FileReader();
    reader.addEventListener("loadend", () => game.importSave(String(reader.result ?? "")));
    reader.readAsText(file);
  };
  picker.click();
}

/** @param {Uint8Array} save */
export function copySave(save) {
  const copy = save.slice();
  (async () => navigator.clipboard.writeText(new TextDecoder().decode(copy)))().catch(() => download("tic-tac-toe.jsonl", copy));
}

export function pasteSave() {
  (async () => navigator.clipboard.readText())().then(game.importSave, pickFile);
}

export function install() {
  installer?.prompt().catch(() => {});
}

export function awaitInstaller() {
  addEventListener("beforeinstallprompt", (event) => (installer = /** @type {typeof installer} */ (event)));
}

/** @param {string} name @param {() => boolean | Promise<boolean>} ask returns whether the question was asked */
async function once(name, ask) {
  if (localStorage.getItem(storedName(name)) === null && (await ask())) localStorage.setItem(storedName(name), "");
}

/**
 * Asks the browser to keep the save, once there is something to lose. If it refuses, the game offers
 * another way. Call this when the dashboard appears.
 */
export async function guardSave() {
  const achievements = game.countAchievements();
  // A game on an iPhone's home screen is never cleared, but it starts with empty storage.
  if (navigator.standalone) return once("welcomed", () => achievements > 0 || game.offerSafekeeping("arrival"));
  if (achievements < WORTH_KEEPING) return;
  return once("guarded", async () => {
    const way = navigator.standalone === false ? "home-screen" : installer ? "install" : "export";
    return (await navigator.storage?.persist?.()) || game.offerSafekeeping(way);
  });
}
