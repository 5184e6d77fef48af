// What people do with any page: reload it, go back, and zoom.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAIN_PHONE, profile } from "./browser.js";
import { address } from "./host.js";
import { INVITATION, REVIEW } from "./samples.js";

test("a reload keeps a shared review, an invitation and a match with a friend", async (proof) => {
  const tab = await (await profile(proof)).open(`${address}#${REVIEW}`);
  await tab.says("page-title", "Review");
  await tab.settle();
  const reloaded = tab.page.waitForEvent("load");
  await tab.page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  await tab.says("page-title", "Review");

  await tab.page.goto(`${address}#${INVITATION}`);
  await tab.says("headline", "Ada wants to play");
  await tab.reload();
  await tab.name("name-1", "Ben");
  await tab.press("accept-invitation");
  await tab.play("1");
  await tab.reload();
  assert.deepEqual(await tab.marks(), ["cell-1-1", "cell-2-2"]);

  // A link that changes nothing on the screen must leave no step either.
  await tab.page.goto(`${address}#${INVITATION}`);
  await tab.press("cancel");
  await tab.back();
  await tab.shows("start");
  await tab.reload();
  assert.deepEqual([await tab.has("start"), tab.page.url()], [true, address]);
});

test("links that are followed in one tab leave no Back step that does nothing", async (proof) => {
  const tab = await (await profile(proof)).open();
  await tab.press("learn", "puzzles");
  for (const link of [REVIEW, INVITATION, REVIEW, REVIEW]) {
    await tab.settle();
    await tab.page.evaluate((url) => location.assign(url), `${address}#${link}`);
    await tab.says("page-title", link === REVIEW ? "Review" : "Invitation");
  }
  await tab.back();
  await tab.shows("start");
  await tab.back();
  assert.equal(tab.page.url(), "about:blank");
});

test("a pinch zooms, and a tap then lands where it is seen", async (proof) => {
  const tab = await (await profile(proof, PLAIN_PHONE)).open();
  await tab.press("mode-two-players", "start");
  await tab.pinchOut(await tab.middleOf("cell-2-2"));
  const { scale, left, top } = await tab.page.evaluate(() => ({ scale: visualViewport.scale, left: visualViewport.offsetLeft, top: visualViewport.offsetTop }));
  assert.ok(scale > 1.3, `a scale of ${scale}`);
  const { x, y, width, height } = await tab.page.locator("#cell-2-2").evaluate((cell) => cell.getBoundingClientRect().toJSON());
  await tab.page.touchscreen.tap(x + width / 2 - left, y + height / 2 - top);
  assert.deepEqual(await tab.marks(), ["cell-2-2"]);
});

test("Ctrl and the wheel are left to the browser, and its zoom enlarges the game", async (proof) => {
  const tab = await (await profile(proof)).open();
  await tab.page.evaluate(() => addEventListener("wheel", (event) => (window.wheel = event), { capture: true }));
  await tab.page.mouse.move(200, 200);
  await tab.page.keyboard.down("Control");
  await tab.page.mouse.wheel(0, -100);
  await tab.page.keyboard.up("Control");
  assert.equal(await (await tab.page.waitForFunction(() => window.wheel && String(wheel.defaultPrevented))).jsonValue(), "false");

  // A headless browser has no zoom of its own. At 200% a page has half the width, in pixels of twice the size.
  const before = await tab.page.locator("#start").boundingBox();
  await tab.devtools.send("Emulation.setDeviceMetricsOverride", { width: 240, height: 360, deviceScaleFactor: 2, mobile: false });
  await tab.settle();
  assert.equal((await tab.page.locator("#start").boundingBox()).width, before.width);
  await tab.page.mouse.move(100, 100);
  await tab.page.mouse.wheel(0, 200);
  await tab.page.waitForFunction(() => scrollY > 0);
});
