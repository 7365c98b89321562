// What lesson 21 says of its pictures. goals.spec.mjs checks its challenge.
import { expect } from "@playwright/test";
import { between, claims, near } from "./course.mjs";

claims("own-method", 1, "the sign keeps the gap between 0.0025 and 0.01", async (asked, explained) => {
  between((await asked())[0].mean(), 0, 1e-4);
  near((await explained())[0].mean(), 0.01);
  near((await explained({ steps: 999 }))[0].mean(), 0.0025);
});

claims("own-method", 2, "momentum takes 100 steps where SGD takes 1,000", async (asked, explained) => {
  const [same, sgd] = await asked();
  near(sgd.mean(), 0.023, 0.02);
  near(same.mean(), sgd.mean());
  const [momentum] = await explained();
  between(sgd.mean(), momentum.mean(110), momentum.mean(95));
});

claims("own-method", 3, "the average lowers the gap from 0.08 to 0.003", async (asked, explained) => {
  const [[last], [average]] = [await asked({ seeds: 1536 }), await explained({ seeds: 1536 })];
  const [before, after] = [last, average].map((method) => method.curve("gap", "q50")());
  between(before, 0.07, 0.09);
  between(after, 0.0028, 0.0038);
  near(before / after, 20, 0.35);
  // The average starts far from the optimum, so that its delay is seen.
  between(average.mean(100) / last.mean(100), 3);
});

claims("own-method", 4, "neither SGD nor momentum alone is enough, but AdaGrad is", async (asked) => {
  const run = (kind, sizes, alpha = 0) =>
    asked({ methods: sizes.map((c) => ({ kind, step: { c, alpha } })) });
  for (const kind of ["sgd", "heavy-ball"])
    for (const method of await run(kind, [0.1, 0.2, 0.3, 0.5, 1, 1.5, 1.9, 2])) between(method.mean(), 0.005);
  expect((await run("sgd", [2.1]))[0].mean()).toBeGreaterThan(1e6);
  between((await run("adagrad", [2], 0.5))[0].mean(), 0, 0.001);
});
