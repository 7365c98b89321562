// The field in which a function is typed, and the constants that its author may declare.
import { readFormula } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { math } from "../ui/math.ts";
import type { Declared, ObjectiveSpec, Scenario } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { EngineError } from "../engine/errors.ts";
import { messageOf } from "../text/words.ts";
import { checkbox } from "../ui/choice.ts";
import { pointAt } from "../ui/fault.ts";
import { isCorrection, OwnSettings } from "./own-settings.ts";
import { cancelOnEscape, notANumber } from "../ui/slider.ts";
import { switched } from "../model/choices.ts";
import { text } from "../text/catalogue.ts";
import { localized, readNumber } from "../text/numbers.ts";

type Formula = Extract<ObjectiveSpec, { kind: "formula" }>;

/** Setting more characters than this would hold up every keystroke. */
const TYPESET_UNASKED = 400;

/** Choosing settings anew for a longer function would hold up every keystroke too. */
const REOPENED = 400;

const constants = (): [keyof Declared, string][] => [
  ["B", text("typed-gradient")],
  ["lambda", text("typed-convexity")],
  ["L", text("typed-smoothness")],
];

/** Text that is not running, which stays in the field while the last good function stays on screen. */
interface Draft {
  text: string;
  /** Undefined while its settings are being chosen. */
  fault?: TemplateResult;
  generation: number;
  /** The domain and the penalty under which it had no minimum. Under others it is tried again. */
  refusedUnder?: string;
}

const constraints = ({ domain, penalty }: Scenario) => JSON.stringify([domain, penalty]);

export class FormulaField {
  private draft: Draft | undefined;
  /** The latest text, since a long function may be solved only after more was typed. */
  private typed = "";
  /** Those of the function that is running, and of the text in the field, until another scenario is loaded. */
  private settings: { running: OwnSettings; field: OwnSettings; generation: number } | undefined;
  private typeset = { text: "", tex: "", renamed: [] as [string, string][] };
  private unfolded = false;

  constructor(private readonly model: Model) {}

  render(): TemplateResult {
    const { running, shownDraft: draft } = this;
    if (running && running.text !== this.typeset.text)
      this.typeset = { ...this.typeset, ...readFormula(running.text), text: running.text };
    if (draft?.refusedUnder && draft.refusedUnder !== constraints(this.model.scenario)) {
      draft.refusedUnder = undefined;
      queueMicrotask(() => this.run(draft.text));
    }
    return html`<label class="formula">
        <span>F(x, y) =</span>
        <input
          type="text"
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          placeholder="x^2 + 3|y|"
          aria-invalid=${draft?.fault !== undefined}
          .value=${live(draft?.text ?? running?.text ?? "")}
          @input=${({ target }: Event) => this.run((target as HTMLInputElement).value)}
          @keydown=${this.onKey}
        />
      </label>
      <div class="fault" role="status">${draft?.fault}</div>
      ${running ? [this.reading(), this.names(), this.declarations(running)] : nothing}`;
  }

  /** Escape takes back a text that cannot be run. */
  private readonly onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !this.shownDraft) return;
    event.stopPropagation();
    this.model.update(() => (this.draft = undefined));
  };

  private get running(): Formula | undefined {
    const { objective } = this.model.scenario;
    return objective.kind === "formula" ? objective : undefined;
  }

  private get shownDraft(): Draft | undefined {
    return this.draft?.generation === this.model.generation ? this.draft : undefined;
  }

  private names(): TemplateResult | typeof nothing {
    const [first, second] = this.typeset.renamed;
    if (!first) return nothing;
    const slots = { name: first[0], variable: first[1] };
    const remark = second
      ? text("typed-renamed-two", { ...slots, otherName: second[0], otherVariable: second[1] })
      : text("typed-renamed", slots);
    return html`<p class="remark renamed">${remark}</p>`;
  }

  private reading(): TemplateResult {
    const { model, typeset } = this;
    const box = () =>
      html`<div class="typeset" tabindex="0" role="group" aria-label=${text("typed-running")}>
        ${math(typeset.tex)}
      </div>`;
    if (typeset.text.length <= TYPESET_UNASKED) return box();
    const onToggle = ({ target }: Event) =>
      model.update(() => (this.unfolded = (target as HTMLDetailsElement).open));
    return html`<details .open=${this.unfolded} @toggle=${onToggle}>
      <summary>${text("typed-as-read")}</summary>
      ${this.unfolded ? box() : nothing}
    </details>`;
  }

  /** A correction keeps what the user chose for the function. A new function, or a changed preset, keeps nothing. */
  private settingsFor(text: string): { running: OwnSettings; field: OwnSettings } {
    const { model, running, shownDraft } = this;
    const { scenario, generation } = model;
    if (this.settings?.generation !== generation) {
      const first = running && !model.preset ? OwnSettings.all(scenario) : OwnSettings.none(scenario);
      this.settings = { running: first, field: first, generation };
    }
    const { settings } = this;
    if (text === running?.text) settings.field = settings.running;
    else if (!isCorrection(shownDraft?.text ?? running?.text ?? "", text))
      settings.field = OwnSettings.none(scenario, settings.running);
    else if (text.length > REOPENED && settings.field === settings.running)
      settings.field = OwnSettings.all(scenario);
    return settings;
  }

  private run(text: string): void {
    const { model } = this;
    const settings = this.settingsFor((this.typed = text));
    const { field } = settings;
    const show = (fault?: TemplateResult, refusedUnder?: string) => {
      this.draft = fault && { text, fault, generation: model.generation, refusedUnder };
      model.refuse("");
    };
    const showRefusal = (error: string) => show(html`<p>${error}</p>`, constraints(model.scenario));
    if (text === this.running?.text) return show();
    const reading = readFormula(text);
    if ("message" in reading) return show(pointAt(text, reading.message, reading.start, reading.end));
    const draft = (this.draft = { text, generation: model.generation });
    const open = async (): Promise<void> => {
      const now = model.scenario;
      const opened = await field.open(text, model);
      if (this.shownDraft !== draft) return;
      // A control was used meanwhile, and its setting must stay.
      if (model.scenario !== now) return open();
      const changes = (key: keyof Scenario) => JSON.stringify(opened[key]) !== JSON.stringify(now[key]);
      const view = {
        preset: undefined,
        ...((changes("domain") || field !== settings.running) && { zoom: undefined, slice: undefined }),
        ...(changes("methods") && { sharedStep: undefined }),
      };
      [this.draft, settings.running] = [undefined, field];
      model.edit(
        (scenario) => Object.assign(scenario, structuredClone(opened)),
        view,
        (accepted) => {
          if (accepted) return;
          field.last = model.scenario;
          if (this.typed === text) showRefusal(model.error);
        },
      );
      field.last = model.scenario;
    };
    // The worker may still be busy with an earlier text, and a later one may make this one needless.
    model.inTurn(async () => {
      try {
        if (this.shownDraft === draft) await open();
      } catch (error) {
        if (this.shownDraft === draft)
          showRefusal(error instanceof EngineError ? error.labelled : messageOf(error));
      }
    });
  }

  private declarations(formula: Formula): TemplateResult {
    const { model } = this;
    // A claim is about one function on one domain.
    const claim = JSON.stringify([formula.text, model.scenario.domain]);
    const declare = (declared: Declared | undefined) =>
      model.edit((scenario) => (scenario.objective = { ...formula, declared }));
    const field = ([name, label]: [keyof Declared, string]) => {
      const shown = localized(String(formula.declared?.[name] ?? ""));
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
          placeholder=${text("typed-unknown")}
          .value=${shown}
          @change=${onChange}
          @keydown=${cancelOnEscape(shown)}
      /></label>`;
    };
    return html`${checkbox(text("typed-claim"), formula.declared !== undefined, (claimed) => declare(switched(model, claim, String(!claimed), formula.declared, String(claimed)) ?? (claimed ? {} : undefined)))}
    ${formula.declared ? constants().map(field) : nothing}`;
  }
}
