// The entry point of index.html.
import { loadEngine, setEngineSource } from "../engine/load.ts";
import { linkRest } from "../engine/rest.ts";
import { startPage } from "./start.ts";

setEngineSource(async () => {
  const response = await fetch(new URL("sgd-lab_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`its engine is missing (HTTP ${response.status}).`);
  return response.arrayBuffer();
});
// Linked before the element can call the engine. A failure is told by the element, or on use.
const linked = loadEngine().then((engine) => linkRest(engine as WebAssembly.Exports, import.meta.url));
Promise.all([linked, startPage()])
  .then(([loadRest]) => loadRest())
  .catch(console.warn);
