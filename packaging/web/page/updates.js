// Caches the game for playing offline, and switches to a new version when the player would not
// notice.

/**
 * The retry interval, in milliseconds. A new version refuses to take over while another page is
 * open, and is then asked again.
 */
const OFFER_AGAIN = 2000;

export class Updates {
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #isAtRest = false;
  #isStarted = false;
  #isInUse = false;
  #nextOffer = 0;

  /** At rest is on the dashboard, with all saved. @param {boolean} isAtRest */
  setAtRest(isAtRest) {
    this.#isAtRest = isAtRest;
    // Register the service worker only now, so as not to slow the first start. If that fails, the
    // game still plays online.
    if (!this.#isStarted) this.#start().catch(() => {});
    this.#isStarted = true;
    this.#offer();
  }

  async #start() {
    for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (this.#isInUse = true), { capture: true });
    let hasAVersion = navigator.serviceWorker.controller !== null;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      if (hasAVersion) location.reload();
      hasAVersion = true;
    });
    const registration = await navigator.serviceWorker.register("offline.js");
    const follow = () => registration.installing?.addEventListener("statechange", () => this.#offer());
    registration.addEventListener("updatefound", follow);
    follow();
    document.addEventListener("visibilitychange", () => {
      registration.update().catch(() => {});
      this.#offer();
    });
    this.#registration = registration;
    this.#offer();
  }

  /**
   * Asks a waiting version to take over, and retries, because no event says when another page has
   * closed. After a reload, that other page can be this tab's previous one.
   */
  #offer() {
    clearTimeout(this.#nextOffer);
    const waiting = this.#registration?.waiting;
    if (!waiting || !this.#isAtRest || (this.#isInUse && !document.hidden)) return;
    waiting.postMessage("take over");
    this.#nextOffer = setTimeout(() => this.#offer(), OFFER_AGAIN);
  }
}
