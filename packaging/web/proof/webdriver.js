// Drives Chromium, Firefox and WebKit in real windows, through the WebDriver protocol that they share.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listen, work } from "./host.js";
import { until } from "./tab.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const shell = (command) => execFileSync("sh", ["-c", command]).toString().trim();

export const ENGINES = {
  Chromium: () => ({
    driver: "chromedriver",
    capabilities: { "goog:chromeOptions": { binary: shell("command -v chromium"), args: ["--no-sandbox", "--enable-unsafe-swiftshader"] } },
  }),
  Firefox: () => ({
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: shell("readlink -f $(command -v firefox-esr)"), prefs: { "webgl.force-enabled": true } } },
  }),
  WebKit: () => ({
    driver: "WebKitWebDriver",
    capabilities: { "webkitgtk:browserOptions": { binary: shell("ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1"), args: ["--automation"] } },
  }),
};

async function freePort() {
  const server = createServer();
  const { port } = new URL(await listen(server));
  await once(server.close(), "close");
  return port;
}

/** One browser window. It finds the game's controls as `Tab` does. */
export class Window {
  static async open(proof, engine) {
    const [{ driver, capabilities }, port] = [ENGINES[engine](), await freePort()];
    const process = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    const window = Object.assign(new Window(), { engine, session: `http://127.0.0.1:${port}` });
    proof.after(() => window.call("DELETE", "").finally(() => process.kill()));
    await until(`${driver} to start`, () => window.call("GET", "/status").catch(() => false));
    const { sessionId } = await window.call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    window.session += `/session/${sessionId}`;
    await window.call("POST", "/window/rect", { x: 0, y: 0, width: 560, height: 820 });
    return window;
  }

  async call(method, path, body = method === "POST" ? {} : undefined) {
    const response = await fetch(this.session + path, { method, headers: { "Content-Type": "application/json" }, ...(body && { body: JSON.stringify(body) }) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  run = (script, ...args) => this.call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  go = (url) => this.call("POST", "/url", { url });
  back = () => this.run(() => history.back());
  reload = () => this.call("POST", "/refresh");

  /** Waits for a control whose text, label or description has `words`, and returns its description. */
  async says(id, words = "") {
    const look = () => this.run((it) => {
      const element = document.getElementById(it);
      return element && [element.textContent, element.getAttribute("aria-label"), element.getAttribute("aria-description")];
    }, id).then((texts) => texts?.join(" ").includes(words) && texts);
    const [, , description] = await until(`${id} to say "${words}" in ${this.engine}`, look);
    // A new screen ignores presses for a moment.
    await sleep(600);
    return description;
  }

  async press(...ids) {
    for (const id of ids) {
      await this.says(id);
      const { x, y, width, height } = await this.run((it) => document.getElementById(it).getBoundingClientRect().toJSON(), id);
      const move = { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      await this.#act({ type: "pointer", id: "mouse", actions: [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }] });
      await sleep(300);
    }
  }

  async name(id, name) {
    await this.press(id);
    await until("the field to have the focus", () => this.run(() => document.activeElement.tagName === "INPUT"));
    await this.type(name);
    await this.says(id, name);
  }

  type(text) {
    return this.#act({ type: "key", id: "keyboard", actions: [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]) });
  }

  /** Gives a file to the page's file input, as its picker would. */
  async choose(path) {
    const input = await this.call("POST", "/element", { using: "css selector", value: "#file-picker" });
    await this.call("POST", `/element/${input[ELEMENT]}/value`, { text: path });
  }

  async photograph(name) {
    writeFileSync(join(work, `${this.engine}-${name}.png`), await this.call("GET", "/screenshot"), "base64");
  }

  #act(source) {
    return this.call("POST", "/actions", { actions: [source] });
  }
}
