// Seeded random input. MONKEY_STEPS makes the run longer, and MONKEY_SEED is the first seed.
// A seed fixes the choices. The game's own seed and its timing can still differ between runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PLAIN_PHONE, profile } from "./browser.js";

const STEPS_A_SEED = 100;
const STEPS = Number(process.env.MONKEY_STEPS ?? 200);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 0);
/** A short wait, in milliseconds: the monkey doesn't wait for a new screen to accept presses. */
const HASTE = 130;
/** The first two names already belong to players when the run starts. */
const NAMES = ["Ada", "Adah", "Ada", "Adah", "ada ", "Zoe", "Computer", " ", "Zoë 🦊", "x".repeat(30)];
const KEYS = ["Tab", "Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Backspace", "End", "Control+z", "Control+y", "h", "1", "5", "9"];
/** These lead to the name fields, which random presses would seldom reach. */
const TOWARDS_NAMES = /^(seat-\d|edit-player-\d+|new-player|menu|continue)$/;

/** Gives whole numbers below a limit, from a 32-bit linear congruential generator. */
function generator(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return (limit) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

class Monkey {
  /** What it has done, to show when it finds a fault. */
  log = [];

  constructor(tab, seed) {
    Object.assign(this, { tab, page: tab.page, below: generator(seed) });
  }

  pick = (choices) => choices[this.below(choices.length)];

  async do(weightedActs) {
    const act = this.pick(Object.entries(weightedActs).flatMap(([name, weight]) => Array(weight).fill(name)));
    this.log.push(act);
    await this[act]();
    await this.tab.settle(HASTE);
  }

  step() {
    return this.do({ pressControl: 8, goTowardsNames: 4, typeName: 6, pressKey: 6, pressAnywhere: 1, pinch: 1, cancelTouch: 1, scroll: 1, goBack: 2, goForward: 1, resize: 1 });
  }

  controls() {
    return this.page.locator("#mirror > [role]").evaluateAll((elements) => elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { id: element.id, role: element.role, x: x + width / 2, y: y + height / 2 };
    }));
  }

  anywhere() {
    const { width, height } = this.page.viewportSize();
    return { x: this.below(width), y: this.below(height) };
  }

  async press({ id, x, y } = this.anywhere()) {
    this.log.push(`  ${id ?? [x, y]}`);
    await (this.tab.byTouch && this.below(4) > 0 ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async pressKey(key = this.pick(KEYS)) {
    this.log.push(`  ${key}`);
    await this.page.keyboard.press(key);
  }

  pressAnywhere = () => this.press();
  pressControl = async () => this.press(this.pick(await this.controls()));
  goTowardsNames = async () => this.press(this.pick((await this.controls()).filter(({ id }) => TOWARDS_NAMES.test(id))));
  pressLeavingKey = () => this.pressKey(this.pick(["Enter", "Escape", "Tab", "Shift+Tab", "ArrowUp", "ArrowDown"]));
  pressWayOut = async () => this.press(this.pick((await this.controls()).filter(({ id }) => /^(done|back|menu|start)$/.test(id))));
  leaveWindow = () => this.page.evaluate(() => document.activeElement.blur());
  goForward = () => this.page.evaluate(() => history.forward());
  /** Skipped on the dashboard, where Back would leave the game. */
  goBack = () => this.page.evaluate(() => history.state?.depth > 0 && history.back());
  scroll = () => this.page.mouse.wheel(0, this.below(600) - 200);
  resize = () => this.page.setViewportSize({ width: 280 + this.below(500), height: 280 + this.below(500) });

  async typeName() {
    const field = this.pick((await this.controls()).filter(({ role }) => role === "textbox"));
    if (!field) return this.goTowardsNames();
    await this.tab.settle();
    await this.press(field);
    const name = this.pick(NAMES);
    this.log.push(`  "${name}"`);
    // A phone's keyboard sends text with no keys.
    await (this.below(2) ? this.page.keyboard.insertText(name) : this.page.keyboard.type(name));
    await this.do({ pressLeavingKey: 6, pressWayOut: 3, goBack: 2, pressControl: 1, pressAnywhere: 1, leaveWindow: 1 });
  }

  async pinch() {
    const fingers = () => [0, 1].map((id) => ({ id, ...this.anywhere() }));
    const [first, second] = fingers();
    for (const step of [["touchStart", first], ["touchStart", first, second], ["touchMove", ...fingers()], ["touchEnd"]]) await this.tab.touch(...step);
    await this.tab.zoomOut();
  }

  async cancelTouch() {
    await this.tab.touch("touchStart", this.anywhere());
    await this.tab.touch("touchCancel");
  }

  /**
   * Checks that keys still arrive wherever the focus is: Esc must lead to a round or the dashboard,
   * and the history must follow.
   */
  async checkNotStuck() {
    const { tab } = this;
    this.log.push("Esc until a round or the dashboard shows");
    if ((await tab.focus()) === "browser") await this.page.locator("canvas").focus();
    await tab.keys("Escape");
    const isHome = async () => !(await tab.has("dialog")) && ((await tab.has("start")) || (await tab.has("menu")));
    for (let presses = 0; presses < 6 && !(await isHome()); presses++) await tab.keys("Escape");
    assert.ok(await isHome(), `Esc to lead home from ${(await this.controls()).map(({ id }) => id)}`);
    assert.equal(await this.page.evaluate(() => history.state.depth), (await tab.has("start")) ? 0 : 1, "entries in the history");
  }
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + STEPS / STEPS_A_SEED; seed++) {
  test(`the monkey can't break it, with seed ${seed}`, async (proof) => {
    const context = await profile(proof, seed % 2 ? PLAIN_PHONE : DESKTOP);
    const tab = await context.open();
    await tab.winAsAda("Adah");
    const monkey = new Monkey(tab, seed);
    try {
      for (let step = 1; step <= STEPS_A_SEED; step++) {
        await monkey.step();
        assert.deepEqual(context.faults, []);
        assert.ok(await tab.page.locator("#loading").isHidden(), "the game to be running");
        if (step % 25 === 0) await monkey.checkNotStuck();
      }
    } catch (fault) {
      proof.diagnostic(monkey.log.slice(-60).join("\n"));
      await tab.photograph(`monkey-${seed}`);
      throw fault;
    }
  });
}
