// Paints one frame of the landscape, layer by layer.
import { TYPEFACE } from "../engine/constants.ts";
import type { Model } from "../model/model.ts";
import type { Surface } from "../ui/surface.ts";
import { arrowsOf } from "./stages.ts";
import type { Colors } from "../ui/colors.ts";
import { Ground } from "./ground.ts";
import { Inset } from "./inset.ts";
import { Labels } from "./labels.ts";
import { circles, fill, stroke, trace } from "../ui/pen.ts";
import {
  isCloudWithin,
  runsOf,
  labelTrails,
  paintCloud,
  paintHeads,
  paintTrails,
  type Runs,
} from "./runs.ts";
import { DIAGRAM_SHARE, type ProofDrawing, proofDrawing } from "./proof.ts";
import { paintScaleBar, paintTicks } from "./scale.ts";
import { paintSpotlight } from "./spotlight.ts";
import { paintStep } from "./step.ts";
import { paintOptimum } from "./terrain.ts";
import { between, boundsOf, distance, type Point, type Viewport } from "../ui/viewport.ts";
import { text } from "../text/catalogue.ts";

/** The corner that they take, across and down, in ems. */
export const ZOOM_BUTTONS = [2.8, 2.8] as const;

/** Pixels from the optimum within which its cross covers a seed. */
const CROSS_REACH = 7;
/** A cloud with a shorter diagonal, in pixels, is hard to see, so even a small magnification helps. */
const TINY_CLOUD = 18;

export class Picture {
  readonly inset = new Inset();
  runs: Runs = { cloud: [], trails: [] };
  readonly ground = new Ground({ cell: 8, levels: 15 });

  constructor(
    private readonly model: Model,
    private readonly surface: Surface,
  ) {}

  /** The cloud's 90% region together with the nearest optimum, if there is a cloud. */
  get cloudBox(): [Point, Point] | undefined {
    const { region, optimum, otherOptima } = this.model.scene;
    const [edge] = region;
    if (!edge) return undefined;
    const nearest = otherOptima.reduce((a, b) => (distance(b, edge) < distance(a, edge) ? b : a), optimum);
    return boundsOf([...region, nearest]);
  }

  paint(viewport: Viewport, colors: Colors): void {
    const { model, surface } = this;
    const { context, density, typeSize } = surface;
    const { scene } = model;
    context.scale(density, density);
    this.ground.paint(context, model, viewport, colors, density);
    this.runs = runsOf(model);
    const labels = new Labels(context, viewport, colors, typeSize);
    const [across, down] = ZOOM_BUTTONS;
    labels.reserve([viewport.width - across * typeSize, 0, across * typeSize, down * typeSize]);
    // The sentence about a moved optimum lies over the top edge.
    const noteWidth = 0.92 * labels.widthOf(scene.moved ?? "") + typeSize;
    const noteLines = scene.moved ? Math.ceil(noteWidth / (viewport.width - across * typeSize)) : 0;
    this.inset.top = noteLines && (0.3 + 1.2 * noteLines) * typeSize;
    if (scene.moved) labels.reserve([0, 0, noteWidth, this.inset.top]);
    this.inset.optima = scene.otherOptima.map(viewport.toPixel);
    const proof = proofDrawing(model);
    // The weights of a model mean something, so their values can be read off.
    const hasTicks =
      !proof && "batch" in model.frame.scenario.objective && paintTicks(context, viewport, colors, labels);
    // The scale bar.
    if (!hasTicks)
      labels.reserve([
        0,
        viewport.height - 1.7 * typeSize,
        viewport.width / 6 + 3 * typeSize,
        1.7 * typeSize,
      ]);
    if (proof) return this.paintProof(proof, viewport, colors, labels);
    if (scene.step) this.paintOneStep(viewport, colors, labels);
    else if (scene.slice) this.paintSlice(viewport, colors, labels);
    else this.paintRace(viewport, colors, labels);
    if (!hasTicks) this.paintScaleBar(viewport, colors);
  }

  private paintRace(viewport: Viewport, colors: Colors, labels: Labels): void {
    const { model, surface, runs, inset } = this;
    const { context } = surface;
    const [start, optimum] = [viewport.toPixel(model.scene.start), viewport.toPixel(model.scene.optimum)];
    const along = [0, 0.25, 0.5, 0.75, 1].map((share) => between(start, optimum, share));
    const leastGain = isCloudWithin(model, viewport, TINY_CLOUD) ? 2 : 3.6;
    inset.aim(this.cloudBox, viewport, along, leastGain, model.holding);
    if (inset.shown) labels.reserve(inset.shown.box);
    const paintSeeds = (view: Viewport, viewLabels: Labels) => {
      paintCloud(context, model, runs, view, colors);
      paintHeads(context, model, runs, view, colors, viewLabels);
      // The cross opens where it would hide the seeds.
      const center = view.toPixel(model.scene.optimum);
      const near = runs.cloud.filter((seed) => distance(view.toPixel(seed), center) < CROSS_REACH).length;
      paintOptimum(context, model.scene, view, colors, 4.5, near > runs.cloud.length / 4 ? 0.5 : 0);
    };
    const paths = paintTrails(context, model, runs, viewport, colors);
    paintSeeds(viewport, labels);
    circles(context, [start], 3.5);
    fill(context, colors.ink);
    this.labelRace(viewport, colors, labels, paths);
    paintSpotlight(context, model, runs, viewport, colors, labels);
    inset.paint(surface, model, viewport, colors, text("landscape-most-seeds"), (view, viewLabels) => {
      paintSeeds(view, viewLabels);
      paintSpotlight(context, model, runs, view, colors, viewLabels);
    });
  }

  private labelRace(viewport: Viewport, colors: Colors, labels: Labels, paths: Point[][]): void {
    const { model } = this;
    const [start, region] = [viewport.toPixel(model.scene.start), model.scene.region.map(viewport.toPixel)];
    for (const line of paths) labels.obstacles.addLine(line);
    for (const line of [paths[model.status.view.focus]!, region]) labels.obstacles.addLine(line, 10);
    labels.reserveAround(start, 9);
    labels.reserveAround(viewport.toPixel(model.scene.optimum), 7);
    for (const [at, words] of model.scene.labels) labels.write(words, viewport.toPixel(at), colors.ink, 13);
    labels.write(text("landscape-start"), start, colors.ink, 16);
    this.labelOptima(viewport, colors, labels);
    labelTrails(model, paths, labels);
    if (this.inset.shown || model.scene.labels.length > 0) return;
    for (const seed of this.runs.cloud) labels.obstacles.addPoint(...viewport.toPixel(seed));
    const lowestFirst = region.toSorted((a, b) => b[1] - a[1]);
    labels.writeBesideAny(text("landscape-most-seeds"), lowestFirst, model.focusStatus.color, 5);
  }

  private paintOneStep(viewport: Viewport, colors: Colors, labels: Labels): void {
    const { model, surface, inset } = this;
    const arrows = arrowsOf(model.scene.step);
    const average = arrows.find(({ kind }) => kind === "average");
    const busy = arrows
      .filter((arrow) => arrow !== average)
      .flatMap(({ ends }) => ends.map(viewport.toPixel));
    inset.aim(average && boundsOf(average.ends), viewport, busy, 0, false);
    if (inset.shown) labels.reserve(inset.shown.box);
    this.paintLabelledOptimum(viewport, colors, labels);
    paintStep(surface.context, model, viewport, colors, labels, "step");
    paintSpotlight(surface.context, model, this.runs, viewport, colors, labels);
    inset.paint(surface, model, viewport, colors, text("landscape-average"), (view, viewLabels) =>
      paintStep(surface.context, model, view, colors, viewLabels, "average"),
    );
  }

  private paintProof(drawing: ProofDrawing, viewport: Viewport, colors: Colors, labels: Labels): void {
    const { context, typeSize } = this.surface;
    const { width, height } = viewport;
    this.inset.shown = undefined;
    this.paintScaleBar(viewport, colors);
    if (drawing.hasDiagram) labels.reserve([0, (1 - DIAGRAM_SHARE) * height, width, DIAGRAM_SHARE * height]);
    this.paintLabelledOptimum(viewport, colors, labels);
    drawing.paint({ context, model: this.model, viewport, colors, labels, typeSize }, drawing.parts);
  }

  private paintSlice(viewport: Viewport, colors: Colors, labels: Labels): void {
    const { context, typeSize } = this.surface;
    const { from, to, touch } = this.model.scene.slice!;
    this.inset.shown = undefined;
    trace(context, [from, to].map(viewport.toPixel));
    stroke(context, colors.ink, 2.5);
    circles(context, [viewport.toPixel(between(from, to, touch))], 4.5);
    fill(context, "#0f8f82");
    stroke(context, colors.paper, 1.5);
    // On the page, the handles lie over these. Exports and paper have no handles.
    for (const [letter, end] of Object.entries({ A: from, B: to })) {
      const pixel = viewport.toPixel(end);
      circles(context, [pixel], 0.8 * typeSize);
      fill(context, colors.paper);
      stroke(context, colors.ink, 1.5);
      const type = { font: `600 ${typeSize}px ${TYPEFACE}`, textAlign: "center", textBaseline: "middle" };
      Object.assign(context, type, { fillStyle: colors.ink }).fillText(letter, ...pixel);
      labels.reserveAround(pixel, typeSize);
    }
    labels.obstacles.addLine([from, to].map(viewport.toPixel));
    this.paintLabelledOptimum(viewport, colors, labels);
    paintSpotlight(context, this.model, this.runs, viewport, colors, labels);
  }

  private paintLabelledOptimum(viewport: Viewport, colors: Colors, labels: Labels): void {
    paintOptimum(this.surface.context, this.model.scene, viewport, colors, 4.5);
    this.labelOptima(viewport, colors, labels);
  }

  private labelOptima(viewport: Viewport, colors: Colors, labels: Labels): void {
    const { optimum, optimumName, companion } = this.model.scene;
    if (companion) labels.reserveAround(viewport.toPixel(companion[0]), 5);
    labels.write(optimumName, viewport.toPixel(optimum), colors.ink, 15);
    if (companion) labels.write(companion[1], viewport.toPixel(companion[0]), colors.companion, 12);
  }

  private paintScaleBar(viewport: Viewport, colors: Colors): void {
    const { context, typeSize } = this.surface;
    const [insetLeft, insetTop, size] = this.inset.shown?.box ?? [Infinity, 0, 0];
    paintScaleBar(context, viewport, colors, typeSize, 10 + (insetLeft < 20 && insetTop > 20 ? size + 8 : 0));
  }
}
