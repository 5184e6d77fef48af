// Cuts the font in the game's module down to the letters that the design and most names use. The
// browser draws any other name.
//
// Slint embeds the whole of Inter in every web build, and has no option to leave it out. A font ignores
// what follows its last table, so the subset takes its place and zeros fill the rest.
//
// Usage: node font.js MODULE SLINTS_FONT DESIGN

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The Latin and Cyrillic alphabets of Europe. */
const NAMES = "20-17f,218-21b,400-45f,490-491";

const [modulePath, fontPath, design] = process.argv.slice(2);
const [module, font] = [modulePath, fontPath].map((path) => readFileSync(path));
const start = module.indexOf(font);
if (start < 0) throw new Error(`${fontPath} is not in the module: see how Slint now embeds its font`);

const sources = readdirSync(design, { recursive: true, encoding: "utf8" }).filter((name) => /\.(slint|po)$/.test(name));
const text = sources.map((name) => readFileSync(join(design, name), "utf8")).join("");
// The on-screen keyboard's letters are written in lower case only.
const letters = [...new Set(`${text}${text.toUpperCase()}□…`)].map((letter) => letter.codePointAt(0)?.toString(16));
execFileSync("hb-subset", [fontPath, `--unicodes=${NAMES},${letters}`, `--output-file=${modulePath}.ttf`], { stdio: "inherit" });
readFileSync(`${modulePath}.ttf`).copy(module.fill(0, start, start + font.length), start);
writeFileSync(modulePath, module);
