// The lab under a finger, and at 200% zoom.
import { expect, test } from "./fixtures.mjs";
import { SMALL_SCREENS } from "./lesson-pages.mjs";

/** Moves a finger as the browser's own touch handling sees it. */
async function swipe(page, [x, y], [across, down]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let part = 1; part <= 10; part++)
    await touch("touchMove", [{ x: x + (across * part) / 10, y: y + (down * part) / 10 }]);
  await touch("touchEnd", []);
}

/** Whether the middle of it is on the screen, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  });

for (const [name, viewport] of Object.entries(SMALL_SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use({ viewport, hasTouch: true });

    test("a picture, its result and the slider in use are in sight together", async ({ lab }) => {
      await lab.unfold();
      const sliders = await lab.element.locator(".sidebar").getByRole("slider").all();
      expect(sliders.length).toBeGreaterThan(6);
      for (const slider of sliders) {
        await slider.focus();
        for (const part of [slider, lab.element.locator(".chart"), lab.element.locator(".result-line")])
          await expect.poll(() => isInSight(part)).toBe(true);
      }
    });

    test("a swipe up from a slider scrolls, and one along it changes its value", async ({ lab, page }) => {
      const slider = lab.element.getByRole("slider", { name: "Step size c" });
      const before = await lab.scenario();
      await swipe(page, await lab.spot(slider, 0.9), [4, -70]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      expect(await lab.scenario()).toEqual(before);
      await page.reload();
      await lab.read(() => scrollTo(0, 0));
      await swipe(page, await lab.spot(slider, 0.45), [60, 3]);
      await expect.poll(async () => (await lab.scenario()).methods[0].step.c).toBeGreaterThan(0.1);
    });

    test("a swipe up from the landscape scrolls, and changes nothing", async ({ lab, page }) => {
      await lab.click("Landscape");
      const state = () => lab.read(({ scenario, view }) => [scenario, view]);
      const before = await state();
      await swipe(page, await lab.spot(lab.element.locator(".landscape"), 0.5, 0.7), [3, -90]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      expect(await state()).toEqual(before);
    });

    test("a tap on a chart leaves its values", async ({ lab, page }) => {
      await page.touchscreen.tap(...(await lab.spot(lab.element.locator(".chart"), 0.5)));
      await lab.read(() => {});
      await expect(lab.element.getByRole("tooltip")).toContainText("Averaged SGD");
    });
  });
}
