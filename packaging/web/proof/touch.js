// Only a touch of one finger that runs to its normal end is a tap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAIN_PHONE, profile } from "./browser.js";

async function startARound(proof, ...choices) {
  const tab = await (await profile(proof, PLAIN_PHONE)).open();
  await tab.press("mode-two-players", ...choices, "start");
  return tab;
}

test("a pinch, a cancelled touch and a swipe play nothing", async (proof) => {
  const tab = await startARound(proof);
  const [one, other] = [{ id: 0, ...(await tab.middleOf("cell-2-2")) }, { id: 1, ...(await tab.middleOf("cell-3-3")) }];
  const onEdge = { ...other, x: 3 };
  const gestures = {
    pinch: [["touchStart", one], ["touchStart", one, other], ["touchMove", { ...one, x: one.x - 20 }, { ...other, x: other.x + 20 }], ["touchEnd"]],
    "two fingers, the first lifted first": [["touchStart", one], ["touchStart", one, other], ["touchEnd", one], ["touchEnd"]],
    "two fingers, the second lifted first": [["touchStart", one], ["touchStart", one, other], ["touchEnd", other], ["touchEnd"]],
    "pinch from the edge": [["touchStart", onEdge], ["touchStart", onEdge, one], ["touchMove", { ...onEdge, x: 90 }, one], ["touchEnd"]],
    cancelled: [["touchStart", one], ["touchCancel"]],
    swipe: [["touchStart", one], ["touchMove", { ...other, id: 0 }], ["touchEnd"]],
  };
  for (const [name, steps] of Object.entries(gestures)) {
    for (const step of steps) await tab.touch(...step);
    assert.deepEqual(await tab.marks(), [], name);
    await tab.zoomOut();
  }
  await tab.play("5");
  assert.deepEqual(await tab.marks(), ["cell-2-2"]);
});

test("a finger on the edge blocks no tap, whether it lands before the tap or during it", async (proof) => {
  const tab = await startARound(proof);
  const [near, far] = [{ id: 1, ...(await tab.middleOf("cell-2-1")) }, { id: 1, ...(await tab.middleOf("cell-1-3")) }];
  const grip = { id: 0, x: 3, y: near.y };
  for (const step of [["touchStart", grip], ["touchStart", grip, near], ["touchEnd", near]]) await tab.touch(...step);
  await tab.labelled("cell-2-1", ", X");
  await tab.touch("touchEnd");
  await tab.settle();
  for (const step of [["touchStart", far], ["touchStart", far, grip], ["touchEnd", far], ["touchEnd"]]) await tab.touch(...step);
  assert.deepEqual(await tab.marks(), ["cell-1-3", "cell-2-1"]);
});

test("on small cells a finger aims first, and a mouse after it plays at once", async (proof) => {
  const tab = await startARound(proof, "game-five");
  await tab.settle();
  if (await tab.has("dialog")) await tab.press("cancel");
  await tab.press("cell-8-8");
  assert.deepEqual(await tab.marks(), []);
  await tab.press("cell-8-8");
  assert.deepEqual(await tab.marks(), ["cell-8-8"]);
  const { x, y } = await tab.middleOf("cell-3-3");
  await tab.page.mouse.click(x, y);
  assert.deepEqual(await tab.marks(), ["cell-3-3", "cell-8-8"]);
});

test("a finger drags a list, and presses nothing in it", async (proof) => {
  const tab = await (await profile(proof, { ...PLAIN_PHONE, viewport: { width: 320, height: 360 } })).open();
  await tab.press("settings");
  const start = await tab.middleOf("sound");
  await tab.touch("touchStart", start);
  for (let step = 1; step <= 3; step++) await tab.touch("touchMove", { x: start.x, y: start.y - 7 * step });
  await tab.touch("touchEnd");
  await tab.settle();
  assert.ok(!(await tab.has("sound")) || (await tab.middleOf("sound")).y < start.y, "the list to have moved up");
  assert.equal(await tab.page.locator('#sound[aria-checked="false"]').count(), 0);
});
