// The field in which an update rule is typed.
import { ruleMistake } from "#bindings";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { METHODS } from "../engine/methods.ts";
import type { MethodEntry, MethodSpec } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { ProposalReader } from "../model/proposal.ts";
import { text } from "../text/catalogue.ts";
import { menu } from "../ui/choice.ts";
import { CANNOT_BE_TYPED, MORE_STARTERS, type Starter, starterOf } from "./rule-starters.ts";

type Custom = Extract<MethodEntry, { kind: "custom" }>;
type Kind = MethodSpec["kind"];

/** What the field shows beyond the rule that is running. It lasts while that rule stays. */
interface Draft {
  /** See `RuleField.place`. */
  place: string;
  text: string;
  mistake?: ReturnType<typeof ruleMistake>;
  /** The id of a remark about the rule that was last chosen from the menu. */
  remark?: string;
}

const HELP = ["w", "g", "eta", "k", "memory", "output", "functions"];

export class RuleField {
  private draft: Draft | undefined;
  /** The last rule that was typed, with its settings, so that a choice from the menu loses nothing. */
  private earlier: Starter | undefined;
  /** The text that the menu last filled in. */
  private chosenText = "";

  constructor(private readonly model: Model) {}

  render(): TemplateResult | typeof nothing {
    const { running, shownDraft: draft } = this;
    if (!running) return nothing;
    const typed = draft?.text ?? running.update;
    return html`<div class="update-rule">
      <div class="update-rule-head">
        <label for="update-rule">${text("rule-field")}</label>
        ${menu(text("rule-start-from"), this.choices(), (choice) => this.startFrom(choice, running))}
      </div>
      <div class="update-rule-text">
        <pre aria-hidden="true">${marked(typed, draft?.mistake)}</pre>
        <textarea
          id="update-rule"
          rows="1"
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          aria-invalid=${draft?.mistake !== undefined}
          aria-describedby="update-rule-fault"
          .value=${live(typed)}
          @input=${({ target }: Event) => this.run((target as HTMLTextAreaElement).value)}
          @keydown=${this.onKey}
        ></textarea>
      </div>
      <div id="update-rule-fault" role="status">${notes(draft)}</div>
      <details>
        <summary>${text("rule-help")}</summary>
        <ul>
          ${HELP.map((topic) => html`<li>${text(`rule-help.${topic}`)}</li>`)}
        </ul>
      </details>
    </div>`;
  }

  private get running(): Custom | undefined {
    const { focus } = this.model;
    return focus.kind === "custom" ? focus : undefined;
  }

  private place(update = this.running?.update): string {
    return JSON.stringify([this.model.generation, this.model.view.focus, update]);
  }

  private get shownDraft(): Draft | undefined {
    return this.draft?.place === this.place() ? this.draft : undefined;
  }

  /** Escape takes back a text that cannot be run. */
  private readonly onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !this.shownDraft?.mistake) return;
    event.stopPropagation();
    this.draft = undefined;
    this.model.refresh();
  };

  /** Runs the text if it can be read. `settings` change together with it. */
  private run(typed: string, settings: Partial<Custom> = {}, remark?: string): void {
    const { model } = this;
    const mistake = ruleMistake(typed);
    this.draft = { place: mistake ? this.place() : this.place(typed), text: typed, mistake, remark };
    if (mistake) return model.refresh();
    model.edit(
      ({ methods }) => Object.assign(methods[model.view.focus]!, settings, { update: typed }),
      settings.step && !model.lock ? { sharedStep: undefined } : {},
    );
  }

  private choices(): Record<string, string> {
    const kinds = Object.entries(METHODS).filter(([kind, { moves }]) => moves && kind !== "custom");
    const builtIn = kinds.map(([kind]) => {
      const name = text(`method-${kind}`);
      return [kind, CANNOT_BE_TYPED.includes(kind) ? text("rule-starter-missing", { name }) : name];
    });
    return Object.fromEntries([
      ...(this.earlier ? [["earlier", text("rule-starter.earlier")]] : []),
      ...Object.keys(MORE_STARTERS).map((id) => [id, text(`rule-starter.${id}`)]),
      ...builtIn,
    ]) as Record<string, string>;
  }

  private startFrom(choice: string, running: Custom): void {
    const typed = this.shownDraft?.text ?? running.update;
    const own: Record<string, Starter | undefined> = { ...MORE_STARTERS, earlier: this.earlier };
    const starter = own[choice] ?? this.builtInStarter(choice as Kind);
    if (!starter) {
      this.draft = { place: this.place(), text: typed, ...this.shownDraft, remark: "rule-cannot-be-typed" };
      return this.model.refresh();
    }
    if (typed !== this.chosenText) this.earlier = { ...running, lines: [typed] };
    const { lines, step = running.step, average, differs } = starter;
    this.chosenText = lines.join("\n");
    this.run(this.chosenText, { step, average }, differs && `rule-differs.${differs}`);
  }

  /** With the settings of the scenario's own method of this kind, if it has one. */
  private builtInStarter(kind: Kind): Starter | undefined {
    const { scenario, status } = this.model;
    const present = scenario.methods.find((method) => method.kind === kind);
    const method = present ?? withDefaults(kind);
    const starter = starterOf(method, { ...scenario, lambda: status.lambda });
    // With momentum or scaling, a step size has another effect, so such a method brings its own.
    const bringsStep = "step" in method && (present || METHODS[kind].hasMemory);
    return starter && bringsStep ? { ...starter, step: method.step } : starter;
  }
}

function withDefaults(kind: Kind): MethodSpec {
  const reader = new ProposalReader();
  try {
    return reader.read({ methods: [{ kind }] }, {}).scenario.methods[0]!;
  } finally {
    reader.dispose();
  }
}

/** A copy of the text, which lies under the field and gives it its height. */
function marked(typed: string, mistake: Draft["mistake"]): unknown {
  // Without a character on it, an empty last line would have no height.
  if (!mistake) return `${typed} `;
  const characters = [...typed];
  const part = (from: number, to?: number) => characters.slice(from, to).join("");
  return [
    part(0, mistake.start),
    html`<mark>${part(mistake.start, mistake.end)}</mark>`,
    `${part(mistake.end)} `,
  ];
}

function notes(draft: Draft | undefined): unknown {
  const remark = draft?.remark ? html`<p class="remark">${text(draft.remark)}</p>` : nothing;
  // The mistake is read again, since the language may have changed.
  const mistake = draft?.mistake && ruleMistake(draft.text);
  if (!mistake) return remark;
  const line = [...draft.text].slice(0, mistake.start).filter((character) => character === "\n").length + 1;
  return html`<p class="fault">${text("rule-mistake", { line, reason: mistake.message })}</p>
    <p class="remark">${text("rule-last-good")}</p>
    ${remark}`;
}
