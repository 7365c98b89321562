// Takes a dropped, picked, pasted or typed table, lets the user choose its columns, and loads them.
import { html, nothing, render, type TemplateResult } from "lit";
import { checkbox, dropdown } from "../controls/choice.ts";
import { LOSSES } from "../controls/examples.ts";
import { TYPING_PAUSE } from "../controls/typing.ts";
import type { ScenarioInput } from "../engine/input.ts";
import { dialogHead, innerDialog } from "../lab/dialog.ts";
import type { Model } from "../lab/model.ts";
import { grouped, messageOf } from "../lab/words.ts";
import { Pacer } from "./pacer.ts";
import { readTable } from "./read-table.ts";
import { type Choice, type Data, selecting, suggestChoice } from "./select-data.ts";
import { MOST_BYTES, type Table } from "./table.ts";

const TITLE = "Use your own table";
const PREVIEW_ROWS = 4;
const PREVIEW_COLUMNS = 12;

const counted = (count: number, noun: string) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export class TableDialog {
  readonly element = innerDialog(TITLE, "import");
  private source: { name: string; table: Table; choice: Choice } | undefined;
  private data: Data | undefined;
  private fault = "";
  private reading: Blob | undefined;
  /** The table that the lab was last given, and what to say of it. */
  private loaded: { generation: number; summary: string } | undefined;

  constructor(private readonly model: Model) {
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.take(event, event.dataTransfer));
    this.element.addEventListener("paste", (event) => this.take(event, event.clipboardData));
  }

  get summary(): string {
    return this.loaded?.generation === this.model.generation ? this.loaded.summary : "";
  }

  show(file?: File): void {
    // The lab may have moved on, or left the page, while the dialog was loading.
    if (!this.element.isConnected) return;
    this.refresh();
    this.element.showModal();
    if (file) void this.read(file, file.name);
  }

  /** Cells copied from a spreadsheet come as text beside a picture of them, so text is tried first. */
  private take(event: Event, transfer: DataTransfer | null): void {
    event.preventDefault();
    event.stopPropagation();
    const [text, file] = [transfer?.getData("text/plain"), transfer?.files[0]];
    if (text && (!file || file.type.startsWith("image/"))) void this.read(new Blob([text]), "Pasted table");
    else if (file) void this.read(file, file.name);
  }

  /** A table that cannot be read leaves the earlier one in place. */
  private async read(blob: Blob, name: string, delay = 0): Promise<void> {
    this.reading = blob;
    this.refresh();
    await new Promise((resume) => setTimeout(resume, delay));
    if (this.reading !== blob) return;
    try {
      const table = await readTable(await blob.slice(0, MOST_BYTES + 1).arrayBuffer());
      if (this.reading !== blob) return;
      const choice = suggestChoice(table) ?? {
        features: [0, "intercept"],
        target: table.columns.length - 1,
        loss: "squared",
        standardize: true,
      };
      this.source = { name, table, choice };
      await new Promise((resume) => setTimeout(resume));
      await this.choose({});
    } catch (error) {
      this.fault = `${name}: ${messageOf(error)}`;
    }
    if (this.reading === blob) this.reading = undefined;
    this.refresh();
  }

  private async choose(change: Partial<Choice>): Promise<void> {
    if (!this.source) return;
    const choice = (this.source.choice = { ...this.source.choice, ...change });
    const [steps, pacer] = [selecting(this.source.table, choice), new Pacer()];
    [this.data, this.fault] = [undefined, ""];
    try {
      while (!this.data && this.source.choice === choice) {
        this.data = steps.next().value;
        this.refresh();
        await pacer.pauseIfDue();
      }
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.refresh();
  }

  private load(data: Data, { name, choice }: NonNullable<TableDialog["source"]>, l2: number): void {
    const { model } = this;
    const summary = `${name}: ${this.account(data)}`;
    model.loadInTurns(
      scenarioFor(data, choice, l2, model),
      { panel: "data", focus: 1 },
      "",
      data,
      (accepted) => {
        if (accepted) {
          this.loaded = { generation: model.generation, summary };
          this.fault = "";
          this.element.close();
        } else {
          this.fault = model.error.replace(/^objective:/, "This problem");
          model.refuse("");
        }
        this.refresh();
      },
    );
  }

  private account({ targets, dropped, classes }: Data): string {
    const { table, choice } = this.source!;
    const skipped = table.skippedLines;
    return [
      `${counted(targets.length, "row")}${choice.standardize ? ", standardized" : ""}.`,
      dropped > 0 && `${counted(dropped, "row")} with missing values left out.`,
      skipped.length > 0 &&
        `Not data: line ${skipped.slice(0, 5).join(", ")}${skipped.length > 5 ? ` and ${skipped.length - 5} more` : ""}.`,
      classes && `“${classes.positive}” is +1 and “${classes.negative}” is −1.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  private refresh(): void {
    const { source, data, fault, reading } = this;
    const onPick = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      if (file) void this.read(file, file.name);
      input.value = "";
    };
    // The pause keeps a half-typed row from being complained of.
    const onType = ({ target }: Event) =>
      void this.read(new Blob([(target as HTMLTextAreaElement).value]), "Typed table", TYPING_PAUSE);
    const use = (l2: number) => () => data && source && this.load(data, source, l2);
    render(
      html`${dialogHead(TITLE, () => this.element.close())}
        <div class="drop">
          <label class="text-button"
            >Choose a file<input type="file" accept=".csv,.tsv,.txt,.dat,text/*" @change=${onPick}
          /></label>
          <textarea
            rows="2"
            aria-label="Paste cells here"
            placeholder="or drop a CSV file or paste cells here. They never leave your browser."
            @input=${onType}
          ></textarea>
        </div>
        ${source ? html`${preview(source.table)}${this.choices(source.table, source.choice)}` : nothing}
        <p role="status">${reading ? "Reading…" : data && this.account(data)}</p>
        <p class="fault" role="alert">${fault}</p>
        <footer>
          ${data && fault.includes("no minimizer") ? html`<button class="remedy" @click=${use(0.01)}>Use it with an L2 penalty</button>` : nothing}
          <button class="remedy" ?disabled=${!data || !!reading} @click=${use(0)}>Use this data</button>
        </footer>`,
      this.element,
    );
  }

  private choices(
    { columns }: Table,
    { features: [first, second], target, loss, standardize }: Choice,
  ): TemplateResult {
    const names = Object.fromEntries(columns.entries());
    return html`<div class="choices">
      ${dropdown("Feature 1", names, String(first), (place) => void this.choose({ features: [Number(place), second] }))}
      ${dropdown<string>(
        "Feature 2",
        { ...names, intercept: "none: an intercept" },
        String(second),
        (place) => void this.choose({ features: [first, place === "intercept" ? place : Number(place)] }),
      )}
      ${dropdown("Target", names, String(target), (place) => void this.choose({ target: Number(place) }))}
      ${dropdown("Loss", LOSSES, loss, (next) => void this.choose({ loss: next }))}
      ${checkbox("Standardize to mean 0 and variance 1", standardize, (on) => void this.choose({ standardize: on }))}
    </div>`;
  }
}

function preview({ columns, rows }: Table): TemplateResult {
  return html`<div class="table" tabindex="0" role="group" aria-label="The first rows, as read">
    <table>
      <tr>
        ${columns.slice(0, PREVIEW_COLUMNS).map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
      ${rows.slice(0, PREVIEW_ROWS).map(
        (row) =>
          html`<tr>
            ${row.slice(0, PREVIEW_COLUMNS).map((cell) => html`<td>${cell ?? "–"}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}

/** The whole plane, so that the optimum is the data's own, and a step that suits the features' size. */
function scenarioFor({ features }: Data, { loss }: Choice, l2: number, model: Model): ScenarioInput {
  const meanSquare = features.reduce((sum, [x, y]) => sum + x * x + y * y, 0) / features.length;
  const step = { c: Number(((loss === "squared" ? 0.4 : 1.5) / (meanSquare || 1)).toPrecision(2)) };
  const { seeds, seed, delta } = model.scenario;
  return {
    objective: { kind: "data", loss },
    domain: { kind: "plane" },
    penalty: { l2 },
    start: [0, 0],
    methods: [
      { kind: "sgd", step },
      { kind: "averaged-sgd", step },
    ],
    seeds,
    seed,
    delta,
  };
}
