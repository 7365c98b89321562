// The entry point of index.html.
import { loadEngine, setEngineSource } from "../engine/load.ts";
import { linkRest } from "../engine/rest.ts";
import { startPage } from "./start.ts";

/** Takes the lab out of sight, where it stops asking the engine for anything. */
function askForReload(): void {
  const lab = document.querySelector("sgd-lab")!;
  if (lab.style.display === "none") return;
  lab.style.display = "none";
  const textContent = "Part of SGD Lab could not be loaded. Check your connection, and reload the page.";
  lab.after(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}

setEngineSource(async () => {
  // This script's own version keeps a cache from pairing it with another build's engine.
  const response = await fetch(new URL(`sgd-lab_bg.wasm${new URL(import.meta.url).search}`, import.meta.url));
  if (!response.ok) throw new Error(`its engine is missing (HTTP ${response.status}).`);
  return response.arrayBuffer();
});
// Linked before the element can call the engine. A failure to load that is told by the element.
const linked = loadEngine().then((engine) =>
  linkRest(engine as WebAssembly.Exports, import.meta.url, askForReload),
);
Promise.all([linked, startPage()])
  .then(([loadRest]) => loadRest())
  .catch(console.warn);
