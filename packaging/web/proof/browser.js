// Headless Chromium, in which each test has profiles of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { address, origins } from "./host.js";
import { PATIENCE, Tab } from "./tab.js";

export const DESKTOP = { viewport: { width: 480, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** A phone with a quarter of the pixels to draw, for tests that don't depend on resolution. */
export const PLAIN_PHONE = { ...PHONE, deviceScaleFactor: 1 };

/** A name for loopback that a browser doesn't trust, so that a page there is like one on a home network. */
export const ON_WIFI = "wifi.test";

/** A script that counts the sounds that have been played, in `sounds`. */
export const COUNT_SOUNDS = "{ const { start } = AudioBufferSourceNode.prototype; window.sounds = 0; AudioBufferSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); }; }";

const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", `--host-resolver-rules=MAP ${ON_WIFI} 127.0.0.1`] });
after(() => browser.close());

/** A browser profile that is closed when the test ends. An uncaught error, or a request to another host, fails the test. */
export async function profile(proof, options = DESKTOP) {
  const context = await browser.newContext({ locale: "en", permissions: ["clipboard-read", "clipboard-write"], ...options });
  context.setDefaultTimeout(PATIENCE);
  // With this property present, Chromium reports the wrong size under an emulated pixel ratio.
  await context.addInitScript("delete ResizeObserverEntry.prototype.devicePixelContentBoxSize");
  // Only the tests of that offer get the question about keeping the save safe.
  await context.addInitScript("if (navigator.storage) navigator.storage.persist = async () => true");
  const faults = [];
  context.on("request", (request) => /^(blob|data):/.test(request.url()) || origins.has(new URL(request.url()).origin.replace(ON_WIFI, "127.0.0.1")) || faults.push(request.url()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (line) => line.text().includes("panicked") && proof.diagnostic(line.text()));
  proof.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return Object.assign(context, { faults, open: (url = address) => Tab.open(context, url, options.hasTouch) });
}
