// The editor's text fields and small buttons.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

type SetText = (value: string) => void;

const typed = (set: SetText) => (event: Event) => set((event.target as HTMLInputElement).value);

/** Its label is only for screen readers. */
export const bareInput = (label: string, value: string, set: SetText, placeholder = label): TemplateResult =>
  html`<input
    type="text"
    dir="auto"
    aria-label=${label}
    placeholder=${placeholder}
    .value=${live(value)}
    @input=${typed(set)}
  />`;

export const textArea = (
  label: string,
  value: string,
  set: SetText,
  rows: number,
  placeholder?: string,
): TemplateResult =>
  html`<label class="typed">
    <span>${label}</span>
    <textarea
      dir="auto"
      rows=${rows}
      placeholder=${placeholder ?? nothing}
      .value=${live(value)}
      @input=${typed(set)}
    ></textarea>
  </label>`;

export const button = (label: string, click: () => void, disabled = false): TemplateResult =>
  html`<button class="text-button" ?disabled=${disabled} @click=${click}>${label}</button>`;
