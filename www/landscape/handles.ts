// Points on the landscape that can be dragged, moved with the arrow keys, or lifted and put down by two clicks.
import { formatNumber } from "#bindings";
import { html, type TemplateResult } from "lit";
import { takeArrow } from "../ui/arrows.ts";
import { follow } from "../ui/drag.ts";
import type { Model } from "../model/model.ts";
import type { Surface } from "../ui/surface.ts";
import type { Point, Viewport } from "../ui/viewport.ts";
import { proofDrawing } from "./proof.ts";
import { text } from "../text/catalogue.ts";
import { listed } from "../text/numbers.ts";

export interface Handle {
  name: string;
  /** Written on it. */
  letter: string;
  at: Point;
  move: (to: Point) => void;
}

const KEY_PIXELS = 8;

export function handlesOf(model: Model, startMoves: boolean, onNewStart: () => void): Handle[] {
  const { start, slice, step } = model.scene;
  if (slice) {
    return [
      {
        name: text("landscape-slice-start"),
        letter: "A",
        at: slice.from,
        move: (from) => model.look({ slice: { ...slice, from } }),
      },
      {
        name: text("landscape-slice-end"),
        letter: "B",
        at: slice.to,
        move: (to) => model.look({ slice: { ...slice, to } }),
      },
    ];
  }
  if (!startMoves || step || proofDrawing(model)) return [];
  return [
    {
      name: text("landscape-start-point"),
      letter: "",
      at: start,
      move: (to) => {
        model.edit((scenario) => (scenario.start = to));
        onNewStart();
      },
    },
  ];
}

export function handleButton(
  model: Model,
  surface: Surface,
  viewport: Viewport,
  { name, letter, at, move }: Handle,
  lifted: boolean,
  toggleLifted: () => void,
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
      end: (_, moved) => {
        model.hold(false);
        if (!moved) toggleLifted();
      },
    });
  };
  const onKey = (event: KeyboardEvent) => {
    const by = takeArrow(event, KEY_PIXELS);
    if (by) move(viewport.toRoundPlane([x + by[0], y + by[1]]));
  };
  return html`<button
    class="handle ${letter && "lettered"}"
    aria-label=${text("landscape-handle", { name, place: listed(at.map(formatNumber)) })}
    aria-pressed=${lifted}
    ?hidden=${!viewport.contains([x, y])}
    .style="left: ${x}px; top: ${y}px"
    @pointerdown=${onDown}
    @keydown=${onKey}
  >
    ${letter}
  </button>`;
}
