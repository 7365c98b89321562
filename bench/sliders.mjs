// In the browser: from a slider's input event to the redrawn page, on each panel and in each lesson.
import { find, lab, nextFrame, press } from "./lab.mjs";
import { median } from "./median.mjs";

const sink = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

let longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

/** Milliseconds until the first picture and until the final one, each with layout and rasterizing. */
async function nudge(slider, by) {
  await nextFrame();
  await nextFrame();
  const flush = () => {
    find(".lab").getBoundingClientRect();
    // Turning a canvas into an image makes it carry out its queued drawing.
    for (const canvas of lab.shadowRoot.querySelectorAll(".pictures canvas"))
      sink.drawImage(canvas, 0, 0, 1, 1);
    sink.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  };
  const start = performance.now();
  slider.valueAsNumber += by;
  slider.dispatchEvent(new Event("input"));
  await Promise.resolve();
  const first = flush();
  if (!find(".progress")) return [first, first];
  await lab.settled;
  return [first, flush()];
}

/** The medians of some nudges to and fro, after a quarter as many to warm up. */
async function time(slider, rounds) {
  const away = slider.valueAsNumber < Number(slider.max) ? 1 : -1;
  const warmUp = Math.floor(rounds / 4);
  const times = [];
  while (times.length < warmUp + rounds) times.push(await nudge(slider, times.length % 2 ? -away : away));
  return [0, 1].map((which) => median(times.slice(warmUp).map((pair) => pair[which])));
}

async function resize(size) {
  lab.scenario = { ...lab.scenario, ...size };
  await lab.settled;
}

/** Times a slider at the scenario's own size, at ten times the seeds and at ten times the steps. */
async function timeSizes(slider, rounds, largeRounds) {
  const { seeds, steps } = lab.scenario;
  longTasks = [];
  const [first, complete] = await time(slider, rounds);
  const row = { "first, ms": first, "all, ms": complete };
  for (const [name, size] of [
    ["seeds", { seeds: 10 * seeds, steps }],
    ["steps", { seeds, steps: 10 * steps }],
  ]) {
    await resize(size);
    // A lesson may be too near a limit to grow.
    if (!lab.error) [row[`10× ${name}: first`], row[`10× ${name}: all`]] = await time(slider, largeRounds);
  }
  await resize({ seeds, steps });
  return { ...row, "task > 50 ms": Math.max(0, ...longTasks.map((task) => task.duration)) };
}

const sliderFor = (label) => find(`input[aria-label="${label}"]`);

export async function timeOpeningView() {
  await lab.settled;
  const rows = [];
  for (const slider of ["Step size c", "Noise size"]) {
    const [first, complete] = await time(sliderFor(slider), 25);
    rows.push({ slider, "first, ms": first, "all, ms": complete });
  }
  return rows;
}

export async function timePanels() {
  await lab.settled;
  const rows = [];
  const add = async (view, slider) =>
    rows.push({ view, slider, ...(await timeSizes(sliderFor(slider), 21, 3)) });
  for (const slider of ["Step size c", "Noise size", "Conditioning"]) await add("Convergence", slider);
  for (const tab of [...lab.shadowRoot.querySelectorAll(".tabs > .toggle")].slice(1)) {
    const name = tab.textContent.trim();
    await press(name);
    // Only a change to the problem makes a sweep start again.
    await add(name, name === "Sweep" ? "Noise size" : "Step size c");
  }
  const { scenario } = lab;
  for (const [loss, panel, slider] of [
    ["squared", "data", "Step size c"],
    ["squared", "risk", "Step size c"],
    ["squared", "erm", "Label noise"],
    ["logistic", "convergence", "Step size c"],
    ["hinge", "convergence", "Step size c"],
  ]) {
    const methods = scenario.methods.map((method) => (method.step ? method : { ...method, lambda: 0.5 }));
    lab.state = { scenario: { objective: { kind: "generated", loss }, methods }, view: { panel, focus: 1 } };
    await lab.settled;
    await add(`${panel}, ${loss} loss`, slider);
  }
  return rows;
}

/** Stands in where a step has no slider. */
function seedSlider() {
  const slider = Object.assign(document.createElement("input"), { type: "range", max: 100 });
  slider.addEventListener("input", () => (lab.scenario = { ...lab.scenario, seed: slider.valueAsNumber }));
  return slider;
}

/** The worst figures among a lesson's explained steps. */
export async function timeLesson(id) {
  const worst = {};
  for (let step = 1; ; step++) {
    lab.lesson = { id, step, explained: true };
    await lab.settled;
    if (lab.lesson.step !== step) return { lesson: id, ...worst };
    const slider = find(".course input[type=range]") ?? seedSlider();
    for (const [name, value] of Object.entries(await timeSizes(slider, 5, 1)))
      worst[name] = Math.max(worst[name] ?? 0, value);
  }
}
