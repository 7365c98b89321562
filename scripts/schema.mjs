// Writes the JSON Schema of scenario files. Its shapes come from the types, which come from the engine.
import { writeFileSync } from "node:fs";
import { createGenerator } from "ts-json-schema-generator";

const LARGEST = 1e15;
const POSITIVE = { minimum: 1e-15, maximum: LARGEST };
const NOT_NEGATIVE = { minimum: 0, maximum: LARGEST };
const whole = (minimum, maximum) => ({ type: "integer", minimum, maximum });

/** What types cannot say. The tests hold each of these against the engine. */
const LIMITS = {
  State: { version: whole(1, 1) },
  Scenario: {
    version: whole(1, 1),
    methods: { minItems: 1, maxItems: 8 },
    steps: whole(1, 10_000_000),
    seeds: whole(1, 250_000),
    seed: whole(0, Number.MAX_SAFE_INTEGER),
    delta: { minimum: 1e-15, maximum: 0.999 },
  },
  ObjectiveSpec: { knee: POSITIVE },
  Noise: {
    scale: { items: { type: "number", ...NOT_NEGATIVE } },
    probability: { minimum: 0, maximum: 1 },
    dof: { minimum: 0.5, maximum: 1e9 },
  },
  Domain: { radius: POSITIVE },
  Penalty: { l1: NOT_NEGATIVE, l2: NOT_NEGATIVE },
  MethodSpec: { lambda: POSITIVE, relaxation: { minimum: 1e-15, maximum: 1 } },
  StepSpec: {
    c: POSITIVE,
    alpha: { minimum: -1, maximum: 4 },
    shift: NOT_NEGATIVE,
    factor: POSITIVE,
    lambda: POSITIVE,
  },
  LabView: { focus: whole(0, 7), seed: whole(0, 249_999), playhead: { type: "integer", minimum: 0 } },
};

/** Every other field has a default. */
const REQUIRED = ["scenario", "kind", "rule", "features", "targets", "text"];

export function writeSchema(path) {
  const { $schema, definitions } = createGenerator({
    path: "www/lab/state.ts",
    tsconfig: "tsconfig.json",
    skipTypeCheck: true,
  }).createSchema("State");
  for (const [name, definition] of Object.entries(definitions)) {
    for (const shape of definition.anyOf ?? [definition]) {
      shape.required &&= shape.required.filter((field) => REQUIRED.includes(field));
      for (const [field, limits] of Object.entries(LIMITS[name] ?? {}))
        if (shape.properties[field]) Object.assign(shape.properties[field], limits);
    }
  }
  const files = ["State", "Scenario"];
  for (const name of files) definitions[name].properties.$schema = { type: "string" };
  const anyOf = files.map((name) => ({ $ref: `#/definitions/${name}` }));
  writeFileSync(
    path,
    JSON.stringify({ $schema, title: "SGD Lab scenario file", anyOf, definitions }, null, 2),
  );
}
