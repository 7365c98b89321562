// The canvas that the engine draws the open panel on, with its hover readings and its clicks.
import { html, nothing, render, type TemplateResult } from "lit";
import { presentPower, setStep } from "../controls/method.ts";
import { rounded } from "../controls/slider.ts";
import type { Panel, Probe } from "../engine/types.ts";
import { follow } from "../lab/drag.ts";
import type { Model } from "../lab/model.ts";
import { TABS } from "../lab/parts.ts";
import { Surface } from "../lab/surface.ts";

type Action = (model: Model, probe: Probe) => void;

const seekTo: Action = (model, { at: [t] }) =>
  model.update(() => model.playback.stepBy(t - model.playback.t, false));

const loadSetting: Action = (model, { at: [x, y], x: snapped }) => {
  const { c, alpha, shift } = presentPower(model);
  const { steps } = model.scenario;
  const step = {
    size: { c: rounded(snapped), alpha, shift },
    map: { c: rounded(x, 2), alpha: Math.abs(Math.round(10 * y) / 10), shift },
    horizon: { c: (c / (steps + shift) ** alpha) * Math.sqrt(steps / snapped), alpha: 0, shift: 0 },
  }[model.view.sweep];
  // Epoch-GD has no step to set, so its sweep is of SGD's.
  const focus =
    "step" in model.focus
      ? model.view.focus
      : Math.max(
          0,
          model.scenario.methods.findIndex((method) => "step" in method),
        );
  model.look({ focus });
  model.edit((scenario) => {
    setStep(model, scenario, step);
    if (model.view.sweep === "horizon") scenario.steps = snapped;
  });
};

const CLICKS: Partial<Record<Panel, Action>> = {
  convergence: seekTo,
  proof: seekTo,
  steps: seekTo,
  sweep: loadSetting,
};

const DRAGS: Partial<Record<Panel, Action>> = {
  tail: (model, { at: [threshold] }) =>
    model.edit((scenario) => (scenario.delta = rounded(model.session.deltaFor(threshold), 2))),
  slice: (model, { at: [touch] }) =>
    model.look({ slice: { ...model.scene.slice!, touch: Math.max(0, Math.min(1, touch)) } }),
};

export class ChartView {
  private readonly surface: Surface;
  private readonly overlay = Object.assign(document.createElement("div"), { className: "hover" });
  private pointer: [number, number] | undefined;

  constructor(private readonly model: Model) {
    this.surface = new Surface(() => model.update());
  }

  render(): TemplateResult {
    const draggable = this.model.view.panel in DRAGS;
    return html`<div
      class="chart ${draggable ? "draggable" : ""}"
      @pointerdown=${this.onDown}
      @pointermove=${(event: PointerEvent) => this.hover(this.surface.pointer(event))}
      @pointerleave=${() => this.hover(undefined)}
    >
      ${this.surface.canvas}${this.overlay}
    </div>`;
  }

  draw(): void {
    const { surface, model } = this;
    if (
      !surface.canvas.isConnected ||
      !surface.begin(`${TABS[model.view.panel]} chart. ${model.status.caption.text}`)
    )
      return;
    model.session.drawChart(surface.canvas, surface.density, surface.typeSize, model.holding);
    this.hover(this.pointer);
  }

  dispose(): void {
    this.surface.dispose();
  }

  private hover(pointer: [number, number] | undefined): void {
    this.pointer = pointer;
    const probe = pointer && !this.model.holding ? this.model.session.probe(...pointer) : null;
    this.surface.canvas.classList.toggle("over-seed", typeof probe?.seed === "number");
    render(probe && probe.readings.length > 0 ? readout(probe, this.surface.width) : nothing, this.overlay);
  }

  private readonly onDown = (down: PointerEvent): void => {
    const { model, surface } = this;
    const probeAt = (event: PointerEvent) => model.session.probe(...surface.pointer(event));
    const drag = DRAGS[model.view.panel];
    if (down.button !== 0) return;
    follow(down, {
      move: (event) => {
        const probe = probeAt(event);
        if (!probe || !drag) return;
        model.holding = true;
        drag(model, probe);
      },
      end: (event, moved) => {
        model.hold(false);
        const probe = moved ? null : probeAt(event);
        if (typeof probe?.seed === "number") model.look({ seed: probe.seed });
        else if (probe) (drag ?? CLICKS[model.view.panel])?.(model, probe);
      },
    });
  };
}

function readout({ rule: [x, top, bottom], heading, readings }: Probe, width: number): TemplateResult {
  const side =
    x > width / 2.4 ? `right: ${Math.min(width - x + 10, Math.max(0, width - 230))}px` : `left: ${x + 10}px`;
  return html`<div class="rule" .style="left: ${x}px; top: ${top}px; height: ${bottom - top}px"></div>
    <div class="readout" role="tooltip" .style="${side}; top: ${top}px">
      <b>${heading}</b>
      ${readings.map(({ name, value, color }) => html`<span .style="--swatch: ${color}">${name}</span><span>${value}</span>`)}
    </div>`;
}
