// A table may have 200,000 rows, so edits pass them along by reference, and they reach the engine as numbers.
import { MAX_ROWS } from "../engine/constants.ts";
import type { ScenarioInput } from "../engine/input.ts";
import type { Scenario } from "../engine/types.ts";

interface Lists {
  features: [number, number][];
  targets: number[];
}

/** The rows behind each objective that `withRows` made, and behind each list of features that was read from one. */
const known = new WeakMap<object, Rows>();

/** The model's own rows, which never change. */
export class Rows {
  private made: Lists | undefined;

  /** `numbers` are u₁, u₂, z in turn. */
  constructor(readonly numbers: Float64Array) {}

  get count(): number {
    return this.numbers.length / 3;
  }

  /** Made when first read: an array for each row of a long table would hold up the page. */
  get lists(): Lists {
    this.made ??= listsOf(this.numbers);
    known.set(this.made.features, this);
    return this.made;
  }

  equals(other: Rows | undefined): boolean {
    const { numbers } = this;
    return (
      other === this ||
      (other?.count === this.count && other.numbers.every((number, at) => number === numbers[at]))
    );
  }
}

function listsOf(numbers: Float64Array): Lists {
  const lists: Lists = { features: [], targets: [] };
  for (let at = 0; at < numbers.length; at += 3) {
    lists.features.push([numbers[at]!, numbers[at + 1]!]);
    lists.targets.push(numbers[at + 2]!);
  }
  return lists;
}

/** u₁, u₂, z in turn. Undefined unless these are rows of finite numbers, as many of one as of the other. */
function flatten({ features, targets }: Partial<Lists>): Float64Array | undefined {
  if (!features?.length || features.length > MAX_ROWS || features.length !== targets?.length)
    return undefined;
  const numbers = new Float64Array(3 * targets.length);
  for (let row = 0; row < targets.length; row++) {
    const [pair, target] = [features[row], targets[row]!];
    if (
      pair?.length !== 2 ||
      !Number.isFinite(pair[0]) ||
      !Number.isFinite(pair[1]) ||
      !Number.isFinite(target)
    )
      return undefined;
    numbers[3 * row] = pair[0];
    numbers[3 * row + 1] = pair[1];
    numbers[3 * row + 2] = target;
  }
  return numbers;
}

/** The rows of a scenario from anywhere. Undefined if it has none, or bad ones, which the engine then names. */
export function rowsOf(scenario: ScenarioInput): Rows | undefined {
  const objective = scenario?.objective;
  if (objective?.kind !== "data") return undefined;
  const rows = known.get(objective) ?? known.get(objective.features!);
  if (rows) return rows;
  const numbers = flatten(objective);
  return numbers && new Rows(numbers);
}

export function withoutRows<Kind extends ScenarioInput>(scenario: Kind): Kind {
  const { objective } = scenario;
  if (objective?.kind !== "data") return scenario;
  // Copying the fields themselves would read the lists.
  const fields = Object.getOwnPropertyDescriptors(objective);
  const none = { value: undefined, enumerable: true, writable: true, configurable: true };
  return {
    ...scenario,
    objective: Object.defineProperties({}, { ...fields, features: none, targets: none }),
  };
}

export function withRows<Kind extends ScenarioInput>(scenario: Kind, rows: Rows | undefined): Kind {
  if (!rows || scenario.objective?.kind !== "data") return scenario;
  const objective = {
    ...withoutRows(scenario).objective,
    get features() {
      return rows.lists.features;
    },
    get targets() {
      return rows.lists.targets;
    },
  };
  known.set(objective, rows);
  return { ...scenario, objective };
}

/** What to hand to a reader that was last handed `last`. */
export const numbersOf = (rows: Rows | undefined, last?: Rows): Float64Array | undefined =>
  rows && (rows === last ? new Float64Array() : rows.numbers);

/** A copy that a script may change. */
export function copyOf(scenario: Scenario): Scenario {
  const [copy, rows] = [structuredClone(withoutRows(scenario)), rowsOf(scenario)];
  if (rows) Object.assign(copy.objective, listsOf(rows.numbers));
  return copy;
}
