// The ripples, the limit law and the lower bound, as a user meets them.
import { expect, test } from "./fixtures.mjs";

test("a larger step fills the central valley, and flat ripples get the convex bounds back", async ({
  lab,
}) => {
  await lab.choosePreset("Ripples: which valley does a run end in?");
  await lab.type("Steps T", "200");
  const share = async () =>
    parseFloat(/([\d.]+)% of the seeds/.exec(await lab.element.locator(".caption").innerText())[1]);
  const before = await share();
  await lab.type("Step size c", "1");
  expect(await share()).toBeGreaterThan(before + 10);
  await expect(lab.card("stationary-mean")).toContainText("is not below 2/L");

  await lab.choosePanel("Convergence");
  await expect(lab.card("last-mean")).toContainText("Withheld: not convex");
  await lab.type("Amplitude of the ripples", "0.005");
  await expect(lab.card("bm11-dist")).toHaveClass(/holds/);
});

test("the lower bound has a proof, and is withheld once the start leaves the middle", async ({ lab }) => {
  await lab.choosePreset("Flat ramp: a lower bound");
  const card = lab.card("twin-lower");
  await expect(card).toContainText("mean gap ≥");
  await lab.load({ ...(await lab.scenario()), start: [0.5, 0] });
  await lab.click("Show the proof", card);
  const proof = lab.element.locator(".proof");
  await proof.getByRole("button", { name: "Left and right alike" }).click();
  await expect(proof.locator(".failure")).toContainText("The start is not at x = 0");
  await lab.click("Start at the origin", proof);
  await expect(card).toHaveClass(/holds/);
});
