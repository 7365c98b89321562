// A native range input with a typed value beside it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Scenario } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { term } from "./term.ts";
import { text } from "../text/catalogue.ts";
import { isAmbiguous, plain, readNumber } from "../text/numbers.ts";

/** Maps the thumb's positions 0, 1, …, `last` to values and back. */
export interface Track {
  last: number;
  value(position: number): number;
  position(value: number): number;
}

export const rounded = (value: number, digits = 3): number => Number(value.toPrecision(digits));

export const linear = (min: number, max: number, step: number): Track => ({
  last: Math.round((max - min) / step),
  value: (position) => Number((min + position * step).toFixed(9)),
  position: (value) => (value - min) / step,
});

const PER_DECADE = 50;

export const logarithmic = (min: number, max: number): Track => ({
  last: Math.round(PER_DECADE * Math.log10(max / min)),
  value: (position) => rounded(min * 10 ** (position / PER_DECADE)),
  position: (value) => PER_DECADE * Math.log10(value / min),
});

/** The track, with 0 at its left end. */
export const fromZero = (track: Track): Track => ({
  ...track,
  value: (position) => (position === 0 ? 0 : track.value(position)),
});

export const stops = (values: number[]): Track => ({
  last: values.length - 1,
  value: (position) => values[position]!,
  position: (value) => values.findLastIndex((stop) => stop <= value),
});

/** The whole numbers that are nearest to the track's values. */
export function wholeNumbers(track: Track): Track {
  const values = Array.from({ length: track.last + 1 }, (_, position) => Math.round(track.value(position)));
  return stops([...new Set(values)]);
}

interface NumberField {
  label: string;
  /** What it does, in a sentence. */
  hint?: string;
  value: number;
  /** How many significant digits are shown. */
  digits?: number;
  /** A phone's decimal keyboard has no minus sign. */
  signed?: boolean;
  set: (scenario: Scenario, value: number) => void;
  /** A count, which has no decimals. Dragging it may also change the axes. */
  count?: boolean;
  /** The least that can be typed. It is for values that are converted before the engine checks them. */
  least?: number;
}

export function notANumber(label: string, content: string, count = false): string {
  const slots = { label, typed: content.slice(0, 40) };
  if (isAmbiguous(content, count))
    return text("control-ambiguous", { ...slots, whole: content.trim().replace(/[.,，。]/, "") });
  return count ? text("control-not-a-count", slots) : text("control-not-a-number", slots);
}

const shown = ({ value, count, digits = 4 }: NumberField) =>
  Number.isFinite(value) ? plain(count ? value : rounded(value, digits)) : "∞";

/** Escape takes back what was typed since the field showed `content`. */
export const cancelOnEscape =
  (content: string) =>
  (event: KeyboardEvent): void => {
    const input = event.target as HTMLInputElement;
    if (event.key !== "Escape" || input.value === content) return;
    event.stopPropagation();
    input.value = content;
  };

export function numberField(model: Model, field: NumberField): TemplateResult {
  const { label, set, count = false, signed = false, least = -Infinity } = field;
  const content = shown(field);
  const onTyped = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const typed = readNumber(input.value, count);
    if (typed < least) model.refuse(text("control-at-least", { label, least: plain(least) }));
    else if (Number.isFinite(typed)) model.edit((scenario) => set(scenario, typed));
    else model.refuse(notANumber(label, input.value, count));
    // A new value replaces this at the next frame; a refused one must not stay in the field.
    input.value = content;
  };
  return html`<input
    type="text"
    inputmode=${signed ? "text" : "decimal"}
    aria-label=${text("control-typed", { label })}
    .value=${content}
    @change=${onTyped}
    @keydown=${cancelOnEscape(content)}
  />`;
}

export function slider(model: Model, field: NumberField & { track: Track }): TemplateResult {
  const { label, value, track, set, count = false } = field;
  const content = shown(field);
  const position = Math.max(0, Math.min(track.last, Math.round(track.position(value))));
  const apply = (next: number) => model.edit((scenario) => set(scenario, next));
  return html`<div class="slider">
    ${term(label, field.hint)} ${numberField(model, field)}
    <input
      type="range"
      aria-label=${label}
      aria-description=${field.hint ?? nothing}
      aria-valuetext=${content}
      max=${track.last}
      ?data-rescales=${count}
      .value=${live(String(position))}
      @input=${({ target }: Event) => apply(track.value((target as HTMLInputElement).valueAsNumber))}
    />
  </div>`;
}
