// Runs the computer's searches in a web worker, so that the page never stalls.

import { addressOf } from "./files.js";

/** A busy worker can't be cancelled by message, so it gets this many milliseconds to finish and is then terminated. */
const PATIENCE = 100;

export class Computer {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} */
  #waiting;
  /** @type {string | undefined} */
  #answer;
  #isBusy = false;
  #patience = 0;
  #module;
  #wake;

  /** @param {WebAssembly.Module} module @param {() => void} wake */
  constructor(module, wake) {
    this.#module = module;
    this.#wake = wake;
  }

  /** Starts the worker early, so that its script is fetched while the server is still reachable. */
  warmUp() {
    this.#worker ??= this.#start();
  }

  /** Abandons the last question, and starts on this one if there is one. @param {string} [question] */
  think(question) {
    this.#waiting = question;
    if (!this.#isBusy) return this.#takeUpNext();
    this.#patience ||= setTimeout(() => {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#takeUpNext();
    }, PATIENCE);
  }

  takeAnswer() {
    const answer = this.#answer;
    this.#answer = undefined;
    return answer;
  }

  #takeUpNext() {
    clearTimeout(this.#patience);
    this.#patience = 0;
    this.#isBusy = this.#waiting !== undefined;
    if (this.#isBusy) (this.#worker ??= this.#start()).postMessage(this.#waiting);
    this.#waiting = undefined;
  }

  #start() {
    const worker = new Worker(addressOf("worker.js"));
    worker.postMessage(this.#module);
    worker.addEventListener("error", () => loader.giveUp());
    worker.addEventListener("message", ({ data }) => {
      if (worker !== this.#worker) return;
      this.#answer = data;
      this.#takeUpNext();
      this.#wake();
    });
    return worker;
  }
}
