// A pin holds what produced its band. It leaves out the rows of a table while they are the rows on show.
import { MAX_PINNED_ROWS } from "../engine/constants.ts";
import type { ScenarioInput } from "../engine/input.ts";
import type { Pin, Scenario } from "../engine/types.ts";
import type { Model } from "./model.ts";
import { rowsOf, withoutRows, withRows } from "./rows.ts";

/** The pin of the band that the convergence chart shows. */
export const pinOf = ({ scenario, view, status, playback }: Model): Pin => ({
  scenario: withoutRows(scenario),
  method: view.focus,
  quantity: status.quantity === "distance2" || status.quantity === "stationarity" ? status.quantity : "gap",
  step: playback.t,
});

/** The pins to keep when `next` replaces the scenario. A pin takes a copy of a table that goes, unless it is long. */
export function pinsFor(next: ScenarioInput, { scenario, view: { pins } }: Model): Pin[] | undefined {
  const rows = rowsOf(scenario);
  if (!pins || !rows || rows.equals(rowsOf(next))) return pins;
  const lacksRows = ({ objective }: Scenario) => objective.kind === "data" && !objective.features;
  return pins.flatMap((pin) => {
    if (!lacksRows(pin.scenario)) return pin;
    return rows.count > MAX_PINNED_ROWS ? [] : { ...pin, scenario: withRows(pin.scenario, rows) };
  });
}
