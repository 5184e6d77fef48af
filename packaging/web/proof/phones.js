// What phones do differently. Chromium stands in for Safari, so these test the page's side only.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PLAIN_PHONE, profile } from "./browser.js";
import { oldSaveScript, saves } from "./save.js";

const WORTH_KEEPING = oldSaveScript(readFileSync(new URL("../../../tests/samples/v3/state.toml", import.meta.url), "utf8"));

async function phoneWith(proof, ...scripts) {
  const phone = await profile(proof, PLAIN_PHONE);
  for (const script of scripts) await phone.addInitScript(script);
  return phone.open();
}

test("the keyboard stays open when its field is tapped, and doesn't cover the field", async (proof) => {
  const tab = await phoneWith(proof);
  await tab.name("name-1", "Ada");
  await tab.page.evaluate(() => document.activeElement.addEventListener("focusout", () => (window.hasClosed = true)));
  await tab.press("name-1");
  await tab.settle();
  assert.equal(await tab.page.evaluate("window.hasClosed"), undefined);

  await tab.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 200 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const { y, height } = await tab.page.locator("#name-1").boundingBox();
  assert.ok(y > 0 && y + height <= 200, `a field at ${y}`);
  await tab.press("start");
  await tab.play("5");
  assert.equal((await tab.page.locator("canvas").boundingBox()).y, 0);
});

test("sound comes back after a call", async (proof) => {
  const tab = await phoneWith(proof, () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.outputs = [];
    AudioBufferSourceNode.prototype.start = function (at) {
      outputs.push(this.context);
      start.call(this, at);
    };
  });
  await tab.press("mode-two-players", "start");
  await tab.play("5");
  await tab.page.waitForFunction(() => outputs.length === 1);
  await tab.page.evaluate(() => {
    Object.defineProperties(outputs[0], { state: { value: "interrupted" }, resume: { value: () => new Promise(() => {}) } });
    outputs[0].dispatchEvent(new Event("statechange"));
  });
  await tab.play("1");
  await tab.page.waitForFunction(() => outputs.length === 2 && outputs[1] !== outputs[0]);
});

test("a save that the browser won't promise to keep is offered for export, once", async (proof) => {
  const kept = await phoneWith(proof, WORTH_KEEPING, "if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true)");
  await kept.page.waitForFunction("window.wasAsked");
  await kept.settle();
  assert.equal(await kept.has("dialog"), false);

  const tab = await phoneWith(proof, WORTH_KEEPING, "if (navigator.storage) navigator.storage.persist = async () => false");
  await tab.says("dialog-text", "Export a copy");
  const download = tab.page.waitForEvent("download");
  await tab.press("confirm");
  await download;
  await tab.reload();
  await tab.settle();
  assert.equal(await tab.has("dialog"), false);
});

test("a save moves from an iPhone's browser to the installed game", async (proof) => {
  const browser = await phoneWith(proof, WORTH_KEEPING, "if (navigator.storage) navigator.storage.persist = async () => false; navigator.standalone = false");
  await browser.says("dialog-text", "Add to Home Screen");
  await browser.photograph("home-screen");
  await browser.press("confirm");
  await browser.shows("dialog", "detached");
  const copied = await browser.page.evaluate(() => navigator.clipboard.readText());

  const installed = await phoneWith(proof, "navigator.standalone = true");
  await installed.says("dialog-title", "played before");
  await installed.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
  await installed.press("confirm");
  await installed.says("dialog-title", "was imported");
  await saves(installed, /"Ada"/);
});
