// Tells the user which rows of a table are used, and how.
import { text } from "../text/catalogue.ts";
import { plain } from "../text/numbers.ts";
import type { Choice } from "./choice.ts";
import type { Data } from "./select-data.ts";
import type { Table } from "./table.ts";

const LISTED_LINES = 5;

export function account({ skippedLines, droppedIndex }: Table, choice: Choice, data: Data): string {
  const { targets, dropped, otherClasses, classes, l2 } = data;
  const count = targets.length;
  const lines = skippedLines.slice(0, LISTED_LINES).join(", ");
  const more = Math.max(0, skippedLines.length - LISTED_LINES);
  const lacksIntercept =
    choice.features[1] !== "intercept" && !choice.intercept && (classes || !choice.standardize);
  return [
    choice.standardize ? text("table-rows-standardized", { count }) : text("table-rows", { count }),
    dropped > 0 && text("table-rows-missing", { count: dropped }),
    otherClasses > 0 && text("table-rows-other-classes", { count: otherClasses }),
    skippedLines.length > 0 && text("table-skipped-lines", { lines, more }),
    droppedIndex && text("table-dropped-index"),
    classes && text("table-class-signs", { negative: classes[0], positive: classes[1] }),
    lacksIntercept && text("table-no-intercept"),
    l2 > 0 && text("table-separable", { l2: plain(l2) }),
  ]
    .filter(Boolean)
    .join(" ");
}
