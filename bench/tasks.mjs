// In the browser: the longest pause of the page during some work.
import { find, lab, nextFrame } from "./lab.mjs";

const nextTask = () => new Promise((resume) => setTimeout(resume));

export const LONGEST = "longest task over 50 ms";

/** Browsers report only tasks of over 50 ms, so 0 means that there was none. */
export async function withLongestTask(work) {
  // The task that prepared the work must end first.
  await nextTask();
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  performance.mark("work");
  const row = await work();
  await nextFrame();
  await nextTask();
  tasks.push(...observer.takeRecords());
  observer.disconnect();
  return {
    ...row,
    [LONGEST]: Math.round(Math.max(0, ...tasks.map((task) => task.duration))),
  };
}

/** Until all is drawn, or for a few seconds of a longer run. */
export const watchRun = (milliseconds = 3000) =>
  Promise.race([lab.settled, new Promise((resume) => setTimeout(resume, milliseconds))]);

/** Shows a scenario, which is not yet what is measured. */
export async function show(scenario, view = {}) {
  await lab.settled;
  lab.state = { scenario: { methods: [{ kind: "sgd" }, { kind: "averaged-sgd" }], ...scenario }, view };
  if (lab.error) throw new Error(lab.error);
  await watchRun(500);
}

/** Gives a control each value in turn, and watches the run that follows the last. */
export async function enter(selector, event, values) {
  for (const value of values) {
    await nextFrame();
    await nextTask();
    Object.assign(find(selector), { value }).dispatchEvent(new Event(event));
    await watchRun(300);
  }
  await watchRun();
}

export const setSlider = (label, values) => enter(`input[aria-label="${label}, typed"]`, "change", values);
