// Draws text with the device's fonts. src/platform/web/lettering.rs is the Rust side.

/** A line's height, as a multiple of the font's size. It is the same as in the game's font. */
const LINE_HEIGHT = 1.21;
const ISOLATED_NAME = /\u2068.*?\u2069/gu;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\u200f]/u;

/** @type {CanvasRenderingContext2D | undefined} */
let sharedPen;

/** @param {string} font */
function penWith(font) {
  sharedPen ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  sharedPen.font = font;
  return sharedPen;
}

/** @param {string} text @param {string} font */
export function widthOf(text, font) {
  return Math.ceil(penWith(font).measureText(text).width);
}

/** @param {string} start @param {string} text @param {string} font */
export function cursorAfter(start, text, font) {
  return STARTS_RIGHT_TO_LEFT.test(text) ? widthOf(text, font) - widthOf(start, font) : widthOf(start, font);
}

/** @param {string} text @param {(line: string) => boolean} fits */
function wrapped(text, fits) {
  const lines = [""];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (longer === word || fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** @param {string} line @param {(line: string) => boolean} fits */
function elided(line, fits) {
  if (fits(line)) return line;
  const letters = [...line];
  while (letters.length > 0 && !fits(`${letters.join("")}…`)) letters.pop();
  return `${letters.join("")}…`;
}

/**
 * @param {string} text @param {string} font @param {string} color
 * @param {number} widest @param {boolean} wraps @param {boolean} isCentred
 */
export function draw(text, font, color, widest, wraps, isCentred) {
  const fits = (/** @type {string} */ line) => widthOf(line, font) <= widest;
  const lines = (wraps ? wrapped(text, fits) : [text]).map((line) => elided(line, fits));
  const size = Number(/([\d.]+)px/.exec(font)?.[1]);
  const width = Math.max(...lines.map((line) => widthOf(line, font)));
  const [columns, rows] = [width, lines.length * size * LINE_HEIGHT].map((length) => Math.max(1, Math.floor(length * devicePixelRatio)));
  // Resizing a canvas clears it, and resets its font.
  Object.assign(penWith(font).canvas, { width: columns, height: rows });
  const pen = penWith(font);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.fillStyle = color;
  pen.direction = STARTS_RIGHT_TO_LEFT.test(text.replace(ISOLATED_NAME, "")) ? "rtl" : "ltr";
  pen.textAlign = isCentred ? "center" : "left";
  lines.forEach((line, row) => pen.fillText(line, isCentred ? width / 2 : 0, (row * LINE_HEIGHT + 0.96) * size));
  return pen.getImageData(0, 0, columns, rows);
}
