// Picks the problem: thumbnails and further examples, in three families.
import { html, nothing, type TemplateResult } from "lit";
import { folded } from "../ui/folded.ts";
import type { ObjectiveSpec } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { loadPreset } from "../model/preset.ts";
import { findPreset } from "../presets/all.ts";
import { EXAMPLES } from "../presets/examples.ts";
import { FORMULAS } from "../presets/formulas.ts";
import { LEARNING, LEARNING_EXAMPLES } from "../presets/learning.ts";
import type { Preset } from "../presets/preset.ts";
import { PROBLEMS } from "../presets/problems.ts";
import { text } from "../text/catalogue.ts";
import { menu, segments, toggle } from "../ui/choice.ts";
import { FormulaField } from "./formula.ts";
import { TableSource } from "./table-source.ts";
import { Thumbnails } from "./thumbnails.ts";

const FAMILIES = {
  builtIn: { thumbnails: PROBLEMS, examples: EXAMPLES },
  data: { thumbnails: LEARNING, examples: LEARNING_EXAMPLES },
  formula: { thumbnails: FORMULAS, examples: [] as Preset[] },
};
type Family = keyof typeof FAMILIES;

const titleOf = ({ id }: Preset) => text(`preset-${id}`);

const familyOf = (objective: ObjectiveSpec): Family =>
  "batch" in objective ? "data" : objective.kind === "formula" ? "formula" : "builtIn";

export class Gallery {
  private readonly thumbnails: Thumbnails;
  private readonly formula: FormulaField;
  private readonly table: TableSource;
  /** The family that the user is browsing, until another scenario is loaded. Browsing changes nothing. */
  private browsed: { family: Family; generation: number } | undefined;

  constructor(private readonly model: Model) {
    this.thumbnails = new Thumbnails(model);
    this.formula = new FormulaField(model);
    this.table = new TableSource(model);
  }

  render(folds: boolean): TemplateResult {
    const { model } = this;
    const own = familyOf(model.scenario.objective);
    const family = this.browsed?.generation === model.generation ? this.browsed.family : own;
    const preset = findPreset(model.preset);
    const choices = () => this.choices(family);
    // The thumbnails are painted once they can be seen.
    const fold = () =>
      html`<details class="problems" @toggle=${() => model.update()}>
        <summary>
          <small>${text("control-group-problem")}</small>
          <b>${preset ? titleOf(preset) : text(`gallery-own.${own}`)}</b>
        </summary>
        <div class="group">${folded(choices)}</div>
      </details>`;
    return html`${folds ? fold() : choices()}
    ${preset && family === own ? html`<p class="remark notice-this">${text(`preset-${preset.id}.notice`)}</p>` : nothing}
    ${family === "data" ? this.table.render() : nothing}
    ${family === "formula" ? this.formula.render() : nothing}`;
  }

  /** Offers a dropped file as a table. */
  openTable(file: File): void {
    this.browsed = { family: "data", generation: this.model.generation };
    this.table.open(file);
  }

  draw(dark: boolean): void {
    this.thumbnails.paint(dark);
  }

  private choices(family: Family): TemplateResult {
    const { model } = this;
    const { thumbnails, examples } = FAMILIES[family];
    const browse = (next: Family) =>
      model.update(() => (this.browsed = { family: next, generation: model.generation }));
    const names = {
      builtIn: text("gallery-built-in"),
      data: text("gallery-data"),
      formula: text("gallery-formula"),
    };
    const titles = Object.fromEntries(examples.map((preset) => [preset.id, titleOf(preset)]));
    return html`${segments(text("gallery-family"), names, family, browse)}
      <div class="gallery">
        ${thumbnails.map((preset) => toggle(html`${this.thumbnails.canvasOf(preset)}${titleOf(preset)}`, preset.id === model.preset, () => this.open(preset)))}
      </div>
      ${menu(text("gallery-more"), titles, (id) => this.open(examples.find((preset) => preset.id === id)!))}`;
  }

  /** The open panel stays, unless the preset needs another. */
  private open(preset: Preset): void {
    loadPreset(this.model, preset, { panel: this.model.view.panel });
  }
}
