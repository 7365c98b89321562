// The open panel: its tools, its chart and its caption.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import type { MethodStatus } from "../engine/types.ts";
import { markerIcon } from "../ui/icons.ts";
import type { Model } from "../model/model.ts";

import { text } from "../text/catalogue.ts";
import type { ChartView } from "./chart.ts";
import { oneStep, stepTools } from "./one-step.ts";
import { tools } from "./tools.ts";

export function pane(model: Model, chart: ChartView, offered?: readonly string[]): TemplateResult {
  const { caption } = model.status;
  const isStep = model.status.view.panel === "one-step";
  const body = isStep
    ? oneStep(model)
    : html`<div class="figure">${chart.render()}${table(caption.table)}${divergences(model)}</div>
        <p class="caption">${caption.text}</p>`;
  return html`<div class="pane">
    <div class="tools">${isStep ? stepTools(model) : nothing}${tools(model, offered)}</div>
    ${body}
  </div>`;
}

function table([headings, ...rows]: string[][]): TemplateResult | typeof nothing {
  if (!headings) return nothing;
  return html`<div class="table" tabindex="0" role="group" aria-label=${text("epochs-title")}>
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

function trouble(method: MethodStatus, seeds: number, isTyped: boolean): string {
  const { name, diverged, divergedAt, digitsLostAt, blownUp, undefined: lost } = method;
  if (lost > 0) return text("trouble-undefined", { name, lost });
  if (divergedAt === null)
    return blownUp === null ? "" : text("trouble-growing", { name, gap: formatNumber(blownUp) });
  const slots = {
    name,
    diverged,
    share: diverged === seeds ? "all" : "some",
    step: digitsLostAt ?? divergedAt,
  };
  if (digitsLostAt !== null) return text("trouble-rounding", slots);
  return isTyped ? text("trouble-typed-rule", slots) : text("trouble-diverged", slots);
}

function divergences({ frame: { status, scenario } }: Model): TemplateResult {
  const notes = status.methods.map((method, index) => {
    const note = trouble(method, scenario.seeds, scenario.methods[index]?.kind === "custom");
    return note ? html`<p>${markerIcon(method)} ${note}</p>` : nothing;
  });
  return html`<div class="divergences" role="status">${notes}</div>`;
}
