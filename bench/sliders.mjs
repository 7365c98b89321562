// In the browser: from a slider's input event to the redrawn page, on each panel.
import { find, lab, nextFrame, press } from "./lab.mjs";
import { median } from "./median.mjs";

const WARM_UP = 6;
const ROUNDS = 25;

/** Milliseconds until the first picture and until the final one, each with layout and rasterizing. */
async function nudge(label, by) {
  await nextFrame();
  await nextFrame();
  const slider = find(`input[aria-label="${label}"]`);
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

const sink = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

async function time(view, slider) {
  const times = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++)
    times.push(await nudge(slider, round % 10 < 5 ? 1 : -1));
  const [first, final] = [0, 1].map((which) =>
    Number(median(times.slice(WARM_UP).map((pair) => pair[which])).toFixed(1)),
  );
  return { view, slider, "first picture, ms": first, "complete, ms": final };
}

export async function timePanels() {
  await lab.settled;
  const rows = [];
  for (const slider of ["Step size c", "Noise size", "Conditioning"])
    rows.push(await time("Convergence", slider));
  for (const tab of [...lab.shadowRoot.querySelectorAll(".tabs > .toggle")].slice(1)) {
    const name = tab.textContent.trim();
    await press(name);
    rows.push(await time(name, "Step size c"));
    // Only a change to the problem makes the sweep start again.
    if (name === "Sweep") rows.push(await time(name, "Noise size"));
  }
  return rows;
}
