// Downloads the game and starts it, or says why it can't.

import init, * as game from "./game.js";
import { listen } from "./input.js";
import { NOT_LOADED, giveUp, progress } from "./loading.js";
import { Page } from "./page.js";
import { Updates } from "./updates.js";

/** Downloads the game's module, decompressing and compiling it as it arrives. */
async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ bytes, next) {
      progress.value += bytes.length;
      next.enqueue(bytes);
    },
  });
  const module = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(module, { headers: { "Content-Type": "application/wasm" } }));
}

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function start() {
  if (typeof WebAssembly !== "object") return giveUp("This game needs WebAssembly, which this browser lacks or has turned off.");
  if (typeof DecompressionStream !== "function") return giveUp("This game needs a newer browser.");
  const downloading = download().catch(() => undefined);
  if (!hasWebGl()) return giveUp("This game needs WebGL 2, which this browser lacks or has turned off.");
  const module = await downloading;
  if (!module) return giveUp(NOT_LOADED);
  await init({ module_or_path: module });
  performance.mark("compiled");

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) giveUp("The game has stopped. Load the page again to go on.");
  });
  const page = new Page(module, new Updates());
  await page.database.refresh();
  try {
    game.play(page);
  } catch (thrown) {
    // winit throws this exception on purpose, to hand control back to the browser.
    if (!String(thrown).includes("control flow")) return giveUp(`The game could not start: ${thrown}`);
  }
  listen();
}

await start();
