// The landscape as a part of the page: where it looks, and what the pointer and the keys do on it.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { takeArrow } from "../ui/arrows.ts";
import { FIRST_CAMERA } from "../engine/constants.ts";
import { follow } from "../ui/drag.ts";
import { icon, labelledButton } from "../ui/icons.ts";
import type { Model } from "../model/model.ts";
import { Surface } from "../ui/surface.ts";
import { DARK, LIGHT } from "../ui/colors.ts";
import { type Handle, handleButton, handlesOf } from "./handles.ts";
import { Picture, ZOOM_BUTTONS } from "./picture.ts";
import { seedNear } from "./seeds.ts";
import { proofDrawing, proofViewport } from "./proof.ts";
import { Solid } from "./solid.ts";
import { STEP_MARGIN, stepBounds } from "./step.ts";
import { type Point, Viewport } from "../ui/viewport.ts";
import { popup } from "../ui/popup.ts";
import { text } from "../text/catalogue.ts";
import { point } from "../text/numbers.ts";
import { needsFlatView, shownCamera, shownZoom, turned, viewportOf, zoomOf } from "./zoom.ts";

/** How near, in pixels, a click must come to pick a seed. */
const REACH = 10;
const KEY_PIXELS = 12;

export class Landscape {
  private readonly surface: Surface;
  private readonly picture: Picture;
  private readonly solid: Solid;
  viewport: Viewport | undefined;
  private handles: Handle[] = [];
  /** The name of the handle that the next click puts down. */
  private lifted = "";
  /** Moves of the start that the worker has yet to answer. The view holds still until it has. */
  private unsolvedMoves = 0;

  /** `ownsWheel` says whether a plain turn of the wheel zooms, or is left to the page around. */
  constructor(
    private readonly model: Model,
    private readonly ownsWheel: () => boolean,
  ) {
    this.surface = new Surface(() => model.update());
    this.picture = new Picture(model, this.surface);
    this.solid = new Solid(model, this.surface);
  }

  /** Settles the view for this frame. */
  aim(): void {
    const { width, height } = this.surface;
    const { model } = this;
    const zoom = shownZoom(model);
    if (width === 0) this.viewport = undefined;
    else if (zoom) this.viewport = viewportOf(model, zoom, width, height);
    else if (
      (model.holding || this.unsolvedMoves > 0) &&
      !model.scene.step &&
      !proofDrawing(model)?.bounds &&
      this.viewport
    )
      this.viewport = this.viewport.resized(width, height);
    else this.viewport = this.home();
  }

  /** It moves over where the zoom buttons would cover an end of the path. */
  private home(): Viewport {
    const { width, height, typeSize } = this.surface;
    const { step, home, start, optimum } = this.model.scene;
    const proof = proofDrawing(this.model);
    if (proof) return proofViewport(this.model, proof, width, height);
    const stepped = stepBounds(step);
    const [bounds, margin, ends] = stepped
      ? [stepped, STEP_MARGIN, [stepped[1]]]
      : [home, 0.07, [start, optimum]];
    const leaving = (strip: number) =>
      Viewport.around(bounds, width - strip, height, margin * Math.min(width, height))
        .resized(width, height)
        .panned(-strip / 2, 0);
    const [across, down] = ZOOM_BUTTONS;
    const covered = ends
      .map(leaving(0).toPixel)
      .some(([x, y]) => x > width - (across + 1) * typeSize && y < (down + 1) * typeSize);
    return leaving(covered ? across * typeSize : 0);
  }

  render(startMoves: boolean): TemplateResult {
    const { model, surface, viewport } = this;
    const { cloudBox } = this.picture;
    const zoomToCloud = () =>
      cloudBox && this.choose(Viewport.around(cloudBox, surface.width, surface.height, surface.height / 4));
    this.handles = this.shownSolid ? [] : handlesOf(model, startMoves, this.keepView);
    if (!this.handles.some(({ name }) => name === this.lifted)) this.lifted = "";
    const button = (handle: Handle) => {
      const lifted = handle.name === this.lifted;
      return (
        viewport &&
        handleButton(model, surface, viewport, handle, lifted, () => this.lift(lifted ? "" : handle.name))
      );
    };
    const views = () =>
      html`${labelledButton("plus", text("landscape-zoom-in"), () => this.zoom(2))}
        ${labelledButton("minus", text("landscape-zoom-out"), () => this.zoom(0.5))}
        ${labelledButton("target", text("landscape-zoom-to-seeds"), zoomToCloud, !cloudBox)}
        ${labelledButton("fit", text("landscape-show-everything"), () => this.choose(undefined))}
        <button
          class="row"
          title=${text("landscape-solid-hint")}
          aria-pressed=${!!model.view.camera}
          ?disabled=${needsFlatView(model)}
          @click=${() => model.look({ camera: model.view.camera ? undefined : FIRST_CAMERA })}
        >
          ${icon("cube")}${text("landscape-solid")}
        </button>`;
    return html`<div
      class="landscape"
      tabindex="0"
      role="application"
      aria-label=${this.shownSolid ? text("landscape-keys-solid") : text("landscape-keys-flat")}
      @keydown=${this.onKey}
      @dblclick=${this.onDoubleClick}
      @pointerdown=${this.onDown}
      @wheel=${this.onWheel}
    >
      <div class="under">${this.shownSolid ? nothing : this.picture.ground.layer.canvas}</div>
      ${surface.canvas} ${this.handles.map(button)}
      ${model.scene.moved && !proofDrawing(model) ? html`<p class="moved">${model.scene.moved}</p>` : nothing}
      ${this.lifted ? html`<p class="prompt">${text("landscape-pick-place")}</p>` : nothing}
      <div
        class="zoom"
        ?hidden=${proofDrawing(model) !== undefined}
        @pointerdown=${(event: Event) => event.stopPropagation()}
      >
        ${popup({ face: icon("magnifier"), label: text("landscape-view"), className: "to-left" }, views)}
      </div>
    </div>`;
  }

  draw(dark: boolean): void {
    const { scene, status, focusStatus } = this.model;
    const place = (at: Point) => point(at.map(formatNumber));
    const description = text("landscape-description", {
      start: place(scene.start),
      optimum: place(scene.optimum),
      method: focusStatus.name,
      step: status.t,
    });
    if (!this.surface.canvas.isConnected || !this.surface.begin(description)) return;
    // The canvas had no size when this frame began, so the handles are placed in another.
    if (!this.viewport) {
      this.aim();
      this.model.update();
    }
    (this.shownSolid ?? this.picture).paint(this.viewport!, dark ? DARK : LIGHT);
  }

  dispose(): void {
    this.surface.dispose();
    this.picture.ground.layer.dispose();
  }

  private get shownSolid(): Solid | undefined {
    return shownCamera(this.model) && this.solid;
  }

  /** A new start may need another view. The user is looking at this one, so it becomes their zoom. */
  private readonly keepView = (): void => {
    this.unsolvedMoves++;
    this.model.whenSolved(() => {
      this.unsolvedMoves--;
      if (this.viewport && !shownZoom(this.model) && this.home().key !== this.viewport.key)
        this.choose(this.viewport);
    });
  };

  private choose(viewport: Viewport | undefined): void {
    if (proofDrawing(this.model)) return;
    this.viewport = viewport ?? this.viewport;

    this.model.look({ zoom: viewport && zoomOf(this.model, viewport) });
  }

  /** About the optimum while that is in sight, since the action ends there. */
  private zoom(factor: number): void {
    if (!this.viewport) return;
    const { width, height } = this.viewport;
    const optimum = this.viewport.toPixel(this.model.scene.optimum);
    if (!this.viewport.contains(optimum) || this.model.scene.step)
      return this.choose(this.viewport.zoomed(factor, [width / 2, height / 2]));
    const zoomed = this.viewport.zoomed(factor, optimum);
    this.choose(
      factor > 1 ? zoomed.panned((width / 2 - optimum[0]) / 2, (height / 2 - optimum[1]) / 2) : zoomed,
    );
  }

  private readonly onWheel = (event: WheelEvent): void => {
    if (!this.viewport || !(event.ctrlKey || event.metaKey || this.ownsWheel())) return;
    event.preventDefault();
    const turn = Math.max(-120, Math.min(120, event.deltaY * (event.ctrlKey ? 4 : 1)));
    this.choose(this.viewport.zoomed(Math.exp(-turn / 350), this.surface.pointer(event)));
  };

  private readonly onDown = (down: PointerEvent): void => {
    const { viewport, surface } = this;
    if (!viewport || down.button !== 0) return;
    let last = surface.pointer(down);
    follow(down, {
      move: (event) => {
        const [x, y] = surface.pointer(event);
        this.shift(x - last[0], y - last[1]);
        last = [x, y];
      },
      end: (_, moved) => moved || this.shownSolid || this.click(last, viewport),
    });
  };

  private click(pixel: Point, viewport: Viewport): void {
    const handle = this.handles.find(({ name }) => name === this.lifted);
    if (!handle) return this.pickSeed(pixel, viewport, REACH);
    this.lift("");
    handle.move(viewport.toRoundPlane(pixel));
  }

  private lift(name: string): void {
    this.model.update(() => (this.lifted = name));
  }

  /** What a drag of this many pixels does. */
  private shift(dx: number, dy: number): void {
    const camera = shownCamera(this.model);
    if (camera) this.model.look({ camera: turned(camera, dx, dy) });
    else this.choose(this.viewport?.panned(dx, dy));
  }

  private readonly onDoubleClick = (event: MouseEvent): void => {
    if ((event.target as Element).closest(".zoom, .handle")) return;
    const [x, y] = this.surface.pointer(event);
    const pull = this.shownSolid ? 0.4 : 1;
    this.shift(pull * (this.surface.width / 2 - x), pull * (this.surface.height / 2 - y));
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const { viewport } = this;
    if (event.key === "Escape" && this.lifted) {
      event.stopPropagation();
      return this.lift("");
    }
    if (!viewport || event.target !== event.currentTarget) return;
    const by = takeArrow(event, KEY_PIXELS);
    if (by) this.shift(-by[0], -by[1]);
    else if (event.key === "Enter" && !this.shownSolid)
      this.pickSeed([viewport.width / 2, viewport.height / 2], viewport, Infinity);
  };

  private pickSeed(pixel: Point, viewport: Viewport, reach: number): void {
    const seed = seedNear(this.picture, viewport, pixel, reach);
    const { step, slice } = this.model.scene;
    if (seed !== undefined && !step && !slice && !proofDrawing(this.model)) this.model.look({ seed });
  }
}
