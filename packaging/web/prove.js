// Plays target/dist/web in headless Chromium, from a sub-path. Run it through packaging/web/prove.
// Its arguments are that folder, one for pictures, and a desktop build to play against.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test, after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const [site, work, desktop] = process.argv.slice(2);
const version = readdirSync(site).find((name) => /^[0-9a-f]{12}$/.test(name));
const PATH = "/games/three/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** For this long a new screen or result ignores a second press. */
const PAUSE = 500;

/** The host can go down, and can serve the same files as another version. */
const host = { isUp: true, version };
const server = createServer((request, response) => {
  if (!host.isUp) return request.socket.destroy();
  try {
    const file = new URL(request.url, address).pathname.replace(PATH, "").replace(`${host.version}/`, `${version}/`) || "index.html";
    const bytes = readFileSync(join(site, file));
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.end(file.includes("/") ? bytes : bytes.toString().replaceAll(version, host.version));
  } catch {
    response.writeHead(404).end();
  }
}).listen(0, "127.0.0.1");
await once(server, "listening");
const address = `http://127.0.0.1:${server.address().port}${PATH}`;

const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
const faults = [];
after(async () => {
  await browser.close();
  server.close();
  assert.deepEqual(faults, []);
});

/** A browser profile of its own, which is closed when the test ends. */
async function profile(proof, options = { viewport: { width: 480, height: 720 } }) {
  const context = await browser.newContext({ locale: "en", permissions: ["clipboard-read", "clipboard-write"], ...options });
  // With it, Chromium reports the wrong size under an emulated pixel ratio.
  await context.addInitScript("delete ResizeObserverEntry.prototype.devicePixelContentBoxSize");
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(address) || faults.push(request.url()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  proof.after(() => context.close());
  return Object.assign(context, { open: (url) => Tab.open(context, url, options.hasTouch) });
}

class Tab {
  static async open(context, url = address, byTouch) {
    const tab = Object.assign(new Tab(), { page: await context.newPage(), byTouch });
    await tab.page.goto(url);
    await tab.shows("announcer");
    return tab;
  }

  shows = (id, state = "attached") => this.page.locator(`#${id}`).waitFor({ state });
  says = (id, words) => this.page.locator(`#${id}`, { hasText: words }).waitFor({ state: "attached" });
  has = async (id) => (await this.page.locator(`#${id}`).count()) > 0;
  labelled = (id, words) => this.page.locator(`#${id}[aria-label*="${words}"]`).waitFor({ state: "attached" });
  save = () => this.page.evaluate((key) => localStorage.getItem(key), `${PATH}state.toml`);
  focus = () => this.page.locator("canvas").getAttribute("aria-activedescendant");

  /** Touches the canvas where each control is drawn. */
  async press(...ids) {
    for (const id of ids) {
      await this.shows(id);
      await sleep(PAUSE);
      const { x, y, width, height } = await this.page.locator(`#${id}`).boundingBox();
      await (this.byTouch ? this.page.touchscreen.tap(x + width / 2, y + height / 2) : this.page.mouse.click(x + width / 2, y + height / 2));
      await sleep(PAUSE);
    }
  }

  /** The digits 1 to 9, by rows. */
  async play(digits) {
    for (const digit of digits) {
      const id = `cell-${Math.ceil(digit / 3)}-${((digit - 1) % 3) + 1}`;
      await this.press(id);
      await this.page.locator(`#${id}:not([aria-label*="empty"])`).waitFor({ state: "attached" });
    }
  }

  async name(id, name) {
    await this.press(id);
    await this.page.keyboard.insertText(name);
    await this.says(id, name);
  }

  async winAsAda() {
    await this.press("mode-two-players");
    await this.name("name-1", "Ada");
    await this.press("start");
    await this.play("14253");
    await this.says("headline", "Ada wins!");
  }

  async link() {
    await this.press("share");
    await this.shows("qr-code");
    return this.page.locator("#qr-code").getAttribute("aria-description");
  }

  async photograph(name) {
    await sleep(PAUSE);
    await this.page.screenshot({ path: join(work, `${name}.png`) });
    return join(work, `${name}.png`);
  }
}

test("the download is at most 2.5 MB gzipped", () => {
  const files = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile() && !/notices|sbom/.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  console.log(`${bytes} bytes`);
  assert.ok(bytes <= 2_500_000);
});

test("a phone plays by touch, types a name, turns, reloads and shares a code", async (proof) => {
  const tab = await (await profile(proof, PHONE)).open();
  console.log(await tab.page.evaluate(() => performance.getEntriesByType("mark").map((it) => `${it.name} at ${Math.round(it.startTime)} ms`).join(", ")));
  assert.equal(await tab.has("exit"), false);
  assert.equal(await tab.page.locator("canvas").evaluate((canvas) => canvas.width), 780);
  await tab.press("mode-two-players");
  await tab.name("name-1", "Adax");
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "INPUT");
  await tab.page.evaluate(() => document.activeElement.dispatchEvent(new InputEvent("beforeinput", { inputType: "deleteContentBackward", bubbles: true })));
  await tab.says("name-1", /^Ada$/);
  await tab.photograph("phone-dashboard");
  await tab.press("start");
  await tab.play("14");

  await tab.page.reload();
  await tab.press("continue");
  await tab.page.setViewportSize({ width: 720, height: 390 });
  await tab.play("25");
  await tab.photograph("phone-sideways");
  await tab.page.setViewportSize(PHONE.viewport);
  await tab.play("3");
  await tab.says("headline", "Ada wins!");
  await tab.photograph("phone-win");

  await tab.press("review");
  const link = await tab.link();
  assert.equal(execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", await tab.photograph("phone-share")]).toString().trim(), link);
  const friend = await (await profile(proof)).open(link);
  await friend.says("page-title", "Review");
  await friend.shows("move-5");
  await friend.photograph("review");
});

test("the computer plays and hints from its worker, with sound, and Back goes back", async (proof) => {
  const context = await profile(proof);
  await context.addInitScript("{ const { start } = AudioBufferSourceNode.prototype; window.sounds = 0; AudioBufferSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); }; }");
  const tab = await context.open();
  await tab.press("game-ultimate", "choose-level", "level-perfect", "start", "cancel", "cell-5-5");
  await tab.says("announcer", "Computer played");
  await tab.press("hint");
  await tab.page.locator('[aria-label*="hint"]').waitFor({ state: "attached" });
  await tab.photograph("ultimate");
  assert.equal(tab.page.workers().length, 1);
  assert.ok((await tab.page.evaluate("sounds")) >= 2);

  await tab.page.goBack();
  await tab.press("learn", "puzzles");
  await tab.shows("cell-1-1");
  const entries = await tab.page.evaluate("history.length");
  await tab.page.goBack();
  await tab.shows("puzzles");
  await sleep(PAUSE);
  assert.deepEqual(await tab.page.evaluate("[history.state, history.length]"), [1, entries]);
  await tab.page.goBack();
  await tab.press("settings", "theme-meadow", "language-uk");
  await tab.page.locator('html[lang="uk"]').waitFor();
  await tab.photograph("settings");
});

test("keys and a screen reader play it, and Tab leaves it", async (proof) => {
  const tab = await (await profile(proof)).open();
  await tab.page.getByRole("radio", { name: "Two players" }).dispatchEvent("click");
  await tab.page.getByRole("radio", { name: "Two players", checked: true }).waitFor({ state: "attached" });
  for (const key of ["Enter", "ArrowRight", "Enter"]) {
    await tab.page.keyboard.press(key);
    await sleep(PAUSE);
  }
  await tab.says("announcer", "played X in row 1, column 2");
  assert.equal(await tab.focus(), "cell-1-2");
  await tab.page.getByRole("button", { name: "Row 2, column 2, empty" }).dispatchEvent("click");
  await tab.labelled("cell-2-2", ", O");

  const stops = [];
  while ((await tab.page.evaluate(() => document.activeElement !== document.body)) && stops.length < 20) {
    await tab.page.keyboard.press("Tab");
    await sleep(PAUSE);
    stops.push(await tab.focus());
  }
  assert.deepEqual(stops.slice(0, -1), ["undo", "hint"]);
});

test("two tabs lose nothing, and a save moves by file", async (proof) => {
  const context = await profile(proof);
  const [one, other] = [await context.open(), await context.open()];
  await one.page.bringToFront();
  await one.winAsAda();
  await other.page.bringToFront();
  await other.press("start");
  await other.play("5");
  await one.page.bringToFront();
  await one.press("play-again");
  await one.play("14253");
  await one.says("score-1", "2");
  assert.match(await one.save(), /^3x3x3 \d+ 2 0 0/m);
  assert.match(await one.save(), /mode = "against-computer"/);

  const download = one.page.waitForEvent("download");
  await one.press("menu", "settings", "export");
  await (await download).saveAs(join(work, "state.toml"));
  writeFileSync(join(work, "other.txt"), "hello");
  const elsewhere = await (await profile(proof)).open();
  await elsewhere.press("settings");
  for (const [file, answer] of [["other.txt", "can't be imported"], ["state.toml", "was imported"]]) {
    const picker = elsewhere.page.waitForEvent("filechooser");
    await elsewhere.press("import");
    await (await picker).setFiles(join(work, file));
    await elsewhere.says("dialog-title", answer);
    await elsewhere.press("cancel");
  }
  assert.match(await elsewhere.save(), /^3x3x3 \d+ 2 0 0/m);
});

test("with storage full or forbidden it plays on, and with no WebGL or WebAssembly it says so", async (proof) => {
  for (const script of [
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
  ]) {
    const context = await profile(proof);
    await context.addInitScript(script);
    const tab = await context.open();
    await tab.press("mode-two-players");
    await tab.shows("not-saving");
    await tab.press("start");
    await tab.play("5");
  }
  for (const [script, lack] of [["HTMLCanvasElement.prototype.getContext = () => null", "WebGL"], ["delete window.WebAssembly", "WebAssembly"]]) {
    const page = await (await profile(proof)).newPage();
    await page.addInitScript(script);
    await page.goto(address);
    await page.getByText(`needs ${lack}`).waitFor();
  }
});

test("it can be installed, plays offline, and takes a new version only at rest", async (proof) => {
  const tab = await (await profile(proof)).open();
  const running = () => tab.page.evaluate(() => document.querySelector("script").src);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);

  host.isUp = false;
  proof.after(() => Object.assign(host, { isUp: true, version }));
  await tab.page.reload();
  await tab.press("start");
  await tab.play("5");
  await tab.says("announcer", "Computer played");

  Object.assign(host, { isUp: true, version: "0123456789ab" });
  await tab.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  while (!(await tab.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))) await sleep(PAUSE);
  await sleep(3 * PAUSE);
  assert.ok((await running()).includes(version) && (await tab.has("cell-2-2")));
  await tab.page.reload();
  await tab.page.locator(`script[src*="${host.version}"]`).waitFor({ state: "attached" });
  await tab.press("continue");
  await tab.labelled("cell-2-2", ", X");
});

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
  assert.equal(await ada.page.evaluate(() => navigator.clipboard.readText()), links[4]);
  await ada.page.keyboard.press("Control+V");
  await ada.says("dialog-title", "your own link");

  // As a chat program opens them: each in a new tab.
  for (const link of [links[4], `${links[4]}.`]) await (await his.open(link)).says("headline", "Ada wins!");
  const last = await his.open(links[2]);
  await last.says("dialog-title", "is old");
  assert.match(await ada.save(), /^3x3x3 link-42656e 1 0 0$/m);
  assert.match(await last.save(), /^3x3x3 link-416461 0 0 1$/m);
});

test("a browser plays a whole round by link with the desktop", async (proof) => {
  const run = (program, ...words) => execFileSync(program, words, { timeout: 30_000 }).toString().trim();
  const ada = await (await profile(proof)).open();
  await ada.press("mode-by-link", "start");
  await ada.play("1");
  const game = spawn(desktop, ["open", await ada.link(), "--lang", "en", "--data-dir", join(work, "desktop")], { stdio: "inherit" });
  proof.after(() => game.kill());
  run("xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", `${game.pid}`, "--name", ".", "windowfocus", "--sync", "sleep", "2");
  const keys = (...names) => run("xdotool", "key", "--delay", "1500", ...names, "sleep", "1");

  for (const [his, hers] of ["42", "53"]) {
    keys(his, "Return");
    const link = run("xclip", "-selection", "clipboard", "-out");
    assert.match(link, /^ttt1-/);
    await ada.page.evaluate((text) => navigator.clipboard.writeText(text), link);
    await ada.page.keyboard.press("Control+V");
    await ada.play(hers);
    execFileSync("xclip", ["-selection", "clipboard"], { input: await ada.link(), stdio: ["pipe", "ignore", "ignore"] });
    keys("ctrl+v");
  }
  assert.match(readFileSync(join(work, "desktop", "state.toml"), "utf8"), /^3x3x3 link- 0 0 1$/m);
  assert.match(await ada.save(), /^3x3x3 link- 1 0 0$/m);
});

test("the worker's Master plays as the desktop's does, and both are timed", async (proof) => {
  const context = await profile(proof);
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.moves = [];
    Worker.prototype.postMessage = function (question) {
      const seed = /"Move".*"seed":(\d+)/.exec(question)?.[1];
      if (!seed) return postMessage.call(this, question);
      window.ask = async () => {
        const asked = performance.now();
        postMessage.call(this, question);
        const { data } = await new Promise((resolve) => this.addEventListener("message", resolve, { once: true }));
        return { seed, time: performance.now() - asked, cell: JSON.parse(data)[1].Move };
      };
      ask().then((move) => moves.push(move));
    };
  });
  const tab = await context.open();
  await tab.press("game-ultimate", "choose-level", "level-perfect", "start", "cancel");
  const [played, times] = [[], { playing: 0, resting: 0, desktop: 0 }];
  const written = ({ row, column }) => "abcdefghi"[column] + (row + 1);
  for (let [turn, last] = [0, { row: 4, column: 4 }]; turn < 8; turn++) {
    const board = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => ({ row: (last.row % 3) * 3 + row, column: (last.column % 3) * 3 + column })));
    const { row, column } = board.filter((cell) => !played.includes(written(cell))).at(-1 - (turn % 5));
    played.push(written({ row, column }));
    // With no pointer the page draws less, which a machine with no GPU would do on the worker's core.
    await tab.page.locator(`#cell-${row + 1}-${column + 1}`).dispatchEvent("click");
    const { seed, time, cell } = await (await tab.page.waitForFunction((at) => moves[at], turn)).jsonValue();
    await sleep(4 * PAUSE);
    // The desktop's command draws nothing as it thinks, so the worker is also timed with the page at rest.
    times.resting += (await tab.page.evaluate(() => ask())).time;
    times.playing += time;
    const started = performance.now();
    const reply = execFileSync(desktop, ["move", "--variant", "ultimate", "--seed", seed, ...played]).toString().trim();
    times.desktop += performance.now() - started;
    assert.equal(written(cell), reply);
    played.push(reply);
    last = cell;
    if (await tab.page.locator('[id^="small-board-"]').count()) break;
  }
  console.log(`${played.length / 2} moves:`, Object.entries(times).map(([what, time]) => `${what} ${Math.round(time)} ms`).join(", "));
});
