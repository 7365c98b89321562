// The entry point of the worker. scripts/bundle.mjs makes a `WorkerProgram` of it.
import { expose } from "comlink";
import { EngineService } from "../engine/service.ts";
import { parseFile } from "../share/file-reader.ts";
import { TableReader } from "../table-reader/reader.ts";

export function serve(port: MessagePort): void {
  expose({ engine: new EngineService(), table: new TableReader(), parseFile }, port);
}
