// Writes the JSON Schema of scenario files: what the engine's readers describe, and the fields that the element reads.
import { writeFileSync } from "node:fs";
import { SCENARIO, VIEW } from "./engine-schemas.mjs";
import "./import-catalogue.mjs";

// Only a later import can use that loader.
const { CONTROLS, PANELS } = await import("../www/model/parts.ts");

const CLOSED_OBJECT = { type: "object", additionalProperties: false };
const withFields = (object, fields) => ({ ...object, properties: { ...object.properties, ...fields } });
const allOrSome = (names) => ({ anyOf: [{ const: "all" }, { type: "array", items: { enum: names } }] });

const $schema = { type: "string" };
const Scenario = withFields(SCENARIO, { $schema });
const State = withFields(
  { ...CLOSED_OBJECT, required: ["scenario"] },
  {
    $schema,
    version: SCENARIO.properties.version,
    scenario: { $ref: "#/definitions/Scenario" },
    view: withFields(VIEW, {
      playhead: { type: "integer", minimum: 0, description: "The step on show." },
      playing: { type: "boolean" },
      panels: allOrSome(PANELS),
      controls: allOrSome(CONTROLS),
    }),
    lesson: withFields(CLOSED_OBJECT, {
      id: { type: "string" },
      text: { type: "string", description: "The Markdown of a lesson that is not built in." },
      step: { type: "integer", minimum: 1 },
      explained: { type: "boolean", description: "Whether the lesson step's explanation is on show." },
    }),
  },
);

/** Validators want the limits of a number beside its type, also where the field may be an object instead. */
function withLimitsOnNumber({ minimum, maximum, anyOf, ...rest }) {
  const limited = (shape) => (shape.type === "number" ? { ...shape, minimum, maximum } : shape);
  return { ...rest, anyOf: anyOf.map(limited) };
}

function published(key, value) {
  // `slider` is for the page, and is no keyword of JSON Schema.
  if (key === "slider") return undefined;
  return value?.anyOf && "minimum" in value ? withLimitsOnNumber(value) : value;
}

export function writeSchema(path) {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "SGD Lab scenario file",
    anyOf: [{ $ref: "#/definitions/State" }, { $ref: "#/definitions/Scenario" }],
    definitions: { State, Scenario },
  };
  writeFileSync(path, JSON.stringify(schema, published, 2));
}
