import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { lessons } from "../../dist/engine.mjs";
import { FILES, lesson, readLesson } from "./course.mjs";

const block = (value) => `\`\`\`json\n${JSON.stringify(value)}\n\`\`\`\n`;

test("the exported list is the lesson files, in order", () => {
  const ids = [...FILES.keys()].filter((id) => id !== "rates" && id !== "tour");
  expect(lessons.map(({ id }) => id).sort()).toEqual(ids.sort());
  for (const { id, title } of lessons) expect(title).toBe(lesson(id).title);
});

test("the manual lists every lesson, and the theory track keeps its numbers", () => {
  const manual = readFileSync(new URL("../../docs/lessons.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/^\| `([\w-]+)` +\| (\w+)\. (.*?) +\|$/gm)];
  expect(rows).toHaveLength(lessons.filter(({ id }) => id !== "challenges").length);
  for (const [, id, number, title] of rows) {
    expect(lessons).toContainEqual({ id, title });
    if (/\d/.test(number))
      expect([lessons[number - 1].id, parseInt(FILES.get(id))]).toEqual([id, Number(number)]);
  }
});

test("every lesson has a summary, and builds only on lessons before it", () => {
  // The first track's folder comes before the numbered files.
  const isFirstTrack = (id) => FILES.get(id).includes("first-track");
  const order = [...FILES.keys()].sort((a, b) => isFirstTrack(b) - isFirstTrack(a));
  for (const { id } of lessons) {
    const { summary, buildsOn } = lesson(id);

    expect.soft([2, 3, 4], id).toContain(summary?.body[0].items.length);
    expect.soft(order.slice(0, order.indexOf(id)), id).toEqual(expect.arrayContaining(buildsOn));
  }
});

test("every lesson has three to seven steps, each with a goal, or one right prediction and a formula", () => {
  for (const { id } of lessons) {
    const { steps, warnings } = lesson(id);
    expect(warnings, id).toEqual([]);
    expect([3, 4, 5, 6, 7], id).toContain(steps.length);
    for (const { title, question, explanation } of steps.filter(({ goal }) => !goal)) {
      const { items } = question.prose.find(({ type }) => type === "choices");
      expect(
        items.filter(({ checked }) => checked),
        title,
      ).toHaveLength(1);
      expect(
        explanation.prose.some(({ spans }) => spans?.some(({ display }) => display)),
        title,
      ).toBe(true);
    }
  }
});

test("a step changes the previous question's scenario, and an explanation only its own", () => {
  const { steps } = readLesson(
    [
      "# T\n## One",
      block({
        scenario: { noise: { kind: "spikes", probability: 0.1 }, steps: 5 },
        view: { playhead: 2, focus: 1 },
        tools: ["pin"],
      }),
      "### Why",
      block({ scenario: { noise: { scale: [2, 2] }, seeds: 7 } }),
      "## Two",
      block({ scenario: { noise: { kind: "box" }, steps: null } }),
    ].join("\n"),
  );
  expect(steps[0].explanation.scenario).toEqual({
    noise: { kind: "spikes", probability: 0.1, scale: [2, 2] },
    steps: 5,
    seeds: 7,
  });
  expect(steps[0].explanation.view).toEqual({ panels: ["landscape", "convergence"], controls: [], focus: 1 });
  expect(steps[1].question.scenario).toEqual({ noise: { kind: "box" } });
  expect([steps[0].explanation.tools, steps[1].question.tools]).toEqual([["pin"], ["pin"]]);
  expect(steps[1].question.view.focus).toBeUndefined();
});

test("a last section of what was learned is no step, unless it has more than one list", () => {
  const read = (rest) => readLesson(`# T\n## A\n## What you learned\n${rest}`);
  const { steps, summary } = read("- One\n- Two");
  expect([steps.length, summary.body[0].items.length]).toEqual([1, 2]);
  for (const rest of ["", "Words", `${block({})}- One`, "- [x] a\n- [ ] b", "- One\n### Why"])
    expect([read(rest).steps.length, read(rest).summary], rest).toEqual([2, undefined]);
  expect(read("- One\n## B").steps).toHaveLength(3);
  expect(readLesson("# T\n## What you learned\n- One").steps).toHaveLength(1);
});

test("front matter says what a lesson builds on", () => {
  const read = (line) => readLesson(`---\n${line}\n---\n# T\n## A`).buildsOn;
  const lines = [
    "buildsOn: [noise, azuma]",
    "buildsOn: noise",
    "buildsOn: []",
    "buildsOn:",
    "buildsOn: { a: b }",
  ];
  expect(lines.map(read)).toEqual([["noise", "azuma"], ["noise"], [], [], []]);
});

test("open cards hold for a step's explanation, and not for the next step", () => {
  const [first, second] = readLesson(`# T\n## A\n${block({ openCards: true })}### Why\n## B`).steps;
  expect([first.question, first.explanation, second.question].map(({ openCards }) => openCards)).toEqual([
    true,
    true,
    undefined,
  ]);
});

for (const [text, message] of [
  [`# T\n## A\n${block({ openCards: 1 })}`, "Step 1, “A”: openCards: must be true or false"],
  ["## Step", "must start with its title"],
  ["# T", "from 1 to 30 steps"],
  [`# T\n${"## S\n".repeat(31)}`, "from 1 to 30 steps"],
  [`# T\n## S\n${"x".repeat(50_000)}`, "50,000 characters"],
  ["# T\n## A\n## B\n```json\n{,}\n```", "Step 2, “B”: its block is not JSON"],
  ['# T\n## A\n```json\n{\n"view": {},\n}\n```', "(line 6)"],
  [`# T\n## A\n${block([])}`, "Step 1, “A”: its JSON block must hold an object"],
  [`# T\n## A\n${block({ steps: 3 })}`, "Step 1, “A”: steps: unknown field"],
  [`# T\n## A\n${block({ view: 3 })}`, "Step 1, “A”: view: must be an object"],
  [`# T\n## A\n${block({ tools: ["pen"] })}`, "Step 1, “A”: tools: must be a list of some of quantity"],
  [`# T\n## A\n${block({})}${block({})}`, "Step 1, “A”: has two JSON blocks"],
  ["# T\n## A\n### Why\n### And why", "Step 1, “A”: has two “###” headings"],
])
  test(`${text.length} characters are refused with: ${message}`, () =>
    expect(() => readLesson(text)).toThrow(message));
