// The median gaps by which the methods are compared.
import type { Model } from "./model.ts";

export interface Gaps {
  /** One for each method. It is undefined if it is not known, or not finite. */
  medians: (number | undefined)[];
  /** How many gradients each method may use. Without it, all are taken at the step on show. */
  gradients?: number;
}

/** While the chart counts gradients, no method gets more of them than the cheapest one has used. */
export function gapsOf(model: Model): Gaps {
  const { t, methods } = model.status;
  const cheapest = Math.min(...methods.map(({ timePerStep }) => timePerStep));
  if (t === 0 || methods.every(({ timePerStep }) => timePerStep === cheapest))
    return { medians: methods.map(({ gap }) => gap ?? undefined) };
  const [gradients, report] = [t * cheapest, model.shownResult];
  const medians = methods.map(({ gap, timePerStep }, index) => {
    if (timePerStep === cheapest) return gap ?? undefined;
    const step = Math.floor(gradients / timePerStep);
    if (!report || step > (report.t.at(-1) ?? 0)) return undefined;
    const { gap: statistics, digitsLostAt = Infinity } = report.methods[index]!;
    const median = statistics.q50[report.t.findLastIndex((checkpoint) => checkpoint <= step)];
    return Number.isFinite(median) && step < digitsLostAt ? median : undefined;
  });
  return { medians, gradients };
}
