// Frames a second while a slider is dragged in every lesson, challenge and proof.
import { lessons, simulate } from "../../dist/engine.mjs";
import { WALL } from "../../tests/browser/fixtures.mjs";
import { readLesson, TEXTS } from "../../dist/check.mjs";
import { median } from "../median.mjs";
import { dragSlider, showOpening } from "./drag.mjs";

const SECONDS = 1;
const TARGET = 55;
const KINDS = ["averaged-sgd", "sgd", "epoch-gd", "prox-sgd", "zero-order", "clipped-sgd", "svrg", "gd"];

/** Undefined if the state has no slider. */
async function framesIn(page, state) {
  await page.evaluate(async (state) => {
    const lab = document.querySelector("sgd-lab");
    lab.state = state;
    await Promise.race([lab.settled, new Promise((resume) => setTimeout(resume, 1000))]);
  }, state);
  const slider = page.locator('.sidebar input[type="range"]:visible').first();
  return (await slider.count()) > 0 ? (await dragSlider(page, slider, SECONDS))["frames/s"] : undefined;
}

/** Each with its name and the states to try until one has a slider. */
async function casesOf() {
  const cases = { lessons: [], challenges: [], proofs: [] };
  for (const { id } of lessons) {
    const steps = readLesson(TEXTS.get(id)).steps.map(({ goal }, index) => ({ goal, id, step: index + 1 }));
    const stateOf = ({ step }) => ({ lesson: { id, step, explained: true } });
    cases.lessons.push([id, steps.filter(({ goal }) => !goal).map(stateOf)]);
    for (const each of steps.filter(({ goal }) => goal))
      cases.challenges.push([`${id} ${each.step}`, [stateOf(each)]]);
  }
  const scenarios = new Map();
  for (const kind of KINDS) {
    const scenario = { ...WALL, methods: [{ kind }] };
    const [{ bounds, withheld }] = (await simulate({ ...scenario, seeds: 1 })).methods;
    for (const { id } of [...bounds, ...withheld]) scenarios.getOrInsert(id, scenario);
  }
  for (const [theorem, scenario] of scenarios)
    cases.proofs.push([theorem, [{ scenario, view: { proof: { theorem, line: 2 } } }]]);
  return cases;
}

export async function course(page, url) {
  await showOpening(page, `${url}dist/index.html`);
  const rows = [];
  for (const [group, cases] of Object.entries(await casesOf())) {
    const rates = new Map();
    for (const [name, states] of cases)
      for (const state of states) {
        const rate = rates.has(name) ? undefined : await framesIn(page, state);
        if (rate !== undefined) rates.set(name, rate);
      }
    const all = [...rates.values()];
    const [slowest, least] = [...rates].sort(([, a], [, b]) => a - b)[0];
    const misses = all.filter((rate) => rate < TARGET).length;
    rows.push({
      group,
      dragged: all.length,
      "median frames/s": median(all),
      [`under ${TARGET}`]: misses,
      least,
      slowest,
    });
  }
  return rows;
}
