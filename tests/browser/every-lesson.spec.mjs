// Every page of every built-in lesson.
import { FILES, lesson } from "../node/course.mjs";
import { inLab, loadAxe, violations } from "./axe.mjs";
import { expect, test, THOROUGH } from "./fixtures.mjs";
import { frames } from "./hosts.mjs";
import { open, unlitWords } from "./lesson-pages.mjs";

const IDS = [...FILES.keys()];
/** These lessons share one page load and one theme. */
const GROUPS = Object.values(Object.groupBy(IDS, (_, order) => Math.floor(order / 6)));

/** A "Try" line's words for each tool, and the control that they mean. */
const TOOLS = {
  "Press Pin": "Pin",
  "More bounds": "More bounds",
  "Worst seed": "Worst seed",
  "Press Horizon": "Sweep",
  "Press 1/n": "Distribution",
  "Press 2⁻ⁿ": "Distribution",
  "ress play": "Play",
};

/** Pointing and axe are slow. Pointing checks one step of each lesson, and axe one page of that step. */
function pagesOf(id) {
  const [{ steps }, order] = [lesson(id), IDS.indexOf(id)];
  return steps.flatMap(({ title, explanation }, index) =>
    (explanation ? [false, true] : [false]).map((explained, side, sides) => {
      const isChosen = index === order % steps.length;
      return {
        title,
        bookmark: { id, step: index + 1, explained },
        checksWords: THOROUGH || isChosen,
        checksAxe: THOROUGH || (isChosen && side === order % sides.length),
      };
    }),
  );
}

/** Runs in the page. */
function readPage({ error, shadowRoot: root }) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  return {
    error,
    title: root.querySelector(".lesson h2").textContent,
    faults: all(".lesson > :not(details) .unpictured, .temml-error").map((part) => part.textContent),
    tooWide: [document.documentElement, ...all(".lesson, .display")]
      .filter((part) => part.scrollWidth > part.clientWidth + 1)
      .map((part) => part.textContent),
    advice: root.querySelector(".lesson").textContent.split("Try.")[1] ?? "",
    controls: all(".stage :is(button, summary, [aria-label])").map(
      (part) => part.ariaLabel ?? part.textContent.trim(),
    ),
  };
}

test.use({ viewport: { width: 1000, height: 600 } });

for (const [order, ids] of GROUPS.entries())
  test.describe(ids.join(", "), () => {
    test.use({ colorScheme: order % 2 ? "dark" : "light" });

    test("the pages open, light what their words point at, fit 320 pixels and pass axe", async ({
      lab,
      page,
    }) => {
      test.setTimeout(THOROUGH ? 600_000 : 180_000);
      const [held, pages] = [await lab.held(), ids.flatMap(pagesOf)];
      const show = async (bookmark) => {
        await open(held, bookmark);
        await held.read(() => {});
        // A picture takes its new size one frame after the page does.
        await frames(page, 1);
      };
      for (const { bookmark } of pages.filter(({ checksWords }) => checksWords)) {
        await show(bookmark);
        expect.soft(await held.read(unlitWords), JSON.stringify(bookmark)).toEqual([]);
      }
      await page.setViewportSize({ width: 320, height: 600 });
      await loadAxe(page);
      for (const { title, bookmark, checksAxe } of pages) {
        await show(bookmark);
        const [seen, where] = [await held.read(readPage), JSON.stringify(bookmark)];
        expect.soft(seen, where).toMatchObject({ error: "", title, faults: [], tooWide: [] });
        for (const [words, control] of Object.entries(TOOLS))
          if (!bookmark.explained && seen.advice.includes(words))
            expect.soft(seen.controls, where).toContain(control);
        if (checksAxe) expect.soft(await violations(page, {}, [inLab(".course")]), where).toEqual([]);
      }
    });
  });
