/** What make-site.js writes into the scripts. */
declare const SITE: {
  version: string;
  sounds: string[];
  /** The size of the packed module. */
  bytes: number;
  /** For each language, the game's title and the page's messages by their English. */
  words: Record<string, { title: string; messages: Record<string, string | undefined> }>;
};

/** What loader.js offers to the other scripts. */
declare var loader: {
  language: string;
  /** The game's title in that language. */
  title: string;
  download?: Promise<Response | undefined>;
  speak(code: string): void;
  /** Translates a message of ui/words/page.slint, and puts `value` in place of its {}. */
  say(english: string, value?: string): string;
  /** Shows how many bytes of the game have arrived. */
  advance(bytes: number): void;
  /** Hides the loading screen. */
  finish(): void;
  /** Shows why the game can't go on. It offers to try again unless `offersRetry` is false. */
  giveUp(problem?: string, offersRetry?: boolean): void;
  giveUpWithout(need: string): void;
};

interface Navigator {
  /** Only Safari on an iPhone or an iPad has this. It is true in a game on the home screen. */
  standalone?: boolean;
}
