// Rounds by link, between two browsers and between a browser and the desktop.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, profile } from "./browser.js";
import { desktop, work } from "./host.js";
import { SAVED, readSave, saves } from "./save.js";
import { PATIENCE, until } from "./tab.js";

test("two profiles play a whole round by link, and each counts it once", async (proof) => {
  const [hers, his] = [await profile(proof), await profile(proof, PHONE)];
  const [ada, ben] = [await hers.open(), await his.open()];
  await ben.name("name-1", "Ben");
  await ada.name("name-1", "Ada");
  await ada.press("mode-by-link");
  await ada.photograph("by-link");
  await ada.press("start");
  const links = [];
  for (const [turn, digit] of [..."14253"].entries()) {
    const tab = turn % 2 ? ben : ada;
    if (turn > 0) await tab.page.goto(links.at(-1));
    await tab.play(digit);
    await tab.photograph(`by-link-${turn}`);
    links.push(await tab.link());
  }
  await until("the link to be copied", async () => (await ada.page.evaluate(() => navigator.clipboard.readText())) === links[4]);
  await ada.page.keyboard.press("Control+V");
  await ada.says("dialog-title", "your own link");

  // As a chat program opens them: each in a new tab.
  for (const link of [links[4], `${links[4]}.`]) await (await his.open(link)).says("headline", "Ada wins!");
  const last = await his.open(links[2]);
  await last.says("dialog-title", "is old");
  await saves(ada, SAVED.winByLink);
  await saves(last, SAVED.lossByLink);
});

test("a browser plays a whole round by link with the desktop", async (proof) => {
  const xdotool = (...words) => execFileSync("xdotool", words, { timeout: PATIENCE });
  const clipboard = () => spawnSync("xclip", ["-selection", "clipboard", "-out"], { timeout: PATIENCE }).stdout.toString().trim();
  const folder = join(work, "desktop");
  const ada = await (await profile(proof)).open();
  await ada.press("mode-by-link", "start");
  await ada.play("1");
  const game = spawn(desktop, ["open", await ada.link(), "--lang", "en", "--data-dir", folder], { stdio: "inherit" });
  proof.after(() => game.kill());
  xdotool("search", "--sync", "--all", "--onlyvisible", "--pid", `${game.pid}`, "--name", ".", "windowfocus", "--sync");

  /** The desktop may not be ready for a key, so it is pressed until it has had its effect. A press too many does no harm. */
  const pressUntil = (key, what, hasHappened) => until(what, async () => {
    xdotool("key", key, "sleep", "0.5");
    return hasHappened();
  });
  let sent = "";
  for (const [his, moves, hers] of [["4", "a1 a2", "2"], ["5", "a1 a2 b1 b2", "3"]]) {
    await pressUntil(his, `the moves ${moves}`, async () => SAVED.moves(moves).test(await readSave(folder)));
    await pressUntil("Return", "the desktop to copy its link", () => clipboard().startsWith("ttt1-") && clipboard() !== sent);
    await ada.page.evaluate((text) => navigator.clipboard.writeText(text), clipboard());
    await ada.page.keyboard.press("Control+V");
    await ada.play(hers);
    sent = await ada.link();
    execFileSync("xclip", ["-selection", "clipboard"], { input: sent, stdio: ["pipe", "ignore", "ignore"] });
    await until("the clipboard to hold the browser's link", () => clipboard() === sent);
    xdotool("key", "ctrl+v");
  }
  await saves(folder, SAVED.lossByLink);
  await saves(ada, SAVED.winByLink);
});
