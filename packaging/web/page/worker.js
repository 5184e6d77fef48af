// The web worker that runs the computer's searches. It is sent the compiled game, and then
// questions.

import { Computer, initSync } from "./game.js";

/** @type {Computer | undefined} */
let computer;

addEventListener("message", ({ data }) => {
  if (computer) return postMessage(computer.answer(data));
  initSync({ module: data });
  computer = new Computer();
});
