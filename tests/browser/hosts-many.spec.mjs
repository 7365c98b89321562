// Ten elements on one page.
import { watchEngines } from "./engines.mjs";
import { element, expect, frames, labAt, landscapeColours, SCRIPT, test } from "./hosts.mjs";

const SMALL = 'panels="landscape convergence" controls="transport step"';
const ten = (attributes) =>
  Array.from({ length: 10 }, (_, index) => element(`${SMALL} ${attributes}`, { seed: index + 1 })).join("");

test.beforeEach(({ page }) => watchEngines(page));

test("they share one engine, even if the script is included twice, and nothing else", async ({
  page,
  host,
}) => {
  await page.goto(await host(SCRIPT + ten("") + SCRIPT));
  const outputs = () =>
    page.locator("sgd-lab").evaluateAll(async (labs) => {
      await Promise.all(labs.map((lab) => lab.settled));
      return labs.map((lab) => lab.result.methods[0].final.join());
    });
  const before = await outputs();
  expect(new Set(before).size).toBe(10);
  expect(await landscapeColours(labAt(page, 9))).toBeGreaterThan(50);
  await labAt(page, 0)
    .element.getByRole("slider", { name: /step size/i })
    .press("ArrowRight");
  const after = await outputs();
  expect(after[0]).not.toBe(before[0]);
  expect(after.slice(1)).toEqual(before.slice(1));
  expect(await page.evaluate(() => window.engines.length)).toBe(1);
});

test("those that were never scrolled to are printed too", async ({ page, host }) => {
  await page.goto(
    await host(`${SCRIPT}<div style="height: 3000px"></div>${element()}${element("autoplay")}`),
  );
  for (const lab of await page.locator("sgd-lab").all()) await lab.locator(".pictures").waitFor();
  await page.pdf();
  for (const lab of await page.locator("sgd-lab").all()) {
    await expect(lab).toContainText("t = 200 of 200");
    await expect(lab).toContainText("The mean is");
  }
});

test("they ask for no frames while off screen, and play when scrolled to", async ({ page, host }) => {
  await page.goto(await host(`${SCRIPT}<div style="height: 2000px"></div>${ten("autoplay")}`));
  await page.locator("sgd-lab").last().getByRole("button", { name: "Pause" }).waitFor();
  await frames(page, 5);
  const requests = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 15; frame++) await new Promise(request);
    return count;
  });
  expect(requests).toBe(0);

  const playhead = (index) => labAt(page, index).element.evaluate((lab) => lab.result?.t.at(-1) ?? 0);
  const resting = await playhead(9);
  await labAt(page, 0).element.scrollIntoViewIfNeeded();
  await expect.poll(() => playhead(0)).toBeGreaterThan(resting + 1);
  expect(await playhead(9)).toBe(resting);
});

test("removed ones give their memory back, and return as they were", async ({ page, host }) => {
  await page.goto(await host(`${SCRIPT}<body>`));
  const { sizes, kept, canvasWidth, returned } = await page.evaluate(
    async (html) => {
      // Holding on to the elements shows that it is not the garbage collector that frees them.
      const removed = [];
      const sizes = [];
      let canvas, kept;
      for (let round = 0; round < 3; round++) {
        document.body.innerHTML = html;
        const labs = [...document.body.children];
        labs[0].seek(7);
        await Promise.all(labs.map((lab) => lab.settled));
        [canvas, kept] = [labs[0].shadowRoot.querySelector("canvas"), labs[0].result];
        sizes.push(window.engines[0].exports.memory.buffer.byteLength);
        removed.unshift(...labs);
        document.body.replaceChildren();
      }
      const canvasWidth = canvas.width;
      document.body.append(removed[0]);
      await removed[0].settled;
      return { sizes, kept, canvasWidth, returned: removed[0].result };
    },
    element(SMALL, { seeds: 4096, steps: 10 }).repeat(10),
  );
  expect(sizes[2]).toBeLessThan(1.2 * sizes[0]);
  expect(canvasWidth).toBe(0);
  await expect.poll(() => page.workers().length).toBe(1);
  expect(kept.t.at(-1)).toBe(7);
  expect(returned).toEqual(kept);
});

test("a removed element is collected with all its nodes", async ({ page, host }) => {
  await page.goto(await host(SCRIPT + element()));
  const tools = await page.context().newCDPSession(page);
  const countNodes = async () => {
    await tools.send("HeapProfiler.collectGarbage");
    return (await tools.send("Memory.getDOMCounters")).nodes;
  };
  const comeAndGo = (times) =>
    page.evaluate(async (left) => {
      while (left-- > 0) {
        const lab = Object.assign(document.createElement("sgd-lab"), { scenario: { seeds: 8, steps: 20 } });
        await document.body.appendChild(lab).settled;
        const popup = lab.shadowRoot.querySelector(".popup");
        await new Promise((resume) => Object.assign(popup, { open: true, ontoggle: resume }));
        // It leaves with a popup open, while its worker has a request.
        lab.scenario = { seeds: 8, steps: 1e6 };
        await new Promise((resume) => setTimeout(resume));
        lab.remove();
      }
    }, times);
  await comeAndGo(1);
  const before = await countNodes();
  await comeAndGo(5);
  // One lab has over 1,000 nodes.
  await expect.poll(countNodes).toBeLessThan(before + 1000);
});
