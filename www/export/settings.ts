// A scenario in words, for a caption. Fields go by their labels in the catalogue, so a new field needs nothing here.
import type { Scenario } from "../engine/types.ts";
import { hasText, text } from "../text/catalogue.ts";
import { withSemicolons } from "../text/lists.ts";
import { plain, point } from "../text/numbers.ts";

type Fields = Record<string, unknown>;

/** A table's rows, and what only names or draws things. */
const LEFT_OUT = ["kind", "label", "features", "targets", "columns", "classes", "axes"];
/** Characters of a typed formula or rule. */
const MAX_TYPED = 300;

const firstText = (...ids: string[]) => ids.filter(hasText).map((id) => text(id))[0];

/** Six digits are enough to set the same picture again. A whole number may be a seed, and keeps all. */
const numberText = (value: number) =>
  plain(Number.isInteger(value) ? value : Number(value.toPrecision(6))).replaceAll("-", "−");

function typedText(typed: string): string {
  const signs = [
    ...typed
      .replace(/#.*/g, "")
      .trim()
      .replace(/\s*\n\s*/g, "; "),
  ];
  return signs.length > MAX_TYPED ? `${signs.slice(0, MAX_TYPED).join("")}…` : signs.join("");
}

/** A step size, or anything else that depends on the step k. */
function scheduleText({ formula, rule, c = 1, factor, alpha, shift, lambda }: Fields): string {
  const times = (scale: unknown, rest: string) =>
    scale === 1 ? rest : `${valueText("", scale)} × (${rest})`;
  if (typeof formula === "string") return times(c, typedText(formula));
  if (typeof rule === "string") {
    const assumed = lambda == null ? "" : `, λ = ${valueText("", lambda)}`;
    return times(factor, firstText(`figure-rule.${rule}`) ?? rule) + assumed;
  }
  const k = shift ? `(k + ${valueText("", shift)})` : "k";
  const divisor = alpha === 1 ? k : alpha === 0.5 ? `√${k}` : `${k}^${valueText("", alpha)}`;
  return valueText("", c) + (alpha ? `/${divisor}` : "");
}

function valueText(field: string, value: unknown): string {
  if (typeof value === "number") return numberText(value);
  if (typeof value === "boolean") return text("figure-yes");
  // A rule's lines are joined by semicolons, as the settings around it are.
  if (typeof value === "string" && field === "update") return `[${typedText(value)}]`;
  if (typeof value === "string")
    return firstText(`field-${field}.${value}`, `control-${field}-${value}`) ?? typedText(value);
  if (Array.isArray(value)) return point(value.map((item) => valueText(field, item)));
  const fields = value as Fields;
  return "c" in fields || "rule" in fields || "formula" in fields
    ? scheduleText(fields)
    : point(listOf(field, fields));
}

/** Each field that is set, with its label. */
function listOf(owner: string, fields: object): string[] {
  return Object.entries(fields)
    .filter(([field, value]) => !LEFT_OUT.includes(field) && value != null && value !== false)
    .map(([field, value]) => {
      const label = firstText(`figure-field.${field}`, `field-${owner}-${field}`, `field-${field}`) ?? field;
      return text("figure-setting", { label, value: valueText(field, value) });
    });
}

const group = (name: string, settings: string[]) =>
  settings.length > 0 ? text("figure-group", { name, settings: withSemicolons(settings) }) : "";

/** One sentence for each of the objective, the noise, the domain, the penalty and the start that is given. A penalty of 0 needs `withZeros`. */
export function problemSentences(
  { objective, noise, domain, penalty, start }: Partial<Scenario>,
  withZeros = false,
): string[] {
  const part = (owner: string, fields: { kind: string } | undefined, more: string[] = []) => {
    if (!fields) return "";
    const { kind } = fields;
    const kindName = firstText(`figure-objective.${kind}`, `control-${owner}-${kind}`) ?? kind;
    return group(text(`field-${owner}`), [kindName, ...more, ...listOf(owner, fields)]);
  };
  const rows = objective?.kind === "data" ? objective.targets?.length : undefined;
  const others = {
    ...(withZeros ? penalty : { l1: penalty?.l1 || undefined, l2: penalty?.l2 || undefined }),
    start,
  };
  return [
    part("objective", objective, rows ? [text("figure-rows", { rows })] : []),
    part("noise", noise),
    part("domain", domain),
    ...listOf("scenario", others).map((setting) => text("figure-sentence", { settings: setting })),
  ];
}

/** `names` are the methods' names on the picture. */
export const methodSentences = (methods: Scenario["methods"], names: string[]): string[] =>
  methods.map((method, index) => {
    const [name, kindName] = [names[index]!, text(`method-${method.kind}`)];
    return group(name, [...(name === kindName ? [] : [kindName]), ...listOf("methods", method)]);
  });

export const runSentence = (settings: Partial<Scenario>): string =>
  text("figure-sentence", { settings: withSemicolons(listOf("scenario", settings)) });
