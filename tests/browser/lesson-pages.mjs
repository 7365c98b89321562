// What the tests of the lesson player have in common.
import { THOROUGH } from "./fixtures.mjs";

export const open = (lab, bookmark) => lab.read((lab, next) => void (lab.lesson = next), bookmark);
export const place = (lab) => lab.read((lab) => lab.state.lesson);
export const heading = (lab) => lab.element.locator(".lesson h2");

const json = (value) => `\`\`\`json\n${JSON.stringify(value)}\n\`\`\``;
const sgd = (c) => ({ methods: [{ kind: "sgd", step: { c, alpha: 0 } }] });

/** A lesson with one of everything, so that these tests do not depend on the course's wording. */
export const SAMPLE = `# A sample
## The floor
${json({
  scenario: { ...sgd(0.1), seeds: 64, steps: 2000 },
  view: { controls: ["step"] },
  tools: ["pin"],
})}
What does a smaller step give?

- [ ] The same floor
- [x] A lower floor

### Why
${json({ scenario: sgd(0.01) })}
[SGD](method:0) ends lower, and so does [its band](mark:band).

## The start
Where do the runs start?

- [x] At one point
- [ ] At random

### Why
They share a start.

## What you learned
- A smaller step gives a lower floor.
- Runs share a start.
`;

/** Steps with more text than any screen holds. */
export const LONG = `# Long
${["One", "Two"].map((title) => `## ${title}\n${Array.from({ length: 30 }, (_, index) => `Paragraph ${index + 1}.`).join("\n\n")}`).join("\n")}`;

export const SMALL_SCREENS = {
  "a phone": { width: 390, height: 664 },
  "200% zoom": { width: 640, height: 360 },
  // It has the layout of 200% zoom, with a little more room.
  ...(THOROUGH && { "a phone on its side": { width: 664, height: 390 } }),
};

/** For each element, whether all of its height is in the window, with nothing over it. */
export const areInSight = (locator) =>
  locator.evaluateAll((parts) =>
    parts.map((part) => {
      const { left, top, width, bottom } = part.getBoundingClientRect();
      const root = part.getRootNode();
      return [top + 3, bottom - 3].every((y) => part.contains(root.elementFromPoint(left + width / 2, y)));
    }),
  );

export async function isInSight(locator) {
  await locator.waitFor({ state: "attached" });
  return (await areInSight(locator))[0];
}

/** Runs in the page. Gives the words of the open step that change no picture when they are pointed at. */
export async function unlitWords(lab) {
  const all = (selector) => [...lab.shadowRoot.querySelectorAll(selector)];
  const pixels = async () => {
    await new Promise(requestAnimationFrame);
    return all(".landscape > canvas, .chart > canvas")
      .map((canvas) => canvas.toDataURL())
      .join();
  };
  const { model } = lab.exhibit;
  model.update(() => (model.playback.playing = false));
  if (model.playback.t === 0) lab.seek(1);
  await lab.settled;
  const [plain, tried, unlit] = [await pixels(), new Set(), []];
  for (const word of all(".lesson .named")) {
    word.dispatchEvent(new Event("focus"));
    const target = `${model.pointed.kind}:${model.pointed.name}`;
    const isWithheld = model.status.cards.some(
      ({ id, state }) => target === `bound:${id}` && state === "withheld",
    );
    if (!tried.has(target) && !isWithheld && (await pixels()) === plain) unlit.push(target);
    tried.add(target);
    word.dispatchEvent(new Event("blur"));
  }
  return unlit;
}
