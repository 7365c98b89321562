// `sgd-lab run`.
import { expect, test } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { readScenario, simulate, simulateCsv } from "../../dist/engine.mjs";
import { root } from "../../scripts/shell.mjs";
import { encodeLink } from "../../www/share/link.ts";

const run = (args, input) =>
  spawnSync(process.execPath, ["bin/sgd-lab.mjs", "run", ...args], { cwd: root, encoding: "utf8", input });
const rowsOf = (csv) => Papa.parse(csv.trim(), { header: true, dynamicTyping: true }).data;

/** Gradient descent on |w|²/2 with step 1/2 halves w, so the gap after t steps is 4⁻ᵗ/2. */
const HALVING = {
  objective: {
    kind: "quadratic",
    hessian: [
      [1, 0],
      [0, 1],
    ],
  },
  start: [1, 0],
  methods: [{ kind: "gd", step: { c: 0.5 } }, { kind: "averaged-sgd" }],
  steps: 8,
  seeds: 16,
};

test("a file and a file with its link both print what simulate gives", async () => {
  const { scenario } = JSON.parse(readFileSync(`${root}/tests/fixtures/format-1.json`, "utf8"));
  const expected = JSON.stringify(await simulate(scenario));
  for (const name of ["format-1.json", "format-1.link.txt"])
    expect(run([`tests/fixtures/${name}`]).stdout.trim()).toBe(expected);
});

test("the CSV of a link has a row for each method and step, with each method's own bounds", async () => {
  const link = `https://example.org/lab/?present#${encodeLink({ scenario: HALVING })}`;
  const rows = rowsOf(run([link, "--csv", "--measure", "distance2"]).stdout);
  expect(rows).toHaveLength(16);
  for (const row of rows.slice(0, 8)) {
    expect(row).toMatchObject({ method: 0, kind: "gd", "bound_avg-mean": null });
    expect([row.gap_mean, row.distance2_q95]).toEqual([4 ** -row.t / 2, 4 ** -row.t]);
  }
  const { bounds } = (await simulate(HALVING)).methods[1];
  expect(rows.slice(8).map((row) => row["bound_avg-mean"])).toEqual(
    bounds.find(({ id }) => id === "avg-mean").values,
  );
});

test("the CSV names the default methods, and writes a diverged run as Infinity", async () => {
  expect(rowsOf(await simulateCsv({ steps: 1, seeds: 1 }))[2]).toMatchObject({ name: "Epoch-GD", t: 1 });
  const methods = [{ kind: "gd", step: { c: 1e9 } }];
  const csv = await simulateCsv({ ...HALVING, methods, domain: { kind: "plane" }, steps: 100 });
  expect(rowsOf(csv).at(-1).gap_mean).toBe("Infinity");
});

test("bad input gets one message that names the cause, and no output", async () => {
  for (const [args, input, cause] of [
    [["missing.json"], "", "no such file"],
    [["-"], '{ "domain": { "kind": "ball", "radius": -1 } }', "domain.radius"],
  ])
    expect(run(args, input)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  for (const [source, cause] of [
    [encodeLink({ scenario: HALVING }).slice(0, -3), "damaged"],
    [encodeLink({ scenario: HALVING, shelved: "1-2" }), "scenario file"],
    [encodeLink({ lesson: { id: "azuma" } }), "no scenario"],
    [new File(["[1]"], "list.json"), "list.json is not a scenario file"],
    [new File(['{ "version": 2, "scenario": {} }'], "later.json"), "version 1, not 2"],
  ])
    await expect(readScenario(source)).rejects.toThrow(cause);
});
