// index.html on a network that fails. The browser logs each failure, so these do without the usual fixtures.
import { expect, test as base } from "@playwright/test";
import { join } from "node:path";
import { serve } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";

const test = base.extend({
  /** Opens the lab while the files that match cannot be had. */
  openWithout: async ({ page }, use) => {
    const server = await serve(join(root, "dist"));
    await use(async (files) => {
      await page.route(files, (route) => route.abort());
      await page.emulateMedia({ reducedMotion: "reduce" });
      await Promise.all([page.waitForRequest(/rest-/), page.goto(server.url)]);
    });
    server.close();
  },
});

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the rest of the engine is fetched again once the network is back", async ({ page, openWithout }) => {
  await openWithout(/rest-/);
  const examples = page.locator(".gallery + .menu option");
  expect(await examples.count()).toBeLessThan(2);
  await page.unrouteAll();
  await expect.poll(() => examples.count()).toBeGreaterThan(5);
});

test("a panel that needs it meanwhile asks for a reload", async ({ page, openWithout }) => {
  await openWithout(/rest-/);
  await button(page, "Tail").click();
  await expect(page.getByRole("alert")).toHaveText(/Check your connection, and reload/);
  await page.unrouteAll();
  await page.reload();
  await expect(page.locator(".cards")).toContainText("1,024 seeds");
});

test("a button whose code is missing says so", async ({ page, openWithout }) => {
  await openWithout(/solid-/);
  await button(page, "3D").click();
  await expect(page.locator(".refusal")).toContainText("solid-");
});
