// The chart and the landscape as LaTeX files.
import { heatColors } from "#bindings";
import { Relief } from "../../landscape/relief.ts";
import { runsOf } from "../../landscape/runs.ts";
import { arrowsOf } from "../../landscape/stages.ts";
import { outlineOf } from "../../landscape/terrain.ts";
import type { Model } from "../../model/model.ts";
import { landscapesOf } from "../../model/sides.ts";
import { text } from "../../text/catalogue.ts";
import type { Exhibit } from "../../ui/actions.ts";
import { LIGHT } from "../../ui/colors.ts";
import type { Context } from "../../ui/pen.ts";
import { type Point, Viewport } from "../../ui/viewport.ts";
import type { Caption } from "../caption.ts";
import { type Axis, type Color, type Figure, figuresOf } from "../figures.ts";
import { type Contents, texDocument } from "./document.ts";

type Mark = Figure["marks"][number];

/** The landscape is sampled as if it were this many pixels across, with a height every `CELL` pixels. */
const [SIZE, CELL, LEVELS] = [420, 6, 12];

const fileOf = (contents: Omit<Contents, "heat">) =>
  new Blob([texDocument({ ...contents, heat: heatColors() as Color[] })], { type: "application/x-tex" });

export function chartTex(model: Model, caption: Caption): Blob {
  const figures = figuresOf(model);
  return fileOf({ figures, aspect: 0.6 + 0.25 * figures.length, table: model.status.caption.table, caption });
}

const colorOf = (css: string, alpha = 1): Color => ({
  rgb: [1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16)),
  alpha,
});

const line = (
  label: string,
  points: Point[],
  css: string,
  width: number,
  dash: number | null = null,
): Mark => ({
  Line: {
    name: "",
    label,
    is_hidden: false,
    points,
    stroke: { color: colorOf(css), width, dash },
    marker: null,
  },
});

const spot = (label: string, at: Point, marker = "Circle"): Mark => ({
  Spot: { at, marker, color: colorOf(LIGHT.ink), label },
});

const closed = (points: Point[]) => [...points, ...points.slice(0, 1)];

function contours({ frame }: Model, viewport: Viewport): Mark[] {
  const relief = new Relief(frame.heights, viewport, CELL);
  return Array.from({ length: LEVELS - 1 }, (_, level) => {
    const points: Point[] = [];
    const lineTo = (x: number, y: number) => void points.push(viewport.toPlane([x, y]));
    const moveTo = (x: number, y: number) => void points.push([NaN, NaN], viewport.toPlane([x, y]));
    relief.trace({ beginPath() {}, moveTo, lineTo } as Context, (level + 1) / LEVELS);
    return line("", points, "#b4c6d8", 0.7);
  });
}

/** The open step's arrows, the slice, or else the paths and the cloud. */
function runs(model: Model): Mark[] {
  const { scene, status, focusStatus } = model;
  const { step, slice } = scene;
  if (step)
    return [
      ...arrowsOf(step).map(({ title, ends }, index) => line(title, ends, focusStatus.color, 1.6, index % 6)),
      spot(text("series-before"), step.from),
      spot(text("series-after"), step.to),
    ];
  if (slice)
    return [line("", [slice.from, slice.to], LIGHT.ink, 2), spot("A", slice.from), spot("B", slice.to)];
  const { cloud, trails } = runsOf(model);
  return [
    ...status.methods.map(({ name, color }, method) => line(name, trails[method]!, color, 1.2)),
    {
      Dots: {
        name: text("series-seeds"),
        points: cloud,
        color: colorOf(focusStatus.color, 0.4),
        radius: 1.3,
      },
    },
    line(text("landscape-most-seeds"), closed(scene.region), LIGHT.ink, 1, 1),
    spot(text("landscape-start"), scene.start),
  ];
}

function landscapeFigure(model: Model, viewport: Viewport, title: string): Figure {
  const [low, high] = [viewport.toPlane([0, viewport.height]), viewport.toPlane([viewport.width, 0])];
  const axis = (title: string, at: 0 | 1): Axis => ({
    title,
    scale: "Linear",
    range: [low[at], high[at]],
    zero_row: false,
  });
  const { optimum, optimumName, otherOptima, companion } = model.scene;
  const domain = outlineOf(model.frame.scenario.domain, viewport).map((pixel) => viewport.toPlane(pixel));
  const marks = [
    ...contours(model, viewport),
    line(text("field-domain"), closed(domain), LIGHT.muted, 1.4),
    ...runs(model),
    ...(companion ? [spot(companion[1], companion[0], "Diamond")] : []),
    ...otherOptima.map((point) => spot("", point, "Star")),
    spot(optimumName, optimum, "Star"),
  ];
  return { x: axis("x", 0), y: axis(title, 1), marks, ids: [], weight: 1 };
}

/** It is flat, and shows the same part of the plane as the page. Two landscapes stand one above the other. */
export function landscapeTex({ model, viewport: shown }: Exhibit, caption: Caption): Blob {
  const { center, scale, width, height } = shown!;
  const sides = landscapesOf(model);
  const aspect = sides.length > 1 ? 0.8 : Math.max(0.7, Math.min(1.2, height / width));
  const gain = Math.min(SIZE / width, (aspect * SIZE) / height);
  const viewport = new Viewport(center, scale * gain, SIZE, aspect * SIZE);
  const figures = sides.map(({ model, title = "y" }) => landscapeFigure(model, viewport, title));
  return fileOf({ figures, aspect: aspect * sides.length, table: [], caption });
}
