// Fetches and holds the translations of the language that is in use. src/design/fetched.rs is the Rust side.

import * as game from "./game.js";
import { fetchFile } from "./files.js";

/**
 * `texts` has the forms of each text, by its context and its English. `plurals` says which form goes with
 * each count below 200. Every language's rule then repeats by the hundred.
 * @typedef {{ plurals: number[], texts: Record<string, string[] | undefined> }} Catalog
 */

/** @type {Map<string, Catalog>} */
const catalogs = new Map();
let wanted = "";

/** @param {string} code */
export async function fetchCatalog(code) {
  catalogs.set(code, await (await fetchFile(`${code}.json`)).json());
}

/** If the catalog can't be fetched, the game stays in its language until the connection returns. @param {string} code */
export function speak(code) {
  wanted = code;
  const retry = () => wanted === code && speak(code);
  if (!catalogs.has(code)) return void fetchCatalog(code).then(retry, () => setTimeout(retry, 5000));
  loader.speak(code);
  game.retranslate();
}

/** @param {string | undefined} context @param {string} english @param {number} count */
export function translate(context, english, count) {
  const catalog = catalogs.get(loader.language);
  const forms = catalog?.texts[`${context ?? ""}|${english}`];
  return forms?.[catalog?.plurals[count < 200 ? count : 100 + (count % 100)] ?? 0] ?? forms?.[0];
}
