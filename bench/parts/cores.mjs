// Long work in the page, on one core and on two, taking turns.
import { WALL } from "../../tests/browser/fixtures.mjs";
import { markVisited } from "../../tests/browser/visited.mjs";
import { median } from "../median.mjs";
import { showOpening } from "./drag.mjs";

const ROUNDS = 3;
const CASES = [
  ["four methods × 40,000 seeds × 4,000 steps", { ...WALL, seeds: 40_000, steps: 4000 }, {}],
  ["a map of step sizes at 20,000 steps", { ...WALL, steps: 20_000 }, { panel: "sweep", sweep: "map" }],
  [
    "ERM under the hinge loss",
    { objective: { kind: "generated", loss: "hinge" }, methods: [{ kind: "sgd" }] },
    { panel: "erm", study: "own" },
  ],
];

/** The lab starts as many workers as the browser says that there are cores. */
async function openWith(cores, browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(markVisited);
  await page.addInitScript(
    (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
    cores,
  );
  await showOpening(page, `${url}dist/index.html`);
  return page;
}

async function secondsUntilSettled(state) {
  const [lab, start] = [document.querySelector("sgd-lab"), performance.now()];
  lab.state = state;
  await lab.settled;
  return (performance.now() - start) / 1000;
}

export async function cores(page, url) {
  const pages = await Promise.all([1, 2].map((count) => openWith(count, page.context().browser(), url)));
  const rows = [];
  for (const [work, scenario, view] of CASES) {
    const times = pages.map(() => []);
    for (let seed = 1; seed <= ROUNDS; seed++)
      for (const [index, each] of pages.entries())
        times[index].push(
          await each.evaluate(secondsUntilSettled, { scenario: { ...scenario, seed }, view }),
        );
    const [one, two] = times.map(median);
    rows.push({ work, "one core, s": one, "two cores, s": two, "times as fast": one / two });
  }
  await Promise.all(pages.map((each) => each.close()));
  return rows;
}
