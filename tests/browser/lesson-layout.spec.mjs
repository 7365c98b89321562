// Room to read a lesson, on screens of every size.
import { expect, test } from "./fixtures.mjs";
import { areInSight, heading, isInSight, LONG, open, place, SMALL_SCREENS } from "./lesson-pages.mjs";

for (const [screen, viewport] of Object.entries({
  "a laptop": { width: 1280, height: 720 },
  ...SMALL_SCREENS,
}))
  test.describe(`on ${screen}`, () => {
    test.use({ viewport });

    const picture = (lab) => lab.element.locator(".landscape, .chart").filter({ visible: true }).last();

    test("a lesson opens with its text, its picture and its way onward in sight", async ({ lab, page }) => {
      for (const bookmark of [{ id: "noise" }, { id: "high-probability", step: 2, explained: true }]) {
        await page.evaluate(() => scrollTo(0, 9999));
        await open(lab, bookmark);
        await lab.read(() => {});
        await expect(picture(lab)).toBeInViewport({ ratio: 0.99 });
        expect((await picture(lab).boundingBox()).height).toBeGreaterThan(140);
        const text = lab.element.locator(".lesson");
        const [{ y }, buttons] = [
          await text.boundingBox(),
          await lab.element.locator(".turning").boundingBox(),
        ];
        expect(buttons.y - y, "room for six lines").toBeGreaterThan(6 * 24);
        expect(await isInSight(lab.element.locator(".onward"))).toBe(true);
        expect(
          await text.evaluate((part) => parseFloat(getComputedStyle(part).fontSize)),
        ).toBeGreaterThanOrEqual(16);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      }
    });

    test("PageDown shows every paragraph before it turns the page, and PageUp scrolls back", async ({
      lab,
      page,
    }) => {
      await open(lab, { text: LONG });
      const paragraphs = lab.element.locator(".lesson > p");
      await expect(paragraphs).toHaveCount(30);
      const unread = new Set(Array(30).keys());
      for (let presses = 0; (await place(lab)).step === 1; presses++) {
        expect(presses).toBeLessThan(20);
        for (const [index, isSeen] of (await areInSight(paragraphs)).entries())
          if (isSeen) unread.delete(index);
        await expect(picture(lab)).toBeInViewport({ ratio: 0.99 });
        await page.keyboard.press("PageDown");
      }
      expect([...unread]).toEqual([]);
      expect(await isInSight(heading(lab))).toBe(true);
      await page.keyboard.press("PageDown");
      expect(await isInSight(heading(lab))).toBe(false);
      await page.keyboard.press("PageUp");
      expect([(await place(lab)).step, await isInSight(heading(lab))]).toEqual([2, true]);
      await page.keyboard.press("PageUp");
      expect((await place(lab)).step).toBe(1);
    });
  });

test("in present mode the text is in sight, and a clicker scrolls it", async ({ lab, page }) => {
  await open(lab, { text: LONG });
  await lab.click("Present");
  await expect(lab.element).toHaveAttribute("presenting");
  await expect.poll(() => isInSight(heading(lab))).toBe(true);
  expect(await isInSight(lab.element.locator(".onward"))).toBe(true);
  await page.keyboard.press("PageDown");
  expect([(await place(lab)).step, await isInSight(heading(lab))]).toEqual([1, false]);
});
