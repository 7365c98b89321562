// The bibliography, opened at the sources that a card credits.
import { html, nothing, render } from "lit";
import markdown from "../../docs/bibliography.md";
import { tokenize } from "../lessons/markdown.ts";
import { prose } from "../lessons/prose.ts";
import { text } from "../text/catalogue.ts";
import { currentLanguage } from "../text/language.ts";
import { entriesOf } from "../text/passages.ts";
import { dialogHead, innerDialog, showOnce } from "../ui/dialog.ts";
import { readBibliography } from "./bibliography.ts";

export function showSources(lab: Element, credit: string): void {
  const title = text("proof-view-bibliography");
  const dialog = innerDialog(title, "bibliography");
  const entries = readBibliography(markdown);
  const translations = entriesOf(currentLanguage().prose.bibliography ?? "");
  // "and" and "et al." may be translated, so a source is known by its first author and its year.
  const isCredited = (key: string) => new RegExp(key.replace(/,? .*(?=\d{4})| /, "\\D*")).test(credit);
  const item = (entry: (typeof entries)[number]) =>
    html`<li aria-current=${isCredited(entry.key) ? "true" : nothing}>
      <b>${entry.key}</b>${prose(tokenize(translations.get(entry.key)?.text ?? entry.text).blocks, {})}
    </li>`;
  const creditedFirst = entries.sort((a, b) => Number(isCredited(b.key)) - Number(isCredited(a.key)));
  render(
    html`${dialogHead(title, () => dialog.close())}
      <ul>
        ${creditedFirst.map(item)}
      </ul>`,
    dialog,
  );
  showOnce(dialog, lab);
}
