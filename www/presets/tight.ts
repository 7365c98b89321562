// For each theorem, the example on which its bound comes closest to the runs. docs/theory.md gives the ratios.
import { EXAMPLES } from "./examples.ts";
import type { Preset } from "./preset.ts";

/** A preset, the method in focus, and the theorems. */
export const TIGHT: [string, number, string[]][] = [
  ["tight-mean", 0, ["avg-mean", "avg-azuma"]],
  ["bernstein-gap", 0, ["avg-bernstein"]],
  ["tight-gauss", 0, ["avg-gauss"]],
  ["tight-weighted", 0, ["wavg-mean", "wavg-sqrt-mean", "wavg-azuma", "wavg-bernstein"]],
  ["tight-azuma", 0, ["mart-azuma", "mart-anytime"]],
  ["bernstein-sum", 0, ["mart-bernstein"]],
  ["corner-averages", 0, ["sc-tavg-mean"]],
  ["corner-averages", 1, ["sc-avg-mean", "sc-avg-hp"]],
  ["corner-suffix", 0, ["sc-suffix-mean"]],
  ["corner-constant", 0, ["sc-const-hp"]],
  ["corner-epochs", 0, ["epoch-mean", "epoch-total-mean", "epoch-hp", "epoch-peeling", "epoch-azuma"]],
  ["tight-distance", 0, ["sc-last-dist"]],
  ["tight-prox", 0, ["prox-dist"]],
  ["tight-prox-average", 0, ["prox-avg-mean"]],
  ["worst-descent", 0, ["gd-gap", "last-mean"]],
  ["tight-clipping", 0, ["clip-mean", "clip-hp"]],
  ["zero-order", 0, ["zo-mean"]],
];

export function tightExample(theorem: string): Preset | undefined {
  const [id, focus] = TIGHT.find(([, , theorems]) => theorems.includes(theorem)) ?? [];
  const example = EXAMPLES.find((each) => each.id === id);
  return example && { ...example, view: { ...example.view, focus } };
}
