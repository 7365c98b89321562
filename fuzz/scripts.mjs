// Fuzzes a TypeScript reader by cutting, splicing and repeating its seeds. Their work is in regular
// expressions, which coverage cannot see into, and whose danger is a long run of one pattern.
import * as fc from "fast-check";
import { checkHandIn, checkLesson, checkPhrases, checkSlides, checkTable } from "../tests/node/readers.mjs";
import { SEEDS } from "./seeds.mjs";

const MAX_MILLISECONDS = 1000;
const READERS = {
  table: (text) => checkTable(new TextEncoder().encode(text)),
  lesson: (text) => checkLesson(`# T\n## S\n${text}`.slice(0, 50_000)),
  slides: (text) => checkSlides(`# T\n## S\n${text}`.slice(0, 50_000)),
  "hand-in": checkHandIn,
  phrases: checkPhrases,
};

const [reader, seconds] = process.argv.slice(2);
const words = SEEDS[reader].join("");
const place = fc.noBias(fc.nat(words.length));
const excerpt = fc.tuple(place, fc.nat(6)).map(([from, length]) => words.slice(from, from + length));
const piece = fc.oneof(excerpt, excerpt, fc.string({ unit: "binary", maxLength: 2 }));
const room = fc.oneof(
  { weight: 300, arbitrary: fc.constant(0) },
  { weight: 1, arbitrary: fc.constant(49_000) },
);
const edit = fc.tuple(place, fc.nat(4), piece, room);

function edited(text, [place, lost, gained, room]) {
  const at = place % (text.length + 1);
  return text.slice(0, at) + gained.padEnd(room, gained) + text.slice(at + lost);
}

let inputs = 0;
const property = fc.asyncProperty(fc.constantFrom(...SEEDS[reader]), fc.array(edit), async (seed, edits) => {
  inputs++;
  const before = process.cpuUsage();
  await READERS[reader](edits.reduce(edited, seed));
  const milliseconds = process.cpuUsage(before).user / 1000;
  if (milliseconds > MAX_MILLISECONDS) throw new Error(`It took ${milliseconds} ms.`);
});

await fc.assert(property, { numRuns: Infinity, plugins: [fc.interruptAfterTimeLimit(1000 * seconds)] });
console.log(`${reader}: ${inputs} inputs, no finding`);
