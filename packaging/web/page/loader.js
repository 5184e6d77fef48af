// The first script, which is written into the page itself. It starts the download, and shows the
// loading screen until the game is drawn and again if the game can't go on. It must run in a browser
// that is too old for the game, so it imports nothing and uses nothing newer than 2015's JavaScript.

const OLDEST_BROWSERS = "Chrome 97, Edge 97, Firefox 104, Safari 16.4";
/** After this many milliseconds with no progress, the page offers to try again. */
const PATIENCE = 15000;

// Some hosts serve `game/` as `game`, where every relative address would be one folder too high.
if (!/(\/|\.html?)$/i.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}

/** The language in the settings, or else the browser's. The game's own choice follows the same rules. */
function likelyLanguage() {
  const wanted = Array.from(navigator.languages || []);
  try {
    const settings = localStorage.getItem(new URL("settings.toml", location.href).pathname) || "";
    wanted.unshift(...(/^language = "(.+)"/m.exec(settings) || []).slice(1));
  } catch {
    // The browser forbids storage, so there are no settings.
  }
  const subtags = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/);
  for (const tags of wanted.map(subtags)) {
    const offered = Object.keys(SITE.words).sort().filter((code) => subtags(code)[0] === tags[0]);
    if (offered.length > 0) return offered.find((code) => subtags(code).join() === tags.join()) || offered[0];
  }
  return "en";
}

/** @param {(screen: HTMLElement) => void} change */
function onScreen(change) {
  const run = () => change(/** @type {HTMLElement} */ (document.getElementById("loading")));
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", run);
  else run();
}

/** @param {string} selector @param {object} properties */
function set(selector, properties) {
  onScreen((screen) => Object.assign(screen.querySelector(selector) || {}, properties));
}

/** Shows a problem, with a button to try again if that could help. @param {string} problem */
function report(problem, offersRetry = true) {
  set("p", { textContent: problem });
  set("button", { hidden: !problem || !offersRetry, textContent: loader.say("Try again"), onclick: () => location.reload() });
}

let stall = 0;
let hasGivenUp = false;

window.loader = {
  language: "en",
  title: "",

  speak(code) {
    loader.language = code;
    document.documentElement.lang = code.replace("_", "-");
    document.title = loader.title = SITE.words[code].title;
    set("h1", { textContent: document.title });
    set("progress", { ariaLabel: loader.say("Loading") });
  },

  say: (english, value = "") => (SITE.words[loader.language].messages[english] || english).replace(/\{0?\}/, value),

  advance(bytes) {
    if (hasGivenUp) return;
    set("progress", { value: bytes });
    report("");
    clearTimeout(stall);
    if (bytes < SITE.bytes) stall = setTimeout(() => report(loader.say("Nothing has arrived for a while. Check the connection.")), PATIENCE);
  },

  finish() {
    clearTimeout(stall);
    onScreen((screen) => (screen.hidden = !hasGivenUp));
  },

  giveUp(problem = loader.say("The game could not be loaded. Check the connection."), offersRetry = true) {
    if (hasGivenUp) return;
    hasGivenUp = true;
    loader.finish();
    set("progress", { hidden: true });
    report(problem, offersRetry);
  },

  giveUpWithout: (need) => loader.giveUp(loader.say("This game needs {}, which this browser lacks or has turned off.", need), false),
};

function isTooOld() {
  try {
    // Safari 15 refuses to compile even this empty module under the page's security policy.
    void new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    // This module only declares a function's type that has a SIMD vector in it.
    const needsSimd = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
    return !("findLastIndex" in []) || !WebAssembly.validate(needsSimd);
  } catch {
    return true;
  }
}

loader.speak(likelyLanguage());
if (typeof WebAssembly !== "object") {
  loader.giveUpWithout("WebAssembly");
} else if (isTooOld()) {
  loader.giveUp(loader.say("This browser is too old. The game needs at least {}.", OLDEST_BROWSERS), false);
} else {
  // The download starts here and not in a preload link, which Safari would fetch a second time.
  loader.download = fetch(`${SITE.version}/game.bin`, { priority: "low" }).catch(() => undefined);
  loader.advance(0);
  const script = Object.assign(document.createElement("script"), { src: `${SITE.version}/start.js` });
  script.addEventListener("error", () => loader.giveUp());
  // From the cache, the script could otherwise run before the canvas is there.
  onScreen(() => document.head.append(script));
}
