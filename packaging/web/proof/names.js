// Leaving a name field. In a browser that also moves the page's focus, which no other platform has.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PLAIN_PHONE, profile } from "./browser.js";

const QUESTION = "Ada is already a player";

/** Each way to leave a field. */
const WAYS = {
  Enter: (tab) => tab.page.keyboard.press("Enter"),
  Esc: (tab) => tab.page.keyboard.press("Escape"),
  Tab: (tab) => tab.page.keyboard.press("Tab"),
  Done: (tab) => tab.press("done"),
  "the back arrow": (tab) => tab.press("back"),
  "the browser's Back": (tab) => tab.back(),
};

/** From Adah's own page, or from the list of players that it leads back to. */
async function typeAdaOverAdah(tab) {
  await tab.settle();
  if (!(await tab.has("player-name"))) await tab.press(await tab.page.getByRole("button", { name: "Change Adah" }).getAttribute("id"));
  await tab.says("player-name", "Adah");
  await tab.name("player-name", "Ada");
}

for (const [device, options] of Object.entries({ mouse: DESKTOP, touch: PLAIN_PHONE })) {
  test(`by ${device}, a taken name on a player's page asks whether to join, however the field is left`, async (proof) => {
    const tab = await (await profile(proof, options)).open();
    await tab.winAsAda("Adah");
    await tab.press("menu", "seat-2");
    for (const [way, leave] of Object.entries(WAYS)) {
      await typeAdaOverAdah(tab);
      await leave(tab);
      await tab.says("dialog-title", QUESTION).catch(() => assert.fail(`no question after ${way}`));
      await tab.press("cancel");
    }
    await typeAdaOverAdah(tab);
    await WAYS["the browser's Back"](tab);
    await tab.press("confirm");
    await tab.settle();
    assert.equal(await tab.page.getByRole("radio", { name: "Adah" }).count(), 0);
    assert.equal(await tab.has("dialog"), false);
  });
}

test("Enter and Esc leave a round's name field, and the round goes on", async (proof) => {
  const tab = await (await profile(proof)).open();
  await tab.winAsAda("Adah");
  await tab.press("play-again");
  for (const [way, digit] of [["Enter", "1"], ["Esc", "2"]]) {
    await tab.name("name-2", "Ada");
    await WAYS[way](tab);
    await tab.settle();
    if (await tab.has("dialog")) await tab.press("cancel");
    await tab.keys(digit);
    assert.ok((await tab.marks()).includes(`cell-1-${digit}`), way);
  }
});
