// What lessons 24 to 26 say of their pictures.
import { expect } from "@playwright/test";
import { between, claims, near } from "./course.mjs";

/** The hills around the central valley of the ripples are 0.66 from the origin. */
const isCentral = ([x, y]) => Math.max(Math.abs(x), Math.abs(y)) < 0.66;

claims("without-convexity", 1, "the gap stays at 0.75, and has no bound", async (asked) => {
  const [sgd] = await asked();
  for (const t of [20, 1000]) near(sgd.mean(t), 0.75, 0.01);
  between(sgd.mean(1), 0.8, 1.5);
  expect(sgd.bounds.filter(({ quantity }) => quantity === "gap")).toEqual([]);
});

claims(
  "without-convexity",
  2,
  "only the gradient keeps falling, under the stated bound",
  async (_, explained) => {
    const { 0: sgd, constants } = await explained();
    const [gradient, { L, sigma }] = [sgd.curve("stationarity"), constants];
    between(gradient(10) / gradient(1000), 30);
    near(sgd.mean(10), sgd.mean(1000), 0.01);
    const startGap = 0.1 * (2.75 ** 2 + 1.55 ** 2) + 0.15 * (2 - Math.cos(13.75) - Math.cos(7.75));
    const q = 1 - (L * 0.1) / 2;
    near(sgd.bound("stationary-mean")(), startGap / (q * 100) + (L * 0.1 * sigma ** 2) / (2 * q));
    between(gradient(), 0, sgd.bound("stationary-mean")());
  },
  ["stationarity"],
);

claims("without-convexity", 3, "c = 2 brings over half to the central valley", async (asked, explained) => {
  const [[short], [long]] = [await asked(), await explained()];
  between(short.share(isCentral), 0, 0.01);
  between(
    short.share(([x, y]) => x < 1.9 || y < 0.6),
    0.1,
  );
  between(long.share(isCentral), 0.52, 0.7);
});

/** The 90% ellipse of the lesson's bowl, whose noise has the covariance I. */
const isInEllipse =
  (t) =>
  ([x, y]) =>
    t * ((1.5 * x + 0.6 * y) ** 2 + (0.6 * x + y) ** 2) <= 2 * Math.LN10;

claims("limit-law", 1, "the magnified cloud keeps its size", async (asked, explained) => {
  const [[short], [long]] = [await asked(), await explained()];
  between(short.share(isInEllipse(250)), 0.82, 0.94);
  between(long.share(isInEllipse(4000)), 0.86, 0.93);
});

claims("limit-law", 2, "c = 4 leaves 90% in the ellipse", async (_, explained) => {
  between((await explained())[0].share(isInEllipse(4000)), 0.86, 0.93);
});

claims("limit-law", 3, "c = 1 meets the limit, and c = 0.1 is far above it", async (asked, explained) => {
  const [[tuned], [slow]] = [await asked(), await explained()];
  const limit = tuned.limits[0].values.at(-1);
  near(limit, 2.5 / 1.14 / 8000);
  near(limit * 8, 0.0022, 0.01);
  near(tuned.mean(), limit, 0.15);
  near(slow.mean() / limit, 15, 0.1);
});

claims("lower-bound", 1, "about a quarter are in the wrong half", async (asked) => {
  between(
    (await asked())[0].share(([x]) => x > 0),
    0.21,
    0.33,
  );
});

claims("lower-bound", 2, "the step size does not move the lower bound", async (asked, explained) => {
  const [[short], [long]] = [await asked(), await explained()];
  for (const average of [short, long]) {
    near(average.bound("twin-lower")(), 0.15 * 0.23, 0.02);
    between(average.mean(), average.bound("twin-lower")(), average.bound("avg-mean")());
  }
});

claims("lower-bound", 3, "both bounds fall 10 times, and are 3 times apart", async (asked, explained) => {
  const [[short], [long]] = [await asked(), await explained()];
  for (const id of ["twin-lower", "avg-mean"]) near(short.bound(id)() / long.bound(id)(), 10, 0.01);
  near(long.bound("twin-lower")(), 0.0034, 0.001);
  near(long.bound("avg-mean")() / long.bound("twin-lower")(), 3, 0.12);
});

claims("lower-bound", 4, "the guess has the gap 0 on one ramp, and 0.15 on the other", async (asked) => {
  const { 0: left, scenario } = await asked();
  const [right] = await asked({ objective: { ...scenario.objective, linear: [-0.075, 0] } });
  expect([left.mean(), left.withholds("twin-lower")]).toEqual([0, true]);
  near(right.mean(), 0.15);
});
