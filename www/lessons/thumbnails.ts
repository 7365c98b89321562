// A small picture of each lesson's first step. The engine runs them one at a time, as they come into sight.
import { Chart } from "#bindings";
import { paintCloud, paintTrails, runsOf } from "../landscape/runs.ts";
import { paintOptimum, paintTerrain } from "../landscape/terrain.ts";
import { shownZoom, viewportOf } from "../landscape/zoom.ts";
import { Model } from "../model/model.ts";
import { Parts } from "../model/parts.ts";
import { readState } from "../model/state.ts";
import { ChartPen } from "../ui/chart-pen.ts";
import { DARK, LIGHT } from "../ui/colors.ts";
import type { Context } from "../ui/pen.ts";
import { Viewport } from "../ui/viewport.ts";
import { find, viewOf } from "./library.ts";
import { currentLanguage } from "../text/language.ts";

const [WIDTH, HEIGHT, DENSITY] = [320, 140, 2];
/** More would look no different at this size. */
const MAX_SEEDS = 128;
/** Milliseconds after which a slow panel is painted as far as it has come. */
const PATIENCE = 2000;
/** The chart's margins are measured in this, and it has no words to make room for. */
const TYPE_SIZE = 3;

/** By lesson and theme. They outlast the dialog. */
const painted = new Map<string, HTMLCanvasElement>();

export class Thumbnails {
  private readonly ids = new Map<Element, string>();
  private readonly canvases = new Map<string, HTMLCanvasElement>();
  private queue = Promise.resolve();
  private model: Model | undefined;
  private isDisposed = false;
  private readonly sight = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.sight.unobserve(target);
      // A lesson whose picture fails can still be opened, and then says why.
      this.queue = this.queue.then(() => this.paint(this.ids.get(target)!)).catch(console.warn);
    }
  });

  constructor(private readonly dark: boolean) {}

  canvasOf(id: string): HTMLCanvasElement {
    let canvas = painted.get(this.keyOf(id)) ?? this.canvases.get(id);
    if (canvas) return canvas;
    canvas = Object.assign(document.createElement("canvas"), {
      width: WIDTH * DENSITY,
      height: HEIGHT * DENSITY,
    });
    this.canvases.set(id, canvas);
    this.ids.set(canvas, id);
    this.sight.observe(canvas);
    return canvas;
  }

  dispose(): void {
    this.isDisposed = true;
    this.sight.disconnect();
    this.model?.dispose();
  }

  private keyOf(id: string): string {
    return `${id} ${this.dark} ${currentLanguage().tag}`;
  }

  private async paint(id: string): Promise<void> {
    if (this.isDisposed) return;
    const { question } = find({ id }).lesson.steps[0]!;
    const scenario = {
      ...question.scenario,
      seeds: Math.min(question.scenario.seeds ?? MAX_SEEDS, MAX_SEEDS),
    };
    const { view, offered } = readState({ scenario, view: { ...viewOf(question), seed: undefined } });
    const model = (this.model = new Model(scenario, view, () => {}));
    model.dark = this.dark;
    try {
      const deadline = performance.now() + PATIENCE;
      await model.until(() => model.caughtUp || (model.hasFrame && performance.now() > deadline));
      if (this.isDisposed) return;
      const canvas = this.canvases.get(id)!;
      paintThumbnail(canvas.getContext("2d")!, model, new Parts(offered.panels ?? null, null));
      painted.set(this.keyOf(id), canvas);
    } finally {
      model.dispose();
    }
  }
}

function paintThumbnail(context: Context, model: Model, parts: Parts): void {
  const hasChart = parts.showsChart({ ...model.view, proof: undefined });
  const { figures, dataFigures } = model.frame;
  const split = !hasChart ? WIDTH : dataFigures || parts.panels.has("landscape") ? HEIGHT : 0;
  context.scale(DENSITY, DENSITY);
  context.lineJoin = "round";
  if (dataFigures) paintChart(context, dataFigures, split, model.dark);
  else if (split > 0) paintLandscape(context, model, split);
  context.translate(split, 0);
  if (hasChart) paintChart(context, figures, WIDTH - split, model.dark);
}

function paintChart(context: Context, figures: Uint8Array, width: number, dark: boolean): void {
  const chart = new Chart();
  chart.layOut(figures, width, HEIGHT, TYPE_SIZE, dark);
  chart.paintMarks(new WordlessPen(context), dark);
  chart.free();
}

function paintLandscape(context: Context, model: Model, width: number): void {
  const [colors, zoom, runs] = [model.dark ? DARK : LIGHT, shownZoom(model), runsOf(model)];
  const viewport = zoom
    ? viewportOf(model, zoom, width, HEIGHT)
    : Viewport.around(model.scene.home, width, HEIGHT, 8);
  context.save();
  context.beginPath();
  context.rect(0, 0, width, HEIGHT);
  context.clip();
  paintTerrain(context, model.frame.heights, model.scenario.domain, viewport, colors, {
    cell: 4,
    levels: 10,
  });
  paintTrails(context, model, runs, viewport, colors);
  paintCloud(context, model, runs, viewport, colors);
  paintOptimum(context, model.scene, viewport, colors, 3);
  context.restore();
}

class WordlessPen extends ChartPen {
  override write(): void {}
}
