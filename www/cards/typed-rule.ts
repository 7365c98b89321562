// The card that says why a typed rule has no upper bound.
import { html, type TemplateResult } from "lit";
import { text } from "../text/catalogue.ts";
import { icon } from "../ui/icons.ts";

export const typedRuleCard = (isOpen: boolean): TemplateResult =>
  html`<article class="card withheld typed-rule">
    <details .open=${isOpen}>
      <summary>
        <h2>${text("rule-card")}</h2>
        <span class="summary">${text("rule-card.summary")}</span>${icon("down")}
      </summary>
      <div class="inside"><p class="verdict">${text("rule-card.reason")}</p></div>
    </details>
  </article>`;
