// Serves a folder on loopback, for tests and benchmarks.
import { createServer } from "node:http";
import sirv from "sirv";

/** Resolves to the server's address, and a function that stops it. */
export async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}
