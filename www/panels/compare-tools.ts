// The switches that put more bands on the convergence chart: pins, and the bands of other methods.
import { html, type TemplateResult } from "lit";
import type { Model } from "../model/model.ts";
import { presentPin, removePin, togglePin } from "../model/pins.ts";
import { text } from "../text/catalogue.ts";
import { checkbox, toggle } from "../ui/choice.ts";
import { iconButton } from "../ui/icons.ts";

export function pin(model: Model): TemplateResult {
  const { pins = [] } = model.view;
  const row = (name: string, index: number) =>
    html`<span class="pinned"
      >${name}${iconButton("close", text("tool-unpin", { name }), () => removePin(model, index))}</span
    >`;
  // The frame may still be of another list of pins.
  const names =
    model.status.pins.length === pins.length ? model.status.pins : pins.map(() => text("tool-pin"));
  const isPinned = presentPin(model) >= 0;
  // The switch itself removes a pin of the band on show, so one such pin needs no list.
  const list = isPinned && pins.length === 1 ? [] : names.map(row);
  return html`${toggle(text("tool-pin"), isPinned, () => togglePin(model))}${list}`;
}

/** The method in focus always has its band. */
export function bands(model: Model): TemplateResult {
  const { focus, bands = [] } = model.view;
  const show = (method: number, shows: boolean) =>
    model.look({ bands: [...bands.filter((other) => other !== method), ...(shows ? [method] : [])] });
  const row = (name: string, method: number) =>
    checkbox(text("tool-band", { name }), bands.includes(method), (shows) => show(method, shows));
  return html`${model.legends.flatMap(({ name }, method) => (method === focus ? [] : row(name, method)))}`;
}
