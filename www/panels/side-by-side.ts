// Two landscapes at one scale, each under the name and the gap of its method.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { Landscape } from "../landscape/landscape.ts";
import { duplicateMethod } from "../model/methods.ts";
import type { Model } from "../model/model.ts";
import type { ControlName } from "../model/parts.ts";
import { methodOn, type Side, sideOf } from "../model/sides.ts";
import { text } from "../text/catalogue.ts";
import { dropdown } from "../ui/choice.ts";
import { markerIcon } from "../ui/icons.ts";
import type { Viewport } from "../ui/viewport.ts";

export class SideBySide {
  private readonly sides: Record<Side, { model: Model; landscape: Landscape }>;

  constructor(
    private readonly model: Model,
    ownsWheel: () => boolean,
  ) {
    const open = (side: Model) => ({ model: side, landscape: new Landscape(side, ownsWheel) });
    this.sides = { first: open(sideOf(model, "first")), second: open(sideOf(model, "second")) };
  }

  get viewport(): Viewport | undefined {
    return this.sides.first.landscape.viewport;
  }

  aim(): void {
    this.sides.first.landscape.aim();
    this.sides.second.landscape.viewport = this.viewport;
  }

  render(controls: Set<ControlName>): TemplateResult {
    return html`<div class="side-by-side">
      ${this.side("first", controls)}
      ${this.model.frame.second ? this.side("second", controls) : this.invitation(controls)}
    </div>`;
  }

  draw(dark: boolean): void {
    for (const { landscape } of Object.values(this.sides)) landscape.draw(dark);
  }

  dispose(): void {
    for (const { landscape } of Object.values(this.sides)) landscape.dispose();
  }

  private side(side: Side, controls: Set<ControlName>): TemplateResult {
    const { model, landscape } = this.sides[side];
    const { gap } = model.focusStatus;
    const hasTwoProblems = this.model.frame.second?.hasOwnProblem;
    const hasOwnStart = side === "second" && model.view.beside?.start !== undefined;
    const result =
      gap !== null
        ? text("results-gap", { gap: formatNumber(gap) })
        : model.status.t > 0
          ? text("side-diverged")
          : "";
    return html`<div class="side">
      <div class="side-title">
        ${hasTwoProblems ? html`<b>${text(`side-${side}`)}</b>` : nothing} ${markerIcon(model.focusStatus)}
        ${controls.has("focus") && this.model.legends.length > 1 ? this.choice(side) : html`<span>${model.focusStatus.name}</span>`}
        <span class="side-gap">${result}</span>
      </div>
      ${landscape.render(controls.has("start") && !hasOwnStart)}
    </div>`;
  }

  /** On one problem, choosing the other side's method swaps the two. */
  private choice(side: Side): TemplateResult {
    const { model } = this;
    const [first, second] = [methodOn(model, "first"), methodOn(model, "second")];
    const swaps = !model.frame.second?.hasOwnProblem;
    const show = (focus: number, method: number | undefined) =>
      model.look({ focus, beside: { ...model.view.beside, method } });
    const choose = (method: number) => {
      if (side === "second") show(swaps && method === first ? second : first, method);
      else if (swaps) show(method, method === second ? first : second);
      else model.look({ focus: method });
    };
    const names = Object.fromEntries(model.legends.map(({ name }, method) => [method, name]));
    return dropdown(text(`side-${side}.choice`), names, String(methodOn(model, side)), (key) =>
      choose(Number(key)),
    );
  }

  private invitation(controls: Set<ControlName>): TemplateResult {
    const { model } = this;
    const duplicate = html`<button class="remedy" @click=${() => duplicateMethod(model, model.view.focus)}>
      ${text("method-control-duplicate", { name: model.focusStatus.name })}
    </button>`;
    return html`<div class="side vacant">
      <p>${text("side-vacant")}</p>
      ${controls.has("methods") ? duplicate : nothing}
    </div>`;
  }
}
