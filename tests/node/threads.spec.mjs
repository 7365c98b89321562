// A large run is shared among threads. Each test is a program of its own, which must also end by itself.
import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { root } from "../../scripts/shell.mjs";

/** It claims three cores, and counts the threads that start. */
const PRELUDE = `
  import assert from "node:assert/strict";
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  const { simulate } = await import("./dist/engine.mjs");
  const large = { methods: [{ kind: "averaged-sgd" }], seeds: 2100, steps: 52_000 };
  // A first run is slow to set up, which would count against sharing it.
  await simulate({ seeds: 1, steps: 1 });
  const threads = [];
  process.on("worker", (thread) => threads.push(thread));`;

const threadsOf = (program, ...flags) =>
  Number(
    execFileSync(process.execPath, [...flags, "--input-type=module"], {
      cwd: root,
      input: `${PRELUDE}\n${program}\nprocess.stdout.write(String(threads.length));`,
      timeout: 50_000,
    }),
  );

test("small runs start no thread, and neither does a large one that is told not to", () => {
  expect(threadsOf("await simulate(); await simulate({}); await simulate(large, { threads: 1 });")).toBe(0);
});

test("the bits do not depend on the number of threads, and later runs use the same ones", () => {
  const program = `
    const alone = await simulate(large, { threads: 1 });
    for (const threads of [3, 2]) assert.deepEqual(await simulate(large, { threads }), alone);
    // The program ends without waiting for its idle threads.
    process.on("beforeExit", () => assert.ok(threads.every(({ threadId }) => threadId > 0)));`;
  expect(threadsOf(program)).toBe(2);
});

test("a run whose thread dies, or may not start, is made by the caller", () => {
  const program = `
    process.on("worker", (thread) => setTimeout(() => thread.terminate(), 100));
    assert.deepEqual(await simulate(large), await simulate(large, { threads: 1 }));`;
  expect(threadsOf(program)).toBe(2);
  expect(threadsOf(program, "--permission", "--allow-fs-read=*")).toBe(0);
});

test("stopping a run ends its threads", () => {
  const program = `
    await assert.rejects(simulate({ ...large, steps: 5e6 }, { signal: AbortSignal.timeout(300) }), { name: "TimeoutError" });
    while (threads.some(({ threadId }) => threadId > 0)) await new Promise((resume) => setTimeout(resume, 10));`;
  expect(threadsOf(program)).toBe(2);
});
