// Opens the WebSockets of live matches. src/platform/web/sockets.rs is the Rust side.

import * as game from "./game.js";

/** A page that has heard nothing for this many milliseconds has missed a heartbeat. */
const MISSED_HEARTBEAT = 7000;

/** @type {Map<number, WebSocket>} */
const sockets = new Map();
let lastHeard = 0;

/** @param {number} id @param {string} type @param {unknown} [data] */
function report(id, type, data) {
  game.socketEvent(id, type, data instanceof ArrayBuffer ? new Uint8Array(data) : undefined);
  showTurn();
}

/** A background tab's title says when a friend is waiting. */
function showTurn() {
  const { title } = loader;
  document.title = document.hidden && game.owesAMove() ? `● ${loader.say("Your turn")} · ${title}` : title;
}

/** @param {number} id @param {string} address */
export function open(id, address) {
  try {
    const socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
    sockets.set(id, socket);
    for (const type of ["open", "close"]) socket.addEventListener(type, () => report(id, type));
    socket.addEventListener("message", ({ data }) => {
      lastHeard = now();
      report(id, "message", data);
    });
  } catch {
    setTimeout(() => report(id, "close"));
  }
}

/** @param {number} id @param {Uint8Array} frame */
export function send(id, frame) {
  const socket = sockets.get(id);
  if (socket?.readyState === WebSocket.OPEN) socket.send(frame.slice());
}

/** @param {number} id */
export function close(id) {
  sockets.get(id)?.close();
  sockets.delete(id);
}

export function now() {
  return Date.now();
}

/** After a phone has slept or changed its network, its sockets look open and are dead. */
export function followNetwork() {
  addEventListener("online", () => report(0, "online"));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && now() - lastHeard > MISSED_HEARTBEAT) report(0, "online");
    showTurn();
  });
}
