// The element, as the features inside it and around it know it.
import type { LitElement } from "lit";
import type { Scenario } from "../engine/types.ts";
import type { Bookmark, LabView, State, StateInput } from "../model/state.ts";
import type { Action, Exhibit } from "./actions.ts";
import type { Language } from "../text/language.ts";

export interface LabHost extends LitElement {
  panels: string | null;
  controls: string | null;
  theme: "light" | "dark" | "auto";
  /** The buttons that the full page adds to the row of tabs. */
  actions: Action[];
  get state(): State | undefined;
  set state(state: StateInput | undefined);
  readonly scenario: Scenario | undefined;
  /** The model's own, for a reader that changes nothing and cannot wait for a long table's copy. */
  readonly uncopiedScenario: Scenario | undefined;
  get view(): LabView | undefined;
  set view(view: Partial<LabView> | undefined);
  readonly lesson: Partial<Bookmark> | undefined;
  readonly language: { readonly current: Language; readonly ready: Promise<void> };
  readonly error: string;
  /** Resolves once the lesson and the scenario that were asked for are there, or have been refused. */
  readonly solved: Promise<void>;
  readonly settled: Promise<void>;
  /** What is on show, once there is a picture. */
  readonly exhibit: Exhibit | undefined;
  /** Sets the state, and resolves once it is solved or refused: to false if another change came first. */
  open(state: StateInput | undefined): Promise<boolean>;
  /** Says why something was not done: over the picture, or in its place if there is none yet. */
  refuse(message: string): void;
  play(): void;
  pause(): void;
  seek(t: number): void;
}
