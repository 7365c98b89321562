// Thumbnails of the problems, and the list of set pieces.
import { Session } from "#bindings";
import { html, type TemplateResult } from "lit";
import { scenarioText } from "../engine/input.ts";
import type { Model } from "../lab/model.ts";
import { DARK, LIGHT } from "../landscape/colors.ts";
import { paintOptimum, paintTerrain } from "../landscape/terrain.ts";
import { Viewport } from "../landscape/viewport.ts";
import { EXAMPLES } from "../presets/examples.ts";
import type { Preset } from "../presets/preset.ts";
import { PROBLEMS } from "../presets/problems.ts";
import { menu, toggle } from "./choice.ts";

const [WIDTH, HEIGHT, DENSITY] = [56, 38, 2];

export class Gallery {
  private readonly canvases = PROBLEMS.map(() =>
    Object.assign(document.createElement("canvas"), { width: WIDTH * DENSITY, height: HEIGHT * DENSITY }),
  );
  private drawnDark: boolean | undefined;

  constructor(private readonly model: Model) {}

  render(): TemplateResult {
    const examples = Object.fromEntries(EXAMPLES.map(({ id, title }) => [id, title]));
    return html`<div class="gallery">
        ${PROBLEMS.map((preset, index) => toggle(html`${this.canvases[index]}${preset.title}`, preset.id === this.model.preset, () => this.open(preset)))}
      </div>
      ${menu("Examples where bounds are close…", examples, (id) => this.open(EXAMPLES.find((preset) => preset.id === id)!))}`;
  }

  draw(dark: boolean): void {
    if (dark === this.drawnDark || !this.canvases[0]!.isConnected) return;
    this.drawnDark = dark;
    for (const [index, preset] of PROBLEMS.entries()) paintThumbnail(this.canvases[index]!, preset, dark);
  }

  /** The lecturer's own seeds and δ stay, and so does the open panel unless the preset needs another. */
  private open({ id, scenario, view }: Preset): void {
    const { seeds, seed, delta } = this.model.scenario;
    this.model.load({ seeds, seed, delta, ...scenario }, { panel: this.model.view.panel, ...view }, id);
  }
}

function paintThumbnail(canvas: HTMLCanvasElement, preset: Preset, dark: boolean): void {
  const session = new Session(
    scenarioText({ ...preset.scenario, seeds: 1, methods: [{ kind: "sgd" }] }),
    "{}",
  );
  const scene = session.scene();
  const context = canvas.getContext("2d")!;
  const viewport = Viewport.around(scene.home, WIDTH, HEIGHT, preset.scenario.domain ? 4 : -16);
  const theme = dark ? DARK : LIGHT;
  // At this size the contours need twice the contrast.
  const colors = { ...theme, veil: `${theme.paper}60`, ground: (share: number) => theme.ground(2 * share) };
  context.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
  paintTerrain(context, session, session.scenario().domain, viewport, colors, { cell: 2, levels: 8 });
  paintOptimum(context, scene, viewport, colors, 2.5);
  session.free();
}
