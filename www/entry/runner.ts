// The entry point of the workers of engine.mjs and check.mjs. scripts/bundle.mjs makes a `WorkerProgram` of it.
import { expose } from "comlink";
import { Runner } from "../engine/runner.ts";

export function serve(port: MessagePort): void {
  expose({ engine: new Runner() }, port);
}
