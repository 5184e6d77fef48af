// Unpacks the game as it arrives, and starts it.

import { XzReadableStream } from "xz-decompress";
import init, * as game from "./game.js";
import { fetchCatalog } from "./catalog.js";
import { listen } from "./input.js";
import { Page } from "./page.js";
import { awaitInstaller } from "./transfer.js";
import { Updates } from "./updates.js";

async function compile() {
  const response = await loader.download;
  if (!response?.ok || !response.body) throw new Error("game.bin did not come");
  let arrived = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ bytes, next) {
      loader.advance((arrived += bytes.length));
      next.enqueue(bytes);
    },
  });
  const module = new XzReadableStream(response.body.pipeThrough(counter));
  return WebAssembly.compileStreaming(new Response(module, { headers: { "Content-Type": "application/wasm" } }));
}

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function start() {
  if (!hasWebGl()) return loader.giveUpWithout("WebGL 2");
  awaitInstaller();
  const [module] = await Promise.all([compile(), fetchCatalog(loader.language)]);
  await init({ module_or_path: module });
  performance.mark("compiled");

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) loader.giveUp(loader.say("The game has stopped."));
  });
  const page = new Page(module, new Updates());
  await page.database.refresh();
  try {
    game.play(page);
  } catch (thrown) {
    // winit throws this exception on purpose, to hand control back to the browser.
    if (!String(thrown).includes("control flow")) return loader.giveUp(`${loader.say("The game has stopped.")} ${thrown}`);
  }
  listen();
}

start().catch((error) => {
  console.error(error);
  loader.giveUp();
});
