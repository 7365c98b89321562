import { serve } from "../scripts/serve.mjs";
import { inPackage } from "./paths.mjs";

export const usage = [
  "[--port N]",
  "Serve the lab on 127.0.0.1, by default on port 8080. Port 0 picks a free one.",
];
export const options = { port: { type: "string", short: "p" } };

export async function run(_, { port = "8080" }) {
  if (!/^\d+$/.test(port) || port > 65535) throw new Error("--port must be a whole number from 0 to 65535.");
  const { url } = await serve(inPackage("dist"), Number(port)).catch((error) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Pick another with --port.`)
      : error;
  });
  return `SGD Lab is at ${url} (Ctrl+C stops it)`;
}
