// Downloads the game and starts it, or says why it can't.

import init, * as game from "./game.js";
import { listen } from "./input.js";
import { Page } from "./page.js";
import { Updates } from "./updates.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const progress = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));

/** @param {string} problem */
function giveUp(problem) {
  /** @type {HTMLElement} */ (loading.querySelector("p")).textContent = problem;
  progress.hidden = true;
  loading.hidden = false;
}

/** It is unpacked and compiled as it arrives. */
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
  if (!module) return giveUp("The game could not be loaded. Check the connection, and load the page again.");
  await init({ module_or_path: module });
  performance.mark("compiled");

  const page = new Page(module, new Updates());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) giveUp("The game has stopped. Load the page again to go on.");
  });
  try {
    game.play(page);
  } catch (thrown) {
    // This is how the window library hands control back to the browser.
    if (!String(thrown).includes("control flow")) return giveUp(`The game could not start: ${thrown}`);
  }
  listen(page);
}

await start();
