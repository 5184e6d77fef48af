// Loading the game from hosts that differ, and what the page says when it can't.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, profile } from "./browser.js";
import { PATH, address, site, startHost, work } from "./host.js";
import { REVIEW } from "./samples.js";
import { until } from "./tab.js";

const [FOLDER, INDEX, BARE] = [PATH, `${PATH}index.html`, PATH.slice(0, -1)];
const HOSTS = {
  "has no directory index": { pageAt: INDEX },
  "redirects a folder to its index.html": { pageAt: INDEX, redirects: [FOLDER] },
  "redirects index.html to its folder": { pageAt: FOLDER, redirects: [INDEX] },
  "strips the trailing slash": { pageAt: BARE, redirects: [FOLDER, INDEX] },
};

for (const [habit, options] of Object.entries(HOSTS)) {
  test(`on a host that ${habit}, it loads, its links open, and it plays offline`, async (proof) => {
    const [host, context] = [await startHost(options), await profile(proof)];
    proof.after(host.close);
    const tab = await context.open(`${host.address}#${REVIEW}`);
    const link = await tab.link();
    assert.ok((await fetch(link)).ok, link);
    await until("the offline copy", () => tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations())[0]?.active?.state === "activated"));
    host.isUp = false;
    await tab.page.close();
    await (await context.open(link)).says("page-title", "Review");
  });
}

test("whatever goes wrong while loading, the page says so and offers to try again", async (proof) => {
  const missing = (response) => response.writeHead(404).end();
  const faults = [
    ["start.js", missing],
    ["en.json", missing],
    ["game.bin", missing],
    ["game.bin", (response) => response.end("<!doctype html>Please sign in to the Wi-Fi.")],
    ["game.bin", (response, bytes) => response.end(bytes.subarray(0, 50_000))],
    ["game.bin", (response, bytes) => response.write(bytes.subarray(0, 50_000), () => response.destroy())],
  ];
  const [host, context] = [await startHost(), await profile(proof)];
  proof.after(host.close);
  const page = await context.newPage();
  for (const [file, answer] of faults) {
    host.overrides = { [file]: answer };
    await page.goto(host.address);
    await page.getByText("could not be loaded").waitFor();
  }
  host.overrides = { "game.bin": (response, bytes) => response.write(bytes.subarray(0, 50_000)) };
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByText("Nothing has arrived").waitFor();
  assert.equal(await page.locator("progress").evaluate((bar) => bar.value), 50_000);
  await page.screenshot({ path: join(work, "stalled.png") });
  Object.assign(host, { overrides: {}, requests: [] });
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator("#loading").waitFor({ state: "hidden" });
  assert.deepEqual(host.requests.slice(0, 5).filter((name) => /\.(bin|json)$/.test(name)), ["game.bin", "en.json"]);
});

test("a browser that lacks something is told so, in its own language", async (proof) => {
  const lacks = [
    ["en", "HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL 2"],
    ["en", "delete Array.prototype.findLastIndex", "too old. The game needs at least Chrome 97"],
    ["en", "WebAssembly.validate = () => false", "too old. The game needs at least Chrome 97"],
    ["de-AT", "delete window.WebAssembly", "braucht WebAssembly"],
  ];
  for (const [locale, script, words] of lacks) {
    const page = await (await profile(proof, { ...DESKTOP, locale })).newPage();
    await page.addInitScript(script);
    await page.goto(address);
    await page.getByText(words).waitFor();
    assert.ok(await page.locator("button").isHidden());
  }
});

test("an installed game and a link in a chat have opaque pictures", () => {
  const [page, manifest] = ["index.html", "game.webmanifest"].map((name) => readFileSync(join(site, name), "utf8"));
  const maskable = JSON.parse(manifest).icons.find(({ purpose }) => purpose === "maskable").src;
  const [touch, chat] = [/"apple-touch-icon" href="(.*?)"/, /"og:image" content="(.*?)"/].map((tag) => tag.exec(page)[1]);
  const facts = (file) => execFileSync("identify", ["-format", "%w %[opaque]", join(site, file)]).toString().toLowerCase();
  assert.deepEqual([touch, maskable, chat].map(facts), ["180 true", "512 true", "512 true"]);
  assert.match(page, /"og:title" content="Tic-Tac-Toe"/);
});
