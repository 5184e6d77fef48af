// Names, keyboards and languages from all over the world.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, profile } from "./browser.js";
import { startHost } from "./host.js";
import { OLD_SAVE } from "./samples.js";

test("names that the game's font lacks are drawn, and differ from each other", async (proof) => {
  const tab = await (await profile(proof, PHONE)).open();
  await tab.press("mode-two-players");
  const pictures = new Set();
  // With placeholders, each pair would look the same.
  const names = ["小明", "小红", "علي", "عمر", "🦊", "🐼"];
  for (const name of names) {
    await tab.name("name-1", name);
    await tab.keys("Escape");
    pictures.add((await tab.page.screenshot({ clip: await tab.page.locator("#name-1").boundingBox() })).toString("base64"));
  }
  assert.equal(pictures.size, names.length);

  await tab.name("name-2", "مريم");
  await tab.name("name-1", "小明 🦊");
  await tab.photograph("scripts-typing");
  await tab.press("start");
  await tab.play("14253");
  await tab.says("headline", /^小明 🦊 wins!$/);
  await tab.photograph("scripts-win");
  await tab.name("name-1", "Nguyễn");
  await tab.keys("Enter");
  await tab.says("dialog-text", "小明");
  await tab.photograph("scripts-question");
  await tab.press("cancel", "play-again");
  await tab.play("5");
  await tab.photograph("scripts-turn");
  await tab.press("menu");
  await tab.photograph("scripts-continue");
  await tab.press("seat-1");
  await tab.photograph("scripts-list");
});

test("Option types its letters, and AZERTY's digits and Russian shortcuts work", async (proof) => {
  const tab = await (await profile(proof)).open();
  const [ALT, CONTROL] = [1, 2];
  const strike = async (key, code, modifiers = 0) => {
    for (const type of ["keyDown", "keyUp"]) await tab.devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  };
  await tab.press("mode-two-players");
  await tab.name("name-1", "S");
  await tab.page.keyboard.down("Alt");
  await strike("ø", "KeyO", ALT);
  await tab.page.keyboard.up("Alt");
  await tab.page.keyboard.type("ren");
  await tab.says("name-1", /^Søren$/);

  await tab.press("start");
  await tab.settle();
  await strike("&", "Digit1");
  await strike("é", "Digit2");
  assert.deepEqual(await tab.marks(), ["cell-1-1", "cell-1-2"]);
  await tab.page.keyboard.down("Control");
  await strike("я", "KeyZ", CONTROL);
  await tab.page.keyboard.up("Control");
  assert.deepEqual(await tab.marks(), ["cell-1-1"]);
});

test("a visitor fetches one language before the game starts, and its plurals are right", async (proof) => {
  const host = await startHost();
  proof.after(host.close);
  const tab = await (await profile(proof, { ...DESKTOP, locale: "ru", serviceWorkers: "block" })).open(host.address);
  await tab.labelled("start", "Начать");
  assert.deepEqual(host.requests.filter((name) => name.endsWith(".json")), ["ru.json"]);
  await tab.press("settings");
  await tab.importFile(OLD_SAVE);
  await tab.says("dialog-text", "2 игрока");
  await tab.press("cancel", "language-fr");
  await tab.says("page-title", "Réglages");
  await tab.reload();
  assert.equal(await tab.page.title(), "Morpion");
  assert.equal(host.requests.filter((name) => name === "ru.json").length, 1);
});
