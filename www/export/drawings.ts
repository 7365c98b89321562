// The chart and the landscape at a size for a page, whatever the size of the window.
import { Chart } from "#bindings";
import type { Exhibit } from "../ui/actions.ts";
import type { Model } from "../model/model.ts";
import { chartName } from "../model/parts.ts";
import { landscapesOf } from "../model/sides.ts";
import type { Surface } from "../ui/surface.ts";
import { LIGHT } from "../ui/colors.ts";
import type { Context } from "../ui/pen.ts";
import { Picture } from "../landscape/picture.ts";
import { Solid } from "../landscape/solid.ts";
import { STEP_MARGIN, stepBounds } from "../landscape/step.ts";
import { Viewport } from "../ui/viewport.ts";
import { shownCamera } from "../landscape/zoom.ts";
import { ChartPen } from "../ui/chart-pen.ts";
import { chartNumbers } from "../panels/numbers.ts";
import { sideBySide } from "./side-by-side.ts";
import { paintTable, tableHeight } from "./table.ts";
import { text } from "../text/catalogue.ts";

/** In CSS pixels. At 6.7 inches across, a page's width of text, the type is 10 points. */
const [CHART_WIDTH, HEIGHT, TYPE_SIZE] = [640, 420, 13];
const MARGIN = 6;

export interface Drawing {
  title: string;
  width: number;
  height: number;
  /** `density` is the context's pixels per CSS pixel. */
  paint(context: Context, density: number): void;
}

export const hasChart = ({ model, parts }: Exhibit): boolean => parts.showsChart(model.status.view);

/** Some panels have only a caption at step 0, or for a method that they do not apply to. */
export const isChartEmpty = (model: Model): boolean =>
  chartNumbers(model).every(({ series }) =>
    series.every(({ rows }) => !rows.some(([x, y]) => Number.isFinite(x + y))),
  );

export function chartDrawing(model: Model): Drawing {
  const height = HEIGHT + tableHeight(model.status.caption.table, TYPE_SIZE);
  return {
    title: chartName(model.status.view),
    width: CHART_WIDTH,
    height,
    paint(context, density) {
      context.scale(density, density);
      Object.assign(context, { fillStyle: LIGHT.paper, lineJoin: "round" });
      context.fillRect(0, 0, CHART_WIDTH, height);
      context.translate(MARGIN, MARGIN);
      const [chart, pen] = [new Chart(), new ChartPen(context)];
      chart.layOut(model.frame.figures, CHART_WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN, TYPE_SIZE, false);
      chart.paintAxes(pen, false);
      chart.paintMarks(pen, false);
      chart.free();
      context.setLineDash([]);
      context.translate(0, HEIGHT - MARGIN);
      paintTable(context, model.status.caption.table, CHART_WIDTH - 2 * MARGIN, TYPE_SIZE);
    },
  };
}

/** Shows what the page does, or else the step that is in slow motion. */
export function landscapeDrawing(exhibit: Exhibit, followStep = false): Drawing {
  const drawings = landscapesOf(exhibit.model).map(({ model, title }) => ({
    ...oneLandscape({ ...exhibit, model }, followStep),
    ...(title && { title }),
  }));
  return drawings.length > 1 ? sideBySide(drawings) : drawings[0]!;
}

function oneLandscape({ model, viewport }: Exhibit, followStep: boolean): Drawing {
  const shown = viewport!;
  const width = Math.round(HEIGHT * Math.max(0.8, Math.min(1.5, shown.width / shown.height)));
  const isSolid = shownCamera(model) !== undefined;
  // The surface covers the middle square of its viewport.
  const gain = isSolid
    ? Math.min(width, HEIGHT) / Math.min(shown.width, shown.height)
    : Math.min(width / shown.width, HEIGHT / shown.height);
  const still = new Viewport(shown.center, shown.scale * gain, width, HEIGHT);
  const surface = { typeSize: TYPE_SIZE } as Surface;
  const picture = isSolid ? new Solid(model, surface, false) : new Picture(model, surface);
  return {
    title: text("export-landscape"),
    width,
    height: HEIGHT,
    paint(context, density) {
      const bounds = followStep && stepBounds(model.scene.step);
      Object.assign(surface, { context, density });
      Object.assign(context, { fillStyle: LIGHT.paper, lineJoin: "round" });
      context.fillRect(0, 0, width * density, HEIGHT * density);
      picture.paint(bounds ? Viewport.around(bounds, width, HEIGHT, STEP_MARGIN * HEIGHT) : still, LIGHT);
    },
  };
}
