// The frames a second under every other drag: each slider, the landscape in two and three dimensions, and the start.
import { WALL } from "../../tests/browser/fixtures.mjs";
import { FIRST_CAMERA } from "../../www/engine/constants.ts";
import { median } from "../median.mjs";
import { dragSlider, learning, showOpening } from "./drag.mjs";

const SECONDS = 1.5;

const PROBLEMS = {
  quadratic: { ...WALL, steps: 1000 },
  logistic: learning("logistic"),
  hinge: learning("hinge"),
  formula: {
    objective: { kind: "formula", text: "(1 - x)^2 + 10 (y - x^2)^2" },
    methods: [{ kind: "sgd", step: { c: 0.01 } }],
  },
};

export async function controls(page, url) {
  const rows = [];
  for (const [problem, scenario] of Object.entries(PROBLEMS)) {
    const show = async (view) => {
      await showOpening(page, `${url}dist/index.html`, scenario, view);
      await page
        .locator(".sidebar > details")
        .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    };
    await show();
    const sliders = await page
      .getByRole("slider")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    const drags = [
      ["pan", page.locator(".landscape")],
      ["turn", page.locator(".landscape"), { camera: FIRST_CAMERA }],
      ["start", page.locator(".handle").first()],
      ...sliders.map((name) => [name, page.getByRole("slider", { name, exact: true }).first()]),
    ];
    const rates = [];
    for (const [name, target, view] of drags) {
      await show(view);
      rates.push([name, (await dragSlider(page, target, SECONDS))["frames/s"]]);
    }
    const slow = rates.filter(([, rate]) => rate < 55).map(([name, rate]) => `${name} ${Math.floor(rate)}`);
    rows.push({
      problem,
      drags: rates.length,
      "median frames/s": median(rates.map(([, rate]) => rate)),
      "under 55": slow.join(", "),
    });
  }
  return rows;
}
