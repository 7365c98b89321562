// Every objective under every noise, for every method. The kinds come from the schema, so none is missed.
import { readFileSync } from "node:fs";

const { definitions } = JSON.parse(readFileSync(new URL("../../dist/scenario.schema.json", import.meta.url)));
const { objective: OBJECTIVE, noise: NOISE, methods: METHOD_LIST } = definitions.Scenario.properties;
const valuesOf = ({ anyOf }, field) => [
  ...new Set(anyOf.flatMap(({ properties }) => properties[field]?.enum ?? properties[field]?.const ?? [])),
];
const kindsOf = (schema) => valuesOf(schema, "kind");

const features = Array.from({ length: 60 }, (_, row) => [
  ((row * 37) % 23) / 11 - 1,
  ((row * 17) % 29) / 14 - 1,
]);
const targets = features.map(([u, v], row) => (u - v > 0 === row % 7 > 0 ? 1 : -1));
const losses = valuesOf(OBJECTIVE, "loss");
const samplings = valuesOf(OBJECTIVE, "sampling");

/** The forms of an objective that run different code. Any other kind runs on its defaults. */
const FORMS = {
  formula: [
    { text: "x^2 + abs(y - 0.3) + max(x, y)" },
    { text: "exp(x/2) + log(1 + y^2) + sin(x) * cos(y) + tanh(x*y) + sqrt(1 + x^2) + (2 + y^2)^1.3" },
  ],
  data: losses.flatMap((loss) => [
    { features, targets, loss },
    { features, targets, loss, sampling: "reshuffled", batch: 3 },
  ]),
  generated: losses.flatMap((loss) => samplings.map((sampling) => ({ loss, sampling, correlation: 0.4 }))),
};

const METHODS = [
  ...kindsOf(METHOD_LIST.items).map((kind) => (kind === "epoch-gd" ? { kind, lambda: 1 } : { kind })),
  ...valuesOf(METHOD_LIST.items, "average").map((average) => ({
    kind: "averaged-sgd",
    average,
    step: { c: 0.3, alpha: 0.7 },
  })),
  { kind: "custom", update: "v = 0.9 v + 0.1 g^2\nw = w - eta tanh(g)/sqrt(v + exp(-k))" },
  { kind: "averaged-sgd", step: { formula: "(1 + cos(pi k/T))/2 + ln(k)/k", c: 0.1 } },
  { kind: "dropout-sgd", mask: "parameters" },
  { kind: "prox-sgd", relaxation: 0.6, average: "step-weighted" },
];
const MOST = METHOD_LIST.maxItems;
const GROUPS = METHODS.flatMap((_, index) => (index % MOST ? [] : [METHODS.slice(index, index + MOST)]));

/** These take turns. There are five, so that each meets every objective and every noise. */
const SETTINGS = [
  {},
  { domain: { kind: "plane" }, penalty: { l2: 0.1 } },
  { domain: { kind: "box", min: [0.2, -1], max: [2, 1.5] } },
  { domain: { kind: "ball", radius: 0.8 }, penalty: { l1: 0.1, l2: 0.05 } },
  { domain: { kind: "box" }, penalty: { l1: 0.05 }, constants: "textbook" },
];

const RISKS = { data: ["training-risk"], generated: ["training-risk", "test-risk"] };
const measureOf = ({ kind }) => [
  "distance2",
  "martingale",
  "compensated",
  "stationarity",
  "crossings",
  "proof",
  ...(RISKS[kind] ?? []),
];

const COMBINATIONS = kindsOf(OBJECTIVE)
  .flatMap((kind) => (FORMS[kind] ?? [{}]).map((form) => ({ kind, ...form })))
  .flatMap((objective) => kindsOf(NOISE).map((kind) => ({ objective, noise: { kind } })))
  // The seeds fill one block and an odd part of another.
  .map((problem, index) => ({
    ...problem,
    ...SETTINGS[index % SETTINGS.length],
    seeds: 131,
    steps: 60,
    seed: index,
  }))
  .flatMap((scenario) =>
    GROUPS.map((methods) => ({ scenario: { ...scenario, methods }, measure: measureOf(scenario.objective) })),
  );

/** Its risk comes from polar grids at the smaller scales, and from a tree at the largest. */
function longTable(scale) {
  const rows = Array.from({ length: 1200 }, (_, row) => row);
  const objective = {
    kind: "data",
    loss: "logistic",
    features: rows.map((row) => [scale * (((row * 37) % 101) - 50), scale * (((row * row) % 103) - 30)]),
    targets: rows.map((row) => ((row * 37) % 101 > 50 === row % 7 > 0 ? 1 : -1)),
  };
  return {
    scenario: { objective, methods: [{ kind: "sgd" }, { kind: "gd" }], seeds: 9, steps: 20 },
    measure: [],
  };
}

/** Large enough to be shared among workers. */
const SHARED = { scenario: { methods: [{ kind: "averaged-sgd" }], seeds: 4100, steps: 27_000 }, measure: [] };

export const JOBS = [...COMBINATIONS, ...[0.02, 2, 2000].map(longTable), SHARED];

/** One job in 23, which still meets every objective and every method. */
export const FEW_JOBS = [...COMBINATIONS.filter((_, index) => index % 23 === 0), longTable(2), SHARED];
