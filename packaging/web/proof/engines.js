// Plays the same jobs in each browser engine. Run it through `packaging/web/prove --engines`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { profile } from "./browser.js";
import { address } from "./host.js";
import { Relay } from "./relay.js";
import { INVITATION, OLD_SAVE, REVIEW } from "./samples.js";
import { until } from "./tab.js";
import { ENGINES, Window } from "./webdriver.js";

const cells = (digits) => [...digits].map((digit) => `cell-${Math.ceil(digit / 3)}-${((digit - 1) % 3) + 1}`);

/** Each job starts and ends on the dashboard, and keeps the save of the job before it. */
const JOBS = {
  async "play the computer by keys, and take a hint"(window) {
    await window.press("start");
    await window.says("cell-2-2", "empty");
    await window.type("5");
    await window.says("announcer", "Computer played");
    await window.press("hint");
    await until("a hint", () => window.run(() => document.querySelector('[id^="cell-"][aria-label*="hint"]') !== null));
    await window.press("menu");
  },

  async "name two players, reload in mid-round, win and review"(window) {
    await window.press("mode-two-players");
    await window.name("name-2", "小明");
    await window.name("name-1", "Zoë");
    await window.press("start", ...cells("14"));
    await window.says("cell-2-1", ", O");
    await window.reload();
    await window.press("continue", "waiting-1", ...cells("253"));
    await window.says("headline", "Zoë wins!");
    await window.photograph("win");
    await window.press("review");
    await window.says("move-5");
    await window.back();
    await window.says("play-again");
    await window.back();
  },

  async "open a shared round, and reload it"(window) {
    await window.go(`${address}#${REVIEW}`);
    await window.says("page-title", "Review");
    await window.reload();
    await window.says("headline", "Ada wins!");
    await window.back();
  },

  async "accept an invitation, and answer by link"(window) {
    await window.go(`${address}#${INVITATION}`);
    await window.press("accept-invitation", "cell-1-1");
    // The clipboard needs a permission that a driven browser may not have.
    await window.run(() => void (navigator.clipboard.writeText = async () => {}));
    await window.press("share");
    assert.match(await window.says("qr-code"), /#ttt2-.*-m1100-/);
    await window.press("back", "menu");
  },

  async "import a save, and change the language"(window) {
    await window.run(() => void (HTMLInputElement.prototype.click = () => {}));
    await window.press("settings", "import");
    await window.choose(OLD_SAVE);
    await window.says("dialog-title", "was imported");
    await window.press("cancel", "language-de");
    await window.says("page-title", "Optionen");
    await window.photograph("settings");
    await window.press("back");
  },

  // This is another host, and so has a save of its own.
  async "accept an invitation, and play live"(window, proof) {
    const relay = await Relay.start(proof);
    const ada = await (await profile(proof)).open(relay.address);
    await window.go(await ada.invite("Ada"));
    await window.name("name-1", "Ben");
    await window.press("accept-invitation");
    await ada.labelled("presence", "Ben is here");
    await ada.play("1");
    await window.says("cell-1-1", ", X");
    relay.cut();
    await window.press("cell-2-2");
    await ada.labelled("cell-2-2", ", O");
    await window.says("detail", "Your move is delivered");
    await window.photograph("live");
    await window.press("menu");
  },
};

// WebKit gives a field the focus only in a window that a window manager has made active.
const windowManager = spawn("openbox", { stdio: "ignore" });
after(() => windowManager.kill());

for (const engine of Object.keys(ENGINES)) {
  test(`in ${engine}`, async (proof) => {
    const window = await Window.open(proof, engine);
    await window.go(address);
    for (const [name, job] of Object.entries(JOBS)) {
      try {
        await job(window, proof);
        await window.says("start");
        proof.diagnostic(`✔ ${name}`);
      } catch (fault) {
        await window.photograph("fault");
        throw new Error(`can't ${name}`, { cause: fault });
      }
    }
  });
}
