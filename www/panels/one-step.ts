// The pseudo-code of the method in focus, with the values of one step beside its lines.
import { formatNumber } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import type { CodeLine, CodeSymbol, CodeValue, StepParts } from "../engine/types.ts";
import { arrowColor, litLine, stagesOf } from "../landscape/stages.ts";
import type { Model } from "../model/model.ts";
import { scrollListTo } from "../ui/scroll.ts";
import { text } from "../text/catalogue.ts";
import { localTex } from "../text/tex.ts";
import { grouped, localized, point, readNumber } from "../text/numbers.ts";
import { icon } from "../ui/icons.ts";
import { textMath } from "../ui/math.ts";
import { cancelOnEscape, notANumber } from "../ui/slider.ts";
import { distance } from "../ui/viewport.ts";

type Writer = (value: CodeValue) => TemplateResult;

/** Points get enough decimals to tell the ends of so short a step apart. */
function valueWriter({ from, to }: StepParts): Writer {
  const decimals = Math.ceil(1.5 - Math.log10(distance(from, to)));
  const coordinate = (value: number) =>
    decimals > 2 && decimals < 9 && Math.abs(value) < 1e4
      ? localized(value.toFixed(decimals)).replace("-", "−")
      : number(value);
  const words = ({ kind, is }: CodeValue) => {
    if (kind === "words") return is;
    if (kind === "count") return grouped(is);
    if (kind === "number") return number(is);
    return point(is.map(kind === "place" ? coordinate : number));
  };
  return (value) => html`<data value=${String(value.is)}>${words(value)}</data>`;
}

/** What has overflowed arrives as null. */
const number = (value: number | null) => formatNumber(value ?? NaN);

/** Goes to a step by its number, and plays it again. */
export function stepTools(model: Model): TemplateResult {
  const { playback } = model;
  const [label, content] = [text("step-number"), String(playback.t)];
  const onTyped = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const typed = readNumber(input.value, true);
    if (Number.isInteger(typed)) model.update(() => playback.stepBy(typed - playback.t, false));
    model.refuse(Number.isInteger(typed) ? "" : notANumber(label, input.value, true));
    input.value = String(playback.t);
  };
  return html`<b class="step-method">${model.focusStatus.name}</b>
    <label class="step-tool">
      ${label}
      <input
        type="text"
        inputmode="numeric"
        .value=${content}
        @focus=${() => model.update(() => playback.pause())}
        @change=${onTyped}
        @keydown=${cancelOnEscape(content)}
      />
    </label>
    <button class="toggle step-tool" @click=${() => model.update(() => playback.replay())}>
      ${icon("reset")}${text("step-replay")}
    </button>`;
}

function symbols(heading: string, list: CodeSymbol[], write: Writer): TemplateResult | typeof nothing {
  if (list.length === 0) return nothing;
  return html`<p class="given">
    <span>${heading}</span>
    ${list.map(({ tex, value }) => html`<span>${textMath(localTex(tex), false)} = ${write(value)}</span>`)}
  </p>`;
}

function keepInSight(list: Element | undefined): void {
  // Lit hands over the list before it has moved the light.
  queueMicrotask(() => {
    const lit = list?.querySelector<HTMLElement>("[aria-current]");
    if (list && lit) scrollListTo(list, lit);
  });
}

export function oneStep(model: Model): TemplateResult {
  const { scene, playback, status, focusStatus } = model;
  if (!scene.step) {
    return html`<p class="notice">${status.t === 0 ? text("step-not-started") : text("step-diverged")}</p>`;
  }
  const { settings, before, lines } = scene.step.code;
  const [stages, lit, write] = [stagesOf(scene.step), litLine(model)!, valueWriter(scene.step)];
  const present = stages.indexOf(lit);
  const stopAt = (stage: number) =>
    model.update(() => {
      playback.pause();
      playback.reveal(stage + 1);
    });
  const row = (line: CodeLine) => {
    const { keyword, tex, title, value, depth, arrow } = line;
    const stage = stages.indexOf(line);
    const swatch = arrow ? arrowColor(arrow[0], focusStatus.color) : "transparent";
    return html`<li
      class=${stage < 0 ? "skipped" : stage > present ? "ahead" : "done"}
      aria-current=${line === lit ? "step" : nothing}
      .style="--swatch: ${swatch}; --depth: ${depth}"
    >
      <button ?disabled=${stage < 0} @click=${() => stopAt(stage)}>
        <span class="statement"
          >${keyword ? html`<b>${keyword}</b> ` : nothing}${textMath(localTex(tex), false)}</span
        >
        <small>${title}</small>
        ${value ? write(value) : nothing}
      </button>
    </li>`;
  };
  return html`<div class="one-step">
    ${symbols(text("step-settings"), settings, write)} ${symbols(text("step-before"), before, write)}
    <ol
      aria-label=${text("step-code")}
      ${guard([present, model.frame.scenario, status.view.focus], () => ref((list) => keepInSight(list)))}
    >
      ${lines.map(row)}
    </ol>
    <p class="caption"><b>${text("step-line", { title: lit.title })}</b> ${lit.note}</p>
  </div>`;
}
