// Turns the design's translations into what the page fetches. page/catalog.js reads the result.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { po } from "gettext-parser";

/** @typedef {{ plurals: number[], texts: Record<string, string[]> }} Catalog */

/** Each language's catalog, by its code. @param {string} design the folder that build.rs has merged the brand into */
export function readCatalogs(design) {
  /** @type {Record<string, Catalog>} */
  const catalogs = { en: { plurals: [], texts: {} } };
  const folder = join(design, "lang");
  for (const code of existsSync(folder) ? readdirSync(folder) : []) {
    const file = join(folder, code, "LC_MESSAGES/tic-tac-toe.po");
    if (existsSync(file)) catalogs[code] = readCatalog(file);
  }
  return catalogs;
}

/** @param {string} file */
function readCatalog(file) {
  const { headers, translations } = po.parse(readFileSync(file, "utf8"));
  // A plural rule is arithmetic on n, which reads the same in C and in JavaScript.
  const rule = /plural=([n\d%=!<>&|?:()]+);?$/.exec(headers["Plural-Forms"])?.[1];
  if (!rule) throw new Error(`${file}: Plural-Forms can't be read`);
  const plurals = Array.from({ length: 200 }, (_, n) => Number(runInNewContext(rule, { n })));
  const entries = Object.values(translations).flatMap((context) => Object.values(context)).filter(({ msgid }) => msgid);
  return { plurals, texts: Object.fromEntries(entries.map(({ msgctxt, msgid, msgstr }) => [`${msgctxt ?? ""}|${msgid}`, msgstr])) };
}

/** What the page needs before it has fetched a catalog. @param {Catalog} catalog @param {string} title in English, as brand.slint has it */
export function pagesWords({ texts }, title) {
  const messages = Object.entries(texts).filter(([key]) => key.startsWith("web page|"));
  return {
    title: texts[`|${title}`]?.[0] ?? title,
    messages: Object.fromEntries(messages.map(([key, [text]]) => [key.replace("web page|", ""), text])),
  };
}
