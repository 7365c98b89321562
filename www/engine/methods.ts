// Generated from Rust by src/typescript.rs. Do not edit.

import type { MethodSpec } from "./types.ts";

export type TrackSpec =
  | { scale: "linear"; min: number; max: number; spacing: number }
  | { scale: "logarithmic"; min: number; max: number };

export interface FieldDescriptor {
  slider?: TrackSpec;
  type?: "integer";
  /** The names that it can take. */
  enum?: string[];
  /** A field with no default may be left unset. */
  default?: unknown;
}

export interface MethodDescriptor {
  /** Whether it takes steps at all. */
  moves: boolean;
  /** Whether its gradients come from batches, where there are examples. */
  samples: boolean;
  /** Whether it uses exact gradients. */
  exact: boolean;
  /** Whether it steps along a direction that is made from past gradients. */
  hasMemory: boolean;
  /** The field that the sweep `setting` varies. */
  swept: string | null;
  fields: Record<string, FieldDescriptor>;
}

export const METHODS: Record<MethodSpec["kind"], MethodDescriptor> = {
  "sgd": {"exact":false,"fields":{"step":{}},"hasMemory":false,"moves":true,"samples":true,"swept":null},
  "averaged-sgd": {"exact":false,"fields":{"average":{"default":"uniform","enum":["uniform","step-weighted","t-weighted","suffix"]},"step":{}},"hasMemory":false,"moves":true,"samples":true,"swept":null},
  "epoch-gd": {"exact":false,"fields":{"lambda":{"slider":{"max":100.0,"min":0.01,"scale":"logarithmic"}}},"hasMemory":false,"moves":true,"samples":true,"swept":null},
  "prox-sgd": {"exact":false,"fields":{"average":{"enum":["step-weighted"]},"relaxation":{"default":1.0,"slider":{"max":1.0,"min":0.05,"scale":"linear","spacing":0.01}},"step":{}},"hasMemory":false,"moves":true,"samples":true,"swept":null},
  "clipped-sgd": {"exact":false,"fields":{"average":{"enum":["uniform","step-weighted","t-weighted","suffix"]},"step":{},"threshold":{"default":5.0,"slider":{"max":1000.0,"min":0.01,"scale":"logarithmic"}}},"hasMemory":false,"moves":true,"samples":true,"swept":"threshold"},
  "svrg": {"exact":false,"fields":{"inner":{"default":200.0,"slider":{"max":10000.0,"min":10.0,"scale":"logarithmic"},"type":"integer"},"step":{}},"hasMemory":true,"moves":true,"samples":true,"swept":null},
  "gd": {"exact":true,"fields":{"step":{}},"hasMemory":false,"moves":true,"samples":false,"swept":null},
  "forward-backward": {"exact":true,"fields":{"step":{}},"hasMemory":false,"moves":true,"samples":false,"swept":null},
  "gambler": {"exact":false,"fields":{"stops":{"default":false}},"hasMemory":false,"moves":false,"samples":true,"swept":null},
  "heavy-ball": {"exact":false,"fields":{"momentum":{"default":0.9,"slider":{"max":0.99,"min":0.0,"scale":"linear","spacing":0.01}},"step":{}},"hasMemory":true,"moves":true,"samples":true,"swept":null},
  "nesterov": {"exact":false,"fields":{"momentum":{"default":0.9,"slider":{"max":0.99,"min":0.0,"scale":"linear","spacing":0.01}},"step":{}},"hasMemory":true,"moves":true,"samples":true,"swept":null},
  "adagrad": {"exact":false,"fields":{"epsilon":{"default":1e-8},"step":{}},"hasMemory":true,"moves":true,"samples":true,"swept":null},
  "rmsprop": {"exact":false,"fields":{"decay":{"default":0.99,"slider":{"max":0.999,"min":0.5,"scale":"linear","spacing":0.001}},"epsilon":{"default":1e-8},"step":{}},"hasMemory":true,"moves":true,"samples":true,"swept":null},
  "adam": {"exact":false,"fields":{"beta1":{"default":0.9,"slider":{"max":0.99,"min":0.0,"scale":"linear","spacing":0.01}},"beta2":{"default":0.999,"slider":{"max":0.999,"min":0.5,"scale":"linear","spacing":0.001}},"epsilon":{"default":1e-8},"step":{}},"hasMemory":true,"moves":true,"samples":true,"swept":null},
  "dropout-sgd": {"exact":false,"fields":{"average":{"enum":["uniform","step-weighted","t-weighted","suffix"]},"keep":{"default":0.5,"slider":{"max":1.0,"min":0.05,"scale":"linear","spacing":0.01}},"mask":{"default":"gradient","enum":["gradient","parameters"]},"step":{}},"hasMemory":false,"moves":true,"samples":true,"swept":null},
  "zero-order": {"exact":false,"fields":{"average":{"default":"step-weighted","enum":["uniform","step-weighted","t-weighted","suffix"]},"smoothing":{"default":0.01,"slider":{"max":1.0,"min":0.0001,"scale":"logarithmic"}},"step":{}},"hasMemory":false,"moves":true,"samples":false,"swept":null},
  "custom": {"exact":false,"fields":{"average":{"enum":["uniform","step-weighted","t-weighted","suffix"]},"step":{},"update":{"default":"w = w - eta g"}},"hasMemory":false,"moves":true,"samples":true,"swept":null},
};

export const SGD_STEP = {"alpha":{"default":0.5,"slider":{"max":1.2,"min":0.0,"scale":"linear","spacing":0.01}},"c":{"default":0.2,"slider":{"max":100.0,"min":0.0001,"scale":"logarithmic"}},"shift":{"default":0.0}} as const;
