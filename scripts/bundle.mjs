// Trunk's post-build hook: bundles the TypeScript around the WebAssembly that Trunk has built.
import { build } from "esbuild";
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeSchema } from "./schema.mjs";

const staging = process.env.TRUNK_STAGING_DIR;

// The bindings go where package.json's "imports" point, for esbuild and tsc alike.
mkdirSync("target/bindings", { recursive: true });
for (const file of readdirSync(staging).filter((name) => name.startsWith("sgd-lab"))) {
  copyFileSync(join(staging, file), join("target/bindings", file));
  if (!file.endsWith(".wasm")) rmSync(join(staging, file));
}

const common = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  loader: { ".wasm": "binary", ".woff2": "binary", ".css": "text", ".md": "text" },
};

await Promise.all([
  build({ ...common, entryPoints: ["www/page/page.ts"], outdir: staging, splitting: true }),
  build({ ...common, entryPoints: ["www/engine/index.ts"], outfile: join(staging, "engine.mjs") }),
  build({
    ...common,
    entryPoints: ["www/page/embed.ts"],
    outdir: staging,
    format: "iife",
    define: { "import.meta.url": "undefined" },
  }),
]);
copyFileSync("embed.html", join(staging, "embed.html"));
writeSchema(join(staging, "scenario.schema.json"));
