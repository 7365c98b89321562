// The open proof as Markdown, with its formulas in TeX and its values at the playhead.
import { formatNumber } from "#bindings";
import type { Model } from "../model/model.ts";
import { factorText } from "../proofs/lines.ts";
import { placeIn } from "../proofs/place.ts";
import { text } from "../text/catalogue.ts";
import { localTex } from "../text/tex.ts";

export function proofMarkdown(model: Model): Blob {
  const { status, lines, last, failed } = placeIn(model)!;
  const card = model.status.cards.find(({ id }) => id === status.theorem)!;
  const items = lines.slice(0, last + 1).map(({ id, title, reason, formulas }, index) => {
    const { value = null, factor = null } = status.lines.find((line) => line.id === id) ?? {};
    const numbers = [
      value === null ? "" : formatNumber(value),
      factor === null ? "" : `(${factorText(factor)})`,
    ];
    const body =
      index === last && failed.length > 0
        ? [[text("proof-view-stops"), ...new Set(failed.map(({ reason }) => reason))].join(" ")]
        : [
            ...formulas.map((tex) => `$$${localTex(tex)}$$`),
            ...(value === null
              ? []
              : [text("export-proof-value", { step: model.status.t, value: numbers.join(" ").trim() })]),
          ];
    // Links lead to other parts of the manual, which the file lacks.
    const head = `${index + 1}. **${title}.** ${reason.replace(/\[([^\]$]+)\]\(#[\w-]+\)/g, "$1")}`;
    return [head, ...body].join("\n\n    ");
  });
  const paragraphs = [
    `# ${text("proof-view-title", { name: card.name })}`,
    text("cards-source", { credit: card.credit }),
    status.assumptions.map(({ claim, holds }) => `- ${holds ? "✓" : "✗"} ${claim}`).join("\n"),
    status.statistic,
    ...items,
    status.looseness,
  ];
  return new Blob([`${paragraphs.filter(Boolean).join("\n\n")}\n`], { type: "text/markdown;charset=utf-8" });
}
