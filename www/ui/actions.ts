// The buttons beside the tabs, such as Share and Export.
import { html, nothing } from "lit";
import type { Viewport } from "./viewport.ts";
import { type Icon, icon } from "./icons.ts";
import type { Model } from "../model/model.ts";
import type { Parts } from "../model/parts.ts";
import { text } from "../text/catalogue.ts";
import { popup } from "./popup.ts";

/** What is on show at the moment that an action is chosen. */
export interface Exhibit {
  model: Model;
  parts: Parts;
  dark: boolean;
  /** Where the landscape looks, if it is shown. */
  viewport: Viewport | undefined;
  /** Goes this many lines on in the proof, if one is open. */
  moveProof: ((by: number) => void) | undefined;
}

/** The page supplies these, so the element carries none of their code. */
export interface Action {
  label: () => string;
  /** Shown after the label in the "More" menu. */
  note?: () => string;
  /** The tag of the label's language, if that is not the lab's. */
  language?: () => string | undefined;
  /** For one of several choices. */
  isChosen?: () => boolean;
  icon: Icon;
  iconOnly?: boolean;
  /** It stands out among the others. */
  primary?: boolean;
  /** It is listed in the "More" menu. */
  rare?: boolean;
  /** Whether present mode keeps it. */
  inLectures?: boolean;
  /** It acts at once, and opens no dialog. */
  direct?: boolean;
  /** Left out, it is always offered. */
  offered?: () => boolean;
  run: (exhibit: Exhibit) => void;
}

const label = ({ label, language, note }: Action) =>
  html`<span lang=${language?.() ?? nothing} translate=${language ? "no" : nothing}>${label()}</span
    >${note ? html`<small>${note()}</small>` : nothing}`;

export function actionButtons(actions: Action[], exhibit: () => Exhibit): unknown {
  const offered = actions.filter((action) => action.offered?.() !== false);
  if (offered.length === 0) return nothing;
  const button = (action: Action) =>
    html`<button
      class=${action.rare ? "row" : action.primary ? "text-button primary" : "text-button"}
      data-icon=${action.icon}
      aria-label=${action.language ? nothing : action.label()}
      aria-pressed=${action.isChosen?.() ?? nothing}
      title=${action.label()}
      aria-haspopup=${action.direct ? nothing : "dialog"}
      @click=${() => action.run(exhibit())}
    >
      ${icon(action.icon)}${action.iconOnly && !action.rare ? nothing : label(action)}
    </button>`;
  const rare = offered.filter(({ rare }) => rare);
  return html`<div class="actions">
    ${offered.filter(({ rare }) => !rare).map(button)}
    ${rare.length > 0 ? popup({ face: icon("more"), label: text("action-more"), className: "to-left", closes: true }, () => rare.map(button)) : nothing}
  </div>`;
}
