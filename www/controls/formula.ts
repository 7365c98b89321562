// The field in which a function is typed, and the constants that its author may declare.
import { readFormula } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { math } from "../cards/math.ts";
import type { Declared, ObjectiveSpec } from "../engine/types.ts";
import type { Model } from "../lab/model.ts";
import { checkbox } from "./choice.ts";
import { notANumber, readNumber } from "./slider.ts";

type Formula = Extract<ObjectiveSpec, { kind: "formula" }>;

/** Characters shown on each side of a fault. */
const CONTEXT = 14;
/** Setting more characters than this would hold up every keystroke. */
const TYPESET_UNASKED = 400;

const CONSTANTS: [keyof Declared, string][] = [
  ["B", "Largest gradient B"],
  ["lambda", "Strong convexity λ"],
  ["L", "Smoothness L"],
];

export class FormulaField {
  /** Text that could not be run, which stays in the field while the last good function stays on screen. */
  private draft: { text: string; fault: TemplateResult; generation: number } | undefined;
  /** The latest text, since a long function may be solved only after more was typed. */
  private typed = "";
  private typeset = { text: "", tex: "" };
  private unfolded = false;

  constructor(private readonly model: Model) {}

  render(): TemplateResult {
    const { objective } = this.model.upcoming;
    const running = objective.kind === "formula" ? objective : undefined;
    const draft = this.draft?.generation === this.model.generation ? this.draft : undefined;
    if (running && running.text !== this.typeset.text)
      this.typeset = { text: running.text, tex: String(readFormula(running.text)) };
    return html`<label class="formula">
        <span>F(x, y) =</span>
        <input
          type="text"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          placeholder="x^2 + 3|y|"
          aria-invalid=${draft !== undefined}
          .value=${live(draft?.text ?? running?.text ?? "")}
          @input=${({ target }: Event) => this.run((target as HTMLInputElement).value)}
        />
      </label>
      <div class="fault" role="status">${draft?.fault}</div>
      ${running ? [this.reading(), this.declarations(running)] : nothing}`;
  }

  private reading(): TemplateResult {
    const { model, typeset } = this;
    const box = () =>
      html`<div class="typeset" tabindex="0" role="group" aria-label="The function that is running">
        ${math(typeset.tex)}
      </div>`;
    if (typeset.text.length <= TYPESET_UNASKED) return box();
    const onToggle = ({ target }: Event) =>
      model.update(() => (this.unfolded = (target as HTMLDetailsElement).open));
    return html`<details .open=${this.unfolded} @toggle=${onToggle}>
      <summary>As it was read</summary>
      ${this.unfolded ? box() : nothing}
    </details>`;
  }

  private run(text: string): void {
    const { model } = this;
    const reading = readFormula((this.typed = text));
    const show = (fault: TemplateResult | false) => {
      this.draft = fault ? { text, fault, generation: model.generation } : undefined;
      if (!fault) model.preset = "";
      model.refuse("");
    };
    if (typeof reading !== "string") return show(pointAt(text, ...reading));
    this.draft = undefined;
    // A claim about one function says nothing about the next, so declared constants are dropped.
    model.edit(
      (scenario) => (scenario.objective = { kind: "formula", text }),
      {},
      (accepted) => {
        if (this.typed === text)
          show(!accepted && html`${model.error.replace(/^objective(\.text)?:/, "It")}`);
      },
    );
  }

  private declarations(formula: Formula): TemplateResult {
    const { model } = this;
    const declare = (declared: Declared | undefined) =>
      model.edit((scenario) => (scenario.objective = { ...formula, declared }));
    const field = ([name, label]: [keyof Declared, string]) => {
      const shown = String(formula.declared?.[name] ?? "");
      const onChange = ({ target }: Event) => {
        const input = target as HTMLInputElement;
        const typed = input.value.trim() ? readNumber(input.value, false) : undefined;
        if (Number.isFinite(typed ?? 0)) declare({ ...formula.declared, [name]: typed });
        else model.refuse(notANumber(label, input.value));
        input.value = shown;
      };
      return html`<label class="slider"
        >${label}<input
          type="text"
          inputmode="decimal"
          placeholder="unknown"
          .value=${shown}
          @change=${onChange}
      /></label>`;
    };
    return html`${checkbox("I claim that it is convex", formula.declared !== undefined, (claimed) => declare(claimed ? {} : undefined))}
    ${formula.declared ? CONSTANTS.map(field) : nothing}`;
  }
}

function pointAt(text: string, message: string, start: number, end: number): TemplateResult {
  const slice = (from: number, to: number) => [...text].slice(Math.max(0, from), to).join("");
  const last = Math.min(end, start + CONTEXT);
  return html`<code
      >${slice(start - CONTEXT, start)}<mark>${slice(start, last) || " "}</mark>${slice(last, last + CONTEXT)}</code
    >${message}`;
}
