// A pin holds what produced its band. It leaves out the rows of a table while they are the rows on show.
import { MAX_PINNED_ROWS, MAX_PINS } from "../engine/constants.ts";
import type { ScenarioInput } from "../engine/input.ts";
import type { Pin, Scenario } from "../engine/types.ts";
import { text } from "../text/catalogue.ts";
import type { Model } from "./model.ts";
import { rowsOf, withoutRows, withRows } from "./rows.ts";

/** The pin of the band that the convergence chart shows. */
export const pinOf = ({ scenario, view, status, playback }: Model): Pin => ({
  scenario: withoutRows(scenario),
  method: view.focus,
  quantity: status.quantity === "distance2" || status.quantity === "stationarity" ? status.quantity : "gap",
  step: playback.t,
});

const lacksRows = ({ objective }: Scenario) => objective.kind === "data" && !objective.features;

/** The place of the pin that holds the band on show, or −1. */
export function presentPin(model: Model): number {
  const keyOf = ({ scenario, method, quantity }: Pin) =>
    JSON.stringify([withoutRows(scenario), method, quantity]);
  const hasRowsOnShow = ({ scenario }: Pin) => rowsOf(scenario)?.equals(rowsOf(model.scenario)) ?? true;
  const { pins = [] } = model.view;
  const key = pins.length > 0 && keyOf(pinOf(model));
  return pins.findIndex((pin) => keyOf(pin) === key && hasRowsOnShow(pin));
}

export const removePin = (model: Model, index: number): void =>
  model.look({ pins: model.view.pins?.toSpliced(index, 1) });

/** Pins the band on show, or removes its pin. */
export function togglePin(model: Model): void {
  const [{ pins = [] }, present] = [model.view, presentPin(model)];
  if (present >= 0) removePin(model, present);
  else if (pins.length < MAX_PINS) model.look({ pins: [...pins, pinOf(model)] });
  else model.refuse(text("tool-pins-full", { limit: MAX_PINS }));
}

/** The pins to keep when `next` replaces the scenario. A pin takes a copy of a table that goes, unless it is long. */
export function pinsFor(next: ScenarioInput, { scenario, view: { pins } }: Model): Pin[] | undefined {
  const rows = rowsOf(scenario);
  if (!pins || !rows || rows.equals(rowsOf(next))) return pins;
  return pins.flatMap((pin) => {
    if (!lacksRows(pin.scenario)) return pin;
    return rows.count > MAX_PINNED_ROWS ? [] : { ...pin, scenario: withRows(pin.scenario, rows) };
  });
}
