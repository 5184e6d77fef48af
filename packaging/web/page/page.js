// The browser services that the game calls. src/platform/web/mod.rs is the Rust side.

import * as game from "./game.js";
import { Computer } from "./computer.js";
import { Database, inWords } from "./database.js";
import { showTheGame } from "./loading.js";
import { canvas, mirror } from "./mirror.js";
import { Speaker } from "./speaker.js";
import { followDepth } from "./steps.js";

/** @import { Description } from "./mirror.js" */
/** @import { Updates } from "./updates.js" */

/**
 * The least time between updates of the screen reader's elements, in milliseconds, so that an
 * animation doesn't update them at every frame.
 */
const DESCRIBE_EVERY = 100;

export class Page {
  address = new URL(".", location.href).href;
  hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  database = new Database(new URL("records", this.address).pathname, game.wake);
  #speaker = new Speaker();
  #computer;
  #updates;
  #isDescribing = false;

  /** @param {WebAssembly.Module} module @param {Updates} updates */
  constructor(module, updates) {
    this.#computer = new Computer(module, game.wake);
    this.#updates = updates;
  }

  /** @param {string} key */
  read(key) {
    return this.#stored(key, (name) => localStorage.getItem(name));
  }

  /** @param {string} key @param {string} [text] */
  write(key, text) {
    // Wake the game afterwards, since it checks whether saving works only when it is woken.
    queueMicrotask(game.wake);
    this.#stored(key, (name) => (text === undefined ? localStorage.removeItem(name) : localStorage.setItem(name, text)));
  }

  /**
   * One host may serve several brands, so each path has its own keys.
   * @template T @param {string} key @param {(name: string) => T} use
   */
  #stored(key, use) {
    try {
      return use(new URL(key, this.address).pathname);
    } catch (error) {
      throw inWords(error);
    }
  }

  /** @param {string} [question] */
  think(question) {
    this.#computer.think(question);
  }

  takeAnswer() {
    return this.#computer.takeAnswer();
  }

  /** @param {string} name @param {Uint8Array} wav @param {boolean} follows */
  play(name, wav, follows) {
    this.#speaker.play(name, wav, follows);
  }

  hush() {
    this.#speaker.hush();
  }

  /** @param {string} url */
  async send(url) {
    if (!this.hasShareSheet) return this.copy(url);
    try {
      await navigator.share({ url });
      game.linkDelivered(url, true);
    } catch (error) {
      // If the user has closed the sheet, the link stays unsent. If the browser refused it, copy instead.
      if (/** @type {Error} */ (error).name !== "AbortError") await this.copy(url);
    }
  }

  /** Where the clipboard is withheld, as it is on plain HTTP, the link is shown in a box to copy by hand. @param {string} url */
  async copy(url) {
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      if (prompt(document.title, url) === null) return;
    }
    game.linkDelivered(url, false);
  }

  async paste() {
    const text = await (async () => navigator.clipboard.readText())().catch(() => prompt(document.title));
    if (text !== null) game.openLink(text);
  }

  /** @param {string} name @param {Uint8Array} text */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text.slice()], { type: "application/jsonl" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  pickFile() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      if (!file) return;
      if (file.size > game.largestImport()) return game.importSave();
      game.importSave(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))));
    });
    picker.click();
  }

  drawn() {
    if (performance.getEntriesByName("drawn").length === 0) {
      performance.mark("drawn");
      showTheGame();
      setTimeout(() => {
        canvas.focus();
        this.#computer.warmUp();
      });
    }
    if (!this.#isDescribing) setTimeout(() => this.#describe(), DESCRIBE_EVERY);
    this.#isDescribing = true;
  }

  #describe() {
    this.#isDescribing = false;
    /** @type {Description} */
    const description = JSON.parse(game.describe() ?? "");
    mirror(description, game.activate);
    followDepth(description.depth);
    this.#updates.setAtRest(description.depth === 0 && description.isSaving);
  }
}
