// A second lab that shows the draft as students will see it, a moment after each change.
import { find, readOwnLesson } from "../lessons/library.ts";
import { messageOf } from "../text/words.ts";
import type { LabHost } from "../ui/host.ts";
import type { Deck } from "./deck.ts";
import { linesOf } from "./prose.ts";
import { sectionsOf } from "./write.ts";

/** Milliseconds without typing before the lesson is read again. */
const PAUSE = 250;
/** The width in pixels at which the lab is laid out, before it is shrunk to fit. */
const WIDTH = 1100;

export class Preview {
  readonly lab = document.createElement("sgd-lab") as HTMLElement as LabHost;
  /** Why the lesson cannot be opened. */
  error = "";
  /** What is wrong with the text of the slide on show. */
  warnings: string[] = [];
  private wanted: unknown[] = [];
  private timer: number | undefined;
  private readonly sizes = new ResizeObserver(([box]) => {
    Object.assign(this.lab.style, { width: `${WIDTH}px`, scale: String(box!.contentRect.width / WIDTH) });
  });

  constructor(
    dark: boolean,
    private readonly onChange: () => void,
  ) {
    // Its controls are too small to hit, and Tab would have to pass them all.
    Object.assign(this.lab, { inert: true, theme: dark ? "dark" : "light" });
  }

  /** `step` counts from 1. */
  show(deck: Deck, step: number, explained: boolean): void {
    const wanted = [deck, step, explained];
    if (wanted.every((part, at) => part === this.wanted[at])) return;
    const isTyping = this.wanted[1] === step && this.wanted[0] !== deck;
    this.wanted = wanted;
    clearTimeout(this.timer);
    if (this.lab.parentElement) this.sizes.observe(this.lab.parentElement);
    if (step > 0)
      this.timer = window.setTimeout(() => void this.open(deck, step, explained), isTyping ? PAUSE : 0);
    else [this.error, this.warnings] = ["", []];
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.sizes.disconnect();
    this.wanted = [];
  }

  private async open(deck: Deck, step: number, explained: boolean): Promise<void> {
    const [{ wanted }, sections] = [this, sectionsOf(deck)];
    const text = sections.join("\n");
    const error = await readOwnLesson({ text }).then(() => "", messageOf);
    if (wanted !== this.wanted) return;
    const linesBefore = (section: number) => linesOf(sections.slice(0, section).join("\n")).length;
    // The first slide shows the introduction too.
    const [from, to] = [step > 1 ? linesBefore(step) : 0, linesBefore(step + 1)];
    const warnings = error
      ? []
      : find({ text }).lesson.warnings.filter(({ line }) => from < line && line <= to);
    [this.error, this.warnings] = [error, [...new Set(warnings.map(({ message }) => message))]];
    if (!error) this.lab.state = { lesson: { text, step, explained } };
    this.onChange();
  }
}
