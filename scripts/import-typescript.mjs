import { buildSync } from "esbuild";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** Everything that these files under www/ export. Node 20 cannot import TypeScript by itself. */
export function importTypeScript(...files) {
  const contents = files.map((file) => `export * from "./${file}";`).join("");
  const stdin = { contents, resolveDir: join(root, "www") };
  const [{ text }] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
