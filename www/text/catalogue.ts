// Looks phrases up in the Fluent files of locales/.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import challenges from "../../locales/en/challenges.ftl";
import controls from "../../locales/en/controls.ftl";
import errors from "../../locales/en/errors.ftl";
import lab from "../../locales/en/lab.ftl";
import lessons from "../../locales/en/lessons.ftl";
import names from "../../locales/en/names.ftl";
import presets from "../../locales/en/presets.ftl";
import proofs from "../../locales/en/proofs.ftl";
import sharing from "../../locales/en/sharing.ftl";
import slides from "../../locales/en/slides.ftl";
import tables from "../../locales/en/tables.ftl";
import { isRightToLeft, perLanguage } from "./language.ts";
import { grouped } from "./numbers.ts";
import { renamed } from "./symbols.ts";

/** A number selects plural forms, and is written as a count with thousands separators. Pass other numbers as text. */
export type Slots = Record<string, string | number>;

class Count extends FluentNumber {
  override toString(): string {
    return grouped(this.value);
  }
}

function bundleOf(tag: string, files: string[], useIsolating = false): FluentBundle {
  const bundle = new FluentBundle(tag, { useIsolating, transform: renamed });
  for (const file of files) bundle.addResource(new FluentResource(file));
  return bundle;
}

const english = bundleOf("en", [
  challenges,
  controls,
  errors,
  lab,
  lessons,
  names,
  presets,
  proofs,
  sharing,
  slides,
  tables,
]);

// Marks that isolate a slot's direction end up in exported files, so only a language that needs them has them.
const translations = perLanguage(({ tag, phrases }) =>
  phrases.map((file) => bundleOf(tag, [file], isRightToLeft())),
);

function patternOf(
  bundle: FluentBundle,
  id: string,
): Parameters<FluentBundle["formatPattern"]>[0] | undefined {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
}

const valuesOf = (slots: Slots | undefined) =>
  slots &&
  Object.fromEntries(
    Object.entries(slots).map(([name, value]) => [
      name,
      typeof value === "number" ? new Count(value) : value,
    ]),
  );

/** Chinese has a space beside a Latin name in a slot, and none beside a Chinese one. A slot keeps its own spaces. */
const closedUp = (words: string, slots: Slots = {}) =>
  words.replace(/(?<=(\p{Script=Han})) (?=(\p{Script=Han}))/gu, (space, before: string, after: string) =>
    Object.values(slots).some((value) => String(value).includes(`${before} ${after}`)) ? space : "",
  );

export const hasText = (id: string): boolean => patternOf(english, id) !== undefined;

/** The words of a phrase in the current language, unless that lacks it or has it broken. */
export function translation(id: string, slots?: Slots): string | undefined {
  for (const bundle of translations()) {
    const [pattern, faults] = [patternOf(bundle, id), []];
    const words = pattern && bundle.formatPattern(pattern, valuesOf(slots), faults);
    // The marks make it run from the right, also on a canvas and in an attribute.
    if (words && faults.length === 0)
      return isRightToLeft() ? `\u200f\u2067${words}\u2069` : closedUp(words, slots);
  }
  return undefined;
}

/** The words of `id` or `id.attribute`. Throws if the English catalogue lacks it, or a slot has no value. */
export function text(id: string, slots?: Slots): string {
  const pattern = patternOf(english, id);
  if (pattern === undefined) throw new Error(`The catalogue has no ${id}`);
  return translation(id, slots) ?? english.formatPattern(pattern, valuesOf(slots));
}
