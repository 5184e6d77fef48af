// What the game asks of the browser. src/platform/web/mod.rs has the other side.

import * as game from "./game.js";
import { Computer } from "./computer.js";
import { showTheGame } from "./loading.js";
import { canvas, mirror } from "./mirror.js";
import { Speaker } from "./speaker.js";
import { followDepth } from "./steps.js";

/** @import { Description } from "./mirror.js" */
/** @import { Updates } from "./updates.js" */

/** A save is at most 4 MiB. One byte more is enough to tell that a file is not. */
const MOST_READ = 4 * 1024 * 1024 + 1;
/** In milliseconds, so that an animation is not described at each frame. */
const DESCRIBE_EVERY = 100;

export class Page {
  address = new URL(".", location.href).href;
  hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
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
    // The game learns whether it is saving only when it is woken.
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
      throw /** @type {Error} */ (error).name === "QuotaExceededError" ? "The browser's storage is full." : "The browser forbids it.";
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
  send(url) {
    // To close the share sheet is no failure.
    if (this.hasShareSheet) navigator.share({ url }).catch(() => {});
    else this.#copy(url);
  }

  /** Where the clipboard is withheld, as it is on plain HTTP, a box does the job. @param {string} url */
  async #copy(url) {
    try {
      await navigator.clipboard.writeText(url);
      game.copied();
    } catch {
      prompt(document.title, url);
    }
  }

  async paste() {
    const text = await (async () => navigator.clipboard.readText())().catch(() => prompt(document.title));
    if (text !== null) game.openLink(text);
  }

  /** @param {string} name @param {string} text */
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  pickFile() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", () => {
      // Unlike `file.text()`, this reads UTF-16 too, which Notepad may have saved.
      const reader = new FileReader();
      reader.addEventListener("loadend", () => game.importSave(String(reader.result ?? "")));
      if (picker.files?.[0]) reader.readAsText(picker.files[0].slice(0, MOST_READ));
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
