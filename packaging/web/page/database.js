// Keeps the save's text in IndexedDB as a list of pieces, one for each write. src/store/browser.rs
// is the Rust side.

const PIECES = "pieces";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

/** @param {unknown} error */
export function inWords(error) {
  const isFull = /** @type {Error | null} */ (error)?.name === "QuotaExceededError";
  return isFull ? loader.say("The browser's storage is full.") : loader.say("The browser forbids it.");
}

export class Database {
  #name;
  #wake;
  #otherTabs;
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** The keys of the pieces that the game has been given or has written. @type {IDBValidKey[] | undefined} */
  #known;
  /** What the game has yet to take: the stored text, or why there is none. @type {{ keys: IDBValidKey[], text: Uint8Array } | string | undefined} */
  #found;
  /** Empty if the last write succeeded. @type {string | undefined} */
  #outcome;
  /** Reads and writes are queued, so that none sees another half done. */
  #queue = Promise.resolve();

  /** @param {string} name @param {() => void} wake */
  constructor(name, wake) {
    this.#name = name;
    this.#wake = wake;
    this.#otherTabs = new BroadcastChannel(name);
    this.#otherTabs.addEventListener("message", () => this.refresh());
    // A tab that was frozen in the background has missed those messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
  }

  /** Wakes the game if the stored text has changed. */
  refresh() {
    return (this.#queue = this.#queue.then(() => this.#read()).then(() => void (this.#found && this.#wake())));
  }

  takeText() {
    const found = this.#found;
    this.#found = undefined;
    if (typeof found === "string") throw found;
    this.#known = found?.keys ?? this.#known;
    return found?.text;
  }

  /** @param {Uint8Array} text @param {boolean} replaces */
  write(text, replaces) {
    // Copy the bytes: `text` is a view of WebAssembly memory, which may move.
    const piece = text.slice();
    this.#queue = this.#queue.then(async () => {
      const outcome = await this.#add(piece, replaces).then(() => "", inWords);
      await this.#read();
      this.#outcome = outcome;
      this.#wake();
    });
  }

  takeOutcome() {
    const outcome = this.#outcome;
    this.#outcome = undefined;
    return outcome;
  }

  /** @param {Uint8Array} piece @param {boolean} replaces */
  async #add(piece, replaces) {
    const pieces = await this.#open("readwrite");
    const finished = new Promise((resolve, reject) => {
      pieces.transaction.addEventListener("complete", resolve);
      pieces.transaction.addEventListener("abort", () => reject(pieces.transaction.error));
    });
    // The new piece goes in first: if that throws, nothing has been deleted.
    const added = pieces.add(piece);
    const known = this.#known ?? [];
    if (replaces) for (const key of known) pieces.delete(key);
    await finished;
    this.#known = [...(replaces ? [] : known), added.result];
    this.#otherTabs.postMessage(null);
  }

  async #read() {
    try {
      const pieces = await this.#open("readonly");
      const keys = await resultOf(pieces.getAllKeys());
      if (keys.join() === this.#known?.join()) return void (this.#found = undefined);
      const text = await new Blob(await resultOf(pieces.getAll())).arrayBuffer();
      this.#found = { keys, text: new Uint8Array(text) };
    } catch (error) {
      this.#found = inWords(error);
      this.#known = undefined;
    }
  }

  /** @param {IDBTransactionMode} mode */
  async #open(mode) {
    this.#connection ??= await this.#connect();
    return this.#connection.transaction(PIECES, mode, { durability: "strict" }).objectStore(PIECES);
  }

  async #connect() {
    const request = indexedDB.open(this.#name);
    request.addEventListener("upgradeneeded", () => request.result.createObjectStore(PIECES, { autoIncrement: true }));
    const connection = await resultOf(request);
    // These events mean that the user has cleared the site's data. A new database numbers its keys
    // from the start again.
    const forget = () => {
      connection.close();
      this.#connection = this.#known = undefined;
    };
    connection.addEventListener("close", forget);
    connection.addEventListener("versionchange", forget);
    return connection;
  }
}
