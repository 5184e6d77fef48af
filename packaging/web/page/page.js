// The browser services that the game calls. src/platform/web/mod.rs is the Rust side.

import * as game from "./game.js";
import { Computer } from "./computer.js";
import { Database, inWords } from "./database.js";
import { storedName } from "./files.js";
import { canvas, mirror } from "./mirror.js";
import { Speaker } from "./speaker.js";
import { followPlace } from "./steps.js";
import { guardSave } from "./transfer.js";

/** @import { Description } from "./mirror.js" */
/** @import { Updates } from "./updates.js" */

/**
 * The least time between updates of the screen reader's elements, in milliseconds, so that an
 * animation doesn't update them at every frame.
 */
const DESCRIBE_EVERY = 100;

/** A page on plain HTTP has only this older way to copy. Returns whether it worked. @param {string} text */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  // Safari copies only if something is selected.
  getSelection()?.selectAllChildren(/** @type {Element} */ (document.getElementById("mirror")));
  const hasCopied = document.execCommand("copy");
  getSelection()?.removeAllRanges();
  document.removeEventListener("copy", supply);
  return hasCopied;
}

export class Page {
  /** Where links lead. It keeps any `index.html`, which a host with no directory index needs. */
  address = location.origin + location.pathname;
  hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  database = new Database(storedName("records"), game.wake);
  #speaker = new Speaker();
  #computer;
  #updates;
  #isDescribing = false;
  #isAtRest = false;
  #lastLink = "";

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

  /** @template T @param {string} key @param {(name: string) => T} use */
  #stored(key, use) {
    try {
      return use(storedName(key));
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

  /** @param {string} name @param {boolean} follows */
  play(name, follows) {
    this.#speaker.play(name, follows);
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

  /** Where the clipboard is withheld, the link is shown in a box to copy by hand. @param {string} url */
  async copy(url) {
    // A link's screen copies it as it opens. A box would then cover the code, so it waits for a press.
    const isPressed = this.#lastLink === url;
    this.#lastLink = url;
    const isCopied = await (async () => navigator.clipboard.writeText(url))().then(() => true, () => copyByCommand(url));
    if (!isCopied && (!isPressed || prompt(loader.title, url) === null)) return;
    game.linkDelivered(url, false);
  }

  async paste() {
    const text = await (async () => navigator.clipboard.readText())().catch(() => prompt(loader.title));
    if (text !== null) game.paste(text);
  }

  drawn() {
    if (performance.getEntriesByName("drawn").length === 0) {
      performance.mark("drawn");
      loader.finish();
      setTimeout(() => {
        canvas.focus();
        this.#computer.warmUp();
        this.#speaker.warmUp();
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
    followPlace(description);
    const wasAtRest = this.#isAtRest;
    this.#isAtRest = description.depth === 0 && description.isSaving;
    this.#updates.setAtRest(this.#isAtRest);
    // This fails only where the browser forbids storage, and there is then no save to guard.
    if (this.#isAtRest && !wasAtRest) guardSave().catch(() => {});
  }
}
