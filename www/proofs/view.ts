// The Proof view: one more line for each click, with the assumption that it uses and its value at the playhead.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { Card, ProofAssumption } from "../engine/types.ts";
import { applyRemedy } from "../model/bounds.ts";
import type { Model } from "../model/model.ts";
import { loadPreset } from "../model/preset.ts";
import { changeProof, closeProof } from "../model/proof.ts";
import { tightExample } from "../presets/tight.ts";
import { text } from "../text/catalogue.ts";
import { segments, toggle } from "../ui/choice.ts";
import { focusOn, labOf } from "../ui/focus.ts";
import { iconButton } from "../ui/icons.ts";
import { scrollListTo } from "../ui/scroll.ts";
import { fitFormulas, formula, reason, value } from "./lines.ts";
import { type Place, placeIn, proofs } from "./place.ts";
import type { Line } from "./read.ts";

const KEYS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class ProofView {
  private readonly list = createRef<HTMLElement>();
  private readonly resizes = new ResizeObserver(() => this.arrange());
  /** What the list showed when it was last arranged. */
  private arranged = "";
  /** A proof that a line cites. It is read in the place of the open one, without values. */
  private cited: { theorem: string; from: unknown } | undefined;

  constructor(private readonly model: Model) {}

  get selectedLine(): Line | undefined {
    const place = placeIn(this.model);
    return place?.lines[place.selected];
  }

  move(by: number): void {
    const place = placeIn(this.model);
    if (place) changeProof(this.model, { line: 1 + Math.max(0, Math.min(place.last, place.selected + by)) });
  }

  /** `mayChange` says whether the page offers to load another problem. */
  render(mayChange: boolean): TemplateResult | typeof nothing {
    const { model } = this;
    const place = placeIn(model);
    const card = model.status.cards.find(({ id }) => id === place?.status.theorem);
    if (!place || !card) return nothing;
    if (this.cited?.from !== model.view.proof) this.cited = undefined;
    const ladder = Boolean(model.view.proof?.ladder);
    const shown = [card.id, place.selected, place.last, ladder, this.cited?.theorem].join();
    if (shown !== this.arranged) queueMicrotask(() => this.arrange());
    this.arranged = shown;
    const hasValues = place.status.lines.length > 0;
    const isCoin = place.status.theta !== null;
    return html`<section
      class="pane proof ${ladder && !isCoin ? "with-ladder" : ""}"
      aria-label=${text("proof-view-title", { name: card.name })}
      .style="--bound: ${card.color}"
      @keydown=${this.onKey}
    >
      <div class="proof-head">
        <h2>${text("proof-view-title", { name: card.name })}</h2>
        ${hasValues && !isCoin && (ladder || place.failed.length === 0) ? toggle(text("proof-view-why-loose"), ladder, () => this.toggleLadder(place)) : nothing}
        ${iconButton("close", text("proof-view-close"), () => this.close())}
      </div>
      ${this.cited ? nothing : assumptions(place)}
      <ol class="proof-lines" tabindex="0" aria-label=${text("proof-view-lines")} ${ref(this.list)}>
        ${this.cited ? this.citedLines() : place.lines.map((_, index) => this.line(place, index, card, mayChange))}
      </ol>
      ${this.theta(place)}
      <div class="proof-foot">
        ${this.cited ? this.backFromCited() : this.foot(place, hasValues && !isCoin)}
      </div>
    </section>`;
  }

  dispose(): void {
    this.resizes.disconnect();
  }

  private line(place: Place, index: number, card: Card, mayChange: boolean): TemplateResult {
    const { model } = this;
    const { status, selected, last, failed } = place;
    const line = place.lines[index]!;
    const measured = status.lines.find(({ id }) => id === line.id);
    const isReached =
      index <= selected || (index <= last && Boolean(model.view.proof?.ladder) && !status.theta);
    const isStop = index === last && failed.length > 0;
    // Only the last inequality can be reversed by sampling error.
    const showsError = index === selected || measured === status.lines.at(-2);
    return html`<li
      class="${isReached ? "reached" : ""} ${isStop ? "stop" : ""} ${measured ? "measured" : ""}"
      data-line=${line.id}
      aria-current=${index === selected ? "step" : nothing}
    >
      <button
        class="line-title"
        ?disabled=${index > last}
        @click=${() => changeProof(model, { line: index + 1 })}
      >
        <span class="number">${index + 1}</span
        ><span>${line.title}</span>${isReached && !isStop ? value(measured, showsError) : nothing}
      </button>
      ${isReached ? reason(line, this.cite) : nothing} ${isReached && !isStop ? formula(line) : nothing}
      ${isReached && isStop ? this.stop(place, card) : nothing}
      ${index === selected && index === last && !isStop ? this.further(place, mayChange) : nothing}
    </li>`;
  }

  private stop({ failed }: Place, card: Card): TemplateResult {
    const reasons = new Set(failed.map(({ reason }) => reason));
    return html`<div class="failure">
      <p><b>${text("proof-view-stops")}</b> ${[...reasons].join(" ")}</p>
      ${card.remedy ? html`<button class="remedy" @click=${() => applyRemedy(this.model, card)}>${card.remedy[0]}</button>` : nothing}
    </div>`;
  }

  /** Where to go from a loose bound. */
  private further({ status }: Place, mayChange: boolean): TemplateResult | typeof nothing {
    const { model } = this;
    if (!mayChange) return nothing;
    const example = tightExample(status.theorem);
    const load = () => loadPreset(model, example!, { proof: model.view.proof });
    const { sharper } = status;
    return html`<div class="further">
      ${example && example.id !== model.preset ? html`<button class="remedy" @click=${load}>${text("proof-view-tight")}</button>` : nothing}
      ${sharper ? html`<button class="remedy" @click=${() => model.isSolved && model.apply(sharper[1])}>${sharper[0]}</button>` : nothing}
    </div>`;
  }

  private theta({ status: { theta } }: Place): TemplateResult | typeof nothing {
    if (!theta || this.cited) return nothing;
    const { model } = this;
    const set = ({ target }: Event) =>
      changeProof(model, { theta: (target as HTMLInputElement).valueAsNumber });
    const words = text("proof-view-theta", {
      value: formatNumber(theta.value),
      best: formatNumber(theta.best),
    });
    return html`<label class="theta">
      <input
        type="range"
        min="0.05"
        max="3"
        step="0.05"
        aria-label="θ"
        aria-valuetext=${words}
        .value=${live(String(model.view.proof?.theta ?? 1))}
        @input=${set}
      />
      <span>${words}</span>
    </label>`;
  }

  private foot({ status, selected, last }: Place, hasSeeds: boolean): TemplateResult {
    const { model } = this;
    const names = {
      all: text("proof-view-all-seeds"),
      one: text("proof-view-seed", { seed: (model.view.seed ?? 0) + 1 }),
    };
    const choose = (key: string) => model.look({ seed: key === "all" ? undefined : (model.view.seed ?? 0) });
    // A disabled button would lose the focus, and the arrow keys with it.
    const turn = (by: number, label: string, kind: string, isAtEnd: boolean) =>
      html`<button class=${kind} aria-disabled=${isAtEnd} @click=${() => this.move(by)}>${label}</button>`;
    return html`${status.statistic ? html`<p class="statistic">${status.statistic}</p>` : nothing}
      ${hasSeeds ? segments(text("proof-view-values-of"), names, model.view.seed === undefined ? "all" : "one", choose) : nothing}
      <div class="turns">
        ${turn(-1, text("proof-view-back"), "text-button back", selected === 0)}
        ${turn(1, text("proof-view-next"), "text-button primary next", selected === last)}
      </div>`;
  }

  private readonly cite = (theorem: string): void =>
    this.model.update(() => (this.cited = { theorem, from: this.model.view.proof }));

  private citedLines(): TemplateResult[] {
    return proofs()
      .get(this.cited!.theorem)!
      .map(
        (line, index) =>
          html`<li class="reached cited">
            <p class="line-title"><span class="number">${index + 1}</span><span>${line.title}</span></p>
            ${reason(line, this.cite)} ${formula(line)}
          </li>`,
      );
  }

  private backFromCited(): TemplateResult {
    const back = () => this.model.update(() => (this.cited = undefined));
    return html`<p class="statistic">${text("proof-view-cited", { id: this.cited!.theorem })}</p>
      <button class="text-button primary next" @click=${back}>${text("proof-view-return")}</button>`;
  }

  private close(): void {
    const [lab, theorem] = [labOf(this.list.value!), this.model.status.proof!.theorem];
    closeProof(this.model);
    focusOn(lab, `[data-theorem="${theorem}"] summary, .chart`);
  }

  /** The ladder is about the whole proof, so it opens at the last line. */
  private toggleLadder({ last }: Place): void {
    const isOn = this.model.view.proof?.ladder;
    changeProof(this.model, isOn ? { ladder: undefined } : { ladder: true, line: last + 1 });
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const by = KEYS[event.key];
    if (event.target instanceof HTMLInputElement || event.altKey || event.metaKey) return;
    if (by) this.move(by);
    else if (event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  };

  /** Fits the formulas, and scrolls the list, but never the page, to the selected line. */
  private arrange(): void {
    const list = this.list.value;
    if (!list) return;
    this.resizes.observe(list);
    fitFormulas(list);
    const line = list.querySelector<HTMLElement>("[aria-current]");
    if (!line) return void (list.scrollTop = 0);
    scrollListTo(list, line, parseFloat(getComputedStyle(list).fontSize));
  }
}

/** Those that the selected line uses are lit. */
function assumptions({ status, lines, selected }: Place): TemplateResult {
  const item = ({ id, claim, holds }: ProofAssumption) => {
    const isUsed = lines[selected]!.uses.includes(id);
    return html`<li class="${holds ? "met" : "broken"} ${isUsed ? "used" : ""}">
      <i role="img" aria-label=${holds ? text("cards-holds") : text("cards-fails")}>${holds ? "✓" : "✗"}</i>
      ${claim}${isUsed ? html`<span class="unseen">${text("proof-view-used")}</span>` : nothing}
    </li>`;
  };
  return html`<ul class="assumptions" aria-label=${text("proof-view-assumptions")}>
    ${status.assumptions.map(item)}
  </ul>`;
}
