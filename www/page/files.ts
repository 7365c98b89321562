// Takes the engine and its worker from the site's own files.
import { engineSource } from "../engine/load.ts";
import { fromUrl, inPage } from "../engine/routes.ts";
import { text } from "../text/catalogue.ts";

/** The version in the script's address keeps a cache from pairing it with another build's files. */
export function useFilesBeside(script: string): void {
  const beside = (file: string) => new URL(file + new URL(script).search, script);
  engineSource.routes = [fromUrl(beside("worker.js")), inPage(async () => (await import("#worker")).default)];
  engineSource.fetchBytes = async () => {
    const response = await fetch(beside("sgd-lab_bg.wasm"));
    if (!response.ok) throw new Error(text("lab-engine-missing", { status: response.status }));
    return response.arrayBuffer();
  };
}
