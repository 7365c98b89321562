// Keeps the terrain as a bitmap until the problem or the view changes.
import type { Model } from "../model/model.ts";
import type { Colors } from "../ui/colors.ts";
import { Layer } from "../ui/layer.ts";
import type { Context } from "../ui/pen.ts";
import {
  clipToDomain,
  type Detail,
  paintAxes,
  paintCompanion,
  paintMinimizers,
  paintTerrain,
} from "./terrain.ts";
import type { Viewport } from "../ui/viewport.ts";

export class Ground {
  readonly layer = new Layer();

  constructor(private readonly detail: Detail) {}

  paint(target: Context, model: Model, viewport: Viewport, colors: Colors, density: number): void {
    // An exported SVG wants the shapes themselves.
    if ("isVector" in target) return this.paintAnew(target, model, viewport, colors);
    const { heights, scenario, scene } = model.frame;
    const inputs = [
      heights,
      JSON.stringify([scenario.domain, scene.flats]),
      viewport.key,
      colors,
      model.language,
    ];
    const { layer } = this;
    layer.update([viewport.width, viewport.height], density, inputs, (context) =>
      this.paintAnew(context, model, viewport, colors),
    );
    // In the page it lies under the target, so it need not be copied.
    if (!layer.canvas.isConnected) target.drawImage(layer.canvas, 0, 0, viewport.width, viewport.height);
  }

  private paintAnew(context: Context, model: Model, viewport: Viewport, colors: Colors): void {
    const { domain, objective } = model.frame.scenario;
    // A typed function may have valleys far narrower than the built-in ones, but a long one is slow.
    const detail = {
      ...this.detail,
      cell:
        objective.kind === "formula"
          ? 3.5 * Math.max(1, objective.text.length / 300) ** 0.5
          : this.detail.cell,
    };
    context.save();
    paintTerrain(context, model.frame.heights, domain, viewport, colors, detail);
    if (model.scene.companion)
      paintCompanion(context, model.frame.heights, viewport, colors, 1.5 * this.detail.cell);
    paintAxes(context, viewport, colors);
    clipToDomain(context, domain, viewport);
    paintMinimizers(context, model.scene, viewport, colors);
    context.restore();
  }
}
