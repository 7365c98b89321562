// Makes index.html's engine two files: what its first picture runs, and the rest.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { firstHalf, instrumented, secondHalf } from "./halves.mjs";

export async function splitEngine(folder) {
  const outfile = resolve("target/rehearsal.mjs");
  await build({ entryPoints: ["www/page/rehearsal.ts"], bundle: true, format: "esm", outfile });
  const { rehearse } = await import(pathToFileURL(outfile));

  const file = join(folder, "sgd-lab_bg.wasm");
  const whole = readFileSync(file);
  const ran = rehearse(instrumented(whole));
  const rest = secondHalf(whole, ran);
  // Named by its content, so that a cache cannot pair halves of two builds.
  const restFile = `rest-${createHash("sha256").update(rest).digest("hex").slice(0, 8)}.wasm`;
  writeFileSync(join(folder, restFile), rest);
  writeFileSync(file, firstHalf(whole, ran, restFile));
}
