// The list of a proof's lines, each with its reason, its formula and its value.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { tokenize } from "../lessons/markdown.ts";
import { prose } from "../lessons/prose.ts";
import { text } from "../text/catalogue.ts";
import { math } from "../ui/math.ts";
import { rounded } from "../ui/slider.ts";
import type { ProofLine } from "../engine/types.ts";
import { proofs } from "./place.ts";
import type { Line } from "./read.ts";

/** `cite` shows the proof of another theorem that the reason links to. */
export function reason(line: Line, cite: (theorem: string) => void): unknown {
  const anchor = (name: string, inside: unknown) =>
    proofs().has(name) ? html`<button class="link" @click=${() => cite(name)}>${inside}</button>` : inside;
  return guard(
    [line],
    () => html`<div class="reason">${prose(tokenize(line.reason).blocks, { anchor })}</div>`,
  );
}

/** A part that starts with a sign or a relation continues the row before it, where there is room. */
export function formula({ formulas }: Line): TemplateResult {
  const rows: string[][] = [];
  for (const tex of formulas) {
    if (/^\s*([+=-]|\\[lg]e\b)/.test(tex) && rows.length > 0) rows.at(-1)!.push(`{}${tex}`);
    else rows.push([tex]);
  }
  const row = (parts: string[]) =>
    html`<div>${parts.map((tex) => html`<span class="part">${math(tex)}</span>`)}</div>`;
  return html`<div class="statement" translate="no">${rows.map(row)}</div>`;
}

export const factorText = (factor: number): string => `× ${formatNumber(rounded(factor))}`;

export function value(measured: ProofLine | undefined, showsError: boolean): TemplateResult | typeof nothing {
  if (typeof measured?.value !== "number") return nothing;
  const { value, factor, standardError } = measured;
  const error = showsError && standardError ? ` ± ${formatNumber(rounded(standardError, 1))}` : "";
  return html`<span class="value">
    ${factor === null ? nothing : html`<small title=${text("proof-view-factor")}>${factorText(factor)}</small>`}
    <b>${formatNumber(value)}${error}</b>
  </span>`;
}

/** Makes each formula that is too wide smaller, until it fits. */
export function fitFormulas(list: HTMLElement): void {
  const parts = [...list.querySelectorAll<HTMLElement>(".statement .part, .reason .unbroken")];
  for (const part of parts) part.style.fontSize = "";
  const shares = parts.map((part) => (part.closest("div")!.clientWidth - 2) / part.offsetWidth);
  for (const [index, part] of parts.entries())
    if (shares[index]! < 1) part.style.fontSize = `${Math.floor(100 * shares[index]!)}%`;
}
