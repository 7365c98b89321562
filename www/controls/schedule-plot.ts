// A small plot of a typed schedule over the whole run.
import { formatNumber } from "#bindings";
import { html, svg, type TemplateResult } from "lit";
import { text } from "../text/catalogue.ts";
import type { Point } from "../ui/viewport.ts";

/** `outline` has points (k, value) from k = 1 to the last step, and `t` is the step on show. */
export function schedulePlot(outline: Point[], t: number, color: string): TemplateResult {
  const [[, first], [steps, last]] = [outline[0]!, outline.at(-1)!];
  const largest = Math.max(...outline.map(([, value]) => value));
  const x = (k: number) => (100 * (k - 1)) / Math.max(1, steps - 1);
  const y = (value: number) => 100 * (1 - value / largest);
  const line = [`0,${y(first)}`, ...outline.map(([k, value]) => `${x(k)},${y(value)}`), `100,${y(last)}`];
  const [top, start, end] = [formatNumber(largest), formatNumber(first), formatNumber(last)];
  return html`<div
    class="schedule-plot"
    role="img"
    aria-label=${text("schedule-plot", { first: start, largest: top, last: end, steps })}
  >
    <p class="values"><span>${top}</span><span>0</span></p>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points="0,100 ${line.join(" ")} 100,100" fill=${color} />
      <polyline points=${line.join(" ")} stroke=${color} />
      ${t >= 1 && t < steps ? svg`<line x1=${x(t)} x2=${x(t)} y2="100" />` : svg``}
    </svg>
    <p class="steps"><span>k = 1</span><span>${text("schedule-plot-end", { steps })}</span></p>
  </div>`;
}
