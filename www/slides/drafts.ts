// Keeps the lecturer's drafts in this browser. Each change starts from what is stored, so tabs do not undo each other.
import { type Deck, emptyDeck } from "./deck.ts";
import { markdownOf } from "./write.ts";

export const STORAGE_KEY = "sgd-lab-slides";
/** The one that is open, and those before it. */
export const MAX_DRAFTS = 10;

type Store = Pick<Storage, "getItem" | "setItem">;

export class Drafts {
  /** The open one comes first. */
  decks: Deck[] = [emptyDeck()];
  /** Whether this tab has changes that the browser has not kept. */
  isUnstored = false;
  /** The stored text that `decks` started from. */
  private seen: string | null = null;
  private readonly store: () => Store;

  /** Even asking for `localStorage` can throw. */
  constructor(store: () => Store) {
    this.store = store;
    this.refresh();
  }

  get deck(): Deck {
    return this.decks[0]!;
  }

  /** Takes in what other tabs have stored, unless that would drop changes of this one. */
  refresh(): void {
    const json = this.stored();
    if (this.isUnstored || json === this.seen || json === null) return;
    try {
      const { version, decks } = JSON.parse(json) as { version: number; decks: Deck[] };
      if (version !== 1 || decks.length === 0) throw new Error("These are not drafts of this release");
      decks.forEach(markdownOf);
      [this.decks, this.seen] = [decks, json];
    } catch {
      // It may be from a later release, so it is put aside and not overwritten.
      if (this.write(`${STORAGE_KEY}-unreadable`, json)) this.seen = json;
    }
  }

  /** If `edit` throws, nothing changes. `id` names a draft other than the one that is open. */
  change(edit: (deck: Deck) => void, id?: string): void {
    this.refresh();
    const at = id === undefined ? 0 : this.decks.findIndex((deck) => deck.id === id);
    if (at < 0) return;
    const deck = structuredClone(this.decks[at]!);
    edit(deck);
    this.keep(this.decks.with(at, deck));
  }

  /** Opens a new deck or an earlier one. The one that was open stays among the drafts, unless it is empty or the same. */
  open(deck: Deck): void {
    this.refresh();
    const opened = this.decks.find(({ id }) => id === deck.id) ?? deck;
    const texts = [opened, emptyDeck()].map(markdownOf);
    const others = this.decks.filter((other) => !texts.includes(markdownOf(other)));
    this.keep([opened, ...others].slice(0, MAX_DRAFTS));
  }

  private keep(decks: Deck[]): void {
    const [json, stored] = [JSON.stringify({ version: 1, decks }), this.stored()];
    this.decks = decks;
    // While this tab could not write, another may have. Its work must not be overwritten.
    this.isUnstored = (stored !== null && stored !== this.seen) || !this.write(STORAGE_KEY, json);
    if (!this.isUnstored) this.seen = json;
  }

  private stored(): string | null {
    try {
      return this.store().getItem(STORAGE_KEY);
    } catch {
      return null;
    }
  }

  private write(key: string, json: string): boolean {
    try {
      this.store().setItem(key, json);
      return true;
    } catch {
      return false;
    }
  }
}
