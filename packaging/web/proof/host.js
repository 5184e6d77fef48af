// Static hosts on loopback, which serve the site from a sub-path.

import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";

/** The site's folder, a folder for pictures, a desktop build to play against, and the relay's program. */
export const [site, work, desktop, relayProgram] = process.argv.slice(2, 6);
export const isQuickBuild = process.argv.includes("--quick");
export const version = readdirSync(site).find((name) => /^[0-9a-f]{12}$/.test(name));
export const PATH = "/games/three/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** The origins of the servers that the proof has started. A page may talk to no other. */
export const origins = new Set();

/** Starts `server` on loopback, and returns its origin. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  origins.add(origin);
  return origin;
}

/**
 * Starts a host. It has the page at `pageAt`, and redirects the paths in `redirects` there. It can go
 * down, serve the same files as another version, and answer for a file through `overrides`.
 */
export async function startHost({ pageAt = PATH, redirects = [] } = {}) {
  const host = { isUp: true, version, overrides: {}, requests: [] };
  const server = createServer((request, response) => {
    const path = new URL(request.url, host.address).pathname;
    if (!host.isUp) return request.socket.destroy();
    if (redirects.includes(path)) return response.writeHead(301, { Location: pageAt }).end();
    const file = path === pageAt ? "index.html" : path.replace(PATH, "").replace(`${host.version}/`, `${version}/`);
    if (!extname(file) || !existsSync(join(site, file))) return response.writeHead(404).end();
    const name = file.split("/").at(-1);
    host.requests.push(name);
    let bytes = readFileSync(join(site, file));
    if (host.overrides[name]) return host.overrides[name](response, bytes);
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    if (host.version !== version && /\.(html|js|webmanifest)$/.test(file)) {
      // The policy is dropped, because it holds the hash of a script that names the version.
      bytes = bytes.toString().replaceAll(version, host.version).replace("Content-Security-Policy", "");
    } else if (request.headers["accept-encoding"]?.includes("br") && existsSync(join(site, `${file}.br`))) {
      bytes = readFileSync(join(site, `${file}.br`));
      response.setHeader("Content-Encoding", "br");
    }
    response.end(bytes);
  });
  host.address = (await listen(server)) + pageAt;
  host.close = () => server.close().closeAllConnections();
  return host;
}

/** The host that most tests use. */
export const host = await startHost();
export const { address } = host;
after(host.close);
