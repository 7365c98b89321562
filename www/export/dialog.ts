// The Export dialog: the open chart, the landscape and the animation, as files.
import { css, html, nothing, type TemplateResult } from "lit";
import type { LabHost } from "../ui/host.ts";
import type { Exhibit } from "../ui/actions.ts";
import { chartName } from "../model/parts.ts";
import { download } from "../ui/download.ts";
import { Modal } from "../ui/modal.ts";
import { checkbox, dropdown } from "../ui/choice.ts";
import { film, filmsSlowly, firstFilmed } from "./animation.ts";
import { type Caption, chartCaption, landscapeCaption } from "./caption.ts";
import { captioned } from "./captioned.ts";
import { chartCsv, landscapeCsv } from "./csv.ts";
import { chartDrawing, type Drawing, hasChart, isChartEmpty, landscapeDrawing } from "./drawings.ts";
import { chartTex, landscapeTex } from "./pgfplots/pictures.ts";
import { pngOf, svgOf } from "./stills.ts";
import { text } from "../text/catalogue.ts";
import { currentLanguage } from "../text/language.ts";

/** In steps, for a film in slow motion. */
const FILM_LENGTHS = [1, 2, 3, 5, 10];

/** The ways to save one picture. */
interface Still {
  caption: () => Caption;
  drawing: () => Drawing;
  tex: (caption: Caption) => Blob;
  csv: () => Blob;
}

/** The choice lasts until the page is closed. */
let withCaption = true;

const row = (title: string, hint: unknown, buttons: unknown) =>
  html`<section class="offer" aria-label=${title}>
    <div>
      <h3>${title}</h3>
      <small>${hint}</small>
    </div>
    ${buttons}
  </section>`;

class ExportDialog extends Modal<LabHost> {
  static override styles = [
    ...Modal.styles,
    css`
      dialog {
        --width: 34em;
      }
      .offer {
        flex-wrap: wrap;
        padding: 0.8em 0;
        border-bottom: 1px solid var(--line);
      }
      progress {
        width: 100%;
        accent-color: var(--accent);
      }
      .offer > div {
        min-width: 7em;
      }
      @media (width < 480px) {
        .offer:has(button + button) > div {
          flex-basis: 100%;
        }
      }
      dialog > :is(p, .checkbox) {
        margin-top: 0.8em;
      }
    `,
  ];

  private chartIsEmpty = false;
  private filmedSteps = 1;
  private filming: { stop: AbortController; share: number } | undefined;

  constructor(
    lab: LabHost,
    private readonly exhibit: Exhibit,
  ) {
    super(text("export-title"), lab, exhibit.dark);
    // Whether the chart is empty is known once it has been computed.
    void lab.settled.then(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.filming?.stop.abort();
  }

  protected body(): TemplateResult {
    const { model, viewport } = this.exhibit;
    const chart = hasChart(this.exhibit);
    if (!chart && !viewport && !model.status.view.proof) return html`<p>${text("export-no-picture")}</p>`;
    const step = text("export-at-step", { step: model.playback.t });
    return html`
      ${model.status.view.proof ? this.proof(model.status.view.proof.theorem) : nothing}${chart ? this.chart(step) : nothing}
      ${
        viewport
          ? row(
              text("export-landscape"),
              step,
              this.stills("landscape", {
                caption: () => landscapeCaption(model),
                drawing: () => landscapeDrawing(this.exhibit),
                tex: (caption) => landscapeTex(this.exhibit, caption),
                csv: () => landscapeCsv(model),
              }),
            )
          : nothing
      }
      ${this.animation()}
      ${checkbox(text("export-with-caption"), withCaption, (on) => void this.attempt(() => void (withCaption = on)))}
      <p>
        <small>${text("export-hint")}</small>
      </p>
      ${currentLanguage().tag.startsWith("zh") ? html`<p><small>${text("export-chinese-tex")}</small></p>` : nothing}
    `;
  }

  private proof(theorem: string): TemplateResult {
    const save = async () => {
      const [{ proofMarkdown }] = await Promise.all([import("./proof.ts"), this.lab.settled]);
      download(`sgd-lab-${theorem}.md`, proofMarkdown(this.exhibit.model));
    };
    const button = html`<button class="text-button" @click=${() => this.attempt(save)}>Markdown</button>`;
    return row(text("export-proof"), text("export-proof-hint"), button);
  }

  private chart(step: string): TemplateResult {
    const { model } = this.exhibit;
    const name = model.status.view.proof ? "ladder" : model.view.panel;
    const title = text("export-chart", { panel: chartName(model.status.view) });
    // Each frame of a GIF renders the dialog again, and the chart does not change meanwhile.
    if (!this.filming) this.chartIsEmpty = isChartEmpty(model);
    if (this.chartIsEmpty) {
      const why =
        model.playback.t === 0
          ? text("export-empty-at-start")
          : text("export-empty", { caption: model.status.caption.text });
      return row(title, model.caughtUp ? why : text("export-computing"), nothing);
    }
    return row(
      title,
      step,
      this.stills(name, {
        caption: () => chartCaption(model),
        drawing: () => chartDrawing(model),
        tex: (caption) => chartTex(model, caption),
        csv: () => chartCsv(model),
      }),
    );
  }

  private stills(name: string, still: Still): TemplateResult[] {
    const { model } = this.exhibit;
    const caption = () => (withCaption ? still.caption() : []);
    const drawing = () => captioned(still.drawing(), caption());
    const formats = {
      svg: () => model.inLightTheme(() => svgOf(drawing())),
      png: () => model.inLightTheme(() => pngOf(drawing())),
      tex: () => model.inLightTheme(() => still.tex(caption())),
      csv: () => model.inEnglish(still.csv),
    };
    return Object.entries(formats).map(([format, make]) => {
      const save = async () => {
        await this.lab.settled;
        if (this.isConnected) download(`sgd-lab-${name}.${format}`, await make());
      };
      return html`<button class="text-button" @click=${() => this.attempt(save)}>
        ${format === "tex" ? "pgfplots" : format.toUpperCase()}
      </button>`;
    });
  }

  private animation(): TemplateResult {
    const { filming } = this;
    const { model } = this.exhibit;
    const slowly = filmsSlowly(model);
    const hint = filming
      ? html`<progress aria-label=${text("export-making-gif")} .value=${filming.share}></progress>`
      : slowly
        ? text("export-slow-loop", { step: firstFilmed(model) })
        : text("export-loop");
    const click = () => (filming ? filming.stop.abort() : this.attempt(() => this.saveGif()));
    return row(
      text("export-animation"),
      hint,
      html`${slowly && !filming ? this.filmLength() : nothing}<button class="text-button" @click=${click}>
          ${filming ? text("export-cancel") : "GIF"}
        </button>`,
    );
  }

  private filmLength(): TemplateResult {
    const { model } = this.exhibit;
    const lengths = FILM_LENGTHS.filter((steps) => firstFilmed(model) + steps - 1 <= model.scenario.steps);
    return dropdown(
      text("export-film-length"),
      Object.fromEntries(lengths.map((steps) => [steps, text("export-film-steps", { steps })])),
      String(this.filmedSteps),
      (steps) => (this.filmedSteps = Number(steps)),
    );
  }

  private async saveGif(): Promise<void> {
    const stop = new AbortController();
    const onProgress = (share: number) => {
      this.filming = { stop, share };
      this.requestUpdate();
    };
    onProgress(0);
    try {
      download(
        "sgd-lab.gif",
        await film(this.exhibit, { steps: this.filmedSteps, withCaption }, onProgress, stop.signal),
      );
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    } finally {
      this.filming = undefined;
    }
  }
}

customElements.define("sgd-export", ExportDialog);

export function offer(lab: LabHost, exhibit: Exhibit): void {
  lab.pause();
  new ExportDialog(lab, exhibit).open();
}
