import init from "#bindings";

type Source = Uint8Array<ArrayBuffer> | ArrayBuffer;

let fetchBytes: () => Source | Promise<Source>;
let loading: Promise<unknown> | undefined;

/** Each entry point says where its WebAssembly comes from. */
export function setEngineSource(source: typeof fetchBytes): void {
  fetchBytes = source;
}

/** Compiles the engine once, for every element and every call on the page. */
export function loadEngine(): Promise<unknown> {
  return (loading ??= (async () => init({ module_or_path: await fetchBytes() }))());
}
