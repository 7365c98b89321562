// The canvas that the engine draws the open panel on, with its hover readings and its clicks.
import { html, nothing, render, type TemplateResult } from "lit";
import type { Probe } from "../engine/types.ts";
import { follow } from "../lab/drag.ts";
import type { Model } from "../lab/model.ts";
import { TABS } from "../lab/parts.ts";
import { Surface } from "../lab/surface.ts";
import { GESTURES } from "./gestures.ts";

/** plotters draws on whole pixels, so anything coarser looks stepped. */
const LEAST_DENSITY = 2;

export class ChartView {
  private readonly surface: Surface;
  private readonly overlay = Object.assign(document.createElement("div"), { className: "hover" });
  private pointer: [number, number] | undefined;

  constructor(private readonly model: Model) {
    this.surface = new Surface(() => model.update(), LEAST_DENSITY);
  }

  render(): TemplateResult {
    return html`<div
      class="chart"
      data-panel=${this.model.view.panel}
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
    this.surface.canvas.classList.toggle("over-pick", typeof probe?.picked === "number");
    render(probe && probe.readings.length > 0 ? readout(probe, this.surface.width) : nothing, this.overlay);
  }

  private readonly onDown = (down: PointerEvent): void => {
    const { model, surface } = this;
    const probeAt = (event: PointerEvent) => model.session.probe(...surface.pointer(event));
    const { click, drag } = GESTURES[model.view.panel] ?? {};
    const pressed = probeAt(down);
    if (down.button !== 0 || !pressed) return;
    const move = drag?.(model, pressed);
    follow(down, {
      move: (event) => {
        const probe = probeAt(event);
        if (!probe || !move) return;
        model.holding = true;
        move(model, probe);
      },
      end: (_, moved) => {
        model.hold(false);
        if (!moved) click?.(model, pressed);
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
