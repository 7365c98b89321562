// Shows where a typed text is wrong.
import { html, type TemplateResult } from "lit";

/** Characters shown on each side of a fault. */
const CONTEXT = 14;

export function pointAt(text: string, message: string, start: number, end: number): TemplateResult {
  const slice = (from: number, to: number) => [...text].slice(Math.max(0, from), to).join("");
  const last = Math.min(end, start + CONTEXT);
  return html`<code
      >${slice(start - CONTEXT, start)}<mark>${slice(start, last) || " "}</mark>${slice(last, last + CONTEXT)}</code
    >${message}`;
}
