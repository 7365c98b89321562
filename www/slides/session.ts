// What "Add as slide" and the editor share while the page is open.
import { MAX_CHARACTERS, MAX_STEPS } from "../lessons/read.ts";
import { ProposalReader } from "../model/proposal.ts";
import { text } from "../text/catalogue.ts";
import { download } from "../ui/download.ts";
import type { LabHost } from "../ui/host.ts";
import type { Deck } from "./deck.ts";
import { Drafts } from "./drafts.ts";
import { slideOf, type Snapshot } from "./pictures.ts";
import { markdownOf, titleOf } from "./write.ts";

/** A way to take back one change. */
export interface Undo {
  /** The id of the draft that was changed. */
  deck: string;
  /** The slide to show afterwards. */
  slide: string;
  describe: () => string;
  revert: (deck: Deck) => void;
}

class Session {
  readonly drafts = new Drafts(() => localStorage);
  readonly undos: Undo[] = [];
  /** The id of the slide that the editor shows. */
  selected = "";
  /** The text of the file that was last saved. */
  private saved = "";

  constructor() {
    addEventListener("beforeunload", (event) => {
      if (this.drafts.isUnstored && markdownOf(this.drafts.deck) !== this.saved) event.preventDefault();
    });
  }

  /** A change of pictures, which is refused whole if the lesson could then not be opened. */
  changeWithinLimits(edit: (deck: Deck) => void, id?: string): void {
    this.drafts.change((deck) => {
      edit(deck);
      if (deck.slides.length > MAX_STEPS) throw new Error(text("slides-too-many", { max: MAX_STEPS }));
      if (markdownOf(deck).length > MAX_CHARACTERS)
        throw new Error(text("slides-too-long", { max: MAX_CHARACTERS }));
    }, id);
  }

  async add(lab: LabHost): Promise<void> {
    const slide = slideOf(await snapshotOf(lab));
    this.changeWithinLimits(({ slides }) => slides.push(slide));
    this.selected = slide.id;
  }

  save(): void {
    const { deck } = this.drafts;
    const name = (
      titleOf(deck)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? ["lesson"]
    )
      .slice(0, 8)
      .join("-");
    this.saved = markdownOf(deck);
    download(`${name}.md`, new Blob([this.saved], { type: "text/markdown;charset=utf-8" }));
  }
}

let current: Session | undefined;

export const session = (): Session => (current ??= new Session());

export async function snapshotOf(lab: LabHost): Promise<Snapshot> {
  // A scenario that has no minimum is taken back.
  await lab.solved;
  const { scenario, view } = lab.state!;
  const reader = new ProposalReader();
  try {
    return { scenario, view, defaults: reader.read(scenario, {}).view };
  } finally {
    reader.dispose();
  }
}
