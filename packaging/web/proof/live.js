// Live matches through the real relay.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createServer as createTlsServer } from "node:tls";
import { COUNT_SOUNDS, ON_WIFI, PHONE, PLAIN_PHONE, profile } from "./browser.js";
import { openOnDesktop, pressUntil } from "./desktop.js";
import { work } from "./host.js";
import { Relay } from "./relay.js";
import { SAVED, readSave, saves } from "./save.js";
import { until } from "./tab.js";

test("two browsers play live over plain HTTP, whatever the network does", async (proof) => {
  const relay = await Relay.start(proof);
  const [hers, his] = [await profile(proof), await profile(proof, PLAIN_PHONE)];
  await his.addInitScript(COUNT_SOUNDS);
  const ada = await hers.open(relay.address.replace("127.0.0.1", ON_WIFI));
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  const invitation = await ada.invite("Ada");
  await ada.says("detail", "is copied");
  assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", await ada.photograph("live-invitation")]).toString().trim(), invitation);
  const ben = await his.open(invitation);
  await ben.accept("Ben");
  await ada.labelled("presence", "Ben is here");
  await ada.play("1");
  await ada.says("detail", "Ben is here. Your move is delivered.");
  await ben.labelled("cell-1-1", ", X");
  await ada.photograph("live-delivered");

  relay.isBlocked = true;
  relay.cut();
  await ben.play("4");
  await ben.says("detail", "No connection");
  await ben.photograph("live-offline");
  await ada.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  relay.isBlocked = false;
  await until("Ada's tab to call her", async () => /Your turn/.test(await ada.page.title()));
  await ada.page.evaluate(() => delete document.hidden && document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await ada.page.title(), "Tic-Tac-Toe");

  relay.stall();
  await ada.play("2");
  await ben.labelled("cell-1-2", ", X");
  relay.repeat();
  await ada.reload();
  const secondTab = await hers.open(invitation.split("#")[0]);
  await secondTab.press("continue");
  await ben.play("5");
  await secondTab.play("3");
  relay.repeat();
  for (const tab of [ada, ben]) await tab.says("headline", "Ada wins!");
  await saves(ada, SAVED.winByLink);
  await saves(ben, SAVED.lossByLink);
  await ben.settle(1500);
  assert.equal(await ben.page.evaluate("sounds"), 6, "five moves and the ending, each heard once");
  await ben.photograph("live-result");
  await ben.press("play-again");
  await ada.says("dialog-text", "Ben wants to play again");
});

test("a move waits for a friend across a restart, and a second guest gets another match", async (proof) => {
  const relay = await Relay.start(proof);
  const hers = await profile(proof);
  let ada = await hers.open(relay.address);
  const invitation = await ada.invite("Ada", "5");
  await saves(ada, /"last-active":\d/);
  await ada.page.close();
  for (const [name, digit] of [["Ben", "1"], ["Cleo", "9"]]) {
    const guest = await (await profile(proof, name === "Ben" ? PHONE : PLAIN_PHONE)).open(invitation);
    await guest.accept(name);
    await guest.play(digit);
    await guest.says("detail", "Ada is away. Your move will wait.");
    await guest.photograph(`live-away-${name}`);
    await guest.page.close();
  }
  await relay.restart();
  ada = await hers.open(relay.address);
  await ada.page.locator('#continue[aria-description*="Your turn"]').waitFor({ state: "attached" });
  await saves(ada, /"b2 a1"/);
  await saves(ada, /"b2 c3"/);
  await ada.press("continue");
  await ada.page.getByRole("button", { name: /Cleo/ }).dispatchEvent("click");
  assert.deepEqual(await ada.marks(), ["cell-2-2", "cell-3-3"]);
  await ada.photograph("live-wanted-elsewhere");
});

test("a browser plays live with the desktop, which opens no socket until it has accepted", async (proof) => {
  const relay = await Relay.start(proof);
  const ada = await (await profile(proof)).open(relay.address);
  const folder = openOnDesktop(proof, await ada.invite("Ada"));
  await ada.settle(1500);
  assert.equal(relay.calls, 1);
  await pressUntil("Return", "the invitation to be accepted", async () => (await readSave(folder)).includes('"guest"'));
  await ada.labelled("presence", "Ben is here");
  for (const [hers, his, moves, trouble] of [["1", "4", "a1 a2", () => relay.cut()], ["2", "5", "a1 a2 b1 b2", () => relay.stall()]]) {
    await ada.play(hers);
    await ada.says("detail", "delivered");
    relay.repeat();
    trouble();
    await pressUntil(his, `the moves ${moves}`, async () => SAVED.moves(moves).test(await readSave(folder)));
    await ada.says("headline", "Your turn");
  }
  await relay.restart();
  await ada.play("3");
  await saves(folder, SAVED.lossByLink);
  await saves(ada, SAVED.winByLink);
});

test("the desktop speaks only to a relay whose certificate it trusts", async (proof) => {
  const [key, cert] = ["key.pem", "certificate.pem"].map((name) => join(work, name));
  const subject = ["-subj", "/CN=relay", "-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "ed25519", "-nodes", "-days", "1", "-keyout", key, "-out", cert, ...subject], { stdio: "ignore" });
  const [relay, server] = [await Relay.start(proof), createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) })];
  const secure = (await relay.listenOn(server, "secureConnection")).replace("http", "https");
  const ada = await (await profile(proof)).open(relay.address);
  const invitation = (await ada.invite("Ada")).replace(relay.address, `${secure}/`);
  const accept = (folder) => pressUntil("Return", "the invitation to be accepted", async () => (await readSave(folder)).includes('"guest"'));

  const refusal = once(server, "tlsClientError");
  await accept(openOnDesktop(proof, invitation));
  assert.match((await refusal)[0].code, /UNKNOWN_CA/);
  assert.equal(relay.calls, 1);
  await accept(openOnDesktop(proof, invitation, { SSL_CERT_FILE: cert }));
  await ada.labelled("presence", "Ben is here");
});
