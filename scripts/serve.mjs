// Serves a folder on loopback, for `npx sgd-lab`, tests and benchmarks.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Answers requests with `handler`. Resolves to the server's address, and a function that stops it. */
export async function listen(handler, port = 0) {
  const server = createServer(handler).listen(port, "127.0.0.1");
  await once(server, "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

export const serve = (folder, port) => listen(sirv(folder, { dev: true }), port);
