// The keyboard, and a screen reader's elements.

import assert from "node:assert/strict";
import { test } from "node:test";
import { profile } from "./browser.js";

/** Headless Chromium has no address bar, so this gives the page a Tab stop of the browser's on each side. */
async function openBetweenLinks(proof) {
  const tab = await (await profile(proof)).open();
  await tab.page.evaluate(() => {
    for (const side of ["afterbegin", "beforeend"]) document.body.insertAdjacentHTML(side, `<a href="." id="${side}"></a>`);
  });
  const focusInGame = tab.focus;
  tab.focus = async () => (await tab.page.evaluate(() => document.querySelector("a:focus")?.id)) ?? focusInGame();
  return tab;
}

test("keys and a screen reader play it, and Tab leaves it", async (proof) => {
  const tab = await (await profile(proof)).open();
  await tab.page.getByRole("radio", { name: "Two players" }).dispatchEvent("click");
  await tab.page.getByRole("radio", { name: "Two players", checked: true }).waitFor({ state: "attached" });
  await tab.keys("Enter", "ArrowRight", "Enter");
  await tab.says("announcer", "played X in row 1, column 2");
  assert.equal(await tab.focus(), "cell-1-2");
  await tab.page.getByRole("button", { name: "Row 2, column 2, empty" }).dispatchEvent("click");
  await tab.labelled("cell-2-2", ", O");
  assert.deepEqual(await tab.keys("Tab", "Tab", "Tab"), ["undo", "hint", "browser"]);
});

test("Tab comes back in on the first control, and Shift+Tab on the last", async (proof) => {
  const tab = await openBetweenLinks(proof);
  await tab.press("mode-two-players", "start");
  await tab.play("5");
  assert.deepEqual(await tab.keys("Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab"), ["undo", "hint", "beforeend", "hint", "undo"]);
  // Where the focus was before it left makes no difference.
  await tab.page.locator("#afterbegin").focus();
  assert.deepEqual(await tab.keys("Tab", "Shift+Tab", "Tab", "Enter"), ["menu", "afterbegin", "menu", "continue"]);
  await tab.page.locator("#beforeend").focus();
  assert.deepEqual(await tab.keys("Shift+Tab", "Tab"), ["settings", "beforeend"]);
});

test("Tab goes round a question's answers, and Enter and Esc answer it", async (proof) => {
  const tab = await openBetweenLinks(proof);
  await tab.winAsAda();
  await tab.press("play-again");
  await tab.play("5");
  await tab.press("reset");
  await tab.says("dialog-title", "reset");
  assert.deepEqual(await tab.keys("Tab", "Tab", "Tab", "Tab", "Shift+Tab"), ["confirm", "alternative", "cancel", "confirm", "cancel"]);
  await tab.keys("Escape");
  assert.deepEqual([await tab.has("dialog"), await tab.marks()], [false, ["cell-2-2"]]);

  await tab.press("menu", "start");
  await tab.says("dialog-title", "Start a new match?");
  assert.deepEqual(await tab.keys("Tab"), ["confirm"]);
  await tab.keys("Enter");
  await tab.labelled("cell-2-2", "empty");

  // A dialog with one button keeps the focus too.
  await tab.press("show-rules");
  assert.deepEqual(await tab.keys("Tab", "Shift+Tab"), ["cancel", "cancel"]);
  await tab.keys("Enter");
  assert.equal(await tab.has("dialog"), false);
});
