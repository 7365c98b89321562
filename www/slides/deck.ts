// A lesson as the editor holds it. Each slide has its whole scenario, so slides can change places.
import type { ScenarioInput } from "../engine/input.ts";
import type { Fields } from "../model/fields.ts";
import type { ToolName } from "../model/tool-names.ts";

/** A heading, and the Markdown under it. */
export interface Section {
  title: string;
  text: string;
}

export interface Explanation extends Section {
  /** Its JSON block, which changes the picture of its slide. */
  fields: Fields;
}

/** The fields of a JSON block that carry over to the next slide. */
export interface Carried {
  scenario: ScenarioInput;
  tools?: ToolName[];
}

export interface Slide extends Section, Carried {
  /** It stays the same when the slide moves. */
  id: string;
  /** The rest of its JSON block, such as `view` and `goal`. */
  fields: Fields;
  choices: { text: string; isRight: boolean }[];
  hints: Section[];
  explanation?: Explanation;
  /** The slide as its author wrote it, and how that changes what is carried over. It goes when the slide is edited. */
  written?: { markdown: string; change: Fields };
}

/** Its `text` is the introduction. */
export interface Deck extends Section {
  id: string;
  /** Front matter and whatever else stands before the title. */
  preamble: string;
  slides: Slide[];
  /** The list under "What you learned". */
  summary: string;
  /** The parts before and after the slides as their author wrote them, until they are edited. */
  writtenHead?: string;
  writtenSummary?: string;
}

/** `crypto.randomUUID` needs HTTPS. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const emptyDeck = (): Deck => ({
  id: newId(),
  preamble: "",
  title: "",
  text: "",
  slides: [],
  summary: "",
});

export const newSlide = (scenario: ScenarioInput, fields: Fields): Slide => ({
  id: newId(),
  title: "",
  text: "",
  scenario,
  fields,
  choices: [],
  hints: [],
});

/** Changes a slide, unless it has gone meanwhile. */
export function editSlide(deck: Deck, id: string, change: (slide: Slide) => void): void {
  const slide = deck.slides.find((slide) => slide.id === id);
  if (!slide) return;
  change(slide);
  delete slide.written;
}

export function moveSlide({ slides }: Deck, id: string, to: number): void {
  const from = slides.findIndex((slide) => slide.id === id);
  if (from >= 0) slides.splice(Math.max(0, to), 0, ...slides.splice(from, 1));
}
