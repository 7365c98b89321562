// The pictures for those who cannot see them: a live summary of each, and their numbers on request.
import { html, nothing, type TemplateResult } from "lit";
import { iconButton } from "../ui/icons.ts";
import type { Model } from "../model/model.ts";
import type { Parts } from "../model/parts.ts";
import { messageOf } from "../text/words.ts";
import { text } from "../text/catalogue.ts";
import { inLanguage } from "../text/language.ts";

/** Milliseconds that a picture must hold still before it is described. */
const QUIET = 600;

export type PictureName = "landscape" | "chart";

export class Describer {
  private readonly root = Object.assign(document.createElement("div"), { className: "unseen summaries" });
  private readonly lines = { landscape: this.addLine(), chart: this.addLine() };
  private shown: PictureName[] = [];
  private timer: number | undefined;

  constructor(private readonly model: Model) {}

  render(parts: Parts): TemplateResult | typeof nothing {
    this.shown = [];
    if (parts.showsChart(this.model.status.view)) this.shown.push("chart");
    if (parts.showsLandscape(this.model.status.view)) this.shown.push("landscape");
    if (this.shown.length === 0) return nothing;
    return html`${this.root}${iconButton("numbers", text("numbers-title"), this.showNumbers)}`;
  }

  /** Called on every frame, so it only puts the work off. */
  postpone(): void {
    clearTimeout(this.timer);
    // Without the words the pictures still work, and the next change tries again.
    this.timer = window.setTimeout(() => void this.describe().catch(console.warn), QUIET);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.shown = [];
  }

  private addLine(): HTMLElement {
    return this.root.appendChild(document.createElement("p"));
  }

  private async describe(): Promise<void> {
    const { SUMMARIES } = await import("./summaries.ts");
    const { model } = this;
    if (!model.caughtUp || model.holding || model.playback.moving) return;
    for (const name of ["landscape", "chart"] as const) {
      const line = this.lines[name];
      const summary = this.shown.includes(name)
        ? inLanguage(model.language, () => SUMMARIES[name](model))
        : "";
      if (line.textContent !== summary) line.textContent = summary;
    }
    // Live only after the first words, or a page of several labs would read them all out as it loads.
    setTimeout(() => this.root.setAttribute("aria-live", "polite"), QUIET / 2);
  }

  private readonly showNumbers = (): void =>
    void import("./numbers-dialog.ts").then(
      ({ showNumbers }) => showNumbers(this.model, this.shown, this.root.closest(".lab")),
      (error: unknown) => this.model.refuse(messageOf(error)),
    );
}
