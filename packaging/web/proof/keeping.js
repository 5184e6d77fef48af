// What the browser keeps: the save, and the game itself for playing offline.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { profile } from "./browser.js";
import { host, version, work } from "./host.js";
import { OLD_SAVE } from "./samples.js";
import { BROKEN_STORAGE, SAVED, SAVE_FILE, oldSaveScript, readSave, saves } from "./save.js";
import { until } from "./tab.js";

test("two tabs lose nothing, and a save moves by file", async (proof) => {
  const context = await profile(proof);
  const [one, other] = [await context.open(), await context.open()];
  await one.page.bringToFront();
  await one.winAsAda();
  await other.page.bringToFront();
  await other.press("start");
  await other.play("5");
  await one.page.bringToFront();
  await one.press("play-again");
  await one.play("14253");
  await one.says("score-1", "2");
  await saves(one, SAVED.twoWins);
  await saves(one, SAVED.matchAgainstComputer);

  const download = one.page.waitForEvent("download");
  await one.press("menu", "settings", "export");
  await (await download).saveAs(join(work, SAVE_FILE));
  writeFileSync(join(work, "other.txt"), "hello");
  const elsewhere = await (await profile(proof)).open();
  await elsewhere.press("settings");
  for (const [file, answer] of [["other.txt", "can't be imported"], [SAVE_FILE, "was imported"]]) {
    await elsewhere.importFile(join(work, file));
    await elsewhere.says("dialog-title", answer);
    await elsewhere.press("cancel");
  }
  await saves(elsewhere, SAVED.twoWins);
});

test("an earlier release's save opens, and a player who is removed in one tab is gone from all", async (proof) => {
  const context = await profile(proof);
  await context.addInitScript(oldSaveScript(readFileSync(OLD_SAVE, "utf8")));
  const [one, other] = [await context.open(), await context.open()];
  await other.says("name-2", "Ben");
  await one.page.bringToFront();
  await one.press("seat-1", "edit-player-2", "remove-player", "confirm", "back");
  await other.page.bringToFront();
  await other.says("name-2", /^$/);
  await other.press("game-ultimate");
  await saves(other, /"game":"ultimate"/);
  assert.doesNotMatch(await readSave(other), /Ben/);

  await other.press("settings");
  await other.importFile(OLD_SAVE);
  await other.says("dialog-text", "removed here: Ben");
  await other.press("confirm");
  await other.says("dialog-text", "New here: 1 player,");
  await saves(other, /Ben/);
});

test("with storage full an import says that nothing was kept", async (proof) => {
  const context = await profile(proof);
  await context.addInitScript(BROKEN_STORAGE[0]);
  const tab = await context.open();
  await tab.press("settings");
  await tab.importFile(OLD_SAVE);
  await tab.says("dialog-title", "Nothing was kept");
});

test("with storage full or forbidden it plays on", async (proof) => {
  for (const script of BROKEN_STORAGE) {
    const context = await profile(proof);
    await context.addInitScript(script);
    const tab = await context.open();
    await tab.press("mode-two-players");
    await tab.shows("not-saving");
    await tab.press("start");
    await tab.play("5");
  }
});

test("it can be installed, plays offline, and takes a new version only at rest", async (proof) => {
  const context = await profile(proof);
  const tab = await context.open();
  const running = () => tab.page.evaluate(() => document.querySelector("script[src]").src);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual((await tab.devtools.send("Page.getAppManifest")).errors, []);

  host.isUp = false;
  proof.after(() => Object.assign(host, { isUp: true, version }));
  await tab.page.reload();
  await tab.press("start");
  await tab.play("5");
  await tab.says("announcer", "Computer played");

  Object.assign(host, { isUp: true, version: "0123456789ab" });
  // Retry the update. The browser starts its own check after a reload, and an update requested
  // meanwhile fails if that check does.
  await until("the new version to be waiting", () => tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    return registration.waiting !== null;
  }));
  await tab.press("hint");
  await tab.settle();
  assert.ok((await running()).includes(version) && (await tab.has("cell-2-2")));

  // While another tab has the game open, the new version waits. It must still come once that tab has gone.
  const other = await context.open();
  await other.press("continue");
  await tab.page.reload();
  await tab.shows("continue");
  await tab.settle();
  assert.ok((await running()).includes(version));
  await other.page.close();
  await tab.page.locator(`script[src*="${host.version}"]`).waitFor({ state: "attached" });
  await tab.press("continue");
  await tab.labelled("cell-2-2", ", X");
});
