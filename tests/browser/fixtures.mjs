// Serves dist/, and fails any test during which the page logs an error or asks another host for anything.
import { test as base, expect } from "@playwright/test";
import { join } from "node:path";
import { serve } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { markVisited } from "./visited.mjs";

const step = { c: 0.2, alpha: 0.5 };

/** The preset Wall with four methods: a disc, a strongly convex objective and bounded noise. */
export const WALL = {
  objective: {
    kind: "quadratic",
    hessian: [
      [0.42, 0.09],
      [0.09, 0.25],
    ],
    center: [1.1, -1.15],
  },
  noise: { kind: "box", scale: [2, 2] },
  domain: { kind: "ball", radius: 1 },
  start: [-0.9, 0.15],
  methods: [
    { kind: "sgd", step },
    { kind: "averaged-sgd", step },
    { kind: "epoch-gd" },
    { kind: "prox-sgd", step, relaxation: 0.5 },
  ],
};

/** Whether checks that take turns, or use one example, go through every case. See docs/testing.md. */
export const THOROUGH = Boolean(process.env.SGD_LAB_THOROUGH);

/** The lab on a page, as a user and a script see it. */
export class Lab {
  constructor(page, element = page.locator("sgd-lab")) {
    this.page = page;
    this.element = element;
  }

  /** Waits for the picture, then runs `read(lab, argument)` in the page. */
  async read(read, argument) {
    await this.element.evaluate((lab) => customElements.whenDefined("sgd-lab").then(() => lab.settled));
    return this.element.evaluate(read, argument);
  }

  /**
   * The same lab, for long loops: finding the element anew takes longer than most reads.
   * It reads and sets properties, but has no locators, and ends with its page.
   */
  async held() {
    return new Lab(this.page, await this.element.elementHandle());
  }

  scenario() {
    return this.read((lab) => lab.scenario);
  }

  result() {
    return this.read((lab) => lab.result);
  }

  async load(scenario) {
    await this.element.evaluate((lab, next) => (lab.scenario = next), scenario);
    await this.read(() => {});
  }

  /** Opens the folds and popups around a control with clicks, outermost first, and gives the control back. */
  async reach(control) {
    await control.waitFor({ state: "attached" });
    const closed = control.locator("xpath=ancestor::details[not(@open)]/summary");
    // A summary is in sight while its own fold is closed.
    const own = await control.evaluate((element) => element.closest("summary")?.parentElement.open === false);
    for (let left = (await closed.count()) - Number(own); left > 0; left--) await closed.first().click();
    return control;
  }

  /** The button of this name, also while it is in a closed fold or popup. */
  button(name, within = this.element) {
    const folded = within.locator("details:not([open])");
    return within
      .getByRole("button", { name, exact: true })
      .or(folded.getByRole("button", { name, exact: true, includeHidden: true }));
  }

  /** Clicks a button, after opening the fold or popup that holds it. */
  async click(name, within = this.element) {
    await (await this.reach(this.button(name, within))).click();
    await this.read(() => {});
  }

  async type(label, text) {
    const input = await this.reach(this.element.getByLabel(`${label}, typed`));
    await input.fill(text);
    await input.press("Enter");
    await this.read(() => {});
  }

  /** Picks an entry of the list with this label. */
  async select(label, option) {
    const list = this.element.getByRole("combobox", { name: label, exact: true, includeHidden: true });
    await (await this.reach(list)).selectOption(option);
    await this.read(() => {});
  }

  /** Opens a panel by its name: through its tab or its group, or the list that replaces them in a narrow lab. */
  async choosePanel(name) {
    const tabs = this.element.locator(".tabs");
    await this.read(() => {});
    if (await tabs.locator("select").isVisible()) await this.select("Panel", { label: name });
    else await (await this.reach(tabs.locator(`button:text-is("${name}")`))).click();
    await this.read(() => {});
  }

  /** Opens the Problem picker at "Built-in", "Data" or "Formula". */
  chooseFamily(name) {
    return this.click(name, this.element.locator(".problem-group"));
  }

  /** Loads a preset by its title, from the thumbnails or from "More examples…". */
  async choosePreset(title, family) {
    if (family) await this.chooseFamily(family);
    const picker = this.element.locator(".problem-group");
    if (await this.button(title, picker).count()) await this.click(title, picker);
    else await this.select("More examples…", { label: title });
  }

  /** Runs an action of the header, such as "Share", or "Export" under "More actions". */
  act(name) {
    return this.click(name, this.element.locator(".actions"));
  }

  /** Opens the popup with this text or label, such as "Options" or "More playback controls", and gives its panel. */
  async openPopup(name) {
    const summary = this.page.locator("summary");
    const named = summary.filter({ hasText: name }).or(summary.and(this.page.getByLabel(name)));
    return this.reach(this.element.locator(".popup").filter({ has: named }).locator(".sheet"));
  }

  /** Opens every fold of the sidebar. */
  unfold() {
    return this.#openAll(".sidebar details:not([open]) > summary");
  }

  openCards() {
    return this.#openAll(".card > details:not([open]) > summary");
  }

  async #openAll(selector) {
    await this.read(() => {});
    const closed = this.element.locator(selector).filter({ visible: true });
    while (await closed.count()) await closed.first().click();
    await this.read(() => {});
  }

  /** The pixels of the "chart" or the "landscape". */
  picture(name) {
    return this.read(
      (lab, picture) =>
        [...lab.shadowRoot.querySelectorAll(`.${picture} canvas`)].map((layer) => layer.toDataURL()).join(),
      name,
    );
  }

  /** The place on screen at these shares of the way across and down an element. */
  async spot(locator, across, down = 0.5) {
    await locator.scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    return [box.x + across * box.width, box.y + down * box.height];
  }

  card(id) {
    return this.element.locator(`[data-theorem="${id}"]`);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const server = await serve(join(root, "dist"));
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Whether the visitor has been here before, and so skips the tour. */
  visited: [true, { option: true }],

  context: async ({ context, visited }, use) => {
    if (visited) await context.addInitScript(markVisited);
    await use(context);
  },

  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1|localhost)/.test(request.url()) && faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  /** index.html, paused at its last step. */
  lab: async ({ page, site }, use) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(site);
    const lab = new Lab(page);
    await lab.read(() => {});
    await use(lab);
  },
});

export { expect };
