// Lays out the controls in groups. Those that are used less often start folded.
import { html, nothing, type TemplateResult } from "lit";
import { folded } from "../ui/folded.ts";
import type { Model } from "../model/model.ts";
import type { ControlName } from "../model/parts.ts";
import { text } from "../text/catalogue.ts";
import { batchSize, compareBatches, sameBatch, sampling } from "./batches.ts";
import { domainControls, startControls } from "./domain.ts";
import { constants, delta, seeds, steps } from "./experiment.ts";
import { Gallery } from "./gallery.ts";
import { decay, methodList, stepRule, stepSize, typedStep } from "./method.ts";
import { noiseKind, noiseSize } from "./noise.ts";
import { penaltyControls, shapeControls } from "./problem.ts";
import { relaxation, relaxationKind } from "./relaxation.ts";
import { compareFour, results } from "./results.ts";
import { RuleField } from "./rule.ts";
import { average, tuning } from "./tuning.ts";

/** It is shown if all these names are on offer. */
type Control = [names: ControlName[], render: (model: Model, offered: Set<ControlName>) => unknown];

interface Group {
  id: string;
  folded?: boolean;
  controls: Control[];
}

/** With this many controls or fewer, nothing is folded. */
const MAX_UNFOLDED = 6;

const hasFolds = (offered: Set<ControlName>) => offered.size > MAX_UNFOLDED;

export class Sidebar {
  readonly gallery: Gallery;
  private readonly ruleField: RuleField;
  private readonly groups: Group[] = [
    { id: "problem", controls: [[["problem"], (_, offered) => this.gallery.render(hasFolds(offered))]] },
    {
      id: "method",
      controls: [
        [["focus"], (model, offered) => results(model, offered.has("methods"))],
        [["focus", "methods"], compareFour],
        [["focus", "methods", "sampling"], compareBatches],
        [["tuning"], () => this.ruleField.render()],
        [["step"], stepSize],
        [["alpha"], decay],
        [["rule"], typedStep],
        [["relaxation"], relaxation],
        [["tuning"], tuning],
        [["sampling"], batchSize],
        [["noise"], noiseSize],
      ],
    },
    {
      id: "methods",
      folded: true,
      controls: [
        [["average"], average],
        [["rule"], stepRule],
        [["methods", "sampling"], sameBatch],
        [["rule", "relaxation"], relaxationKind],
        [["methods"], methodList],
      ],
    },
    {
      id: "objective",
      folded: true,
      controls: [
        [["sampling"], sampling],
        [["noise"], noiseKind],
        [["shape"], shapeControls],
        [["domain"], domainControls],
        [["domain", "start"], startControls],
        [["penalty"], penaltyControls],
      ],
    },
    {
      id: "experiment",
      folded: true,
      controls: [
        [["delta"], delta],
        [["seeds"], seeds],
        [["steps"], steps],
        [["constants"], constants],
      ],
    },
  ];
  /** The control that was last used, and the row of its group. A refusal is shown under it. */
  private lastUsed: { group: Group; row: number } | undefined;

  constructor(private readonly model: Model) {
    this.gallery = new Gallery(model);
    this.ruleField = new RuleField(model);
  }

  /** Whether a refusal is shown at one of these controls. */
  get showsRefusal(): boolean {
    return this.lastUsed !== undefined && this.model.errorOrigin !== "script";
  }

  /** Call it when anything else is used. */
  forgetControl(): void {
    if (!this.model.error) this.lastUsed = undefined;
  }

  render(offered: Set<ControlName>, refusal: unknown): TemplateResult | typeof nothing {
    const folds = hasFolds(offered);
    const groups = this.groups.map((group) => {
      const controls = group.controls.filter(([names]) => names.every((name) => offered.has(name)));
      if (controls.length === 0) return nothing;
      const title = text(`control-group-${group.id}`);
      const note = { capture: true, handleEvent: (event: Event) => this.noteUse(group, event) };
      const isBlamed = this.showsRefusal && this.lastUsed!.group === group && refusal !== nothing;
      const body = () =>
        html`<div
          class="group ${group.id}-group"
          role="group"
          aria-label=${title}
          @input=${note}
          @change=${note}
          @click=${note}
        >
          ${controls.map(([, render]) => render(this.model, offered))}
          ${isBlamed ? html`<div class="at-field" role="alert" .style="grid-row: ${this.lastUsed!.row + 2}">${refusal}</div>` : nothing}
        </div>`;
      return group.folded && folds
        ? html`<details>
            <summary>${title}</summary>
            ${folded(body)}
          </details>`
        : body();
    });
    return groups.every((group) => group === nothing)
      ? nothing
      : html`<div class="sidebar ${folds ? "" : "few"}">${groups}</div>`;
  }

  draw(dark: boolean): void {
    this.gallery.draw(dark);
  }

  private noteUse(group: Group, event: Event): void {
    // A click that only gives a field the focus must not move a refusal that is on show.
    if (event.type === "click" && !(event.target as Element).closest("button")) return;
    const rows = [...(event.currentTarget as Element).children].filter(
      (child) => !child.matches(".at-field, dialog"),
    );
    const row = rows.findIndex((child) => child.contains(event.target as Node));
    if (row >= 0) this.lastUsed = { group, row };
  }
}
