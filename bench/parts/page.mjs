// The parts that time index.html.
import { call } from "./call.mjs";

/** With less motion the page opens finished, at its last step. Its loading is timed in size.mjs. */
async function openLab(page, url) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${url}dist/index.html`, { waitUntil: "networkidle" });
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

/** Plain steps sample one row. Adam's wander far, and each zero-order step takes two whole risks. */
export async function tables(page, url) {
  await openLab(page, url);
  const shapes = await call(page, "table", "shapes");
  const cases = LOSSES.flatMap((loss) =>
    shapes.flatMap((shape) =>
      ["sgd", "adam", "zero-order"].map((kind) => ["table", "timeTable", loss, shape, kind]),
    ),
  );
  return onFreshPages(page, url, cases);
}

/** The other work that could hold up the page. */
export const tasks = (page, url) =>
  onFreshPages(page, url, [
    ["own", "timeLongFormula"],
    ...["formula", ...LOSSES].flatMap((kind) => [
      ["own", "timeScript", kind],
      ["own", "timeLink", kind],
    ]),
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
