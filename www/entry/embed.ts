// The entry point of embed.js, which picks the smaller of the two builds wherever that one can load.

/** Made by scripts/bundle.mjs: the script of the modules, the modules that it imports, and the WebAssembly. */
declare const FILES: { script: string; imports: string[]; wasm: string };

const add = <Tag extends "script" | "link">(tag: Tag, fields: Partial<HTMLElementTagNameMap[Tag]>) =>
  document.head.append(Object.assign(document.createElement(tag), fields));

const loadWhole = () => add("script", { src: "embed-whole.js" });

// A sandboxed frame and a page from disk may neither import nor fetch.
if (origin === "null" || location.protocol === "file:") loadWhole();
else {
  add("link", { rel: "preload", href: FILES.wasm, as: "fetch", crossOrigin: "anonymous" });
  add("script", { type: "module", src: FILES.script, onerror: loadWhole });
  for (const href of FILES.imports) add("link", { rel: "modulepreload", href });
}
