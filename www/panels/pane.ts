// The open panel: its tools, its chart and its caption.
import { html, nothing, type TemplateResult } from "lit";
import { markerIcon } from "../lab/icons.ts";
import type { Model } from "../lab/model.ts";
import type { ChartView } from "./chart.ts";
import { oneStep } from "./one-step.ts";
import { tools } from "./tools.ts";

export function pane(model: Model, chart: ChartView): TemplateResult {
  const { caption } = model.status;
  const body =
    model.view.panel === "one-step"
      ? oneStep(model)
      : html`<div class="figure">${chart.render()}${table(caption.table)}${divergences(model)}</div>
          <p class="caption">${caption.text}</p>`;
  return html`<div class="pane">
    <div class="tools">${tools(model)}</div>
    ${body}
  </div>`;
}

function table([headings, ...rows]: string[][]): TemplateResult | typeof nothing {
  if (!headings) return nothing;
  return html`<div class="table" tabindex="0" role="group" aria-label="Epochs">
    <table>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}

function divergences({ status, scenario }: Model): TemplateResult {
  const lost = status.methods.filter((method) => method.divergedAt !== null);
  const seeds = (count: number) =>
    count === scenario.seeds ? "" : ` (${count.toLocaleString("en")} of the seeds so far)`;
  return html`<div class="divergences" role="status">
    ${lost.map((method) => html`<p>${markerIcon(method)} ${method.name} diverged at step ${method.divergedAt?.toLocaleString("en")}${seeds(method.diverged)}</p>`)}
  </div>`;
}
