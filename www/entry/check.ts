// The entry point of check.mjs: all that `sgd-lab check` needs but the WebAssembly. It is not a public interface.
import program from "#worker";
import { engineSource } from "../engine/load.ts";
import { inNodeThread } from "../engine/routes.ts";

engineSource.routes = [inNodeThread(program)];

export { engineSource };
export { poolSimulator } from "../engine/pool.ts";
export { MAX_BYTES } from "../lessons/hand-in/file.ts";
export { csvOf, freshSeed, Marker } from "../lessons/hand-in/marking.ts";
export { readLesson } from "../lessons/read.ts";
export { TEXTS } from "../lessons/texts.ts";
