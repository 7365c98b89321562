// Reads a lesson's chart as a student would: with its own seed, and in a thorough run with three seeds.
import Papa from "papaparse";
import { SEEDS } from "../node/course.mjs";
import { test, THOROUGH } from "./fixtures.mjs";

export const numberIn = (text, pattern) => Number(pattern.exec(text)[1].replace("−", "-"));
export const caption = (lab) => lab.element.locator(".caption").textContent();

export function panelClaims(title, bookmark, check) {
  test(`${bookmark.id} ${bookmark.step}: ${title}`, async ({ lab }) => {
    await lab.read((lab, next) => void (lab.lesson = next), bookmark);
    await lab.read(() => {});
    await check(lab);
    for (const seed of THOROUGH ? SEEDS : []) {
      await lab.load({ ...(await lab.scenario()), seed });
      await check(lab);
    }
  });
}

/** Finds a curve's points by its name, in the CSV export. */
export async function plotted(lab, kind = "line") {
  await lab.click("Export");
  const download = lab.page.waitForEvent("download");
  await lab.page.getByRole("button", { name: /CSV/ }).first().click();
  const bytes = Buffer.concat(await (await (await download).createReadStream()).toArray());
  await lab.page.keyboard.press("Escape");
  const { data } = Papa.parse(bytes.toString(), { header: true, dynamicTyping: true });
  return (name) => data.filter(({ mark, series }) => mark === kind && series === name);
}

export const slopeOf = (rows) =>
  Math.log(rows.at(-1).y / rows.at(-9).y) / Math.log(rows.at(-1).x / rows.at(-9).x);
