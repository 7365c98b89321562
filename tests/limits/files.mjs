// The costliest files on each side of the limits. Each is a name, a maker of its text, and any refusal.
import { table } from "./links.mjs";

function longestScenario() {
  const objective = table(200_000, "squared");
  objective.features = objective.features.map((_, row) => [Math.sin(row), Math.cos(row)]);
  return JSON.stringify({ objective, methods: [{ kind: "sgd" }] }, null, 2);
}

export const SCENARIO_FILES = [
  ["200,000 rows in 50 MB", () => longestScenario().padEnd(50e6)],
  ["a byte too many", () => "{}".padEnd(50e6 + 1), /50 MB/],
  ["a million values", () => `{"start":[${"{},".repeat(499_990)}0]}`, /start: must be/],
  ["16 million values", () => `{"start":[${"{},".repeat(16e6)}0]}`, /more values/],
  ["a hand-in that is too large", () => '{"answers":[]}'.padEnd(1e6 + 1), /1 MB/],
  ["one long text", () => JSON.stringify({ constants: "x".repeat(49e6) }), /constants: must be/],
];

function grid(rows, columns, cell = String) {
  const line = (make) => `${Array.from({ length: columns }, (_, column) => make(column)).join()}\n`;
  const digits = (shift) => line((column) => cell(((column + 2) * shift) % 7));
  return (
    line((column) => `c${column}`) +
    [1, 2, 3, 4]
      .map(digits)
      .join("")
      .repeat(rows / 4)
  );
}

export const TABLES = [
  ["200,000 rows in 32 MB", () => grid(200_000, 8, (digit) => (digit / 7).toFixed(16))],
  ["a row too many", () => `${grid(200_000, 2)}1,2`, /200,000 rows/],
  ["200,000 rows of 79 digits", () => grid(200_000, 79)],
  ["1,000 columns in 32 MB", () => grid(15_996, 1000)],
  ["a column too many", () => grid(4, 1001), /1,000 columns/],
  ["a byte too many", () => grid(4, 3).padEnd(32e6 + 1, "\n"), /32 MB/],
  ["32 MB of line ends", () => grid(4, 3).padEnd(32e6, "\n")],
  ["one long line", () => "1".repeat(32e6), /too long/],
  ["one open quote", () => `a,b\n"`.padEnd(32e6, "x\n"), /do not pair up/],
  ["the longest cells", () => grid(20, 3, (digit) => `${digit}.`.padEnd(160_000, "1"))],
];
