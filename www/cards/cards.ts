// A card for each theorem on show. It is one line, its verdict, until it is opened.
import { html, nothing, type TemplateResult } from "lit";
import { folded } from "../ui/folded.ts";
import { repeat } from "lit/directives/repeat.js";
import type { Card, CardTerm } from "../engine/types.ts";
import { focusOn, labOf } from "../ui/focus.ts";
import { icon } from "../ui/icons.ts";
import type { Model } from "../model/model.ts";
import { math } from "../ui/math.ts";
import { applyRemedy, hideBound } from "../model/bounds.ts";
import { openProof } from "../model/proof.ts";
import { text } from "../text/catalogue.ts";
import { localSymbol } from "../text/tex.ts";
import { typedRuleCard } from "./typed-rule.ts";

export function cards(model: Model, areOpen: boolean): TemplateResult {
  const { cards, view } = model.status;
  // The cards of the ERM panel are not about the method.
  const isTyped = model.frame.scenario.methods[view.focus]?.kind === "custom" && view.panel !== "erm";
  return html`<div class="cards" role="group" aria-label=${text("cards-group")}>
    ${isTyped ? typedRuleCard(areOpen) : nothing}
    ${cards.length === 0 && !isTyped ? html`<p class="notice">${model.status.offers.length > 0 ? text("cards-none-shown") : text("cards-none", { method: model.focusStatus.name })}</p>` : nothing}
    ${repeat(
      cards,
      ({ id }) => id,
      (each) => card(model, each, areOpen),
    )}
  </div>`;
}

function card(model: Model, card: Card, isOpen: boolean): TemplateResult {
  return html`<article class="card ${card.state}" data-theorem=${card.id} .style="--bound: ${card.color}">
    <details .open=${isOpen} @toggle=${matchRow}>
      <summary>
        <h2>
          <svg viewBox="0 0 30 4" aria-hidden="true">
            <path d="M0 2h30" stroke-dasharray=${card.dash.join(" ")} /></svg
          >${card.name}
        </h2>
        <span class="summary">${card.summary}</span>${icon("down")}
      </summary>
      ${folded(() => inside(model, card, isOpen))}
    </details>
  </article>`;
}

function inside(model: Model, card: Card, isOpen: boolean): TemplateResult {
  const showProof = ({ currentTarget }: Event) => {
    // The proof needs the room that an open card takes.
    if (!isOpen) (currentTarget as Element).closest("details")!.open = false;
    openProof(model, card.id);
    const lab = labOf(currentTarget);
    lab.shadowRoot!.querySelector(".pictures")!.scrollIntoView({ block: "nearest" });
    focusOn(lab, ".proof .next");
  };
  return html`<div class="inside">
    <p class="verdict">${card.verdict}</p>
    ${card.remedy ? html`<button class="remedy" @click=${() => applyRemedy(model, card)}>${card.remedy[0]}</button>` : nothing}
    <div class="terms">
      <p class="claim">
        <small>${card.claim}</small
        ><button class="link" @click=${showProof}>${text("proof-view-open")}</button>
      </p>
      ${card.terms.map(term)}
    </div>
    <p class="symbols">
      ${card.symbols.map(({ name, value }) => html`<span><i translate="no">${localSymbol(name)}</i> = ${value}</span> `)}
    </p>
    <ul class="assumptions">
      ${card.assumptions.map(([claim, holds]) => html`<li class=${holds ? "met" : "broken"}><i role="img" aria-label=${holds ? text("cards-holds") : text("cards-fails")}>${holds ? "✓" : "✗"}</i> ${claim}</li>`)}
    </ul>
    <p class="meaning-of-card">${card.meaning}</p>
    ${
      isOpen
        ? html`<details>
            <summary>${text("cards-more")}</summary>
            ${notes(model, card)}
          </details>`
        : notes(model, card)
    }
  </div>`;
}

function notes(model: Model, card: Card): TemplateResult {
  const meanings = card.symbols.filter(({ meaning }) => meaning);
  const showSources = ({ currentTarget }: Event) => {
    const lab = (currentTarget as Element).closest(".lab")!;
    model.inTurn(async () => (await import("../proofs/sources-dialog.ts")).showSources(lab, card.credit));
  };
  return html`<div class="notes">
    <dl>
      ${meanings.map(
        ({ name, meaning }) =>
          html`<dt><i translate="no">${localSymbol(name)}</i></dt>
            <dd>${meaning}</dd>`,
      )}
    </dl>
    <div class="definitions">${card.definitions.map((tex) => html`<div>${math(tex)}</div>`)}</div>
    <p>${card.remark}</p>
    <p>
      <button class="link" aria-haspopup="dialog" @click=${showSources}>
        ${text("cards-source", { credit: card.credit })}
      </button>
      <code>${card.id}</code>
    </p>
    ${card.canHide ? html`<button class="text-button" @click=${() => hideBound(model, card.id)}>${text("cards-hide", { name: card.name })}</button>` : nothing}
  </div>`;
}

function term({ tex, role, value }: CardTerm, index: number): TemplateResult {
  return html`${index > 0 ? html`<span class="plus">+</span>` : nothing}
    <div class="term"><span class="tex">${math(tex)}</span><b>${value}</b><small>${role}</small></div>`;
}

/** Cards that stand side by side open and close together, since one open card takes the room of the whole row. */
function matchRow({ currentTarget }: Event): void {
  const fold = currentTarget as HTMLDetailsElement;
  const card = fold.parentElement!;
  for (const other of card.parentElement?.querySelectorAll<HTMLElement>(".card") ?? [])
    if (other.offsetTop === card.offsetTop) other.querySelector("details")!.open = fold.open;
}
