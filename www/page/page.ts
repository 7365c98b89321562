// The entry point of index.html.
import { setEngineSource } from "../engine/load.ts";
import { startPage } from "./start.ts";

setEngineSource(async () => {
  const response = await fetch(new URL("sgd-lab_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`its engine is missing (HTTP ${response.status}).`);
  return response.arrayBuffer();
});
void startPage();
