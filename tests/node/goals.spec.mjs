// Every challenge of the course must be worth solving, and must have a solution.
import { expect, test } from "@playwright/test";
import { simulate } from "../../dist/engine.mjs";
import { allowedMethod, judge } from "../../www/lessons/challenge/verdict.ts";
import { taskOf } from "../../www/lessons/goal.ts";
import { FILES, lesson } from "./course.mjs";
import { read } from "./sources.mjs";

/** None of these is a lesson's own seed. */
const FRESH_SEEDS = Array.from({ length: 20 }, (_, index) => 1001 + index);
const solutions = read("tests/solutions/*.json");

for (const id of FILES.keys())
  for (const [index, { goal, question, hints }] of lesson(id).steps.entries()) {
    if (!goal) continue;
    test(`${id} ${index + 1}: the start fails, and the known solution passes on twenty fresh seeds`, async () => {
      const task = taskOf(goal, question.scenario);
      const verdict = (method, seed) => judge(task, allowedMethod(task, method), seed, simulate);
      expect(hints.length, "hints").toBeGreaterThan(0);

      const start = await verdict(task.start, question.scenario.seed ?? 1);
      expect(start.passed, `the start reaches ${start.value}`).toBe(false);
      expect((await verdict(task.start, FRESH_SEEDS[0])).passed, "the start, on a fresh seed").toBe(false);
      const optima = new Set(start.outcomes.map(({ optimum }) => String(optimum)));
      expect(optima.size, "a variant moves the optimum").toBeGreaterThan(1);

      const solution = JSON.parse(solutions.get(`tests/solutions/${id}.json`) ?? "{}")[index + 1];
      expect(solution, `tests/solutions/${id}.json has the step`).toBeDefined();
      for (const seed of FRESH_SEEDS)
        expect((await verdict(solution, seed)).value, `seed ${seed}`).toBeLessThanOrEqual(goal.atMost);

      if (goal.kinds.includes("custom"))
        expect((await verdict({ kind: "custom", update: "w = 0" }, 1)).passed, "w = 0").toBe(false);
    });
  }
