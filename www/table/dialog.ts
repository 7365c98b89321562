// Takes a dropped, picked, pasted or typed table, lets the user choose its columns, and loads them.
import type { ProxyMarked } from "comlink";
import { html, nothing, render } from "lit";
import type { Model } from "../model/model.ts";
import type { Scenario } from "../engine/types.ts";
import { Rows, withRows } from "../model/rows.ts";
import type { Choice } from "../table-reader/choice.ts";
import type { ReadOptions } from "../table-reader/options.ts";
import type { Overview } from "../table-reader/overview.ts";
import type { Dataset, EarlierChoice, Reading, Selection, TableReader } from "../table-reader/reader.ts";
import { text } from "../text/catalogue.ts";
import { messageOf } from "../text/words.ts";
import { dialogHead, innerDialog } from "../ui/dialog.ts";
import { TYPING_PAUSE } from "../ui/typing.ts";
import { choiceFields, readingFields } from "./fields.ts";
import { Connection } from "../engine/connection.ts";
import { preview, rawPreview } from "./preview.ts";

/** Longer pasted text is read without going into the box, which would be slow to edit. */
const MAX_BOX_LENGTH = 50_000;

/** A file, or the text in the box, with what the user has set for it. */
interface Source {
  name: string;
  blob: Blob;
  isTyped: boolean;
  options: ReadOptions;
  /** The user's last choice. It is kept while a half-typed table cannot be read. */
  chosen?: EarlierChoice;
}

/** The table on show, and what the reader made of the choice, once it has answered. */
interface ShownTable extends Omit<Selection, "error"> {
  overview: Overview;
  choice: Choice;
}

export class TableDialog {
  readonly element = innerDialog("", "import");
  private reader: Connection<{ table: TableReader & ProxyMarked }> | undefined;
  private source: Source | undefined;
  private firstLines: string[] = [];
  private table: ShownTable | undefined;
  private error = "";
  private isReading = false;
  /** The table that the lab was last given, and its account. */
  private loaded: { generation: number; summary: string } | undefined;

  constructor(private readonly model: Model) {
    void model.disposed.then(() => this.dispose());
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    this.element.addEventListener("paste", (event) => this.receive(event, event.clipboardData));
  }

  /** Ends the worker that holds the table. */
  dispose(): void {
    this.reader?.close();
    this.reader = undefined;
  }

  get summary(): string {
    return this.loaded?.generation === this.model.generation ? this.loaded.summary : "";
  }

  show(file?: File): void {
    // The lab may have changed, or left the page, while the dialog was loading.
    if (!this.element.isConnected) return;
    this.refresh();
    this.element.showModal();
    if (file) this.open(file, file.name);
  }

  /** Cells copied from a spreadsheet come as text beside a picture of them, so text is tried first. */
  private receive(event: Event, transfer: DataTransfer | null): void {
    event.stopPropagation();
    const [content = "", file] = [transfer?.getData("text/plain"), transfer?.files[0]];
    const isText = content !== "" && (!file || file.type.startsWith("image/"));
    const fitsBox = isText && content.length <= MAX_BOX_LENGTH;
    // In a field, pasting edits that field.
    if (fitsBox && event.type === "paste" && (event.target as Element).matches("textarea, [type=text]"))
      return;
    event.preventDefault();
    if (fitsBox) this.element.querySelector("textarea")!.value = content;
    if (isText) this.open(new Blob([content]), text("table-pasted"), fitsBox);
    else if (file) this.open(file, file.name);
  }

  private clear(): void {
    this.source = this.table = undefined;
    this.firstLines = [];
    this.error = "";
    this.isReading = false;
  }

  /** A new table keeps nothing of the one before. */
  private open(blob: Blob, name: string, isTyped = false): void {
    this.clear();
    void this.read({ name, blob, isTyped, options: {} });
  }

  private type(content: string): void {
    const isEmpty = content.trim() === "";
    if (isEmpty || !this.source?.isTyped) this.clear();
    if (isEmpty) return this.refresh();
    const source = { options: {}, ...this.source, name: text("table-typed"), isTyped: true };
    // Without the pause, every half-typed row would show an error.
    void this.read({ ...source, blob: new Blob([content]) }, TYPING_PAUSE);
  }

  /** A table that cannot be read leaves nothing to load. */
  private async read(source: Source, delay = 0): Promise<void> {
    [this.source, this.isReading, this.error] = [source, true, ""];
    this.refresh();
    await new Promise((resume) => setTimeout(resume, delay));
    const reading = await this.request(source).catch((error: unknown) => this.readerFailed(error));
    if (this.source !== source || !reading) return;
    const { firstLines = [], table, error = "" }: Partial<Reading> = reading;
    [this.firstLines, this.isReading] = [firstLines, false];
    if (table) return this.select({ classes: this.table?.classes ?? null, ...table });
    [this.table, this.error] = [undefined, text("table-named", { name: source.name, message: error })];
    this.refresh();
  }

  private async request(source: Source): Promise<Reading | undefined> {
    this.reader ??= new Connection();
    return this.reader.call(({ table }) => table.read(source.blob, source.options, source.chosen));
  }

  /** The reader answers a bad table with an error message, so a rejection means that it could not run. */
  private readerFailed(error: unknown): { error: string } {
    this.dispose();
    return { error: messageOf(error) };
  }

  /** Shows the choice at once, with the earlier classes until the reader answers. */
  private async select({ overview, choice, classes }: ShownTable): Promise<void> {
    const { source } = this;
    const table = { overview, choice, classes };
    [this.table, this.error] = [table, ""];
    this.refresh();
    const { error = "", ...selection } = await this.reader!.call(({ table }) => table.select(choice)).catch(
      (error: unknown) => this.readerFailed(error),
    );
    if (this.source !== source || this.table !== table) return;
    [this.table, this.error] = [{ ...table, ...selection }, error];
    this.refresh();
  }

  private choose(table: ShownTable, choice: Choice): void {
    const source = { ...this.source!, chosen: { choice, columns: table.overview.columns } };
    [this.source, this.table] = [source, { ...table, choice }];
    // The reader has the table on show only if it is running and no newer text is being read.
    void (this.isReading || !this.reader ? this.read(source) : this.select(this.table));
  }

  private load({ overview, choice }: ShownTable, { scenario, rows, account }: Dataset): void {
    const { model } = this;
    const source = this.source!;
    const { seeds, seed, delta } = model.scenario;
    source.chosen = { choice, columns: overview.columns };
    const done = (accepted: boolean) => {
      if (accepted) {
        const summary = text("table-named", { name: source.name, message: account });
        this.loaded = { generation: model.generation, summary };
        this.error = "";
        this.element.close();
      } else {
        // The dialog covers the lab, so it shows the error in the lab's place.
        this.error = model.error;
        model.refuse("");
      }
      this.refresh();
    };
    model.load(
      withRows({ ...scenario, seeds, seed, delta } as Scenario, new Rows(rows)),
      { panel: "data", focus: 1 },
      { done },
    );
  }

  private refresh(): void {
    const { source, firstLines, table, error, isReading } = this;
    const dataset = isReading ? undefined : table?.dataset;
    const hasText = firstLines.length > 0;
    const onPick = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const file = input.files?.[0];
      if (file) this.open(file, file.name);
      input.value = "";
    };
    const reread = (change: ReadOptions) =>
      void this.read({ ...source!, options: { ...source!.options, ...change } }, TYPING_PAUSE);
    const isBusy = isReading || (table && !dataset && !error);
    const status = isBusy ? text("table-reading") : dataset?.account;
    this.element.ariaLabel = text("table-title");
    render(
      html`${dialogHead(text("table-title"), () => this.element.close())}
        <div class="drop">
          <label class="text-button"
            >${text("table-choose-file")}<input
              type="file"
              accept=".csv,.tsv,.txt,.dat,text/*"
              @change=${onPick}
          /></label>
          <textarea
            rows="2"
            spellcheck="false"
            aria-label=${text("table-paste")}
            placeholder=${text("table-paste-hint")}
            @input=${({ target }: Event) => this.type((target as HTMLTextAreaElement).value)}
          ></textarea>
        </div>
        ${source && hasText ? readingFields(source.options, table?.overview, reread) : nothing}
        ${table ? preview(table.overview, table.choice) : error && hasText ? rawPreview(firstLines) : nothing}
        ${table ? choiceFields(table.overview, table.choice, table.classes, (choice) => this.choose(table, choice)) : nothing}
        <footer>
          <div>
            <p role="status">
              ${source && !source.isTyped && status ? html`<b>${text("table-named", { name: source.name, message: "" })}</b>` : nothing}${status}
            </p>
            <p class="fault" role="alert">${error}</p>
          </div>
          <button
            class="remedy"
            ?disabled=${!dataset}
            @click=${() => table && dataset && this.load(table, dataset)}
          >
            ${text("table-use")}
          </button>
        </footer>`,
      this.element,
    );
  }
}
