// The latest frame from the worker, with what the page works out from it.
import { Heights } from "#bindings";
import type { Frame } from "../engine/messages.ts";
import type { Scenario } from "../engine/types.ts";

export interface Shown extends Frame {
  /** The scenario of this frame. The model's own may be newer. */
  scenario: Scenario;
  /** The same object for as long as the contours stay the same. */
  heights: Heights;
  secondHeights: Heights | undefined;
}

/** It keeps `heights` if they were made from the same sketches, and otherwise frees them. */
function renewed(sketches?: Uint8Array, last?: Uint8Array, heights?: Heights): Heights | undefined {
  if (last?.length === sketches?.length && sketches?.every((byte, at) => byte === last![at])) return heights;
  const next = sketches && (heights?.followedBy(sketches) ?? new Heights(sketches));
  heights?.free();
  return next;
}

export const shownOf = (frame: Frame, scenario: Scenario, last: Shown | undefined): Shown => ({
  ...frame,
  scenario,
  heights: renewed(frame.sketches, last?.sketches, last?.heights)!,
  secondHeights: renewed(frame.secondSketches, last?.secondSketches, last?.secondHeights),
});
