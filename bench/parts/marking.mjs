// `sgd-lab check` on classes of two sizes, in which no two students hand in the same method.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.mjs";
import { handIn } from "../../tests/node/homework.mjs";

const FOLDER = join(root, "target", "marking");
const SETTINGS = {
  scenario: { methods: [{ kind: "sgd" }] },
  goal: { atMost: 0.001, variants: [{ start: [1, -1] }, { noise: { kind: "gaussian" } }] },
};

export function marking() {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    join(FOLDER, "lesson.md"),
    `# Homework\n## Tune\n\`\`\`json\n${JSON.stringify(SETTINGS)}\n\`\`\`\nGo.`,
  );
  return [50, 500].map((count) => {
    const names = Array.from({ length: count }, (_, student) => `${student}.json`);
    for (const [student, name] of names.entries())
      writeFileSync(
        join(FOLDER, name),
        handIn(name, [{ method: { kind: "sgd", step: { c: 0.1 + student / 1000 } } }]),
      );
    const start = performance.now();
    execFileSync(process.execPath, [join(root, "bin/sgd-lab.mjs"), "check", "lesson.md", ...names], {
      cwd: FOLDER,
      stdio: "pipe",
    });
    return { "hand-ins": count, seconds: (performance.now() - start) / 1000 };
  });
}
