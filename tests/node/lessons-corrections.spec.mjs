// What lessons 22 and 23 say of their pictures.
import { expect } from "@playwright/test";
import { between, claims, near } from "./course.mjs";

const worst = (method) => method.gap.upper.at(-1);
const withThreshold = ({ methods: [method] }, threshold) => ({ methods: [{ ...method, threshold }] });

claims("clipping", 1, "the worst 1% falls more than 100 times", async (asked, explained) => {
  const [[loose, plain], [clipped]] = [await asked(), await explained()];
  between(worst(plain) / plain.gap.q50.at(-1), 50);
  near(worst(loose), worst(plain), 0.3);
  between(worst(loose) / worst(clipped), 100);
});

claims("clipping", 2, "no first step is longer than 0.2, and most are that long", async (asked) => {
  const { 0: clipped, constants } = await asked({ steps: 1 });
  near(constants.R * constants.L, 5);
  const lengths = clipped.points.map(([x, y]) => Math.hypot(x + 4, y - 3)).toSorted((a, b) => a - b);
  near(lengths.at(-1), 0.2);
  near(lengths[lengths.length / 4], 0.2);
});

claims("clipping", 3, "the best threshold is near 1", async (asked) => {
  const { scenario } = await asked();
  const methods = [0.1, 0.3, 1, 3, 1000].flatMap((threshold) => withThreshold(scenario, threshold).methods);
  const runs = await asked({ methods, seeds: 256 });
  const means = runs.map((run) => run.mean());
  expect(means.indexOf(Math.min(...means))).toBe(2);
  between(means.at(-1) / means[2], 10);
  expect(runs[0].share((point) => Math.hypot(...point) >= 3)).toBe(1);
});

claims("clipping", 4, "the runs gather at 2, and with the threshold 1 at 1/3", async (asked, explained) => {
  const [{ 0: loose, optimum }, [clipped]] = [await asked(), await explained()];
  near(optimum.point[0], 2);
  near(loose.centre[0], 2, 0.06);
  near(clipped.centre[0], 1 / 3, 0.06);
});

claims("clipping", 5, "the bound is 0.35, 0.16 and 0.57, and it holds", async (asked) => {
  const { scenario, constants } = await asked();
  expect(constants.G).toBeNull();
  const methods = [1, 10, 100].flatMap((threshold) => withThreshold(scenario, threshold).methods);
  const runs = await asked({ methods });
  expect(runs.map((run) => run.bound("clip-hp")().toFixed(2))).toEqual(["0.35", "0.16", "0.57"]);
  for (const run of runs) between(run.above("clip-hp"), 0, 0.05);
});

claims("clipping", 6, "no step size is enough without clipping", async (asked) => {
  const methods = [0.01, 0.02, 0.03, 0.1].map((c) => ({ kind: "sgd", step: { c, alpha: 0 } }));
  const runs = await asked({ methods });
  near(runs.constants.R, 20);
  for (const run of runs) between(worst(run), 3);
});

claims("svrg", 1, "it ends 10,000 times below the floor of SGD", async (asked) => {
  const [svrg, sgd] = await asked();
  near(sgd.mean(), sgd.mean(1600), 0.6);
  between(sgd.mean() / svrg.mean(), 10_000);
});

claims("svrg", 2, "the variance of one example's gradient at the optimum is about 0.5", async (asked) => {
  const { optimum } = await asked();
  const methods = [{ kind: "sgd", step: { c: 1, alpha: 0 } }];
  const [{ points }] = await asked({ start: [...optimum.point], methods, steps: 1, seeds: 2000 });
  const squares = points.map(([x, y]) => (x - optimum.point[0]) ** 2 + (y - optimum.point[1]) ** 2);
  near(squares.reduce((a, b) => a + b) / squares.length, 0.5, 0.1);
});

claims("svrg", 3, "each epoch multiplies the bound by 0.75 and the gap by about 0.1", async (asked) => {
  const [svrg] = await asked();
  for (let t = 400; t < 3200; t += 400) {
    near(svrg.bound("svrg-mean")(t + 400) / svrg.bound("svrg-mean")(t), 0.75, 0.05);
    near(svrg.mean(t + 400) / svrg.mean(t), 0.1, 0.25);
  }
});

claims("svrg", 4, "for equal work it starts behind SGD, and ends 100 times below both", async (asked) => {
  const [svrg, sgd, descent] = await asked();
  expect([svrg, sgd, descent].map((method) => method.gradientsPerStep)).toEqual([8, 8, 2400]);
  between(svrg.mean(400) / sgd.mean(400), 10);
  between(svrg.mean(400) / descent.mean(30), 1000);
  between(Math.min(sgd.mean(), descent.mean(11)) / svrg.mean(), 100);
});

claims("svrg", 5, "the theorem needs a step size below about 0.03", async (asked) => {
  const [svrg] = await asked({ methods: [{ kind: "svrg", step: { c: 0.25, alpha: 0 } }], seeds: 1 });
  expect(svrg.withheld.find(({ id }) => id === "svrg-mean").reason).toMatch(/1\/\(4L\) = 0\.03/);
});

claims("svrg", 5, "epochs of 2 and 100 steps pass, with 102,000 and 4,000 gradients", async (asked) => {
  const methods = [2, 100].map((inner) => ({ kind: "svrg", inner, step: { c: 0.4, alpha: 0 } }));
  const runs = await asked({ methods });
  expect(runs.map((run) => 1000 * run.gradientsPerStep)).toEqual([102_000, 4000]);
  for (const run of runs) between(run.mean(), 0, 1e-7);
});
