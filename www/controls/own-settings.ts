// Decides which settings follow a typed function, and which the user chose and so keeps.
import { accepted } from "../engine/errors.ts";
import { withoutBatches } from "../model/batches.ts";
import type { Model } from "../model/model.ts";
import { scenarioText } from "../engine/input.ts";
import type { Noise, Scenario } from "../engine/types.ts";

const SETTINGS = {
  domain: (scenario: Scenario) => scenario.domain,
  penalty: (scenario: Scenario) => scenario.penalty,
  start: (scenario: Scenario) => scenario.start,
  noise: (scenario: Scenario) => scenario.noise,
  step: (scenario: Scenario) => scenario.methods,
};

type Setting = keyof typeof SETTINGS;

const NAMES = Object.keys(SETTINGS) as Setting[];

const differs = (name: Setting, a: Scenario, b: Scenario) =>
  JSON.stringify(SETTINGS[name](a)) !== JSON.stringify(SETTINGS[name](b));

/** The settings of one function, from its first keystroke through all its corrections. */
export class OwnSettings {
  private constructor(
    private readonly own: Set<Setting>,
    /** The scenario as the last keystroke left it. Whatever has changed since is the user's choice. */
    public last: Scenario,
    /** The noise before it was turned down to suit a function. */
    private readonly noise: Noise,
  ) {}

  /** For a new function, which inherits nothing but the kind of noise and the list of methods. */
  static none(now: Scenario, earlier?: OwnSettings): OwnSettings {
    const inherits = earlier && !earlier.own.has("noise") && !differs("noise", earlier.last, now);
    return new OwnSettings(new Set(), now, inherits ? earlier.noise : now.noise);
  }

  /** For a function that came with its settings, from a link, a file or a lesson. */
  static all(now: Scenario): OwnSettings {
    return new OwnSettings(new Set(NAMES), now, now.noise);
  }

  /** The scenario for this text. Rejects if the function has no minimum that can be shown. */
  async open(text: string, { scenario: now, computation }: Model): Promise<Scenario> {
    for (const name of NAMES) if (differs(name, this.last, now)) this.own.add(name);
    const noise = this.own.has("noise") ? now.noise : this.noise;
    // A claim about one function says nothing about the next, so declared constants are dropped.
    const scenario: Scenario = {
      ...now,
      objective: { kind: "formula", text },
      noise,
      methods: withoutBatches(now.methods),
    };
    if (this.own.size === NAMES.length) return scenario;
    return accepted(
      await computation.ask((engine) => engine.openFormula(scenarioText(scenario), [...this.own])),
    );
  }
}

/** Whether `after` mends or continues `before`, rather than replacing it: most pairs of characters stay. */
export function isCorrection(before: string, after: string): boolean {
  if (!before.trim() || !after.trim()) return false;
  if (after.includes(before) || before.slice(0, -1) === after) return true;
  const pairs = (text: string) =>
    new Set(Array.from({ length: text.length }, (_, at) => text.slice(at, at + 2)));
  const [old, fresh] = [pairs(before), pairs(after)];
  const shared = [...old].filter((pair) => fresh.has(pair)).length;
  return 2 * shared >= 0.6 * (old.size + fresh.size);
}
