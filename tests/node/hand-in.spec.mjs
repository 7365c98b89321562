// Goals as lessons write them, and `sgd-lab check`.
import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { simulate } from "../../dist/engine.mjs";
import { root } from "../../scripts/shell.mjs";
import { judge } from "../../www/lessons/challenge/verdict.ts";
import { taskOf } from "../../www/lessons/goal.ts";
import { Marker } from "../../www/lessons/hand-in/marking.ts";
import { claims, near, readLesson } from "./course.mjs";
import { exactGap, HOMEWORK, handIn, sgd } from "./homework.mjs";

const block = (value) => `\`\`\`json\n${JSON.stringify(value)}\n\`\`\`\n`;

function check(files, ...args) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const command = [join(root, "bin/sgd-lab.mjs"), "check", ...args];
  const result = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  return { ...result, rows: Papa.parse(result.stdout.trim(), { header: true }).data };
}

test("a goal has defaults and hints, and holds for one step", () => {
  const view = { controls: ["noise", "step", "start"] };
  const scenario = { methods: [{ kind: "adam" }] };
  const [first, second] = readLesson(
    `# T\n## A\n${block({ scenario, view, goal: { atMost: 1 } })}Task\n#### One\na\n\nb\n#### Two\nc\n## B\n#### Text`,
  ).steps;
  expect(first.goal).toEqual({ statistic: "mean", atMost: 1, kinds: ["adam"], variants: [] });
  expect([first.question.prose.length, ...first.hints.map(({ length }) => length)]).toEqual([1, 2, 1]);
  expect(first.question.view.controls).toEqual(["step"]);
  expect([second.goal, second.hints, second.question.prose.length]).toEqual([undefined, [], 1]);
});

test("a goal that allows typed rules and has no variant gets a warning", () => {
  const warnings = (variants) =>
    readLesson(`# T\n## A\n${block({ goal: { atMost: 1, kinds: ["custom"], variants } })}`).warnings;
  expect(warnings([])).toEqual([{ line: 3, message: expect.stringContaining("Add a variant") }]);
  expect(warnings([{ objective: { center: [1, 1] } }])).toEqual([]);
});

test("a bad goal is refused, with its step and its field", () => {
  for (const [goal, message] of [
    [3, "goal: must be an object"],
    [{}, "goal.atMost: must be a number"],
    [{ atMost: -1 }, "goal.atMost"],
    [{ atMost: 1, statistic: "best" }, "goal.statistic: must be one of mean, median, upper"],
    [{ atMost: 1, kinds: ["newton"] }, "goal.kinds"],
    [{ atMost: 1, kinds: [] }, "goal.kinds"],
    [{ atMost: 1, variants: Array(9).fill({}) }, "goal.variants: must be a list of at most 8"],
    [{ atMost: 1, variants: [{ methods: [] }] }, "goal.variants: a variant changes the problem"],
    [{ atMost: 1, below: 1 }, "goal.below: unknown field"],
  ])
    expect(() => readLesson(`# T\n## A\n${block({ goal })}`)).toThrow(`Step 1, “A”: ${message}`);
  expect(() => readLesson(`# T\n## A\n### Why\n${block({ goal: { atMost: 1 } })}`)).toThrow(
    "question's block",
  );
});

test("one lost run fails a goal, although the median is small", async () => {
  const scenario = {
    objective: { kind: "formula", text: "x^2 + y - ln(y)" },
    noise: { kind: "spikes", scale: [0, 100], probability: 0.002 },
    domain: { kind: "plane" },
    start: [1, 1],
    methods: [sgd(0.2)],
    steps: 50,
    seeds: 128,
  };
  const [{ gap, undefined: lost }] = (await simulate(scenario)).methods;
  expect([gap.q50.at(-1) < 1e-6, lost > 0]).toEqual([true, true]);
  const task = taskOf({ statistic: "median", atMost: 1, kinds: ["sgd"], variants: [] }, scenario);
  expect(await judge(task, task.start, 1, simulate)).toMatchObject({ passed: false, value: Infinity });
});

test("check reruns the methods, and a bad file or answer gets a row that says why", () => {
  const solution = (method, rest) => handIn("Eve", [{ method, ...rest }]);
  const bad = {
    "claims.json": [solution(sgd(0.01), { passed: true, value: 0 }), /^\d/],
    "kind.json": [solution({ kind: "gd" }), /allows only these kinds of method: sgd, heavy-ball/],
    "batch.json": [solution({ ...sgd(0.5), batch: 200000 }), /batch size/],
    "field.json": [solution(sgd(-1)), /step\.c: must be above 0/],
    "diverges.json": [solution({ kind: "sgd", step: { c: 1e15, alpha: -1 } }), /diverge/],
    "nothing.json": [solution(7), /not a method/],
    "cut.json": [solution(sgd(0.5)).slice(0, 40), /damaged/],
    "large.json": [solution(sgd(0.5)) + " ".repeat(1e6), /too large/],
    "other.json": [handIn("Eve", [], "Other"), /another lesson, “Other”/],
    "longer.json": [handIn("Eve", Array(9).fill(null)), /another version/],
    "null.json": ["null", /not a hand-in/],
  };
  const files = {
    ...Object.fromEntries(Object.entries(bad).map(([name, [content]]) => [name, content])),
    "=ada.json": handIn('=1+1, "Ada"', [{ method: { ...sgd(0.5), label: 7 } }, null, { choice: 1 }]),
    "bo.json": handIn("Bo", [{ method: sgd(0.25) }, null, { choice: 0 }]),
  };
  const names = [...Object.keys(files), "missing.json"];
  const { rows, status, stdout } = check({ ...files, "homework.md": HOMEWORK }, "homework.md", ...names);
  expect([status, stdout.split("\n")[0]]).toEqual([0, "file,student,step,passed,value"]);
  const of = (name) => rows.filter(({ file }) => file === name);
  for (const [name, [, reason]] of Object.entries({ ...bad, "missing.json": ["", /no such file/] }))
    expect.soft(of(name)[0], name).toMatchObject({ passed: "false", value: expect.stringMatching(reason) });
  expect(of("kind.json")[1]).toMatchObject({ step: "3", value: "No answer" });
  expect(of("cut.json")).toMatchObject([{ step: "" }]);

  expect(of("'=ada.json")).toMatchObject([
    { student: `'=1+1, "Ada"`, step: "1", passed: "true" },
    { step: "3", passed: "true", value: "Choice 2" },
  ]);
  near(Number(of("'=ada.json")[0].value), exactGap(0.5, 10));
  // Bo passes on the step's own problem, and fails on the variant, which starts further away.
  expect(exactGap(0.25, 1)).toBeLessThan(0.01);
  expect(of("bo.json").map(({ passed }) => passed)).toEqual(["false", "false"]);
  near(Number(of("bo.json")[0].value), exactGap(0.25, 10));
});

test("check takes a built-in lesson, and new random numbers unless it is given a seed", () => {
  const { 1: method } = JSON.parse(readFileSync(join(root, "tests/solutions/challenges.json"), "utf8"));
  const files = { "a.json": handIn("Ada", [{ method }], "Tune it yourself") };
  const first = check(files, "challenges", "*.json");
  expect(first.rows.map(({ passed }) => passed)).toEqual(["true", "false", "false", "false", "false"]);
  expect(check(files, "challenges", "a.json").rows[0].value).not.toBe(first.rows[0].value);
  const [, seed] = /--seed (\d+)/.exec(first.stderr);
  expect(check(files, "challenges", "a.json", "--seed", seed).stdout).toBe(first.stdout);
  expect(check(files, "chalenges", "a.json")).toMatchObject({ status: 1, stdout: "" });
});

test("a solution that does not end is stopped, and the next is still marked", async () => {
  const hangs = (scenario, { signal } = {}) =>
    scenario.methods[0].kind === "heavy-ball"
      ? new Promise((_, reject) => signal.addEventListener("abort", reject))
      : simulate(scenario);
  await simulate({ steps: 1 });
  const marker = await Marker.prepare(readLesson(HOMEWORK), 1, hangs);
  expect((await marker.markAnswer(0, { method: { kind: "heavy-ball" } })).value).toContain("too costly");
  expect((await marker.markAnswer(0, { method: sgd(0.5) })).passed).toBe(true);
});

test("the manual's challenge fails at its start, and the manual's solution passes", async () => {
  const manual = readFileSync(join(root, "docs/challenges.md"), "utf8");
  const lesson = readLesson(/````markdown\n([^]*?)````/.exec(manual)[1]);
  const { answers } = JSON.parse(/### The file[^]*?```json([^]*?)```/.exec(manual)[1]);
  const marker = await Marker.prepare(lesson, 1, simulate);
  const start = { method: lesson.steps[0].question.scenario.methods[0] };
  expect((await marker.markAnswer(0, start)).passed).toBe(false);
  expect((await marker.markAnswer(0, answers[0])).passed).toBe(true);
});

claims("challenges", 2, "the smallest curvature is 0.5", async (question) => {
  near((await question({ steps: 1 })).constants.lambda, 0.5);
});

claims("challenges", 4, "the curvatures differ 500 times, and SGD diverges above 0.2", async (question) => {
  const runs = await question({ methods: [sgd(0.195), sgd(0.205)] });
  near(runs.constants.L / runs.constants.lambda, 500);
  expect(runs.map(({ mean }) => mean() > mean(1))).toEqual([false, true]);
});
