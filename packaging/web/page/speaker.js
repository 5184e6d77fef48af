// Plays the game's sounds, each as the one before it fades.

import { fetchFile } from "./files.js";

/** A sound has faded once it stays below this share of its peak. */
const FADED = 0.125;
/** A sound that can't start within this many milliseconds is dropped, or all would play at once after a call. */
const TOO_LATE = 1500;

/** @param {AudioBuffer} sound */
function secondsUntilFaded(sound) {
  const samples = sound.getChannelData(0).map(Math.abs);
  const peak = samples.reduce((most, sample) => Math.max(most, sample), 0);
  return samples.findLastIndex((sample) => sample > peak * FADED) / sound.sampleRate;
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #output;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #sounds = new Map();
  /** When the last sound will have faded, by the output's clock. */
  #faded = Promise.resolve(0);
  /** @type {Set<AudioBufferSourceNode>} */
  #voices = new Set();
  /** True at first, and once the output has been interrupted or has failed to start. */
  #needsNewOutput = true;

  constructor() {
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#unlock(), { capture: true });
  }

  /** Fetches the sounds, which are left out of the first download. */
  warmUp() {
    for (const name of SITE.sounds) this.#sound(name).catch(() => {});
  }

  /** @param {string} name @param {boolean} follows */
  play(name, follows) {
    // Browsers block sound until the user has interacted with the page.
    const output = this.#output;
    if (!output) return;
    /** @type {Promise<never>} */
    const tooLate = new Promise((_, reject) => setTimeout(reject, TOO_LATE));
    const ready = Promise.race([Promise.all([this.#sound(name), follows ? this.#faded : 0, output.resume()]), tooLate]);
    this.#faded = ready.then(([buffer, faded]) => this.#start(output, buffer, faded)).catch(() => {
      this.#needsNewOutput ||= output === this.#output && output.state !== "running";
      return 0;
    });
  }

  /** Safari starts an output only during a gesture, and may never resume one that a call has interrupted. */
  #unlock() {
    if (!this.#needsNewOutput) return;
    this.#output?.close().catch(() => {});
    this.#voices.clear();
    this.#faded = Promise.resolve(0);
    const output = (this.#output = new AudioContext());
    this.#needsNewOutput = false;
    output.addEventListener("statechange", () => (this.#needsNewOutput ||= output.state === "interrupted"));
    output.resume().then(() => setTimeout(() => this.#rest(output), TOO_LATE), () => {});
  }

  /** @param {string} name */
  #sound(name) {
    const decode = async () => new OfflineAudioContext(1, 1, 48000).decodeAudioData(await (await fetchFile(`${name}.wav`)).arrayBuffer());
    const sound = this.#sounds.get(name) ?? decode();
    this.#sounds.set(name, sound);
    sound.catch(() => this.#sounds.delete(name));
    return sound;
  }

  hush() {
    for (const voice of this.#voices) voice.stop();
  }

  /** @param {AudioContext} output @param {AudioBuffer} buffer @param {number} earliest */
  #start(output, buffer, earliest) {
    const voice = new AudioBufferSourceNode(output, { buffer });
    const start = Math.max(earliest, output.currentTime);
    voice.connect(output.destination);
    voice.start(start);
    this.#voices.add(voice);
    voice.addEventListener("ended", () => {
      this.#voices.delete(voice);
      this.#rest(output);
    });
    return start + secondsUntilFaded(buffer);
  }

  /** An output that is left running keeps a phone awake. @param {AudioContext} output */
  #rest(output) {
    if (this.#voices.size === 0) output.suspend().catch(() => {});
  }
}
