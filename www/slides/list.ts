// The list of slides, which are picked by a click and reordered by dragging.
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { spoken } from "../lessons/prose.ts";
import { panelName } from "../model/parts.ts";
import { findPreset } from "../presets/all.ts";
import { text } from "../text/catalogue.ts";
import type { Slide } from "./deck.ts";
import { ownView } from "./pictures.ts";
import { blocksIn } from "./prose.ts";

const DRAGGED = "application/x-sgd-lab-slide";

/** The start of the text, without Markdown's signs if it begins with a paragraph. */
function firstWords(markdown: string): string {
  const start = markdown.trim().slice(0, 80);
  const [first] = blocksIn(start);
  return first?.type === "paragraph" ? spoken(first.spans) : start;
}

/** Its title, or else its first words, or else the name of its preset or its panel. */
function nameOf(slide: Slide): string {
  const { panel = "convergence", preset = "" } = ownView(slide);
  return (
    slide.title.trim() ||
    firstWords(slide.text) ||
    (findPreset(preset) ? text(`preset-${preset}`) : panelName(panel))
  );
}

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
