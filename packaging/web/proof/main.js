// Plays the site in headless Chromium. Run it through packaging/web/prove.

import "./playing.js";
import "./loading.js";
import "./habits.js";
import "./scripts.js";
import "./phones.js";
import "./touch.js";
import "./keys.js";
import "./names.js";
import "./keeping.js";
import "./links.js";
import "./live.js";
import "./monkey.js";
import "./figures.js";
