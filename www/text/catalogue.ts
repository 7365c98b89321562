// Looks phrases up in the Fluent files of locales/.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import challenges from "../../locales/en/challenges.ftl";
import controls from "../../locales/en/controls.ftl";
import errors from "../../locales/en/errors.ftl";
import lab from "../../locales/en/lab.ftl";
import lessons from "../../locales/en/lessons.ftl";
import names from "../../locales/en/names.ftl";
import presets from "../../locales/en/presets.ftl";
import proofs from "../../locales/en/proofs.ftl";
import sharing from "../../locales/en/sharing.ftl";
import tables from "../../locales/en/tables.ftl";

/** A number selects plural forms, and is written as a count with thousands separators. Pass other numbers as text. */
export type Slots = Record<string, string | number>;

// Marks that isolate a slot's direction would end up in exported files.
const bundle = new FluentBundle("en", { useIsolating: false });
for (const file of [challenges, controls, errors, lab, lessons, names, presets, proofs, sharing, tables])
  bundle.addResource(new FluentResource(file));

function patternOf(id: string): Parameters<FluentBundle["formatPattern"]>[0] | undefined {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
}

export const hasText = (id: string): boolean => patternOf(id) !== undefined;

/** The words of `id` or `id.attribute`. Throws if the catalogue lacks it, or a slot has no value. */
export function text(id: string, slots?: Slots): string {
  const pattern = patternOf(id);
  if (pattern === undefined) throw new Error(`The catalogue has no ${id}`);
  return bundle.formatPattern(pattern, slots);
}
