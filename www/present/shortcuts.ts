// What each single key does on the full page.
import { presentStep, setStep } from "../controls/method.ts";
import { rounded } from "../ui/slider.ts";
import { newSeed, stepBy, togglePlay } from "../controls/transport.ts";
import type { LabHost } from "../ui/host.ts";
import type { Exhibit } from "../ui/actions.ts";
import type { ControlName } from "../model/parts.ts";
import { openablePanels } from "../panels/tabs.ts";
import { stepBounds } from "./bounds.ts";
import { isPresenting, present, stopPresenting, toggleControls } from "./mode.ts";

interface Shortcut {
  /** One key, or the keys for less and for more. */
  keys: [string] | [string, string];
  /** An id in the catalogue. */
  description: string;
  /** The control that it stands for. A link that leaves that out leaves the key out too. */
  needs?: ControlName;
  run: (exhibit: Exhibit, direction: number, lab: LabHost) => void;
}

/** Five presses make a factor of ten. */
const STEP_FACTOR = 10 ** 0.2;

function scaleStepSize({ model }: Exhibit, direction: number): void {
  if (!("step" in model.focus)) return;
  const step = presentStep(model);
  model.edit((scenario) =>
    setStep(model, scenario, { ...step, c: rounded(step.c * STEP_FACTOR ** direction) }),
  );
}

function switchPanel({ model, parts }: Exhibit, direction: number): void {
  const panels = openablePanels(model, parts.tabs);
  const panel = panels.at((panels.indexOf(model.view.panel) + direction) % panels.length);
  if (panel) model.look({ panel, proof: undefined });
}

export const SHORTCUTS: Shortcut[] = [
  {
    keys: ["p"],
    description: "key-present",
    run: (_, __, lab) => (isPresenting() ? stopPresenting() : present(lab)),
  },
  { keys: ["b"], description: "key-bounds", run: ({ model }) => stepBounds(model) },
  { keys: ["k"], description: "key-play", needs: "transport", run: ({ model }) => togglePlay(model) },
  {
    keys: ["j", "l"],
    description: "key-step",
    needs: "transport",
    run: ({ model }, direction) => stepBy(model, direction),
  },
  {
    keys: ["r"],
    description: "key-rewind",
    needs: "transport",
    run: ({ model }) => stepBy(model, -model.playback.t),
  },
  { keys: ["n"], description: "key-new-seed", needs: "transport", run: ({ model }) => newSeed(model) },
  { keys: ["s", "d"], description: "key-step-size", needs: "step", run: scaleStepSize },
  {
    keys: ["m"],
    description: "key-focus",
    needs: "focus",
    run: ({ model }) => model.look({ focus: (model.view.focus + 1) % model.scenario.methods.length }),
  },
  { keys: [",", "."], description: "key-proof", run: ({ moveProof }, direction) => moveProof?.(direction) },
  { keys: ["[", "]"], description: "key-panel", run: switchPanel },
  {
    keys: ["c"],
    description: "key-all-controls",
    run: (_, __, lab) => isPresenting() && toggleControls(lab),
  },
];
