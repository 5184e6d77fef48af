// The relay's mailbox on Socket.IO, for the benchmark: node mailbox.js PORT
// It keeps messages in memory only, and has no receipts and no limits.

import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { Server } from "socket.io";

/** The latest message for each room, and then for each sender and recipient.
 * @type {Map<string, Map<string, [from: string, to: string, sealed: string]>>} */
const rooms = new Map();

const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });

// Socket.IO's guide to memory use advises dropping each connection's first request.
io.engine.on("connection", (connection) => {
  connection.request = null;
});

io.on("connection", (socket) => {
  const { room, token } = socket.handshake.auth;
  const seat = createHash("sha256").update(Buffer.from(token, "hex")).digest("hex").slice(0, 32);
  const letters = rooms.get(room) ?? new Map();
  rooms.set(room, letters);

  const [ownSide, otherSide] = seat === room ? ["host", "guests"] : ["guests", "host"];
  socket.join([room + seat, room + ownSide]);
  for (const [from, to, sealed] of letters.values()) {
    if (from === seat || to === seat) socket.emit("letter", from, to, sealed);
  }
  socket.to(room + otherSide).emit("presence", seat, true);
  socket.emit("ready");

  socket.on("post", (to, sealed) => {
    if ((seat === room) === (to === room)) return;
    letters.set(seat + to, [seat, to, sealed]);
    socket.to([room + to, room + seat]).emit("letter", seat, to, sealed);
  });
  socket.on("disconnect", () => socket.to(room + otherSide).emit("presence", seat, false));
});

http.listen({ host: "127.0.0.1", port: Number(process.argv[2]), backlog: 4096 });
