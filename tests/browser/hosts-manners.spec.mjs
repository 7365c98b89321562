// The element is a guest: the host's styles stay out of it, and it leaves the host's page alone.
import { element, expect, Lab, SCRIPT, test } from "./hosts.mjs";

const TALL = '<div style="height: 3000px"></div>';

test("the host's CSS changes no style or box inside it", async ({ page, host }) => {
  await page.goto(
    await host(`${SCRIPT}<body style="margin: 0">${element('controls="transport step problem"')}`),
  );
  const lab = new Lab(page);
  const looks = () =>
    lab.read((host) =>
      [...host.shadowRoot.querySelectorAll("*")].map((part) => {
        const style = getComputedStyle(part);
        const names = [...style].filter((name) => !name.startsWith("--"));
        return (
          JSON.stringify(part.getBoundingClientRect()) + names.map((name) => style.getPropertyValue(name))
        );
      }),
    );
  // The summaries are written a moment after the picture.
  await expect(page.locator(".summaries")).not.toBeEmpty();
  const before = await looks();
  await page.addStyleTag({
    content: `
      html { font-size: 62.5%; --ink: red; --paper: black; --swatch: red }
      * { font: italic 30px/3 serif !important; color: red !important; letter-spacing: 4px !important;
          text-transform: uppercase; text-align: right; white-space: pre; direction: rtl; text-indent: 2em;
          text-shadow: 1px 1px red; box-sizing: content-box }
      div, p, button, input, canvas, svg, math, .lab { display: none !important }`,
  });
  expect(await looks()).toEqual(before);
});

for (const layout of [
  "display: flex",
  "display: grid; place-items: center",
  "display: flex; flex-direction: column; align-items: center",
]) {
  test(`it takes the room of a parent with ${layout}`, async ({ page, host }) => {
    await page.goto(await host(`${SCRIPT}<div style="width: 700px; ${layout}">${element()}</div>`));
    expect(await new Lab(page).read((lab) => [lab.offsetWidth, lab.scrollWidth])).toEqual([700, 700]);
  });
}

test("it stays under the host's fixed header", async ({ page, host }) => {
  const header = '<nav style="position: fixed; inset: 0; z-index: 1"></nav>';
  await page.goto(await host(SCRIPT + header + element()));
  const lab = new Lab(page);
  await lab.element.evaluate((host) => host.settled.then(() => (host.scenario = { steps: -1 })));
  const spot = await lab.spot(lab.element.locator(".refusal"), 0.5);
  expect(await page.evaluate((at) => document.elementFromPoint(...at).localName, spot)).toBe("nav");
});

test("it takes no focus, scroll, address, title or global name", async ({ page, host }) => {
  const names = "<script>const names = Object.keys(window)</script>";
  const origin = await host(
    `<title>Week 3</title><input autofocus>${names}${SCRIPT}${TALL}${element("autoplay")}`,
  );
  await page.goto(`${origin}/#notes`);
  const lab = new Lab(page);
  const entries = await page.evaluate(() => history.length);
  await lab.load({ seeds: 32 });
  expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(["input", 0]);
  await lab.element.getByRole("slider", { name: /step size/i }).press("ArrowRight");
  await lab.click("Zoom in");
  expect(await page.evaluate(() => [location.hash, history.length, document.title])).toEqual([
    "#notes",
    entries,
    "Week 3",
  ]);
  // Lit keeps a list of its versions, so that copies of it can live together.
  const added = await page.evaluate("Object.keys(window).filter((name) => !names.includes(name))");
  expect(added.filter((name) => !/^(lit|reactiveElement|__)/.test(name))).toEqual([]);
});

test("the wheel scrolls the page, over every part", async ({ page, host }) => {
  await page.goto(await host(SCRIPT + element() + TALL));
  const lab = new Lab(page);
  const picture = await lab.picture("landscape");
  for (const part of [".landscape", ".chart", ".transport [type=range]", ".sidebar"]) {
    await page.mouse.move(...(await lab.spot(lab.element.locator(part), 0.5)));
    const top = await page.evaluate(() => scrollY);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY), { message: part, timeout: 5000 }).toBe(top + 100);
  }
  expect(await lab.picture("landscape")).toBe(picture);
});

test("the host's keys are the host's", async ({ page, host }) => {
  await page.goto(await host(SCRIPT + element() + TALL));
  const lab = new Lab(page);
  const before = await lab.result();
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("keydown", (event) => event.defaultPrevented || window.heard.push(event.key));
  });
  await lab.element.locator(".chart").hover();
  const keys = [" ", "ArrowLeft", "ArrowRight", "Home", "r", "?"];
  for (const key of keys) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.heard)).toEqual(keys);
  expect(await lab.result()).toEqual(before);
});

test("Tab passes through and out, both ways", async ({ page, host }) => {
  await page.goto(await host(`${SCRIPT}<input id="before" autofocus>${element()}<input id="after">`));
  await new Lab(page).read(() => {});
  for (const [key, exit] of [
    ["Tab", "after"],
    ["Shift+Tab", "before"],
  ]) {
    let stops = 0;
    do await page.keyboard.press(key);
    while (++stops < 150 && (await page.evaluate(() => document.activeElement.localName)) === "sgd-lab");
    expect(stops).toBeGreaterThan(5);
    await expect(page.locator(`#${exit}`)).toBeFocused();
  }
});
