// The costliest links on each side of the limits. Each is a name, a state or its JSON, and any refusal.

const many = (count, item) => Array(count).fill(item);
const SGD = [{ kind: "sgd" }];
const SUFFIXES = many(8, { kind: "averaged-sgd", average: "suffix" });

export const table = (rows, loss) => ({
  kind: "data",
  loss,
  features: Array.from({ length: rows }, (_, row) => [row < 50_000 ? 1 : 2, 1]),
  targets: Array.from({ length: rows }, (_, row) => (row % 50_000 < 40_000 ? 1 : -1)),
});
const generated = (loss, fields) => ({ kind: "generated", loss, n: 200_000, ...fields });
const formula = (text) => ({ objective: { kind: "formula", text }, methods: SGD });
const waves = Array.from({ length: 200 }, (_, index) => `tan(${index + 2}x)^y`)
  .join("+")
  .slice(0, 2000)
  .replace(/\+[^+]*$/, "")
  .padEnd(2000);
const nested = (open, close, levels) => `${open.repeat(levels)}x${close.repeat(levels)}`;
const lesson = (text) => ({ lesson: { text: `# T\n## S\n${text}` } });
const filled = (piece) => lesson(piece.repeat(49_991).slice(0, 49_991));
const stepsOf = (count, scenario) =>
  lesson(
    Array.from(
      { length: count },
      (_, seed) =>
        `\`\`\`json\n${JSON.stringify({ scenario: { ...scenario, start: [seed, 1] } })}\n\`\`\`\n### Why\n`,
    ).join("## S\n"),
  );

const rule = (update) => ({ methods: [{ kind: "custom", update }] });
const schedule = (formula, steps) => ({ methods: [{ kind: "sgd", step: { formula } }], seeds: 1, steps });
const assignments = (count) => many(count, "w = w - eta g").join("\n");
const pin = (seed) => ({
  scenario: { seeds: 250_000, methods: SUFFIXES, seed },
  method: 0,
  quantity: "gap",
  step: 1000,
});
const goal = (variants) =>
  lesson(
    `\`\`\`json\n${JSON.stringify({ scenario: { seeds: 250_000, methods: SGD }, goal: { atMost: 1, variants: many(variants, { start: [1, 0] }) } })}\n\`\`\``,
  );

const LARGEST = {
  "the longest rule": [{ ...rule(assignments(40)), seeds: 250_000 }, "convergence one-step sweep"],
  "the longest schedule": [schedule("1/sqrt(k)", 1e7), "convergence steps"],
  "the longest SVRG epoch": [
    { objective: generated("logistic"), methods: [{ kind: "svrg", inner: 1e6 }], seeds: 250, steps: 1e7 },
    "convergence",
  ],
  "the most valleys": [
    { objective: { kind: "ripples", frequency: 1000 }, methods: SGD, seeds: 250_000 },
    "valleys",
  ],
  "the most seeds": [
    { seeds: 250_000, steps: 10_000, methods: SUFFIXES },
    "convergence martingale tail peeling",
  ],
  "the most steps": [
    { seeds: 250, steps: 1e7, methods: SUFFIXES },
    "convergence proof martingale steps sweep",
  ],
  "the most epochs": [{ seeds: 1, steps: 1e7, methods: many(8, { kind: "epoch-gd" }) }, "convergence steps"],
  "the largest batch": [
    {
      objective: generated("logistic", { batch: 200_000, sampling: "reshuffled" }),
      seeds: 100,
      steps: 125,
      methods: SUFFIXES,
    },
    "convergence one-step sweep data risk erm",
  ],
  "the most rows and seeds": [
    {
      objective: generated("hinge"),
      seeds: 250_000,
      steps: 1000,
      methods: [{ kind: "zero-order" }, { kind: "gd" }],
    },
    "convergence tail slice risk erm",
  ],
  "the most rows under dropout": [
    { objective: generated("logistic"), methods: [{ kind: "dropout-sgd", mask: "parameters" }] },
    "convergence",
  ],
  "the most fresh examples": [
    {
      objective: generated("hinge", { batch: 200_000, sampling: "fresh" }),
      seeds: 10_000,
      steps: 10,
      methods: SGD,
    },
    "data risk",
  ],
  "the longest table": [{ objective: table(200_000, "logistic"), methods: SGD }, "data"],
  "the longest formula": [{ ...formula(waves), seeds: 250_000 }, "convergence martingale slice"],
};

const TEX = {
  "macros that multiply": String.raw`\def\a{${"x".repeat(300)}}\def\b#1{${"#1".repeat(30)}}\b{\b{\a}}`,
  "a billion columns": String.raw`\begin{alignedat}{1000000000}x\end{alignedat}`,
  "no such character": String.raw`\char99999999`,
  "20,000 levels": nested("{", "}", 20_000),
  "deep roots": nested("\\sqrt{", "}", 140),
  "deep brackets": nested("\\left(", "\\right)", 75),
  "deep powers": nested("x^{", "}", 245),
  "deep arrows": nested("\\xrightarrow{", "}", 70),
  "deep matrices": nested("\\begin{matrix}", "\\end{matrix}", 38),
  "deep sets": nested("\\Set{x|", "}", 60),
};

const HUGE = "x".repeat(2_800_000);

export const SCENARIOS = [
  ...Object.entries(LARGEST).flatMap(([name, [scenario, panels]]) =>
    panels.split(" ").map((panel) => [`${name}, ${panel}`, { scenario, view: { panel, sweep: "map" } }]),
  ),
  ["an assignment too many", { scenario: rule(assignments(41)) }, /40/],
  ["too long a rule", { scenario: rule("w = w".padEnd(2001)) }, /2,000 characters/],
  [
    "too costly a schedule",
    { scenario: schedule(Array.from({ length: 30 }, (_, index) => `sin(${index + 2}k)^2`).join("+"), 1e7) },
    /step/,
  ],
  ["the most pins", { scenario: { seeds: 8 }, view: { pins: [1, 2, 3, 4].map(pin) } }],
  ["a pin too many", { view: { pins: [1, 2, 3, 4, 5].map(pin) } }, /view\.pins/],
  [
    "a proof on the most seeds",
    { scenario: LARGEST["the most seeds"][0], view: { proof: { theorem: "avg-mean", ladder: true } } },
  ],
  ["a seed too many", { scenario: { seeds: 250_001 } }, /seeds: must be at most/],
  ["a step too many", { scenario: { steps: 1e7 + 1, seeds: 1 } }, /steps: must be at most/],
  ["too much work", { scenario: { seeds: 250_000, steps: 10_001, methods: SUFFIXES } }, /past the limit/],
  ["700,000 methods", { scenario: { methods: many(700_000, {}) } }, /1 to 8 methods/],
  [
    "a row too many",
    { scenario: { objective: table(200_001) } },
    /^objective\.features: must be a list of 1 to 200000 pairs/,
  ],
  ["too large a batch", { scenario: { objective: generated("hinge", { batch: 200_001 }) } }, /batch: must/],
  ["too long a formula", { scenario: formula(`${waves} `) }, /2,000 characters/],
  ["the deepest bars", { scenario: formula(nested("abs(1-", ")", 64)) }],
  ["the deepest fractions", { scenario: formula(nested("1/(9+", ")", 64)) }],
  ["too deep a formula", { scenario: formula(nested("(", ")", 65)) }, /64 levels/],
];

export const PADDED = [
  ["3 MB of spaces", `{${" ".repeat(2_900_000)}}`],
  ["3.2 MB of spaces", `{${" ".repeat(3_200_000)}}`, /damaged/],
  ["one long text", JSON.stringify(HUGE), /damaged/],
  ["one long list", JSON.stringify(many(1_400_000, 0)), /damaged/],
  [
    "a million levels of scenario",
    `{"scenario":{"start":${nested("[", "]", 1e6).replace("x", "")}}}`,
    /damaged/,
  ],
  ["a million levels of view", `{"view":{"slice":${nested("[", "]", 1e6).replace("x", "")}}}`, /damaged/],
  ["a long field name", { [HUGE]: 1 }, /unknown field/],
  ["a long version", { version: HUGE }, /version/],
  ["a long lesson id", { lesson: { id: HUGE } }, /is not one of/],
  ["a long panel name", { view: { panels: [HUGE] } }, /is not one of/],
  ["a long list of panels", { view: { panels: many(200_000, "tail") } }],
  ["a long list of theorems", { view: { added: many(100_000, "avg-mean") } }, /view\.added/],
  ["a far playhead", { view: { playhead: 1e308 } }],
  ["a shelf with no name", { shelved: null }, /damaged/],
];

export const LESSONS = [
  ...[
    "x",
    "[",
    "*a",
    " _a",
    "$x$",
    `$${"x+".repeat(999)}$ `,
    "$a ",
    "[$a$",
    "**$",
    "|",
    "|a\n",
    "- a\n",
    "- [ ] a\n",
    "a\n\n",
    " ",
    "`",
  ].map((piece) => [`the longest lesson of ${JSON.stringify(piece.slice(0, 10))}`, filled(piece)]),
  ["too long a lesson", lesson("x".repeat(49_992)), /50,000 characters/],
  ["30 steps of the most seeds", stepsOf(30, LARGEST["the most seeds"][0])],
  ["30 steps of the most rows", stepsOf(30, { objective: generated("logistic"), methods: SGD })],
  [
    "30 steps of the longest formula",
    lesson(stepsOf(1, formula(waves)).lesson.text.slice(9) + "## S\n".repeat(29)),
  ],
  ["a goal with many variants", goal(8)],
  ["a goal with too many variants", goal(999), /variants/],
  ["31 steps", stepsOf(31, {}), /1 to 30 steps/],
  ...Object.entries(TEX).map(([name, tex]) => [`TeX with ${name}`, lesson(`$$${tex}$$`)]),
];
