// The list of slides, which are picked by a click and reordered by dragging.
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { panelName } from "../model/parts.ts";
import { text } from "../text/catalogue.ts";
import type { Slide } from "./deck.ts";
import { ownView } from "./pictures.ts";

const DRAGGED = "application/x-sgd-lab-slide";

/** Its title, or else its first words, or else the name of its panel. */
const nameOf = (slide: Slide): string =>
  slide.title.trim() || slide.text.trim().slice(0, 80) || panelName(ownView(slide).panel ?? "convergence");

const kindOf = ({ fields, choices, text: words }: Slide): string =>
  text(
    `slides-kind.${fields.goal ? "goal" : choices.length > 0 ? "question" : words.trim() ? "text" : "picture"}`,
  );

export function slideList(
  slides: Slide[],
  selected: Slide | undefined,
  select: (id: string) => void,
  move: (id: string, to: number) => void,
): TemplateResult {
  const item = (slide: Slide, index: number) => {
    const over = (event: DragEvent) => {
      if (event.dataTransfer!.types.includes(DRAGGED)) event.preventDefault();
    };
    const drop = (event: DragEvent) => {
      const id = event.dataTransfer!.getData(DRAGGED);
      if (id) move(id, index);
    };
    return html`<li
      draggable="true"
      @dragstart=${(event: DragEvent) => event.dataTransfer!.setData(DRAGGED, slide.id)}
      @dragover=${over}
      @drop=${drop}
    >
      <button aria-current=${slide === selected} @click=${() => select(slide.id)}>
        <b>${index + 1}</b><span dir="auto">${nameOf(slide)}</span><small>${kindOf(slide)}</small>
      </button>
    </li>`;
  };
  return html`<ol aria-label=${text("slides-title")}>
    ${repeat(slides, ({ id }) => id, item)}
  </ol>`;
}
