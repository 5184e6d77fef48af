// A static host on loopback, which serves the site from a sub-path.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";

/** The site's folder, a folder for pictures, and a desktop build to play against. */
export const [site, work, desktop] = process.argv.slice(2, 5);
export const isQuickBuild = process.argv.includes("--quick");
export const version = readdirSync(site).find((name) => /^[0-9a-f]{12}$/.test(name));
export const PATH = "/games/three/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The host can go down, and can serve the same files as another version. */
export const host = { isUp: true, version };

const server = createServer((request, response) => {
  if (!host.isUp) return request.socket.destroy();
  try {
    const file = new URL(request.url, address).pathname.replace(PATH, "").replace(`${host.version}/`, `${version}/`) || "index.html";
    const bytes = readFileSync(join(site, file));
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.end(file.includes("/") ? bytes : bytes.toString().replaceAll(version, host.version));
  } catch {
    response.writeHead(404).end();
  }
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());

export const address = `http://127.0.0.1:${server.address().port}${PATH}`;
