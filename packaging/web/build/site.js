// Bundles the page's scripts, and puts the site together.
//
// Usage: node site.js DESIGN BINDINGS FILES SITE
// FILES holds the module and the icons, and becomes the site's folder of this version.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { pagesWords, readCatalogs } from "./catalogs.js";

/** page/loader.js names the same versions to a browser that is older. */
const OLDEST_BROWSERS = ["chrome97", "edge97", "firefox104", "safari16"];

const [design, bindings, files, site] = process.argv.slice(2);
const web = fileURLToPath(new URL("..", import.meta.url));
const brand = (/** @type {string[]} */ ...words) => execFileSync(join(web, "../brand"), words, { encoding: "utf8" });
const pathsIn = (/** @type {string} */ folder) => readdirSync(folder).sort().map((name) => join(folder, name));
const hashOf = (/** @type {(string | Buffer)[]} */ ...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256"));

const catalogs = Object.entries(readCatalogs(design));
for (const [code, catalog] of catalogs) writeFileSync(join(files, `${code}.json`), JSON.stringify(catalog));
const sounds = pathsIn(join(design, "ui/assets/sounds")).filter((path) => path.endsWith(".wav"));
for (const path of sounds) copyFileSync(path, join(files, basename(path)));
// The bindings import some of the page's scripts, so they are bundled from the same folder.
for (const name of ["game.js", "game.d.ts"]) copyFileSync(join(bindings, name), join(web, "page", name));

// Each version has its own folder, so that a page can't load files from two versions.
const sources = [files, join(web, "page"), join(web, "root"), join(web, "build")].flatMap(pathsIn);
const inputs = [...sources, join(web, "package-lock.json"), join(design, "facts.toml")].map((path) => readFileSync(path));
const version = hashOf(...inputs, brand("title")).digest("hex").slice(0, 12);

buildSync({
  entryPoints: ["start.js", "worker.js"].map((name) => join(web, "page", name)),
  outdir: files,
  bundle: true,
  minify: true,
  target: OLDEST_BROWSERS,
  // The bindings name a script once for each function that they import from it.
  logOverride: { "duplicate-object-key": "silent" },
  define: { SITE: JSON.stringify({ version, sounds: sounds.map((path) => basename(path, ".wav")) }), "import.meta.url": "location.href" },
});

const bytes = statSync(join(files, "game.bin")).size;
const title = brand("title");
const words = Object.fromEntries(catalogs.map(([code, catalog]) => [code, pagesWords(catalog, title)]));
const read = (/** @type {string} */ name) => readFileSync(join(web, "page", name), "utf8");
const loader = transformSync(read("loader.js"), { format: "iife", minify: true, charset: "utf8", target: "es2015", define: { SITE: JSON.stringify({ version, words, bytes }) } }).code;
const style = transformSync(read("page.css"), { loader: "css", minify: true, target: "chrome50" }).code;
const address = JSON.parse(/^web-address = (".*")/.exec(readFileSync(join(design, "facts.toml"), "utf8"))?.[1] ?? '""');

/** @type {Record<string, string>} */
const values = {
  VERSION: version,
  FILES: readdirSync(files).join(" "),
  BYTES: `${bytes}`,
  LOADER: loader,
  LOADER_HASH: `sha256-${hashOf(loader).digest("base64")}`,
  STYLE: style,
  STYLE_HASH: `sha256-${hashOf(style).digest("base64")}`,
  // Most chat programs show a link's picture only if its address is absolute.
  SITE_FOLDER: address && new URL(/\.html?$/.test(address) ? "." : address.replace(/\/?$/, "/"), address).href,
};
for (const path of pathsIn(join(web, "root"))) {
  writeFileSync(join(site, basename(path)), brand("fill", path).replace(/@([A-Z_]+)@/g, (mark, name) => values[name] ?? mark));
}
renameSync(files, join(site, version));
