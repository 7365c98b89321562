// What the parts of a slide's form have in common.
import { html, type TemplateResult } from "lit";
import type { Report } from "../engine/types.ts";
import { iconButton } from "../ui/icons.ts";
import type { Slide } from "./deck.ts";
import type { Snapshot } from "./pictures.ts";

/** What Undo puts back. */
export type Removed = "choices" | "explanation" | "goal" | "hints";

export interface Editing {
  slide: Slide;
  /** The results of the slide's own picture, once the preview has them. */
  result: () => Report | undefined;
  edit: (change: (slide: Slide) => unknown) => void;
  /** An edit that can be undone. */
  remove: (what: Removed, change: (slide: Slide) => unknown) => void;
  /** An edit that uses the picture in the lab. */
  withSnapshot: (change: (slide: Slide, snapshot: Snapshot) => void) => void;
  /** Says why something that was typed is not taken. */
  refuse: (reason: string) => void;
}

export const part = (
  title: string,
  [label, remove]: [string, () => void],
  body: unknown,
  className = "",
): TemplateResult =>
  html`<section class="part ${className}" aria-label=${title}>
    <div class="line">
      <h3>${title}</h3>
      ${iconButton("close", label, remove)}
    </div>
    ${body}
  </section>`;
