// The contract of engine.mjs, through the WebAssembly that users get.
import { expect, test } from "@playwright/test";
import { simulate } from "../../dist/engine.mjs";

const IDENTITY = [
  [1, 0],
  [0, 1],
];

test("noise-free steps equal the ones worked out by hand", async () => {
  const step = { c: 0.5, alpha: 0 };
  const { t, methods, optimum, constants } = await simulate({
    objective: { kind: "quadratic", hessian: IDENTITY },
    noise: { kind: "none" },
    domain: { kind: "plane" },
    start: [8, 0],
    methods: [
      { kind: "sgd", step },
      { kind: "averaged-sgd", step },
    ],
    steps: 3,
    seeds: 1,
  });
  expect([t, optimum.point, methods[0].gap.q50, methods[0].final]).toEqual([
    [1, 2, 3],
    [0, 0],
    [8, 2, 0.5],
    [1, 0],
  ]);
  expect(methods[1].final[0]).toBeCloseTo(14 / 3, 12);
  expect(constants).toMatchObject({ R: 8, rho: null, G: null, sigma: 0, lambda: 1, L: 1 });
});

test("only what is asked for is measured", async () => {
  const scenario = { methods: [{ kind: "averaged-sgd" }], seeds: 64 };
  const counts = ({ methods: [{ bounds }] }, id) => {
    const { exceeded, crossed } = bounds.find((bound) => bound.id === id);
    return [exceeded?.length ?? null, crossed?.length ?? null];
  };
  const [plain, full] = [
    await simulate(scenario),
    await simulate(scenario, { measure: ["martingale", "crossings"] }),
  ];
  const { length } = plain.t;
  expect(length).toBeGreaterThanOrEqual(100);
  expect(["avg-mean", "avg-azuma", "mart-azuma"].map((id) => counts(plain, id))).toEqual([
    [null, null],
    [length, null],
    [null, null],
  ]);
  expect(counts(full, "mart-azuma")).toEqual([length, length]);
  expect([plain.methods[0].martingale, full.methods[0].martingale.q50.length]).toEqual([undefined, length]);
  expect(full.methods[0].gap).toEqual(plain.methods[0].gap);
});

test("a diverged gap is infinite, not null", async () => {
  const { methods } = await simulate({
    domain: { kind: "plane" },
    methods: [{ kind: "sgd", step: { c: 9, alpha: 0 } }],
    seeds: 3,
  });
  expect([methods[0].diverged, methods[0].gap.mean.at(-1)]).toEqual([3, Infinity]);
});

test("typed arrays are read as lists", async () => {
  expect((await simulate({ start: Float64Array.of(0.3, 0.4), steps: 1 })).constants.R).toBe(0.5);
});

for (const [scenario, options, message] of [
  [{ steps: "many" }, {}, /^steps: must be a number/],
  [{ start: [0, NaN] }, {}, /^start\[1\]: /],
  [{ domain: { kind: "ball", radious: 1 } }, {}, /^domain\.radious: unknown field/],
  [{ seeds: 100_000, steps: 10_000_000 }, {}, /past the limit/],
  [
    {
      objective: {
        kind: "quadratic",
        hessian: [
          [0, 0],
          [0, 0],
        ],
        linear: [1, 0],
      },
      domain: { kind: "plane" },
    },
    {},
    /no minimum/,
  ],
  [null, {}, /^scenario: must be an object/],
  [{}, { measure: ["speed"] }, /^measure: "speed"/],
  [{}, { threads: 0.5 }, /^threads: must be a whole number/],
  [{}, { mesure: [] }, /^mesure: unknown option/],
]) {
  test(`it rejects with ${message}`, async () => {
    const error = await simulate(scenario, options).catch((reason) => reason);
    expect(error).toBeInstanceOf(Error);
    expect(error.message).toMatch(message);
  });
}

test("a long run lets timers fire, and can be stopped", async () => {
  const run = simulate({ seeds: 100_000, steps: 50_000 }, { signal: AbortSignal.timeout(100) });
  await expect(run).rejects.toMatchObject({ name: "TimeoutError" });
});
