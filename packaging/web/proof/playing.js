// Whole rounds, as people play them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { COUNT_SOUNDS, PHONE, profile } from "./browser.js";

test("a phone plays by touch, types a name, turns, reloads and shares a code", async (proof) => {
  const tab = await (await profile(proof, PHONE)).open();
  console.log(await tab.page.evaluate(() => performance.getEntriesByType("mark").map((it) => `${it.name} at ${Math.round(it.startTime)} ms`).join(", ")));
  assert.equal(await tab.has("exit"), false);
  assert.equal(await tab.page.locator("canvas").evaluate((canvas) => canvas.width), 780);
  await tab.press("mode-two-players");
  await tab.name("name-1", "Adax");
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "INPUT");
  await tab.page.evaluate(() => document.activeElement.dispatchEvent(new InputEvent("beforeinput", { inputType: "deleteContentBackward", bubbles: true })));
  await tab.says("name-1", /^Ada$/);
  await tab.photograph("phone-dashboard");
  await tab.press("start");
  await tab.play("14");

  await tab.page.reload();
  await tab.press("continue");
  await tab.page.setViewportSize({ width: 720, height: 390 });
  await tab.play("25");
  await tab.photograph("phone-sideways");
  await tab.page.setViewportSize(PHONE.viewport);
  await tab.play("3");
  await tab.says("headline", "Ada wins!");
  await tab.photograph("phone-win");

  await tab.press("review");
  const link = await tab.link();
  assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", await tab.photograph("phone-share")]).toString().trim(), link);
  const friend = await (await profile(proof)).open(link);
  await friend.says("page-title", "Review");
  await friend.shows("move-5");
  await friend.photograph("review");
});

test("a phone studies pasted moves, keeps them over a link, and sees a sure win", async (proof) => {
  const tab = await (await profile(proof, PHONE)).open();
  await tab.press("learn", "study-board");
  await tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, "1. h8 a1 2. g7 a15 3. f6 o1");
  await tab.shows("best-move-3");
  await tab.photograph("phone-study");

  const friend = await (await profile(proof)).open(await tab.link());
  await friend.shows("best-move-3");
  await friend.press("show-win");
  await friend.says("headline", "How X wins");
});

test("the computer plays and hints from its worker, with sound, and Back goes back", async (proof) => {
  const context = await profile(proof);
  await context.addInitScript(COUNT_SOUNDS);
  const tab = await context.open();
  await tab.press("game-ultimate", "choose-level", "level-perfect", "start", "cancel", "cell-5-5");
  await tab.says("announcer", "Computer played");
  await tab.press("hint");
  await tab.page.locator('[aria-label*="hint"]').waitFor({ state: "attached" });
  await tab.photograph("ultimate");
  assert.equal(tab.page.workers().length, 1);
  assert.ok((await tab.page.evaluate("sounds")) >= 2);

  await tab.back();
  await tab.press("learn", "puzzles");
  await tab.shows("cell-1-1");
  const entries = await tab.page.evaluate("history.length");
  await tab.back();
  await tab.shows("puzzles");
  await tab.settle();
  assert.deepEqual(await tab.page.evaluate("[history.state.depth, history.length]"), [1, entries]);
  await tab.back();
  await tab.press("settings", "theme-meadow", "language-uk");
  await tab.page.locator('html[lang="uk"]').waitFor();
  await tab.photograph("settings");
});

test("it plays with a clock that is set before 1970", async (proof) => {
  const context = await profile(proof);
  await context.addInitScript(() => {
    const time = Date.UTC(1969, 5, 1);
    window.Date = class extends Date {
      static now = () => time;
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [time]));
      }
    };
  });
  const tab = await context.open();
  await tab.winAsAda();
  await tab.press("menu", "records");
  await tab.says("page-title", "Records");
});
