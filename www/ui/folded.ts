// Most of the lab's elements are inside closed folds and menus. A drag need not bring those up to date in each frame.
import { type ChildPart, noChange } from "lit";
import { Directive, directive } from "lit/directive.js";

class Folded extends Directive {
  private hasRendered = false;

  render(contents: () => unknown): unknown {
    return contents();
  }

  override update({ parentNode }: ChildPart, [contents]: [() => unknown]): unknown {
    if (this.hasRendered && (parentNode as Element).closest("[data-dragging] details:not([open])"))
      return noChange;
    this.hasRendered = true;
    return contents();
  }
}

/** For the contents of a `<details>`. While it is closed, they stay as they are until a drag ends. */
export const folded = directive(Folded);
