// In the browser: what importing a table of 200,000 rows costs, and working with it.
import { button, find, lab, nextFrame, press } from "./lab.mjs";
import { MAX_ROWS, objectiveOf, rowsOf } from "./own.mjs";
import { LONGEST, setSlider, show, watchRun, withLongestTask } from "./tasks.mjs";

async function until(ready) {
  while (!ready()) await nextFrame();
}

export async function timeImport(loss) {
  const text = `x,y,class\n${rowsOf(MAX_ROWS)
    .map(([x, y, z]) => `${x.toFixed(6)},${y.toFixed(6)},${z}`)
    .join("\n")}`;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "long.csv"));
  await lab.settled;
  await press("Data");
  await press("Use your own table…");
  await until(() => find("dialog[open]"));
  return withLongestTask(() => drop(dataTransfer, loss));
}

async function drop(dataTransfer, loss) {
  const start = performance.now();
  find("dialog[open]").dispatchEvent(new DragEvent("drop", { dataTransfer }));
  await until(() => !button("Use this data").disabled);
  const select = [...find(".choices").querySelectorAll("select")].at(-1);
  select.value = loss;
  select.dispatchEvent(new Event("change"));
  await nextFrame();
  await until(() => !button("Use this data").disabled);
  const chosen = performance.now();
  button("Use this data").click();
  await until(() => find(".chart[data-panel=data]"));
  await nextFrame();
  const first = performance.now() - chosen;
  await lab.settled;
  const complete = performance.now() - chosen;
  return {
    loss,
    "reading and fitting, ms": Math.round(chosen - start),
    "then the first picture, ms": Math.round(first),
    "and complete, ms": Math.round(complete),
  };
}

/** Each move of these sliders needs a new optimum. */
export async function timeSolving(loss) {
  await show({ objective: objectiveOf(loss, MAX_ROWS), penalty: { l1: 0.01 } });
  return withLongestTask(async () => {
    await setSlider("Radius", [1.5, 1, 5]);
    await setSlider("L2 penalty", [0.01, 0.1]);
    return { job: `domain and penalty sliders, ${loss}` };
  });
}

export async function timeHugeBatch(loss) {
  await show({ objective: { ...objectiveOf(loss, MAX_ROWS), batch: 100_000 }, seeds: 64, steps: 100 });
  return withLongestTask(async () => {
    await setSlider("Step size c", [0.1]);
    return { job: `a batch of 100,000, ${loss}` };
  });
}

/** Names the panel whose opening holds the page up for longest. */
export async function timeEveryPanel(loss) {
  await show({ objective: objectiveOf(loss, MAX_ROWS) });
  let worst;
  for (const tab of lab.shadowRoot.querySelectorAll(".tabs button")) {
    const row = await withLongestTask(async () => {
      tab.click();
      await watchRun(700);
      return { job: `every panel, ${loss}: ${tab.querySelector("small").previousSibling.textContent}` };
    });
    if (!worst || row[LONGEST] > worst[LONGEST]) worst = row;
  }
  return worst[LONGEST] ? worst : { ...worst, job: `every panel, ${loss}` };
}

/** Far out, a logistic landscape cannot share its sums between points. */
export async function timeZoomingOut(loss) {
  await show({ objective: objectiveOf(loss, 2000) });
  return withLongestTask(async () => {
    for (let times = 0; times < 5; times++) {
      button("Zoom out").click();
      await watchRun(300);
      await nextFrame();
    }
    return { job: `zooming out on 2,000 rows, ${loss}` };
  });
}

export async function timeScenarioFile(loss) {
  const dataTransfer = new DataTransfer();
  const text = JSON.stringify({ objective: objectiveOf(loss, MAX_ROWS), methods: [{ kind: "sgd" }] });
  dataTransfer.items.add(new File([text], "long.json"));
  await show({});
  return withLongestTask(async () => {
    lab.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    await until(() => lab.uncopiedScenario.objective.kind === "data");
    await watchRun(1000);
    return { job: `a scenario file of 200,000 rows, ${loss}` };
  });
}

/** Each makes a row's features from two standard normal numbers. */
const SHAPES = {
  standardized: (a, b) => [a, b],
  "log-normal": (a, b) => [Math.exp(a), Math.exp(b)],
  "in the hundreds": (a, b) => [300 * a, 500 + 200 * b],
  "age and income": (a, b) => [40 + 12 * a, 50_000 * Math.exp(b / 2)],
};

export const shapes = () => Object.keys(SHAPES);

const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());

/** Milliseconds after which a run is given up. */
const PATIENCE = 15_000;

/** A new random table of 200,000 rows, set by a script. The first picture counts once it reaches the last step. */
export async function timeTable(loss, shape, kind) {
  const [features, targets] = [[], []];
  while (targets.length < MAX_ROWS) {
    const [a, b] = [normal(), normal()];
    features.push(SHAPES[shape](a, b));
    targets.push(a - b / 2 + normal() > 0 ? 1 : -1);
  }
  await show({});
  const [start, { model }] = [performance.now(), lab.exhibit];
  lab.scenario = { objective: { kind: "data", loss, features, targets }, methods: [{ kind }] };
  const isLate = () => performance.now() - start > PATIENCE;
  const when = async (isReady) => {
    await until(() => isReady() || isLate());
    if (lab.error) throw new Error(lab.error);
    return isReady() ? performance.now() - start : Infinity;
  };
  const first = await when(() => model.isSolved && model.status.t === model.scenario.steps);
  return { loss, shape, kind, "first picture, ms": first, "complete, ms": await when(() => model.caughtUp) };
}
