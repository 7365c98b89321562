// What a user feels: the mouse drags the step slider to and fro, and the page counts its frames and its new pictures.
import { setTimeout as sleep } from "node:timers/promises";
import { WALL } from "../../tests/browser/fixtures.mjs";
import { PANEL_KINDS } from "../../www/engine/constants.ts";

const SECONDS = 3;
/** A common mouse reports 125 times a second. */
const REPORT_INTERVAL = 8;
/** Fast enough that the slider has a new value in every frame. */
const PIXELS_PER_SECOND = 150;
const REACH = 40;

/** In the page. A picture is new if the landscape or a ladder was painted since the last frame, of another step size. */
function startCounting() {
  const lab = document.querySelector("sgd-lab");
  const counts = { start: performance.now(), frames: 0, pictures: 0, previews: 0, longestTask: 0 };
  const tasks = new PerformanceObserver((list) => {
    counts.longestTask = Math.max(counts.longestTask, ...list.getEntries().map(({ duration }) => duration));
  });
  tasks.observe({ type: "longtask" });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  let painted;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    clearRect.apply(this, box);
    if (!this.canvas.matches(".landscape > canvas, .ladder .chart > canvas")) return;
    const { methods, preview } = lab.exhibit.model.status;
    const step = JSON.stringify(methods.map(({ power }) => power));
    if (step === painted) return;
    painted = step;
    counts.pictures++;
    if (preview) counts.previews++;
  };
  let request = requestAnimationFrame(function count() {
    counts.frames++;
    request = requestAnimationFrame(count);
  });
  window.stopCounting = () => {
    cancelAnimationFrame(request);
    tasks.disconnect();
    CanvasRenderingContext2D.prototype.clearRect = clearRect;
    const seconds = (performance.now() - counts.start) / 1000;
    return {
      "frames/s": counts.frames / seconds,
      "pictures/s": counts.pictures / seconds,
      "previews, %": (100 * counts.previews) / counts.pictures,
      "longest task over 50 ms": counts.longestTask,
    };
  };
}

/** Playwright's own `mouse.move` runs scripts in the page at each move of a drag, which no real mouse does. */
async function moveFor(session, [x, y], seconds) {
  const [start, moves] = [performance.now(), []];
  for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - start) / 1000) {
    const offset = Math.abs(((elapsed * PIXELS_PER_SECOND + REACH) % (4 * REACH)) - 2 * REACH) - REACH;
    // A real mouse does not wait for the page.
    moves.push(
      session.send("Input.dispatchMouseEvent", {
        type: "mouseMoved",
        x: x + offset,
        y,
        button: "left",
        buttons: 1,
      }),
    );
    await sleep(REPORT_INTERVAL);
  }
  await Promise.all(moves);
}

export const dragStepSlider = (page) =>
  dragSlider(page, page.getByRole("slider", { name: "Step size c" }), SECONDS);

export async function dragSlider(page, slider, seconds) {
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  await page.mouse.move(...middle);
  await page.mouse.down();
  await moveFor(session, middle, 0.5);
  await page.evaluate(startCounting);
  await moveFor(session, middle, seconds);
  const counts = await page.evaluate(() => window.stopCounting());
  await page.mouse.up();
  await session.detach();
  return counts;
}

/** Shows the opening view with these changes, and waits for the picture, or for a second of a long run. */
export async function showOpening(page, url, scenario = {}, view = {}) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.evaluate(
    async (changes) => {
      const lab = document.querySelector("sgd-lab");
      await lab.settled;
      lab.state = { scenario: { ...lab.scenario, ...changes.scenario }, view: { focus: 1, ...changes.view } };
      await Promise.race([lab.settled, new Promise((resume) => setTimeout(resume, 1000))]);
      if (lab.error) throw new Error(lab.error);
    },
    { scenario, view },
  );
}

const FOUR = { ...WALL, steps: 1000 };

export const learning = (loss) => ({
  steps: 1000,
  domain: undefined,
  objective: { kind: "generated", loss },
  noise: { kind: "none" },
  methods: [
    { kind: "sgd" },
    { kind: "averaged-sgd" },
    { kind: "epoch-gd", lambda: 0.5 },
    { kind: "prox-sgd" },
  ],
});

const CASES = [
  ["the opening view", {}],
  ["four methods", FOUR],
  ["8 seeds × 100 steps", { ...FOUR, seeds: 8, steps: 100 }],
  ["10× the seeds", { ...FOUR, seeds: 10_240 }],
  ["100,000 seeds × 10,000 steps", { ...FOUR, seeds: 100_000, steps: 10_000 }],
  ["logistic data", learning("logistic")],
  ["hinge data", learning("hinge")],
  ["a proof", FOUR, { proof: { theorem: "avg-mean", line: 7 } }],
  ["a proof and its ladder", {}, { proof: { theorem: "avg-azuma", line: 9, ladder: true } }],
  ...PANEL_KINDS.slice(1).map(({ name, question }) => [
    name,
    question === "learning" ? learning("squared") : FOUR,
    { panel: name },
  ]),
];

export async function drag(page, url) {
  const rows = [];
  for (const [name, scenario, view] of CASES) {
    await showOpening(page, `${url}dist/index.html`, scenario, view);
    rows.push({ case: name, ...(await dragStepSlider(page)) });
  }
  return rows;
}
