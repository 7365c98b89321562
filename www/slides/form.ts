// The fields of one slide: its text, its question, its explanation, and what its picture offers.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { controlLabels, panelLabels } from "../model/parts.ts";
import type { LabView } from "../model/state.ts";
import { checklist } from "../share/checklist.ts";
import { text } from "../text/catalogue.ts";
import { checkbox } from "../ui/choice.ts";
import { iconButton } from "../ui/icons.ts";
import type { Slide } from "./deck.ts";
import { bareInput, button, textArea } from "./fields.ts";
import { type Editing, part } from "./form-part.ts";
import { addGoal, goalForm } from "./goal-form.ts";
import { ownView } from "./pictures.ts";

const emptyExplanation = () => ({ title: text("slides-why"), text: "", fields: {} });

function addQuestion(slide: Slide): void {
  slide.choices = [true, false].map((isRight) => ({ text: "", isRight }));
  slide.explanation ??= emptyExplanation();
}

function question({ slide, edit, remove }: Editing): TemplateResult {
  const row = (choice: Slide["choices"][number], at: number) => {
    const slots = { number: at + 1 };
    const set = (change: Partial<typeof choice>) =>
      edit(({ choices }) => Object.assign(choices[at] ?? {}, change));
    return html`<div class="line">
      <input
        type="checkbox"
        aria-label=${text("slides-choice-right", slots)}
        .checked=${live(choice.isRight)}
        @change=${() => set({ isRight: !choice.isRight })}
      />
      ${bareInput(text("slides-choice", slots), choice.text, (text) => set({ text }))}
      ${iconButton("close", text("slides-choice-remove", slots), () => remove("choices", ({ choices }) => choices.splice(at, 1)))}
    </div>`;
  };
  return part(
    text("slides-question"),
    [text("slides-question-remove"), () => remove("choices", (slide) => (slide.choices = []))],
    html`<small>${text("slides-question-hint")}</small> ${slide.choices.map(row)}
      <div class="line">
        ${button(text("slides-choice-add"), () => edit(({ choices }) => choices.push({ text: "", isRight: false })))}
      </div>`,
  );
}

function explanation({ slide, edit, remove }: Editing): TemplateResult {
  const set = (typed: string) => edit(({ explanation }) => Object.assign(explanation ?? {}, { text: typed }));
  return part(
    text("slides-explanation"),
    [text("slides-explanation-remove"), () => remove("explanation", (slide) => delete slide.explanation)],
    textArea(text("slides-explanation-text"), slide.explanation!.text, set, 3),
    "explanation",
  );
}

function offers({ slide, edit }: Editing): TemplateResult {
  const { panels = ["landscape", "convergence"], controls = [], playing = false } = ownView(slide);
  const look = (change: Partial<LabView>) =>
    edit((slide) => (slide.fields.view = { ...ownView(slide), ...change }));
  return html`<details>
    <summary>${text("slides-offers")}</summary>
    ${checklist(text("share-panels"), panelLabels(), panels, (panels) => look({ panels }))}
    ${checklist(text("share-controls"), controlLabels(), controls, (controls) => look({ controls }))}
    ${checkbox(text("share-autoplay"), playing, (on) => look({ playing: on || undefined }))}
    ${checkbox(text("slides-open-cards"), slide.fields.openCards === true, (on) => edit(({ fields }) => (fields.openCards = on || undefined)))}
  </details>`;
}

export function slideForm(editing: Editing): TemplateResult {
  const { slide, edit } = editing;
  const [hasQuestion, hasGoal] = [slide.choices.length > 0, !!slide.fields.goal];
  const additions = [
    hasQuestion || hasGoal ? nothing : button(text("slides-question-add"), () => edit(addQuestion)),
    hasQuestion || hasGoal ? nothing : button(text("slides-goal-add"), () => addGoal(editing)),
    slide.explanation
      ? nothing
      : button(text("slides-explanation-add"), () =>
          edit((slide) => (slide.explanation = emptyExplanation())),
        ),
  ];
  return html`${bareInput(text("slides-slide-title"), slide.title, (title) => edit((slide) => (slide.title = title)))}
  ${textArea(text("slides-text"), slide.text, (typed) => edit((slide) => (slide.text = typed)), 6, text("slides-text-hint"))}
  ${hasQuestion ? question(editing) : nothing} ${hasGoal ? goalForm(editing) : nothing}
  ${slide.explanation ? explanation(editing) : nothing}
  ${additions.some((addition) => addition !== nothing) ? html`<div class="buttons">${additions}</div>` : nothing}
  ${offers(editing)}`;
}
