// What the page and the worker say to each other. All of it is plain data.
import type { Fault, Needs, Scene, SecondLandscape, Status } from "./types.ts";

/** A scenario and a view, as the engine reads them. */
export interface Load {
  /** JSON. */
  scenario: string;
  /** A table's rows, if the JSON leaves them out: u₁, u₂, z in turn. Empty if they are those of the last load. */
  rows?: Float64Array;
  /** JSON. */
  view: string;
}

/** What the helper with this index has worked out. */
export interface Delivery {
  helper: number;
  bytes: Uint8Array;
}

export interface Help {
  /** How many helpers could begin on tasks now. */
  offered: number;
  /** Undefined if no helpers are at work. */
  deliveries: Delivery[] | undefined;
}

export interface Request {
  /** Left out while the scenario and the view stay the same. */
  load?: Load;
  playhead: number;
  dark: boolean;
  /** Whether anything has changed since the last request. */
  isNew: boolean;
  help: Help;
}

/** All that the page draws. Lists of points are x0, y0, x1, y1, … */
export interface Frame {
  /** The theme of its colours. */
  dark: boolean;
  status: Status;
  scene: Scene;
  cloud: Float64Array;
  /** The followed seed's outputs under each method. */
  trails: Float64Array[];
  /** Its iterates under the method in focus, if that one averages them. */
  iterates: Float64Array;
  /** For `Chart`. */
  figures: Uint8Array;
  /** The Data panel's, where the view has `withData` on the Risk panel. */
  dataFigures: Uint8Array | null;
  /** For `Heights`. */
  sketches: Uint8Array;
  /** The second landscape of the Side by side panel, and its sketches. */
  second: SecondLandscape | null;
  secondSketches: Uint8Array | undefined;
}

export interface Progress {
  /** From 0 to 1. */
  progress: number;
  /** Left out while the last one is recent enough. */
  frame?: Frame;
  /** There once all is computed: a `Report` in MessagePack. */
  report?: Uint8Array;
  /** One for each helper that is to begin, in place of any earlier ones. */
  tasks: Uint8Array[];
  /** Null if no helpers are needed. */
  needs: Needs | null;
}

/** A refusal is an answer. Whatever the worker throws is a crash. */
export type Answer<Value> = Value | { fault: Fault };
