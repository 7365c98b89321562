// What esbuild's loaders make of these files.
declare module "#wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}

declare module "*.ftl" {
  const text: string;
  export default text;
}

/** Made by scripts/languages/bundle.mjs. */
declare module "#languages" {
  const byTag: Record<string, () => Promise<{ default: import("../text/language.ts").Language }>>;
  export default byTag;
}

/** Made by scripts/bundle.mjs. */
declare module "#worker" {
  export default function program(port: MessagePort): void;
}
