// Puts the parts of the lab in their places.
import { html, nothing, type TemplateResult } from "lit";
import { Describer } from "../access/describer.ts";
import { cards } from "../cards/cards.ts";
import { Sidebar } from "../controls/sidebar.ts";
import { transport } from "../controls/transport.ts";
import { Landscape } from "../landscape/landscape.ts";
import type { Solid } from "../landscape/solid.ts";
import type { Viewport } from "../landscape/viewport.ts";
import type { Player } from "../lessons/player.ts";
import { ChartView } from "../panels/chart.ts";
import { pane } from "../panels/pane.ts";
import { tabs } from "../panels/tabs.ts";
import { type Icon, icon, iconButton } from "./icons.ts";
import type { Model } from "./model.ts";
import type { Parts } from "./parts.ts";

/** What is on show at the moment that an action is chosen. */
export interface Exhibit {
  model: Model;
  parts: Parts;
  dark: boolean;
  /** Where the landscape looks, if it is shown. */
  viewport: Viewport | undefined;
  /** Its view in three dimensions, if that is on. */
  solid: Solid | undefined;
}

/** A button beside the tabs. The page supplies these, so the element carries none of their code. */
export interface Action {
  label: string;
  icon: Icon;
  iconOnly?: boolean;
  /** It acts at once, and opens no dialog. */
  direct?: boolean;
  run: (exhibit: Exhibit) => void;
}

export class Layout {
  private readonly landscape: Landscape;
  private readonly chart: ChartView;
  private readonly sidebar: Sidebar;
  private readonly describer: Describer;

  constructor(
    private readonly model: Model,
    private readonly host: HTMLElement,
  ) {
    this.landscape = new Landscape(model, () => host.hasAttribute("standalone"));
    this.chart = new ChartView(model);
    this.sidebar = new Sidebar(model);
    this.describer = new Describer(model);
  }

  render(parts: Parts, dark: boolean, actions: Action[], lesson?: Player): TemplateResult {
    const { model } = this;
    const exhibit = () => this.exhibit(parts, dark);
    const sidebar = this.sidebar.render(parts.controls);
    return html`<div
      class="lab ${dark ? "dark" : ""}"
      @pointerdown=${this.holdDuringSliderDrag}
      @keydown=${keepKeys}
      @dragover=${parts.controls.has("problem") ? welcomeFiles : undefined}
      @drop=${parts.controls.has("problem") ? this.takeTable : undefined}
    >
      ${this.host.hasAttribute("standalone") ? heading : nothing}
      <div class="stage">
        ${withActions(tabs(model, parts.tabs), actions, exhibit)}
        <div class="pictures">
          ${parts.panels.has("landscape") ? this.landscape.render(parts.controls.has("start")) : nothing}
          ${parts.tabs.length > 0 ? pane(model, this.chart, lesson?.page.tools) : nothing} ${progress(model)}
          ${this.describer.render(parts)}
          <div class="alerts" role="alert">${refusal(model)}</div>
        </div>
        ${parts.controls.has("transport") ? transport(model) : nothing}
      </div>
      ${lesson?.render(model, sidebar) ?? sidebar} ${parts.panels.has("theorems") ? cards(model) : nothing}
    </div>`;
  }

  exhibit(parts: Parts, dark: boolean): Exhibit {
    const viewport = parts.panels.has("landscape") ? this.landscape.viewport : undefined;
    return { model: this.model, parts, dark, viewport, solid: this.landscape.shownSolid };
  }

  /** Settles what the templates need to know of the pictures. */
  prepare(): void {
    this.landscape.aim();
  }

  draw(dark: boolean): void {
    this.landscape.draw(dark);
    this.chart.draw();
    this.sidebar.draw(dark);
    this.describer.postpone();
  }

  dispose(): void {
    this.landscape.dispose();
    this.chart.dispose();
    this.describer.dispose();
  }

  /** A scenario file is left to the page. */
  private readonly takeTable = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.(csv|tsv|txt|dat|xlsx?)$/i.test(file.name)) return;
    event.preventDefault();
    this.sidebar.gallery.openTable(file);
  };

  private readonly holdDuringSliderDrag = ({ target }: PointerEvent): void => {
    if (!(target instanceof HTMLInputElement) || target.type !== "range" || "rescales" in target.dataset)
      return;
    const listening = new AbortController();
    const release = () => {
      listening.abort();
      this.model.hold(false);
    };
    for (const type of ["pointerup", "touchend", "blur"])
      addEventListener(type, release, { signal: listening.signal });
    this.model.holding = true;
  };
}

const heading = html`<header>
  <h1>SGD Lab</h1>
  <p><b>Drag the step size</b> and watch a thousand runs stay under their bounds.</p>
</header>`;

function withActions(tabRow: unknown, actions: Action[], exhibit: () => Exhibit): unknown {
  if (actions.length === 0) return tabRow;
  const button = (action: Action) =>
    html`<button
      class="text-button"
      aria-label=${action.label}
      title=${action.label}
      aria-haspopup=${action.direct ? nothing : "dialog"}
      @click=${() => action.run(exhibit())}
    >
      ${icon(action.icon)}${action.iconOnly ? nothing : html`<span>${action.label}</span>`}
    </button>`;
  return html`<div class="tab-row">
    ${tabRow}
    <div class="actions">${actions.map(button)}</div>
  </div>`;
}

/** A browser drops nothing on an element that has not asked for it. */
export function welcomeFiles(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

/** Keys that a control uses must not also turn a slide deck's pages. Clickers' keys pass. */
function keepKeys(event: KeyboardEvent): void {
  const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
  const used = /^(Arrow.+|Home|End| |Enter)$/.test(event.key) || (typing && event.key.length === 1);
  if (used) event.stopPropagation();
}

function refusal(model: Model): TemplateResult | typeof nothing {
  if (!model.error) return nothing;
  return html`<p class="refusal">
    <span><b>Not changed.</b> ${model.error}</span>${iconButton("close", "Dismiss", () => model.refuse(""))}
  </p>`;
}

function progress({ caughtUp, status, playback }: Model): TemplateResult | typeof nothing {
  const behind = status.t < playback.t;
  if (caughtUp || (playback.playing && !behind && !status.preview)) return nothing;
  const share = behind ? status.t / playback.t : status.progress;
  return html`<label class="progress ${status.preview ? "preview" : ""}"
    >${status.preview ? `Preview from ${status.preview} seeds` : "Computing"}
    <progress .value=${share}></progress> ${Math.floor(100 * share)}%</label
  >`;
}
