// The stages of one step are the lines of pseudo-code that it passes through. Some draw an arrow on the landscape.
import type { ArrowKind, CodeLine, StepParts } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { text } from "../text/catalogue.ts";
import type { Point } from "../ui/viewport.ts";

export const stagesOf = (step: StepParts | null): CodeLine[] =>
  step?.code.lines.filter(({ runs }) => runs) ?? [];

/** The line that slow motion has reached. At rest it is the last. */
export function litLine({ scene, playback }: Model): CodeLine | undefined {
  const stages = stagesOf(scene.step);
  return stages[Math.max(1, Math.min(stages.length, Math.ceil(playback.stage))) - 1];
}

export interface Arrow {
  kind: ArrowKind;
  /** The name of its line. */
  title: string;
  /** The short name on the landscape. */
  label: string;
  ends: [Point, Point];
  /** How many stages come before its own. */
  stage: number;
}

export const arrowsOf = (step: StepParts | null): Arrow[] =>
  stagesOf(step).flatMap(({ title, arrow }, stage) =>
    arrow ? [{ kind: arrow[0], title, label: text(`arrow-${arrow[0]}`), ends: arrow[1], stage }] : [],
  );

export const circlesOf = (
  step: StepParts | null,
): { label: string; center: Point; radius: number; stage: number }[] =>
  stagesOf(step).flatMap(({ id, circle }, stage) =>
    circle ? [{ label: text(`code-${id}.circle`), center: circle[0], radius: circle[1], stage }] : [],
  );

/** These read on either theme. A step along the gradient takes the method's colour. */
const COLORS: Partial<Record<ArrowKind, string>> = {
  probe: "#0f8f82",
  slope: "#6b7787",
  noise: "#d6404e",
  prox: "#9061c9",
  projection: "#9061c9",
  relaxation: "#0f8f82",
  clip: "#9061c9",
  correction: "#9061c9",
  steering: "#0f8f82",
  restart: "#a86b14",
  average: "#a86b14",
};

export const arrowColor = (kind: ArrowKind, methodColor: string): string => COLORS[kind] ?? methodColor;
