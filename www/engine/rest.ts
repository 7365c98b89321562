// index.html's engine comes in two files (see scripts/split). The first makes the first picture,
// and calls slot 0 of a table when it needs a function of the second.

/** A module that exports the function it imports, since a table takes no plain JavaScript function. */
const WRAPPER = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 2, 7, 1, 1, 109, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0,
]);

const instantiateNow = (bytes: BufferSource, imports: WebAssembly.Imports) =>
  new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);

/** WebAssembly cannot await in the middle of a call, so this blocks. */
function fetchNow(url: URL): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // A blocking request gives only text. This encoding keeps each byte as the low half of a character.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

let whole = Promise.resolve();

/** Resolves once no call can block. Work that nobody asked for waits for it. */
export const wholeEngine = (): Promise<void> => whole;

/**
 * Lets the engine load its rest when it needs it. If that fails, the call is cut off halfway and the
 * engine is `lost`. Returns a function that loads the rest ahead of need, and keeps trying.
 */
export function linkRest(first: WebAssembly.Exports, base: string, lost: () => void): () => Promise<void> {
  const file = Object.keys(first).find((name) => name.endsWith(".wasm"));
  // An engine that was not split names no other file.
  if (!file) return () => Promise.resolve();
  const url = new URL(file, base);
  let loaded = false;
  let arrive = (): void => {};
  whole = new Promise((resolve) => (arrive = () => resolve(void (loaded = true))));
  const loadNow = () => {
    try {
      instantiateNow(fetchNow(url), { first });
      arrive();
    } finally {
      if (!loaded) lost();
    }
  };
  (first[file] as WebAssembly.Table).set(0, instantiateNow(WRAPPER, { m: { f: loadNow } }).exports.f);
  return async () => {
    for (let pause = 500; !loaded; pause = Math.min(2 * pause, 30_000)) {
      await fetch(url)
        .then(async (response) => WebAssembly.instantiate(await response.arrayBuffer(), { first }))
        .then(arrive, () => new Promise((resume) => setTimeout(resume, pause)));
    }
  };
}
