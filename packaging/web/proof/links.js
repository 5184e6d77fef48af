// Rounds by link, between two browsers and between a browser and the desktop.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { PHONE, profile } from "./browser.js";
import { openOnDesktop, pressUntil, xdotool } from "./desktop.js";
import { address } from "./host.js";
import { checked } from "./samples.js";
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
    if (turn === 1) {
      await tab.says("headline", "Ada wants to play");
      await tab.photograph("invitation");
      await tab.press("accept-invitation");
    }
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
  const clipboard = () => spawnSync("xclip", ["-selection", "clipboard", "-out"], { timeout: PATIENCE }).stdout.toString().trim();
  const ada = await (await profile(proof)).open();
  await ada.name("name-1", "Ada");
  await ada.press("mode-by-link", "start");
  await ada.play("1");
  const folder = openOnDesktop(proof, await ada.link());
  await pressUntil("Return", "the invitation to be accepted", async () => SAVED.moves("a1").test(await readSave(folder)));
  let sent = "";
  for (const [his, moves, hers] of [["4", "a1 a2", "2"], ["5", "a1 a2 b1 b2", "3"]]) {
    await pressUntil(his, `the moves ${moves}`, async () => SAVED.moves(moves).test(await readSave(folder)));
    await pressUntil("Return", "the desktop to copy its link", () => clipboard().startsWith(`${address}#ttt2-`) && clipboard() !== sent);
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

/** A script that gives the page a share sheet, which ends as `window.sheet` says. */
const SHARE_SHEET = `navigator.share = async () => { if (window.sheet !== "sent") throw new DOMException("", window.sheet); }`;

test("a link stays unsent when the share sheet is closed, and is copied when the sheet is refused", async (proof) => {
  const phone = await profile(proof, PHONE);
  await phone.addInitScript(`window.sheet = "AbortError"; ${SHARE_SHEET}`);
  const ada = await phone.open();
  await ada.name("name-1", "Ada");
  await ada.press("mode-by-link", "start");
  await ada.play("5");
  const link = await ada.link();
  await ada.photograph("share-sheet");
  await ada.press("back");
  await ada.says("detail", "Send the link");

  await ada.page.evaluate(() => (window.sheet = "NotAllowedError"));
  await ada.press("share");
  await ada.says("detail", "is copied");
  assert.equal(await ada.page.evaluate(() => navigator.clipboard.readText()), link);
  await ada.page.evaluate(() => (window.sheet = "sent"));
  await ada.press("send-link");
  await ada.says("detail", "is sent");
  await ada.press("back");
  await ada.says("detail", "when it comes");
});

test("the code of a long match of Five in a row scans from a phone's screen", async (proof) => {
  const ben = await (await profile(proof, PHONE)).open(`${address}#${longMatch()}`);
  await ben.press("accept-invitation");
  await ben.press("reset", "alternative");
  const link = await ben.link();
  assert.ok(link.length > 1100);
  assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", await ben.photograph("long-match")]).toString().trim(), link);
});

/** A link from Ada with two rounds of 200 moves. The marks lie in pairs, so that neither makes a line. */
function longMatch() {
  const cells = [...Array(225).keys()].map((at) => [at % 15, Math.floor(at / 15)]);
  const [crosses, noughts] = [0, 1].map((side) => cells.filter(([column, row]) => (Math.floor(column / 2) + row) % 2 === side));
  const moves = crosses.slice(0, 100).flatMap((cell, at) => [cell, noughts[at]]).flat().map((digit) => digit.toString(16)).join("");
  const body = `ttt2-five-i${"1".repeat(16)}-h${"2".repeat(16)}5416461-g${"3".repeat(16)}342656e-fh-w0-n1-s0x0x0-p${moves}h-m${moves}-l-k${"4".repeat(192)}`;
  return checked(body);
}
