// Measures the size and speed of the shipped build. A quick build is far larger and slower.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PLAIN_PHONE, profile } from "./browser.js";
import { address, desktop, isQuickBuild, site } from "./host.js";

const onlyShipped = { skip: isQuickBuild && "this is a quick build" };

test("the download is at most 2.5 MB gzipped", onlyShipped, () => {
  const files = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile() && !/notices|sbom|\.br$/.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  console.log(`${bytes} bytes`);
  assert.ok(bytes <= 2_500_000);
});

test("a first visit on a slow line is timed", onlyShipped, async (proof) => {
  const context = await profile(proof, { ...PLAIN_PHONE, locale: "de" });
  await context.addInitScript(() => {
    const watch = () => {
      const hasBegun = document.querySelector("#loading img")?.naturalWidth > 0 && document.querySelector("progress")?.value > 0;
      if (hasBegun) performance.mark("progress");
      else requestAnimationFrame(watch);
    };
    watch();
  });
  const page = await context.newPage();
  const line = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
  await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", line);
  await page.goto(address);
  await page.waitForFunction(() => performance.getEntriesByName("drawn").length > 0, null, { polling: 500 });
  const marks = await page.evaluate(() => performance.getEntriesByType("mark").map(({ name, startTime }) => [name, Math.round(startTime)]));
  console.log(marks.map(([name, time]) => `${name} at ${time} ms`).join(", "));
  assert.deepEqual(marks.map(([name]) => name), ["progress", "compiled", "drawn"]);
});

test("the worker's Master plays as the desktop's does, and both are timed", onlyShipped, async (proof) => {
  const context = await profile(proof);
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.moves = [];
    Worker.prototype.postMessage = function (question) {
      const seed = /"Move".*"seed":(\d+)/.exec(question)?.[1];
      if (!seed) return postMessage.call(this, question);
      window.ask = async () => {
        const asked = performance.now();
        postMessage.call(this, question);
        const { data } = await new Promise((resolve) => this.addEventListener("message", resolve, { once: true }));
        return { seed, time: performance.now() - asked, cell: JSON.parse(data)[1].Move };
      };
      ask().then((move) => moves.push(move));
    };
  });
  const tab = await context.open();
  await tab.press("game-ultimate", "choose-level", "level-perfect", "start", "cancel");
  const [played, times] = [[], { playing: 0, resting: 0, desktop: 0 }];
  const written = ({ row, column }) => "abcdefghi"[column] + (row + 1);
  for (let [turn, last] = [0, { row: 4, column: 4 }]; turn < 8; turn++) {
    const board = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => ({ row: (last.row % 3) * 3 + row, column: (last.column % 3) * 3 + column })));
    const { row, column } = board.filter((cell) => !played.includes(written(cell))).at(-1 - (turn % 5));
    played.push(written({ row, column }));
    // Click without moving the pointer, so that the page draws less. With no GPU, drawing competes
    // with the worker for a core.
    await tab.page.locator(`#cell-${row + 1}-${column + 1}`).dispatchEvent("click");
    const { seed, time, cell } = await (await tab.page.waitForFunction((at) => moves[at], turn)).jsonValue();
    await tab.settle(2000);
    // The desktop's command draws nothing as it thinks, so the worker is also timed with the page at rest.
    times.resting += (await tab.page.evaluate(() => ask())).time;
    times.playing += time;
    const started = performance.now();
    const reply = execFileSync(desktop, ["move", "--variant", "ultimate", "--seed", seed, ...played]).toString().trim();
    times.desktop += performance.now() - started;
    assert.equal(written(cell), reply);
    played.push(reply);
    last = cell;
    if (await tab.page.locator('[id^="small-board-"]').count()) break;
  }
  console.log(`${played.length / 2} moves:`, Object.entries(times).map(([what, time]) => `${what} ${Math.round(time)} ms`).join(", "));
});
