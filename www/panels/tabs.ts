import { html, nothing, type TemplateResult } from "lit";
import { dropdown, toggle } from "../ui/choice.ts";
import type { Panel } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { kindOf, panelName } from "../model/parts.ts";
import { openProof } from "../model/proof.ts";
import { icon } from "../ui/icons.ts";
import { popup } from "../ui/popup.ts";
import { text } from "../text/catalogue.ts";

export function openablePanels({ scenario, view }: Model, offered: Panel[]): Panel[] {
  const hasExamples = "batch" in scenario.objective;
  const suits = ({ question, objectives }: { question: string; objectives: readonly string[] }) =>
    (hasExamples || question !== "learning") &&
    (objectives.length === 0 || objectives.includes(scenario.objective.kind));
  return offered.filter((panel) => panel === view.panel || suits(kindOf(panel)));
}

/** With more panels than this, they are grouped by the question that they answer. */
const MAX_UNGROUPED = 4;
/** The Proof view is listed among the panels, though it opens over one. */
const PROOF_TAB = "proof-view";

interface Tab {
  key: string;
  title: string;
  about: string;
  question: string;
  open: () => void;
}

function tabsOf(model: Model, panels: Panel[], offersProof: boolean): Tab[] {
  const all: Tab[] = panels.map((panel) => ({
    key: panel,
    title: panelName(panel),
    about: text(`panel-${panel}.about`),
    question: kindOf(panel).question,
    open: () => model.look({ panel, proof: undefined }),
  }));
  const { cards } = model.status;
  const theorem =
    model.status.view.proof?.theorem ?? (cards.find(({ state }) => state !== "withheld") ?? cards[0])?.id;
  if (!theorem || !(offersProof || model.status.view.proof)) return all;
  const proof = {
    key: PROOF_TAB,
    title: text("proof-view-tab"),
    about: text("proof-view-tab.about"),
    question: "proof",
    open: () => model.status.view.proof ?? openProof(model, theorem),
  };
  const place = all.findIndex(({ question }) => question === "proof");
  return all.toSpliced(place < 0 ? all.length : place, 0, proof);
}

/** A row of tabs or of groups, and the list that takes its place where that is too wide. */
export function tabs(model: Model, offered: Panel[]): TemplateResult | typeof nothing {
  const panels = openablePanels(model, offered);
  if (panels.length < 2) return nothing;
  const areGrouped = panels.length > MAX_UNGROUPED;
  const all = tabsOf(model, panels, areGrouped);
  const shown = model.status.view.proof ? PROOF_TAB : model.view.panel;
  const row = ({ key, title, about, open }: Tab) =>
    html`<button class="row described" aria-description=${about} aria-pressed=${key === shown} @click=${open}>
      ${title}<small aria-hidden="true">${about}</small>
    </button>`;
  const group = (question: string) => {
    const own = all.filter((tab) => tab.question === question);
    const current = own.find(({ key }) => key === shown);
    const face = html`${text(`question-${question}`)}${current ? html` <b>${current.title}</b>` : nothing}${icon("down")}`;
    return popup({ face, className: current ? "current" : "", closes: true }, () => own.map(row));
  };
  const questions = new Set(all.map(({ question }) => question));
  const titles = Object.fromEntries(all.map(({ key, title }) => [key, title]));
  return html`<div class="tabs" role="group" aria-label=${text("tabs-group")}>
    ${areGrouped ? [...questions].map(group) : all.map(({ key, title, open }) => toggle(title, key === shown, open))}
    ${dropdown(text("tabs-menu"), titles, shown, (chosen) => all.find(({ key }) => key === chosen)!.open())}
  </div>`;
}
