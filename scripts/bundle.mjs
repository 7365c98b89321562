// Trunk's hook. Bundles the TypeScript around the WebAssembly that Trunk has built.
import { build, transform } from "esbuild";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { languages, phrasesOf } from "./languages/bundle.mjs";
import { writeSchema } from "./schema.mjs";
import { writeSingleFile } from "./single-file.mjs";

const staging = process.env.TRUNK_STAGING_DIR;
const page = join(staging, "index.html");
const template = readFileSync(page, "utf8");

// The bindings go where package.json's "imports" point, for esbuild and tsc alike.
mkdirSync("target/bindings", { recursive: true });
for (const file of readdirSync(staging).filter((name) => name.startsWith("sgd-lab"))) {
  copyFileSync(join(staging, file), join("target/bindings", file));
  if (!file.endsWith(".wasm")) rmSync(join(staging, file));
}
const wasm = "target/bindings/sgd-lab_bg.wasm";

writeFileSync(`${wasm}.gz`, gzipSync(readFileSync(wasm), { level: 9 }));

/** The oldest browsers that run the engine. esbuild adds the prefixes that they need. */
const BROWSERS = ["chrome118", "firefox121", "safari16.4", "ios16.4"];

/** Style sheets are imported as text, which esbuild would leave as written. */
const minifiedStyles = {
  name: "minified styles",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), {
        loader: "css",
        minify: true,
        charset: "utf8",
        target: BROWSERS,
      });
      return { contents: code, loader: "text" };
    }),
};

/**
 * Names the page's modules in index.html, so that the browser need not find them one import at a time,
 * and gives a version to the two files that have none in their names.
 */
function finishPage({ metafile: { outputs } }) {
  const { imports } = Object.values(outputs).find(({ entryPoint }) => entryPoint === "www/entry/page.ts");
  const links = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${basename(path)}" />`);
  const contents = createHash("sha256")
    .update(readFileSync(wasm))
    .update(program)
    .update(readFileSync(join(staging, "page.js")));
  const versioned = template.replace(
    /page\.js|sgd-lab_bg\.wasm/g,
    `$&?v=${contents.digest("hex").slice(0, 8)}`,
  );
  writeFileSync(page, versioned.replace("</head>", `${links.join("")}</head>`));
}

const common = {
  bundle: true,
  minify: true,
  format: "esm",
  // Old enough that a browser which cannot run the engine can still read the script, and say so.
  target: "es2020",
  charset: "utf8",
  loader: { ".gz": "binary", ".woff2": "binary", ".md": "text", ".ftl": "text" },
  plugins: [minifiedStyles, languages],
};

// A classic script is read in its host's encoding, and has no address for the bindings to fall back on.
const classic = { ...common, format: "iife", charset: "ascii", define: { "import.meta.url": "undefined" } };

const worker = await build({
  ...classic,
  entryPoints: ["www/entry/worker.ts"],
  globalName: "worker",
  write: false,
});
const program = `function(port){"use strict";${worker.outputFiles[0].text}worker.serve(port)}`;
writeFileSync(join(staging, "worker.js"), `(${program})(self);`);

/** Gives `#worker` its meaning. */
const workerAs = (expression) => ({
  name: "worker",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^#worker$/ }, () => ({ path: "worker-program", namespace: "worker" }));
    onLoad({ filter: /./, namespace: "worker" }, () => ({ contents: `export default ${expression}` }));
  },
});

/** A script that holds the worker's program, and runs only that when it is itself started as a worker. */
const selfContained = {
  ...classic,
  plugins: [minifiedStyles, languages, workerAs("sgdLabWorker")],
  banner: { js: `(function(sgdLabWorker){if(typeof importScripts==="function")return sgdLabWorker(self);` },
  footer: { js: `})(${program});` },
};

await Promise.all([
  build({
    ...common,
    entryPoints: ["www/entry/page.ts"],
    outdir: staging,
    splitting: true,
    plugins: [minifiedStyles, languages, workerAs(program)],
    // With every module depending on it, all that the first picture needs stays in one file.
    inject: ["www/page/start.ts"],
    metafile: true,
  }).then(finishPage),
  // Node prints the whole line on which an uncaught error was made.
  build({
    ...common,
    entryPoints: ["www/entry/engine.ts"],
    outfile: join(staging, "engine.mjs"),
    lineLimit: 100,
  }),
  build({ ...common, entryPoints: ["www/entry/check.ts"], outfile: join(staging, "check.mjs") }),
  build({ ...selfContained, entryPoints: ["www/entry/script.ts"], outfile: join(staging, "sgd-lab.js") }),
  build({ ...selfContained, entryPoints: ["www/entry/embed.ts"], outdir: staging }),
  build({ ...classic, entryPoints: ["www/entry/from-disk.ts"], outdir: staging }),
  build({ ...selfContained, entryPoints: ["www/entry/single-file.ts"], write: false }).then(
    ({ outputFiles }) => writeSingleFile(staging, template, outputFiles[0].text),
  ),
]);
// esbuild escapes every character outside ASCII, except in regular expressions.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
for (const file of ["sgd-lab.js", "embed.js", "worker.js"].map((name) => join(staging, name)))
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\x80-\uffff]/g, escaped));
// A strict content security policy allows neither an inline style nor a data: icon.
for (const file of ["embed.html", "www/page/page.css", "www/page/icon.svg"])
  copyFileSync(file, join(staging, basename(file)));
// What a lecturer starts from, to add a language.
writeFileSync(join(staging, "en.ftl"), `language = en\n\n${phrasesOf("en")}`);
writeSchema(join(staging, "scenario.schema.json"));
