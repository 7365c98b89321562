import init, { setTranslator } from "#bindings";
import type { WorkerRoute } from "./routes.ts";
import { translator } from "./translator.ts";

/** Each entry point says where its WebAssembly comes from, and in which ways it can start a worker. */
export const engineSource = {} as {
  fetchBytes: () => BufferSource | Promise<BufferSource>;
  /** In the order in which they are tried. */
  routes: WorkerRoute[];
};

/** A module that only declares a function type with a SIMD parameter. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

let loading: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  // Asked first, since a browser this old would fail with a less clear error later.
  if (!WebAssembly.validate(SIMD_PROBE)) throw new WebAssembly.CompileError("no SIMD");
  const module = await WebAssembly.compile(await engineSource.fetchBytes());
  await init({ module_or_path: module });
  setTranslator(translator);
  return module;
}

/** Compiles the engine once, for the page and for all its workers. */
export function loadEngine(): Promise<WebAssembly.Module> {
  return (loading ??= compile());
}
