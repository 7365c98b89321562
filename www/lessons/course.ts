// The element's side of lessons. It is all that loads before one is opened.
import { loadEngine } from "../engine/load.ts";
import type { LabHost } from "../ui/host.ts";
import type { Model } from "../model/model.ts";
import { type Bookmark, checkBookmark } from "../model/state.ts";
import { messageOf } from "../text/words.ts";
import type { Player } from "./player.ts";
import { inLanguage } from "../text/language.ts";

/** Takes away the indentation that a page's HTML gives its text. */
function dedented(text: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(text)?.[0] ?? "";
  return text.replace(new RegExp(`^${indent}`, "gm"), "");
}

export class Course {
  player: Player | undefined;
  /** Resolves once the lesson that was last asked for is open, or has been refused. */
  ready: Promise<void> = Promise.resolve();
  private wanted: Partial<Bookmark> | undefined;
  /** Stops the check of a lesson that is no longer wanted, which may take minutes. */
  private checking = new AbortController();

  constructor(
    private readonly lab: LabHost,
    private readonly model: () => Model | undefined,
  ) {}

  /** Where the reader is, or is about to be. */
  get bookmark(): Partial<Bookmark> | undefined {
    return this.wanted ?? this.player?.bookmark;
  }

  /** With `keepPicture`, the lab's scenario and view stay as they are. No bookmark closes the lesson. */
  open(bookmark: Partial<Bookmark> | undefined, keepPicture = false): void {
    this.checking.abort();
    const { signal } = (this.checking = new AbortController());
    if (bookmark && bookmark === this.player?.bookmark && keepPicture) return void (this.wanted = undefined);
    this.wanted = bookmark;
    if (!bookmark) return this.setPlayer(undefined);
    let isRead = false;
    this.ready = Promise.all([import("./player.ts"), loadEngine()])
      .finally(() => this.lab.language.ready)
      .then(async ([{ readOwnLesson, Player }]) => {
        await readOwnLesson(bookmark, signal);
        if (this.wanted !== bookmark) return;
        isRead = true;
        const player = inLanguage(
          this.lab.language.current,
          () => new Player(this.lab, bookmark, this.player),
        );
        this.wanted = undefined;
        this.setPlayer(player);
        if (!keepPicture) player.showPicture();
        this.follow();
      })
      .catch((error: unknown) => {
        if ((this.wanted && this.wanted !== bookmark) || (signal.aborted && !isRead)) return;
        this.wanted = undefined;
        // The earlier lesson's words are not about the new picture.
        if (keepPicture) this.setPlayer(undefined);
        this.lab.refuse(messageOf(error));
      });
  }

  /** Shows the open lesson in the current language. */
  translate(): void {
    this.player?.translate();
  }

  /** Call it after every change to the model. While another step is being opened, the picture may be that step's. */
  follow(): void {
    const model = this.model();
    if (model && !this.wanted) this.player?.challenge?.follow(model);
  }

  /** Follows the `lesson` attribute: an id, or a bookmark in JSON. */
  openAttribute(value: string | null, keepPicture: boolean): void {
    try {
      const bookmark = value?.startsWith("{")
        ? (JSON.parse(value) as Bookmark)
        : value
          ? { id: value }
          : undefined;
      checkBookmark(bookmark);
      this.open(bookmark, keepPicture);
    } catch (error) {
      this.lab.refuse(messageOf(error));
    }
  }

  /** Opens the Markdown in the element's own <script type="text/markdown">, if it has one. */
  openScript(): void {
    if (document.readyState === "loading")
      return document.addEventListener("DOMContentLoaded", () => this.openScript(), { once: true });
    const text = this.lab.querySelector('script[type="text/markdown"]')?.textContent;
    if (text && !this.bookmark) this.open({ text: dedented(text) });
  }

  private setPlayer(player: Player | undefined): void {
    if (player === this.player) return;
    this.player?.dispose();
    this.player = player;
    this.model()?.update();
  }
}
