// What lesson 20 says of its pictures.
import { expect } from "@playwright/test";
import { between, claims, near } from "./course.mjs";

const median = (method, t) => method.curve("gap", "q50")(t);
const sgd = (formula, c) => ({ kind: "sgd", step: { formula, c } });

claims("schedules", 1, "the cool-down takes the gap from 0.03 to 0.006", async (asked, explained) => {
  const [[constant], [cooled]] = [await asked(), await explained()];
  between(constant.mean(150), 0.15);
  between(constant.mean(250), 0, 0.11);
  for (const t of [500, 1000]) near(median(constant, t), 0.03, 0.33);
  near(median(cooled), 0.006, 0.15);
  near(median(constant) / median(cooled), 5, 0.25);
});

claims("schedules", 2, "the bound drops from 0.53 to 0.31, and to 0.26", async (asked, explained) => {
  const [[late], [linear]] = [await asked(), await explained()];
  near(late.bound("last-any-mean")(798), 0.53, 0.01);
  near(late.bound("last-any-mean")(), 0.31, 0.017);
  near(linear.bound("last-any-mean")(), 0.26, 0.019);
  near(linear.mean(), 0.0024, 0.15);
});

claims("schedules", 3, "linear decay wins at step T, and loses at T/10", async (asked, explained) => {
  const [[linear, root], [early, same]] = [await asked(), await explained()];
  near(median(root) / median(linear), 5, 0.25);
  near(median(early, 1000) / median(same, 1000), 5, 0.25);
});

claims("schedules", 4, "a warm-up withholds only the uniform average's bound", async (asked, explained) => {
  const [[constant], { 0: warmed, scenario }] = [await asked(), await explained()];
  between(constant.bound("avg-mean")() / constant.mean(), 1);
  expect(warmed.withheld.find(({ id }) => id === "avg-mean").reason).toContain("step 2 is larger");
  between(warmed.mean(), 0, warmed.mean(100) / 4);
  const [weighted] = await explained({ methods: [{ ...scenario.methods[0], average: "step-weighted" }] });
  between(weighted.bound("wavg-mean")() / weighted.mean(), 1);
});

claims("schedules", 5, "no c/√k gets below 0.006", async (asked) => {
  const methods = [0.15, 0.2, 0.23, 0.26, 0.3, 0.4, 1].map((c) => sgd("1/sqrt(k)", c));
  for (const method of await asked({ methods })) between(method.mean(), 0.006);
});
