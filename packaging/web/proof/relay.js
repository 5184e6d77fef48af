// The real relay, behind a proxy that can cut, stall and repeat what passes through it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { listen, relayProgram, site, work } from "./host.js";

export class Relay {
  /** While this is true, the proxy refuses WebSockets. */
  isBlocked = false;
  /** How many WebSockets have been asked for. */
  calls = 0;
  #sockets = new Set();
  #data = mkdtempSync(join(work, "relay-"));

  static async start(proof) {
    const relay = new Relay();
    await relay.#run();
    relay.address = `${await relay.listenOn(createServer(), "connection")}/`;
    proof.after(() => relay.process.kill());
    return relay;
  }

  /** Makes `server` a proxy for the connections that its `event` announces, and returns its origin. */
  listenOn(server, event) {
    return listen(server.on(event, (client) => client.unref().on("error", () => {}).once("data", (request) => this.#carry(client, request))));
  }

  /** Stops the relay as a power cut would, and starts it again on the same data. */
  async restart() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
    await this.#run();
  }

  cut() {
    for (const { client } of this.#sockets) client.destroy();
  }

  /** The open WebSockets stay open, and pass nothing more. */
  stall() {
    for (const socket of this.#sockets) socket.isStalled = true;
  }

  /** Sends each WebSocket's last few frames again, newest first, in both directions. */
  repeat() {
    for (const { history } of this.#sockets) {
      // The first two pieces in each direction set the connection up.
      for (const [end, pieces] of history) pieces.slice(2).slice(-4).toReversed().forEach((piece) => end.write(piece));
    }
  }

  async #run() {
    this.process = spawn(relayProgram, ["--listen", "127.0.0.1:0", "--data-dir", this.#data, "--site", site], { stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await once(this.process.stdout, "data");
    this.port = Number(/:(\d+)\//.exec(greeting)[1]);
  }

  #carry(client, request) {
    const isWebSocket = request.includes("/relay/");
    this.calls += isWebSocket;
    if (isWebSocket && this.isBlocked) return client.destroy();
    const server = connect({ port: this.port, host: "127.0.0.1", noDelay: true }).unref().on("error", () => {});
    const socket = { client, history: new Map([[client, []], [server, [request]]]), isStalled: false };
    if (isWebSocket) this.#sockets.add(socket);
    server.write(request);
    for (const [from, to] of [[client, server], [server, client]]) {
      from.on("data", (piece) => {
        if (socket.isStalled) return;
        if (isWebSocket) socket.history.get(to).push(piece);
        to.write(piece);
      });
      from.on("close", () => {
        this.#sockets.delete(socket);
        if (!socket.isStalled) to.end();
      });
    }
  }
}
