import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { popup } from "../ui/popup.ts";
import { showsOneStep } from "../model/parts.ts";
import { text } from "../text/catalogue.ts";
import { renamed } from "../text/symbols.ts";
import { grouped, localized } from "../text/numbers.ts";
import { icon, iconButton, labelledButton } from "../ui/icons.ts";
import type { Model } from "../model/model.ts";
import { dropdown } from "../ui/choice.ts";

const SLIDER_POSITIONS = 1000;
const SPEEDS = { "0.1": "0.1×", "0.25": "¼×", "0.5": "½×", "1.0": "1×", "2.0": "2×", "4.0": "4×" };

export function togglePlay(model: Model): void {
  const { playback } = model;
  model.update(() => (playback.playing ? playback.pause() : playback.play()));
}

export const stepBy = (model: Model, count: number): void =>
  model.update(() => model.playback.stepBy(count, count > 0 && showsOneStep(model.view)));

export const newSeed = (model: Model): void =>
  model.edit((next) => (next.seed = crypto.getRandomValues(new Uint32Array(1))[0]!));

export function transport(model: Model): TemplateResult {
  const { playback, scenario, status } = model;
  const { t, playing } = playback;
  const goTo = (step: number) => model.update(() => playback.stepBy(step - t, false));
  // Early steps are many positions apart, so an arrow key moves by at least one step.
  const onKey = (event: KeyboardEvent) => {
    const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    goTo(t + direction * Math.max(1, Math.round(t / 20)));
  };
  const speed = Object.keys(SPEEDS).find((key) => Number(key) === playback.speed) ?? "";
  const stepsByHand = showsOneStep(model.view);
  const more = () => [
    labelledButton("reset", text("control-reset"), () => goTo(0)),
    stepsByHand ? nothing : labelledButton("back", text("control-step-back"), () => stepBy(model, -1)),
    stepsByHand ? nothing : labelledButton("forward", text("control-step-forward"), () => stepBy(model, 1)),
    labelledButton("dice", text("control-new-seed"), () => newSeed(model)),
    dropdown(text("control-speed"), { ...SPEEDS, "0.1": localized(SPEEDS["0.1"]) }, speed, (key) =>
      model.update(() => (playback.speed = Number(key))),
    ),
  ];
  return html`<div class="transport" role="group" aria-label=${text("control-playback")}>
    ${stepsByHand ? iconButton("back", text("control-step-back"), () => stepBy(model, -1)) : nothing}
    <button
      class="main-button"
      aria-label=${playing ? text("control-pause") : text("control-play")}
      @click=${() => togglePlay(model)}
    >
      ${icon(playing ? "pause" : "play")}
    </button>
    ${stepsByHand ? iconButton("forward", text("control-step-forward"), () => stepBy(model, 1)) : nothing}
    <input
      type="range"
      aria-label=${text("control-playhead")}
      aria-valuetext=${text("control-playhead-value", { step: String(t), steps: String(scenario.steps) })}
      max=${SLIDER_POSITIONS}
      .value=${live(String(Math.round(playback.position * SLIDER_POSITIONS)))}
      @input=${({ target }: Event) => goTo(playback.stepAt((target as HTMLInputElement).valueAsNumber / SLIDER_POSITIONS))}
      @keydown=${onKey}
    />
    <span class="clock"
      >${renamed("t")} = <b>${grouped(status.t)}</b
      ><span> ${text("control-clock-total", { steps: grouped(scenario.steps) })}</span></span
    >
    ${popup({ face: icon("more"), label: text("control-more-playback"), className: "to-left upwards" }, more)}
  </div>`;
}
