// Everything that a link or a file holds.
import type { ScenarioInput } from "../engine/input.ts";
import type { Scenario, View } from "../engine/types.ts";
import { OPENING } from "../presets/problems.ts";
import { text } from "../text/catalogue.ts";
import { isObject } from "./fields.ts";
import { attributeOf, type ControlName, type PanelName, Parts } from "./parts.ts";

export const STATE_VERSION = 1;

/** What the engine looks at, and what the element adds to that. */
export type LabView = View & {
  /** The step on show. */
  playhead: number;
  playing: boolean;
  /** The panels on offer. */
  panels: "all" | PanelName[];
  /** The controls on offer. */
  controls: "all" | ControlName[];
};

/** A place in a lesson. */
export type Bookmark = {
  id: string;
  /** The Markdown of a lesson that is not built in. */
  text?: string;
  /** Counted from 1. */
  step: number;
  /** Whether the step's explanation is on show. */
  explained: boolean;
};

/** A scenario, how it is looked at, and the lesson beside it. */
export type State = { version: number; scenario: Scenario; view: LabView; lesson?: Bookmark };

/** A state as users write it. */
export type StateInput = {
  version?: number;
  scenario?: ScenarioInput;
  view?: Partial<LabView>;
  lesson?: Partial<Bookmark>;
};

/** A state, sorted into what the engine takes and what the element does. */
export interface Restored {
  scenario: ScenarioInput | undefined;
  view: Partial<View>;
  playhead: number;
  playing: boolean | undefined;
  lesson: Partial<Bookmark> | undefined;
  /** The attributes to change. A list that the state leaves out stays as it is. */
  offered: { panels?: string | null; controls?: string | null };
}

function demand(holds: boolean, message: string): void {
  if (!holds) throw new Error(message);
}

export function checkBookmark(bookmark: Partial<Bookmark> | undefined): void {
  if (bookmark === undefined) return;
  demand(isObject(bookmark), text("state-not-object", { field: "lesson" }));
  const { id = "", text: markdown = "", step = 1, explained = false, ...rest } = bookmark;
  const [stray] = Object.keys(rest);
  demand(
    !stray,
    text("state-unknown-field", { field: `lesson.${stray}`, fields: "id, text, step, explained" }),
  );
  demand(typeof id === "string" && typeof markdown === "string", text("state-lesson-not-text"));
  demand(Number.isInteger(step) && step >= 1, text("state-not-whole", { field: "lesson.step", min: 1 }));
  demand(typeof explained === "boolean", text("state-not-flag", { field: "lesson.explained" }));
}

/** Checks the fields that the engine never sees. */
export function checkState(state: StateInput): void {
  demand(isObject(state), text("state-not-object", { field: "state" }));
  const { version = STATE_VERSION, view = {} } = state;
  demand(
    version === STATE_VERSION,
    text("state-version", { supported: STATE_VERSION, version: `${JSON.stringify(version)}` }),
  );
  const stray = Object.keys(state).find((key) => !["version", "scenario", "view", "lesson"].includes(key));
  demand(
    stray === undefined,
    text("state-unknown-field", { field: `${stray}`, fields: "version, scenario, view, lesson" }),
  );
  checkBookmark(state.lesson);
  demand(isObject(view), text("state-not-object", { field: "view" }));
  const { playhead = 0, playing = false } = view;
  demand(
    Number.isInteger(playhead) && playhead >= 0,
    text("state-not-whole", { field: "view.playhead", min: 0 }),
  );
  demand(typeof playing === "boolean", text("state-not-flag", { field: "view.playing" }));
  for (const list of ["panels", "controls"] as const) {
    const { [list]: names = "all" } = view;
    const areNames = Array.isArray(names) && names.every((name) => typeof name === "string");
    demand(names === "all" || areNames, text("state-not-names", { field: `view.${list}` }));
  }
}

/** Throws an error that names the first bad field. With no scenario, it is the opening picture. */
export function readState(state: StateInput = {}): Restored {
  checkState(state);
  const { scenario, view: given = scenario === undefined ? OPENING.view : {} } = state;
  const { playhead = Infinity, playing, panels, controls, ...view }: Partial<LabView> = given;
  const offered = {
    ...(panels && { panels: attributeOf(panels) }),
    ...(controls && { controls: attributeOf(controls) }),
  };
  const { error } = new Parts(offered.panels ?? null, offered.controls ?? null);
  demand(!error, `view.${error}`);
  // A state is whole, so the pins and the camera that it leaves out do not stay.
  const whole = { pins: undefined, camera: undefined, ...view };
  return { scenario, view: whole, playhead, playing, offered, lesson: state.lesson };
}
