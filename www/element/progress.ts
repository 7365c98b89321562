// Says that the picture is not final yet, and offers to stop a long computation.
import { html, nothing, type TemplateResult } from "lit";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import { localized } from "../text/numbers.ts";

/** Milliseconds after which a computation counts as long. */
const LONG = 400;

export function progress(model: Model): TemplateResult | typeof nothing {
  const { computation, status, isSolved } = model;
  const { isComplete, isStopped, isDelayed, began } = computation;
  const isLong = !isComplete && (isStopped || isDelayed || performance.now() - began > LONG);
  if (!isLong && status.preview === null) return nothing;
  const isSolving = !isSolved && isDelayed;
  const running = status.preview === null ? "progress-computing" : "progress-preview";
  const stopped = status.preview === null ? "progress-stopped" : "progress-stopped-preview";
  const label = text(isStopped ? stopped : isSolving ? "progress-solving" : running, {
    seeds: status.preview ?? 0,
  });
  const toggle = () => (isStopped ? model.update(() => computation.resume()) : model.stop());
  return html`<div class="progress ${status.preview === null ? "" : "preview"}">
    ${label}
    ${isSolving ? html`<progress aria-label=${label}></progress>` : html`<progress aria-label=${label} .value=${model.progress}></progress> ${localized(`${Math.floor(100 * model.progress)}%`)}`}
    ${isLong ? html`<button class="text-button" @click=${toggle}>${text(isStopped ? "progress-continue" : "progress-stop")}</button>` : nothing}
  </div>`;
}
