// embed.html in another origin's iframe, which may do nothing but run scripts.
import { expect, frames, Lab, LAB, landscapeColours, test } from "./hosts.mjs";

/** What Canvas LMS does. */
const RESIZER = `<script>
  addEventListener("message", ({ data }) => {
    if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
  });
</script>`;

async function openFrame(page, host, size, around = "") {
  const source = `${await host()}${LAB}embed.html`;
  await page.goto(
    await host(`${around}<iframe sandbox="allow-scripts" src="${source}" ${size} frameborder="0"></iframe>`),
  );
  const lab = new Lab(page, page.frameLocator("iframe").locator("sgd-lab"));
  expect(await landscapeColours(lab)).toBeGreaterThan(50);
  expect(await lab.read(() => origin)).toBe("null");
  return lab;
}

/** Pixels by which the lab is taller than its frame. */
const overflow = (lab) =>
  lab.read((element) => Math.abs(element.getBoundingClientRect().height - innerHeight));

test("it reports its height, and again when that changes", async ({ page, host }) => {
  const lab = await openFrame(page, host, 'width="100%" height="150"', RESIZER);
  await expect.poll(() => overflow(lab)).toBeLessThan(1.5);
  const height = async () => Number(await page.locator("iframe").getAttribute("height"));
  const tall = await height();
  await lab.read((element) => Object.assign(element, { panels: "convergence", controls: "none" }) && 0);
  await expect.poll(height).toBeLessThan(tall - 100);
  await expect.poll(() => overflow(lab)).toBeLessThan(1.5);
});

for (const [width, height] of [
  [1100, 600],
  [700, 420],
]) {
  test(`in a fixed ${width}×${height} frame, the pictures and the play button are in sight`, async ({
    page,
    host,
  }) => {
    const lab = await openFrame(page, host, `width="${width}" height="${height}"`);
    for (const part of [".landscape", ".chart", ".transport"])
      await expect(lab.element.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect(await lab.read(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  });
}

test("a frame with a few parts is filled exactly, and its slider works", async ({ page, host }) => {
  const lab = await openFrame(page, host, 'width="800" height="640"');
  await lab.read((element) => Object.assign(element, { panels: "landscape", controls: "step" }) && 0);
  await frames(page, 3);
  await expect.poll(() => overflow(lab)).toBeLessThan(1.5);
  const before = await lab.scenario();
  await lab.element.getByRole("slider", { name: /step size/i }).press("ArrowRight");
  expect(await lab.scenario()).not.toEqual(before);
});
