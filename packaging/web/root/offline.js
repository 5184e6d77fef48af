// The service worker. It caches one complete version of the game, and serves only that.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const VERSION = "@VERSION@";
const FILES = ["game.webmanifest", ..."@FILES@".split(" ").map((file) => `${VERSION}/${file}`)];
// Cache names start with the scope, because one host may serve several brands at different paths.
const PREFIX = `${worker.registration.scope} `;

async function download() {
  // Every host has this address, though some redirect it.
  const page = await (await fetch("index.html", { cache: "reload" })).text();
  if (!page.includes(VERSION)) throw new Error("the host has another version's page");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES);
  // The response is a new one, because a browser refuses to open a page from one that was redirected.
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: PREFIX + VERSION, ignoreVary: true })) ?? fetch(request);
}

/**
 * Activates this version if at most one page is open. An idle page asks for this, but any other
 * page may be in mid-round.
 */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => `${page.url.split(/[?#]/)[0]}/`.startsWith(worker.registration.scope)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
