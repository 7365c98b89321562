import init from "#bindings";

type Source = Uint8Array<ArrayBuffer> | ArrayBuffer;

/** A module that only declares a function type with a SIMD parameter. */
const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

let fetchBytes: () => Source | Promise<Source>;
let loading: Promise<unknown> | undefined;

/** Each entry point says where its WebAssembly comes from. */
export function setEngineSource(source: typeof fetchBytes): void {
  fetchBytes = source;
}

async function compile(): Promise<unknown> {
  // Asked first, since a browser this old would trip over something less telling on the way.
  if (!WebAssembly.validate(SIMD_PROBE)) throw new WebAssembly.CompileError("no SIMD");
  return init({ module_or_path: await fetchBytes() });
}

/** Compiles the engine once, for every element and every call on the page. */
export function loadEngine(): Promise<unknown> {
  return (loading ??= compile());
}
