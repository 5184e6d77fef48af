// Links and a save for the tests to open.

export const OLD_SAVE = new URL("../../../tests/cases/saves/this-computer.state.toml", import.meta.url).pathname;

/** Adds a link's checksum. */
export function checked(body) {
  const sum = [...body].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return `${body}-c${(sum >>> 0).toString(16).padStart(8, "0")}`;
}

/** Ada beats the Hard level. */
export const REVIEW = "ttt1-3x3x3-ma1a2b1b2c1-x416461-ohard-r-cb6f7d6c7";
/** Ada has played the middle. */
export const INVITATION = checked(`ttt2-3x3x3-i${"1".repeat(16)}-h${"2".repeat(16)}5416461-g-fh-w0-n0-s0x0x0-p-m11-l`);
