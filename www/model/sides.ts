// Each landscape of the Side by side panel, as a model whose frame has one method. So all that draws or describes a
// landscape can draw or describe either side.
import { text } from "../text/catalogue.ts";
import type { Model } from "./model.ts";
import { showsSideBySide } from "./parts.ts";
import type { Shown } from "./shown.ts";

export type Side = "first" | "second";

/** The place in the scenario of the method that a side shows. */
export const methodOn = ({ frame: { second, status } }: Model, side: Side): number =>
  (side === "second" ? second?.method : undefined) ?? status.view.focus;

function frameOn(model: Model, side: Side): Shown {
  const { frame } = model;
  const { status, scene, second, secondHeights } = frame;
  const method = methodOn(model, side);
  const view = { ...status.view, focus: 0 };
  if (side === "first" || !second)
    return {
      ...frame,
      status: { ...status, view, methods: [status.methods[method]!] },
      scene: { ...scene, home: second?.scene.home ?? scene.home, restarts: [scene.restarts[method]!] },
      trails: [frame.trails[method]!],
    };
  const { objective = frame.scenario.objective, domain = frame.scenario.domain } = view.beside ?? {};
  return {
    ...frame,
    scenario: { ...frame.scenario, objective, domain },
    heights: secondHeights!,
    status: { ...status, view, t: second.t, methods: [{ ...status.methods[method]!, gap: second.gap }] },
    scene: second.scene,
    cloud: Float64Array.from(second.cloud),
    trails: [Float64Array.from(second.trail)],
    iterates: Float64Array.from(second.iterates),
  };
}

/** Changes that are made through it go to `model`. */
export function sideOf(model: Model, side: Side): Model {
  const frames = new WeakMap<Shown, Shown>();
  return new Proxy(model, {
    get(_, key, receiver): unknown {
      const { frame, pointed } = model;
      if (key === "frame") return frames.get(frame) ?? frames.set(frame, frameOn(model, side)).get(frame);
      if (key === "pointed" && pointed?.kind === "method")
        return Number(pointed.name) === methodOn(model, side) ? { ...pointed, name: "0" } : undefined;
      return Reflect.get(model, key, receiver);
    },
  });
}

/** What tells a side from the other: its method, and its problem if there are two. */
export function titleOn(model: Model, side: Side): string {
  const method = model.status.methods[methodOn(model, side)]!.name;
  return model.frame.second?.hasOwnProblem ? text(`side-${side}.with-method`, { method }) : method;
}

/** The landscapes on show. One that stands alone has no title. */
export function landscapesOf(model: Model): { model: Model; title?: string }[] {
  if (!showsSideBySide(model.status.view) || !model.frame.second) return [{ model }];
  return (["first", "second"] as const).map((side) => ({
    model: sideOf(model, side),
    title: titleOn(model, side),
  }));
}
