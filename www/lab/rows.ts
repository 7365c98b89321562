// A table may have 200,000 rows, so edits pass them along by reference and never copy or resend them.
import type { ScenarioInput } from "../engine/input.ts";
import type { Scenario } from "../engine/types.ts";

export function withoutRows<Kind extends ScenarioInput>(scenario: Kind): Kind {
  if (scenario.objective?.kind !== "data") return scenario;
  return { ...scenario, objective: { ...scenario.objective, features: undefined, targets: undefined } };
}

/** Gives `scenario` the very rows of `source`, if both are tables. */
export function withRowsOf({ objective }: Scenario, scenario: Scenario): Scenario {
  if (objective.kind !== "data" || scenario.objective.kind !== "data") return scenario;
  return {
    ...scenario,
    objective: { ...scenario.objective, features: objective.features, targets: objective.targets },
  };
}

export function sharesRows(scenario: ScenarioInput, { objective }: Scenario): boolean {
  const other = scenario?.objective;
  return (
    objective.kind === "data" &&
    other?.kind === "data" &&
    other.features === objective.features &&
    other.targets === objective.targets
  );
}
