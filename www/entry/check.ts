// The entry point of check.mjs: all that `sgd-lab check` needs besides the engine. It is not a public interface.
export { MAX_BYTES } from "../lessons/hand-in/file.ts";
export { csvOf, freshSeed, Marker } from "../lessons/hand-in/marking.ts";
export { readLesson } from "../lessons/read.ts";
export { TEXTS } from "../lessons/texts.ts";
