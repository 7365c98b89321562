// The parts that time `simulate`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { root } from "../../scripts/shell.mjs";
import { median } from "../median.mjs";
import { call, openBlank } from "./call.mjs";

const EVERY_ROW = "target/matrix.csv";

export async function reference(page, url) {
  await openBlank(page, url);
  const rows = [];
  for (const [seeds, steps, threads] of [
    [4096, 2000, 1],
    [1024, 1000, 1],
    [30_000, 500, 1],
    [16_384, 2000, 1],
    [16_384, 2000, 2],
  ]) {
    for (const noise of ["box", "gaussian"]) {
      const { engine, baseline } = await call(page, "reference", "race", noise, seeds, steps, threads);
      rows.push({
        "seeds × steps": `${seeds} × ${steps}`,
        threads,
        noise,
        "simulate, ms": engine,
        "baseline, ms": baseline,
        "times as fast": baseline / engine,
      });
    }
  }
  return rows;
}

/** One row for each objective, about all its methods and noises. */
export async function matrix(page, url) {
  await openBlank(page, url);
  const groups = [];
  for (const objective of await call(page, "matrix", "objectives"))
    groups.push(await call(page, "matrix", "timeObjective", objective));
  writeFileSync(join(root, EVERY_ROW), Papa.unparse(groups.flat()));
  console.log(`All ${groups.flat().length} combinations are in ${EVERY_ROW}.`);
  return groups.map((rows) => {
    const column = (name) => rows.map((row) => row[name]);
    const stepping = (keeps) => rows.filter(({ method }) => keeps(method)).map((row) => row.stepping);
    return {
      objective: rows[0].objective,
      "classroom, ms": median(column("classroom")),
      "10× seeds, ×": median(column("tenfoldSeeds")),
      "10× steps, ×": median(column("tenfoldSteps")),
      "worst 10×, ×": Math.max(...column("tenfoldSeeds"), ...column("tenfoldSteps")),
      "over 12×, %":
        (100 * rows.filter((row) => Math.max(row.tenfoldSeeds, row.tenfoldSteps) > 12).length) / rows.length,
      "slowest at batch 1, × reference": Math.max(...stepping((method) => method !== "zero-order")),
      "zero-order, × reference": median(stepping((method) => method === "zero-order")),
    };
  });
}

export async function ratios(page, url) {
  await openBlank(page, url);
  const rows = [
    {
      "time of": "a typed quadratic against the built-in",
      ratio: await call(page, "own", "typedAgainstBuiltIn"),
    },
  ];
  for (const kind of ["sgd", "heavy-ball", "adam"]) {
    rows.push({
      "time of": `a typed rule against the built-in ${kind}`,
      ratio: await call(page, "own", "ruleAgainstBuiltIn", kind),
    });
  }
  rows.push({
    "time of": "a typed schedule against the built-in",
    ratio: await call(page, "own", "scheduleAgainstBuiltIn"),
  });
  for (const objective of ["quadratic", "huber", "logistic"])
    for (const kind of ["averaged-sgd", "epoch-gd", "prox-sgd"])
      rows.push({
        "time of": `a proof's lines against none: ${kind}, ${objective}`,
        ratio: await call(page, "own", "proofAgainstPlain", kind, objective),
      });
  for (const loss of ["squared", "logistic", "hinge"]) {
    rows.push({
      "time of": `a ${loss} run at 200,000 rows against 20,000`,
      ratio: await call(page, "own", "runAgainstRows", loss),
    });
    rows.push({
      "time of": `a ${loss} step at 100,000 rows against 100`,
      ratio: await call(page, "own", "stepAgainstRows", loss),
    });
  }
  return rows;
}
