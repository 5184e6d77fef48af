// Leaves zooming to the browser, and keeps a field that is being edited clear of a phone's keyboard.

const { style } = document.documentElement;
/** How far the browser has zoomed in since the page was loaded. */
let zoom = 1;
/** The bottom edge of the field that is being edited, in the game's coordinates, or 0. */
let fieldBottom = 0;

/**
 * The game scales itself to fill its canvas, which would undo the browser's zoom. So the canvas grows
 * with the zoom, and the page scrolls.
 */
function followZoom() {
  let [ratio, pixels] = [devicePixelRatio, innerWidth * devicePixelRatio];
  addEventListener("resize", () => {
    // Moving to another monitor changes the ratio too, but then the window has other pixels.
    if (Math.abs(innerWidth * devicePixelRatio - pixels) < 2 * Math.max(ratio, devicePixelRatio)) zoom *= devicePixelRatio / ratio;
    [ratio, pixels] = [devicePixelRatio, innerWidth * devicePixelRatio];
    style.setProperty("--zoom", `${isZoomedIn() ? zoom : 1}`);
    style.overflow = isZoomedIn() ? "auto" : "";
  });
}

function isZoomedIn() {
  return zoom > 1.01;
}

function liftField() {
  const visibleBottom = visualViewport ? visualViewport.pageTop + visualViewport.height : Infinity;
  style.setProperty("--lift", `${Math.max(0, fieldBottom - visibleBottom)}px`);
}

/** @param {number[] | undefined} area the left, top, width and height of the field that is being edited */
export function keepInView(area) {
  fieldBottom = area ? area[1] + 1.25 * area[3] : 0;
  liftField();
}

export function allowZoom() {
  followZoom();
  // The window library cancels every wheel event that it gets, and with it zooming and scrolling.
  addEventListener("wheel", (event) => (event.ctrlKey || isZoomedIn()) && event.stopPropagation(), { capture: true });
  visualViewport?.addEventListener("resize", liftField);
  visualViewport?.addEventListener("scroll", liftField);
}
