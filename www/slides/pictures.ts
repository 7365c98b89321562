// Takes the lab's picture into a slide or its explanation, and gives it back.
import type { ScenarioInput } from "../engine/input.ts";
import type { View } from "../engine/types.ts";
import type { Fields } from "../model/fields.ts";
import { type Picture, readLesson, type Step } from "../lessons/read.ts";
import type { PanelName } from "../model/parts.ts";
import type { LabView } from "../model/state.ts";
import { emptyDeck, newSlide, type Slide } from "./deck.ts";
import { difference, isSame } from "./difference.ts";
import { markdownOf } from "./write.ts";

/** What the lab shows, and the view that its scenario has by default. */
export interface Snapshot {
  scenario: ScenarioInput;
  view: LabView;
  defaults: View;
}

/** The slide as a lesson reads it, with no text. Throws if its goal is bad. */
export function stepOf({ scenario, tools, fields, explanation }: Slide): Step {
  const bare = explanation && { title: "", text: "", fields: explanation.fields };
  const slide = { ...newSlide(scenario, fields), tools, explanation: bare };
  return readLesson(markdownOf({ ...emptyDeck(), slides: [slide] })).steps[0]!;
}

export const ownView = ({ fields }: Slide): Partial<LabView> => fields.view ?? {};

/** With the panel that is open, in place of the slide's earlier one. */
function panelsWith(
  panel: PanelName,
  { panels = ["landscape", "convergence"], panel: old }: Partial<LabView>,
) {
  if (panels === "all" || panels.includes(panel)) return panels;
  return [...panels.filter((other) => other !== (old ?? "convergence")), panel];
}

/** The full lab offers everything, which would crowd a slide. So a slide keeps the parts that it `offered` before. */
function pictureOf({ scenario, view, defaults }: Snapshot, offered: Partial<LabView>): Picture {
  const { panel, playhead, playing, panels, controls, ...rest } = view;
  const changed = Object.entries(rest).filter(([key, value]) => !isSame(value, defaults[key as keyof View]));
  return {
    scenario,
    view: {
      panel,
      ...Object.fromEntries(changed),
      // A run that is playing is at an arbitrary step, so the slide plays it from the start.
      playhead: playhead === scenario.steps || (playing && panel !== "one-step") ? undefined : playhead,
      playing: playing || undefined,
      panels: panels === "all" ? panelsWith(panel, offered) : panels,
      controls: controls === "all" ? offered.controls : controls,
    },
  };
}

export function slideOf(snapshot: Snapshot): Slide {
  const { scenario, view } = pictureOf(snapshot, {
    panels: ["landscape", "convergence", "theorems"],
    controls: ["transport"],
  });
  return newSlide(scenario, { view });
}

function explainWith(slide: Slide, { scenario, view }: Picture): void {
  const { question } = stepOf(slide);
  const base = { ...question.view, playhead: undefined, playing: undefined };
  const change = { scenario: difference(question.scenario, scenario), view: difference(base, view) };
  Object.assign(slide.explanation!.fields, change satisfies Fields);
}

/** An explanation that has a scenario of its own keeps its picture. Any other follows the slide. */
export function setPicture(slide: Slide, snapshot: Snapshot): void {
  const kept = slide.explanation?.fields.scenario ? stepOf(slide).explanation : undefined;
  const { scenario, view } = pictureOf(snapshot, ownView(slide));
  [slide.scenario, slide.fields.view] = [scenario, view];
  if (kept) explainWith(slide, kept);
}

export function setExplanationPicture(slide: Slide, snapshot: Snapshot): void {
  const { explanation } = stepOf(slide);
  if (explanation) explainWith(slide, pictureOf(snapshot, explanation.view));
}
