// Puts the parts of the lab in their places.
import { html, nothing, type TemplateResult } from "lit";
import { Describer } from "../access/describer.ts";
import { cards } from "../cards/cards.ts";
import { Sidebar } from "../controls/sidebar.ts";
import { transport } from "../controls/transport.ts";
import { Landscape } from "../landscape/landscape.ts";
import type { Player } from "../lessons/player.ts";
import { ChartView } from "../panels/chart.ts";
import { pane } from "../panels/pane.ts";
import { SideBySide } from "../panels/side-by-side.ts";
import { tabs } from "../panels/tabs.ts";
import { type Action, actionButtons, type Exhibit } from "../ui/actions.ts";
import { iconButton } from "../ui/icons.ts";
import { holdDuringSliderDrag, keepKeys, takeTable, welcomeFiles } from "./listeners.ts";
import { progress } from "./progress.ts";
import type { Model } from "../model/model.ts";
import { type Parts, showsOneStep, showsSideBySide } from "../model/parts.ts";
import { resultLine } from "../controls/results.ts";
import { DataBeside } from "../panels/data-beside.ts";
import { ProofLoader } from "../proofs/loader.ts";
import { segments } from "../ui/choice.ts";
import { guardSlider } from "../ui/touch.ts";
import { text } from "../text/catalogue.ts";

export class Layout {
  private readonly landscape: Landscape;
  private readonly sideBySide: SideBySide;
  private readonly chart: ChartView;
  private readonly dataBeside: DataBeside;
  private readonly sidebar: Sidebar;
  /** Which picture a small screen shows, and for which panel and page of a lesson that was chosen. */
  private chosen: { picture: "landscape" | "chart"; panel: string; page: unknown } | undefined;
  private readonly describer: Describer;
  private readonly proofs: ProofLoader;

  constructor(
    private readonly model: Model,
    private readonly host: HTMLElement,
  ) {
    const ownsWheel = () => host.hasAttribute("standalone");
    this.landscape = new Landscape(model, ownsWheel);
    this.sideBySide = new SideBySide(model, ownsWheel);
    this.chart = new ChartView(model);
    this.dataBeside = new DataBeside(model);
    this.sidebar = new Sidebar(model);
    this.describer = new Describer(model);
    this.proofs = new ProofLoader(model);
  }

  render(parts: Parts, dark: boolean, actions: Action[], lesson?: Player): TemplateResult {
    const { model } = this;
    const exhibit = () => this.exhibit(parts, dark);
    const refused = refusal(model);
    const sidebar = this.sidebar.render(parts.controls, refused);
    const showsRefusal = sidebar !== nothing && this.sidebar.showsRefusal;
    const isPage = this.host.hasAttribute("standalone");
    const panel = model.status.proof?.theorem ?? model.status.view.panel;
    const proof = this.proofs.view?.render(parts.controls.has("problem")) ?? nothing;
    const [left, leftName] = this.leftPicture(parts, proof !== nothing);
    const [right, rightName] =
      proof === nothing ? this.panel(parts, lesson) : [proof, text("proof-view-short")];
    const hasBoth = left !== nothing && right !== nothing;
    const page = lesson?.page;
    const picture =
      this.chosen?.panel === panel && this.chosen.page === page
        ? this.chosen.picture
        : panel === "one-step" || page?.landscapeFirst
          ? "landscape"
          : "chart";
    const names = { landscape: leftName, chart: rightName };
    const choose = (picture: "landscape" | "chart") =>
      model.update(() => (this.chosen = { picture, panel, page }));
    const row = [
      isPage && hasBoth
        ? html`<div class="which">${segments(text("pictures-choice"), names, picture, choose)}</div>`
        : nothing,
      tabs(model, parts.tabs),
      actionButtons(actions, exhibit),
    ];
    return html`<div
      class="lab ${dark ? "dark" : ""}"
      ?data-dragging=${model.holding}
      @pointerdown=${this.onPress}
      @touchstart=${onTouch}
      @keydown=${keepKeys}
      @dragover=${parts.controls.has("problem") ? welcomeFiles : undefined}
      @drop=${parts.controls.has("problem") ? (event: DragEvent) => takeTable(event, this.sidebar.gallery) : undefined}
    >
      ${isPage ? heading() : nothing}
      <div class="stage">
        ${row.some((part) => part !== nothing) ? html`<div class="tab-row">${row}</div>` : nothing}
        <div
          class="pictures"
          data-shown=${hasBoth ? picture : nothing}
          ?data-solving=${!model.isSolved && model.computation.isDelayed}
        >
          ${left} ${right} ${progress(model)} ${this.describer.render(parts)}
        </div>
        ${lesson?.verdict() ?? nothing}
        <div class="alerts" role="alert">${showsRefusal ? nothing : refused}</div>
        ${parts.controls.has("focus") && !lesson ? resultLine(model) : nothing}
        ${parts.controls.has("transport") ? transport(model) : nothing}
      </div>
      ${lesson?.render(model, sidebar) ?? sidebar}
      ${parts.panels.has("theorems") ? cards(model, page?.openCards ?? false) : nothing}
    </div>`;
  }

  private get landscapes(): Landscape | SideBySide {
    return showsSideBySide(this.model.status.view) ? this.sideBySide : this.landscape;
  }

  /** With its name on a small screen's switch. */
  private leftPicture(parts: Parts, showsProof: boolean): [unknown, string] {
    const { status, frame } = this.model;
    if (showsProof && status.view.proof?.ladder) {
      const ladder = html`<div class="ladder">
        ${this.chart.render()}
        <p>${status.proof!.looseness}</p>
      </div>`;
      return [ladder, text("pictures-chart")];
    }
    if (showsSideBySide(status.view)) return [this.sideBySide.render(parts.controls), ""];
    if (frame.dataFigures) return [this.dataBeside.render(), text("panel-data")];
    const landscape = parts.panels.has("landscape")
      ? this.landscape.render(parts.controls.has("start"))
      : nothing;
    return [landscape, text("pictures-landscape")];
  }

  /** With its name on that switch. */
  private panel(parts: Parts, lesson: Player | undefined): [unknown, string] {
    const { model } = this;
    if (showsSideBySide(model.status.view)) return [nothing, ""];
    const name = showsOneStep(model.status.view) ? text("pictures-code") : text("pictures-chart");
    return [parts.tabs.length > 0 ? pane(model, this.chart, lesson?.page.tools) : nothing, name];
  }

  private readonly onPress = (event: PointerEvent): void => {
    if (!(event.target as Element).closest(".sidebar")) this.sidebar.forgetControl();
    holdDuringSliderDrag(event, this.model);
  };

  exhibit(parts: Parts, dark: boolean): Exhibit {
    const viewport = parts.showsLandscape(this.model.status.view) ? this.landscapes.viewport : undefined;
    const { view } = this.proofs;
    return { model: this.model, parts, dark, viewport, moveProof: view && ((by) => view.move(by)) };
  }

  /** Settles what the templates need to know of the pictures. */
  prepare(): void {
    this.model.proofLine = this.proofs.view?.selectedLine?.id ?? "";
    this.landscapes.aim();
  }

  draw(dark: boolean): void {
    this.landscapes.draw(dark);
    this.chart.draw();
    this.dataBeside.draw();
    this.sidebar.draw(dark);
    this.describer.postpone();
  }

  dispose(): void {
    this.landscape.dispose();
    this.sideBySide.dispose();
    this.chart.dispose();
    this.dataBeside.dispose();
    this.describer.dispose();
    this.proofs.dispose();
  }
}

const onTouch = { handleEvent: guardSlider, capture: true, passive: true };

const heading = () =>
  html`<header>
    <h1>${text("lab-name")}</h1>
    <p>${text("lab-invitation")}</p>
  </header>`;

function refusal(model: Model): TemplateResult | typeof nothing {
  if (!model.error) return nothing;
  return html`<p class="refusal">
    <span><b>${text("lab-refused")}</b> ${model.error}</span
    >${iconButton("close", text("lab-dismiss"), () => model.refuse(""))}
  </p>`;
}
