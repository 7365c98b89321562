// The parts that time index.html.
import { lessons as LESSONS } from "../../dist/engine.mjs";
import { call } from "./call.mjs";

/** With less motion the page opens finished, at its last step. Its loading is timed in size.mjs. */
async function openLab(page, url) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${url}dist/index.html`, { waitUntil: "networkidle" });
}

export async function panels(page, url) {
  await openLab(page, url);
  return call(page, "sliders", "timePanels");
}

export async function slowed(page, url) {
  await openLab(page, url);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return call(page, "sliders", "timeOpeningView");
}

export async function lessons(page, url) {
  await openLab(page, url);
  const rows = [];
  for (const { id } of LESSONS) rows.push(await call(page, "sliders", "timeLesson", id));
  return rows;
}

const LOSSES = ["squared", "logistic", "hinge"];

async function onFreshPages(page, url, calls) {
  const rows = [];
  for (const each of calls) {
    await openLab(page, url);
    rows.push(await call(page, ...each));
  }
  return rows;
}

export const table = (page, url) =>
  onFreshPages(
    page,
    url,
    LOSSES.map((loss) => ["table", "timeImport", loss]),
  );

/** The other work that could hold up the page. */
export const tasks = (page, url) =>
  onFreshPages(page, url, [
    ["own", "timeLongFormula"],
    ...LOSSES.flatMap((loss) => [
      ["table", "timeSolving", loss],
      ["table", "timeHugeBatch", loss],
      ["table", "timeZoomingOut", loss],
      ["table", "timeScenarioFile", loss],
      ["table", "timeEveryPanel", loss],
      ["own", "timeStudy", "sweep", loss],
      ["own", "timeStudy", "erm", loss],
    ]),
  ]);
