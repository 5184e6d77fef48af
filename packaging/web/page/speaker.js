// Plays the game's sounds, each as the one before it fades.

/** A sound has faded once it stays below this share of its peak. */
const FADED = 0.125;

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

  /** @param {string} name @param {Uint8Array} wav @param {boolean} follows */
  play(name, wav, follows) {
    // Browsers block sound until the user has interacted with the page.
    if (!navigator.userActivation?.hasBeenActive) return;
    const output = (this.#output ??= new AudioContext());
    const sound = this.#sounds.get(name) ?? output.decodeAudioData(wav.slice().buffer);
    this.#sounds.set(name, sound);
    const ready = Promise.all([sound, follows ? this.#faded : 0, output.resume()]);
    this.#faded = ready.then(([buffer, faded]) => this.#start(output, buffer, faded), () => 0);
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
      // An output that is left open keeps a phone awake.
      if (this.#voices.size === 0) output.suspend();
    });
    return start + secondsUntilFaded(buffer);
  }
}
