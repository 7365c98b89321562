// Generated from Rust by src/typescript.rs. Do not edit.

import type { TrackSpec } from "./methods.ts";

export const SLIDERS: Record<string, Record<string, TrackSpec>> = {
  "huber": {"knee":{"max":10.0,"min":0.001,"scale":"logarithmic"}},
  "ripples": {"amplitude":{"max":1.0,"min":0.0,"scale":"linear","spacing":0.005},"frequency":{"max":30.0,"min":1.0,"scale":"logarithmic"},"lambda":{"max":2.0,"min":0.0,"scale":"linear","spacing":0.01}},
};
