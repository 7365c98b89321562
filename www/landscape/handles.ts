// Points on the landscape that can be dragged, or moved with the arrow keys.
import { formatNumber } from "#bindings";
import { html, type TemplateResult } from "lit";
import { follow } from "../lab/drag.ts";
import type { Model } from "../lab/model.ts";
import type { Surface } from "../lab/surface.ts";
import type { Point, Viewport } from "./viewport.ts";

export interface Handle {
  name: string;
  /** Written on it. */
  letter: string;
  at: Point;
  move: (to: Point) => void;
}

const KEYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_PIXELS = 8;

export function handlesOf(model: Model, startMoves: boolean): Handle[] {
  const { start, slice, step } = model.scene;
  if (slice) {
    return [
      {
        name: "End A of the slice",
        letter: "A",
        at: slice.from,
        move: (from) => model.look({ slice: { ...slice, from } }),
      },
      {
        name: "End B of the slice",
        letter: "B",
        at: slice.to,
        move: (to) => model.look({ slice: { ...slice, to } }),
      },
    ];
  }
  if (!startMoves || step) return [];
  return [
    {
      name: "Start point",
      letter: "",
      at: start,
      move: (to) => model.edit((scenario) => (scenario.start = to)),
    },
  ];
}

export function handleButton(
  model: Model,
  surface: Surface,
  viewport: Viewport,
  { name, letter, at, move }: Handle,
): TemplateResult {
  const [x, y] = viewport.toPixel(at);
  const onDown = (down: PointerEvent) => {
    down.stopPropagation();
    model.holding = true;
    const inSight = ([px, py]: Point): Point => [
      Math.max(0, Math.min(viewport.width, px)),
      Math.max(0, Math.min(viewport.height, py)),
    ];
    follow(down, {
      move: (event) => move(viewport.toRoundPlane(inSight(surface.pointer(event)))),
      end: () => model.hold(false),
    });
  };
  const onKey = (event: KeyboardEvent) => {
    const direction = KEYS[event.key];
    if (!direction) return;
    event.preventDefault();
    move(viewport.toRoundPlane([x + KEY_PIXELS * direction[0], y + KEY_PIXELS * direction[1]]));
  };
  return html`<button
    class="handle ${letter && "lettered"}"
    aria-label="${name}, at ${at.map(formatNumber).join(", ")}. Arrow keys move it."
    ?hidden=${!viewport.contains([x, y])}
    .style="left: ${x}px; top: ${y}px"
    @pointerdown=${onDown}
    @keydown=${onKey}
  >
    ${letter}
  </button>`;
}
