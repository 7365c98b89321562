// Changes that drop something, each with a way back. Undo restores only what was dropped, so later typing stays.
import { text } from "../text/catalogue.ts";
import { type Deck, editSlide, type Slide } from "./deck.ts";
import type { Removed } from "./form-part.ts";
import { session } from "./session.ts";

type Restore = (slide: Slide, old: Slide) => unknown;

const RESTORE: Record<Removed | "picture", Restore> = {
  choices: (slide, { choices }) => (slide.choices = choices),
  hints: (slide, { hints }) => (slide.hints = hints),
  explanation: (slide, { explanation }) => (slide.explanation = explanation),
  goal(slide, { fields, hints }) {
    if (!slide.fields.goal) slide.hints = hints;
    slide.fields.goal = fields.goal;
  },
  picture(slide, { scenario, fields, explanation }) {
    [slide.scenario, slide.fields.view] = [scenario, fields.view];
    if (slide.explanation) slide.explanation.fields = explanation?.fields ?? {};
  },
};

export function undoable(
  deck: string,
  id: string,
  what: keyof typeof RESTORE,
  change: (slide: Slide) => unknown,
): void {
  let old: Slide | undefined;
  const remember = (slide: Slide) => {
    old = structuredClone(slide);
    change(slide);
  };
  const edit = (draft: Deck) => editSlide(draft, id, remember);
  // A lesson that is too long must still let things be removed.
  if (what === "picture") session().changeWithinLimits(edit, deck);
  else session().drafts.change(edit, deck);
  if (!old) return;
  session().undos.push({
    deck,
    slide: id,
    describe: () => text(`slides-done.${what}`),
    revert: (draft) => editSlide(draft, id, (slide) => RESTORE[what](slide, old!)),
  });
}

export function removeSlide(deck: string, id: string): void {
  session().drafts.change(({ slides }) => {
    const at = slides.findIndex((slide) => slide.id === id);
    if (at < 0) return;
    const removed = slides.splice(at, 1);
    session().selected = (slides[at] ?? slides.at(-1))?.id ?? "";
    session().undos.push({
      deck,
      slide: id,
      describe: () => text("slides-removed", { number: at + 1 }),
      revert: ({ slides }) => void slides.splice(at, 0, ...removed),
    });
  }, deck);
}
