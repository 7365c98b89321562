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
 * Names each page's modules in index.html and embed.js, so that the browser need not find them one import at a time,
 * and gives a version to the files that have none in their names.
 */
async function finishPages({ metafile: { outputs } }) {
  const importsOf = (entry) =>
    Object.values(outputs)
      .find(({ entryPoint }) => entryPoint === entry)
      .imports.filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => basename(path));
  const contents = createHash("sha256").update(readFileSync(wasm)).update(program);
  for (const script of ["page.js", "embed-module.js"]) contents.update(readFileSync(join(staging, script)));
  const version = `?v=${contents.digest("hex").slice(0, 8)}`;
  const links = importsOf("www/entry/page.ts").map((file) => `<link rel="modulepreload" href="${file}" />`);
  const versioned = template.replace(/page\.js|sgd-lab_bg\.wasm/g, `$&${version}`);
  writeFileSync(page, versioned.replace("</head>", `${links.join("")}</head>`));
  const files = {
    script: `embed-module.js${version}`,
    imports: importsOf("www/entry/embed-module.ts"),
    wasm: `sgd-lab_bg.wasm${version}`,
  };
  const define = { FILES: JSON.stringify(files) };
  await build({ ...classic, entryPoints: ["www/entry/embed.ts"], outdir: staging, define });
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

/** The text of a `WorkerProgram`. */
async function programOf(entryPoint) {
  const { outputFiles } = await build({
    ...classic,
    entryPoints: [entryPoint],
    globalName: "worker",
    write: false,
  });
  return `function(port){"use strict";${outputFiles[0].text}worker.serve(port)}`;
}

const [program, runner] = await Promise.all(["www/entry/worker.ts", "www/entry/runner.ts"].map(programOf));
writeFileSync(join(staging, "worker.js"), `(${program})(self);`);

/** Gives `#worker` its meaning. */
const workerAs = (expression) => ({
  name: "worker",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^#worker$/ }, () => ({ path: "worker-program", namespace: "worker" }));
    onLoad({ filter: /./, namespace: "worker" }, () => ({ contents: `export default ${expression}` }));
  },
});

/** As a string, the program stays whole when a user's bundler rewrites the module. */
const withRunner = { ...common, plugins: [minifiedStyles, languages, workerAs(JSON.stringify(runner))] };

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
    entryPoints: ["www/entry/page.ts", "www/entry/embed-module.ts"],
    outdir: staging,
    splitting: true,
    plugins: [minifiedStyles, languages, workerAs(program)],
    // With every module depending on it, all that the first picture needs stays in one file.
    inject: ["www/page/start.ts"],
    metafile: true,
  }).then(finishPages),
  // Node prints the whole line on which an uncaught error was made.
  build({
    ...withRunner,
    entryPoints: ["www/entry/engine.ts"],
    outfile: join(staging, "engine.mjs"),
    lineLimit: 100,
  }),
  build({ ...withRunner, entryPoints: ["www/entry/check.ts"], outfile: join(staging, "check.mjs") }),
  build({ ...selfContained, entryPoints: ["www/entry/script.ts"], outfile: join(staging, "sgd-lab.js") }),
  build({ ...selfContained, entryPoints: ["www/entry/embed-whole.ts"], outdir: staging }),
  build({ ...classic, entryPoints: ["www/entry/from-disk.ts"], outdir: staging }),
  build({ ...selfContained, entryPoints: ["www/entry/single-file.ts"], write: false }).then(
    ({ outputFiles }) => writeSingleFile(staging, template, outputFiles[0].text),
  ),
]);
// esbuild escapes every character outside ASCII, except in regular expressions.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
for (const file of ["sgd-lab.js", "embed-whole.js", "worker.js"].map((name) => join(staging, name)))
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\x80-\uffff]/g, escaped));
// A strict content security policy allows neither an inline style nor a data: icon.
for (const file of ["embed.html", "www/page/page.css", "www/page/icon.svg"])
  copyFileSync(file, join(staging, basename(file)));
// What a lecturer starts from, to add a language.
writeFileSync(join(staging, "en.ftl"), `language = en\n\n${phrasesOf("en")}`);
writeSchema(join(staging, "scenario.schema.json"));
