// Drives one tab as a user would, finding the controls by the elements that the page adds for
// screen readers.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { work } from "./host.js";

/** In milliseconds. It is generous for the sake of a busy machine, and a test that passes never waits this long. */
export const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
/** In milliseconds. It is longer than the time for which a new screen or result ignores a press. */
const STILLNESS = 420;

/** Waits for `look` to give something true, and returns that. */
export async function until(what, look) {
  for (const deadline = performance.now() + PATIENCE; performance.now() < deadline; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`expected ${what}`);
}

export class Tab {
  static async open(context, url, byTouch) {
    const page = await context.newPage();
    const tab = Object.assign(new Tab(), { page, byTouch, devtools: await context.newCDPSession(page) });
    await page.goto(url);
    await tab.shows("announcer");
    return tab;
  }

  shows = (id, state = "attached") => this.page.locator(`#${id}`).waitFor({ state });
  says = (id, words) => this.page.locator(`#${id}`, { hasText: words }).waitFor({ state: "attached" });
  has = async (id) => (await this.page.locator(`#${id}`).count()) > 0;
  labelled = (id, words) => this.page.locator(`#${id}[aria-label*="${words}"]`).waitFor({ state: "attached" });

  /** The id of the control that has the keyboard, or "browser" once the focus has left the page. */
  focus = () => this.page.evaluate(() => (document.activeElement === document.body ? "browser" : document.querySelector("canvas").getAttribute("aria-activedescendant")));

  /**
   * Waits until the game has drawn and described all that it has been sent, and takes presses again.
   * The wait runs on the page's own frames and timers, so on a busy machine it is held up as much as the game is.
   */
  settle(stillness = STILLNESS) {
    return this.page.evaluate(async (milliseconds) => {
      let hasChanged = true;
      const observer = new MutationObserver(() => (hasChanged = true));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      const pause = async (time) => {
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve, time));
      };
      // The page describes a frame a tenth of a second after drawing it.
      await pause(110);
      while (hasChanged) {
        hasChanged = false;
        await pause(milliseconds - 110);
      }
      observer.disconnect();
    }, stillness);
  }

  async middleOf(id) {
    await this.shows(id);
    await this.settle();
    const { x, y, width, height } = await this.page.locator(`#${id}`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Touches or clicks the canvas where each control is drawn. */
  async press(...ids) {
    for (const id of ids) {
      const { x, y } = await this.middleOf(id);
      await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Sends `touchStart`, `touchMove` or `touchEnd` for some fingers, each `{ id, x, y }`, or `touchCancel` for all. */
  touch(type, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Presses each key in turn, and returns where the focus was after each. */
  async keys(...keys) {
    const stops = [];
    await this.settle();
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
      stops.push(await this.focus());
    }
    return stops;
  }

  async reload() {
    await this.settle();
    await this.page.reload();
    await this.shows("announcer");
  }

  /** Moves two fingers apart from a point. */
  async pinchOut({ x, y }) {
    const fingers = (gap) => [-1, 1].map((side, id) => ({ id, x: x + side * gap, y }));
    await this.touch("touchStart", ...fingers(30));
    // The browser may not take the first moves for a pinch, so the fingers go well apart.
    for (let gap = 40; gap <= 120; gap += 10) {
      await this.touch("touchMove", ...fingers(gap));
      // The browser would merge moves that come within one frame.
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await this.touch("touchEnd");
    await this.settle();
  }

  /** Undoes a pinch's zoom. */
  zoomOut() {
    return this.devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
  }

  /** The browser's Back, once the page has made its entry in the history. */
  async back() {
    await this.settle();
    await this.page.goBack();
  }

  /** The digits 1 to 9, by rows. */
  async play(digits) {
    for (const digit of digits) {
      const id = `cell-${Math.ceil(digit / 3)}-${((digit - 1) % 3) + 1}`;
      await this.press(id);
      await this.page.locator(`#${id}:not([aria-label*="empty"])`).waitFor({ state: "attached" });
    }
  }

  /** The ids of the cells that hold a mark. */
  async marks() {
    await this.settle();
    return this.page.locator('[id^="cell-"]:not([aria-label*="empty"])').evaluateAll((cells) => cells.map((cell) => cell.id));
  }

  /** Types over the name in a field, with no keys, as a phone's keyboard does. It stays in the field. */
  async name(id, name) {
    await this.press(id);
    await this.page.locator("input:focus").waitFor({ state: "attached" });
    await this.page.keyboard.insertText(name);
    await this.says(id, new RegExp(`^${name}$`));
  }

  /** From the dashboard, Ada beats a guest, or the `friend` who is named. */
  async winAsAda(friend) {
    await this.press("mode-two-players");
    await this.name("name-1", "Ada");
    if (friend) await this.name("name-2", friend);
    await this.press("start");
    await this.play("14253");
    await this.says("headline", "Ada wins!");
  }

  /** From the dashboard of a site with a relay, starts a match and leaves its invitation on the screen. */
  async invite(name, firstMove = "") {
    await this.name("name-1", name);
    await this.press("mode-by-link", "start");
    await this.says("detail", "Invite a friend");
    await this.play(firstMove);
    return this.link();
  }

  async accept(name) {
    await this.name("name-1", name);
    await this.press("accept-invitation");
  }

  async importFile(path) {
    const opened = this.page.waitForEvent("filechooser");
    await this.press("import");
    const picker = await opened;
    // Safari reports no choice from a file input that is not in the page.
    assert.ok(await picker.element().evaluate((input) => input.isConnected));
    await picker.setFiles(path);
  }

  async link() {
    await this.press("share");
    await this.shows("qr-code");
    return this.page.locator("#qr-code").getAttribute("aria-description");
  }

  async photograph(name) {
    await this.settle();
    await this.page.screenshot({ path: join(work, `${name}.png`) });
    return join(work, `${name}.png`);
  }
}
