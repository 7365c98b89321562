// The language of a whole page: from its address, the reader's last choice or the browser. And the menu for it.
import { recall, remember } from "../access/preferences.ts";
import type { SgdLab } from "../element/element.ts";
import { baseOf, BUILT_IN } from "../element/language.ts";
import { text } from "../text/catalogue.ts";
import { currentLanguage } from "../text/language.ts";
import { languageIn, MAX_CHARACTERS, readOwnPhrases } from "../text/own-language.ts";
import type { Action } from "../ui/actions.ts";

const isBuiltIn = (tag: string | null): tag is string => BUILT_IN.includes(baseOf(tag ?? ""));

/** Sets the attributes that the element reads. */
export function chooseLanguage(lab: HTMLElement): void {
  const { lang, phrases } = languageIn(location.href);
  if (phrases) lab.setAttribute("phrases", phrases);
  // A link that names a file means its language, whatever the reader chose before.
  const chosen = lang ?? (phrases ? undefined : [recall("language")].find(isBuiltIn));
  if (chosen) lab.lang = chosen;
  // It holds if neither the reader nor a file of phrases names a language.
  lab.parentElement!.lang = baseOf(navigator.languages.find(isBuiltIn) ?? "en");
}

/** The document's title and language follow the lab's. */
export function followLanguage(lab: SgdLab): void {
  lab.addEventListener("languagechange", () => {
    document.title = text("lab-name");
    document.documentElement.lang = currentLanguage().tag;
  });
}

/** A language's name in that language. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag === "zh" ? "zh-Hans" : tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

function choose(lab: SgdLab, tag: string): void {
  lab.lang = tag;
  remember("language", tag);
  const address = new URL(location.href);
  // Else a reload would undo the choice.
  if (Object.keys(languageIn(location.href)).length === 0) return;
  address.searchParams.set("lang", tag);
  history.replaceState(null, "", address);
}

export function languageActions(lab: SgdLab): Action[] {
  const action = (tag: () => string | undefined, isTranslated: boolean): Action => ({
    label: () => nameOf(tag()!),
    note: isTranslated ? () => text("language-by-model") : undefined,
    language: tag,
    icon: "globe",
    rare: true,
    direct: true,
    offered: () => tag() !== undefined,
    isChosen: () => baseOf(currentLanguage().tag) === baseOf(tag()!),
    run: () => choose(lab, tag()!),
  });
  const ownTag = () => [lab.language.own?.tag].find((tag) => !isBuiltIn(tag ?? null));
  return [...BUILT_IN.map((tag) => action(() => tag, tag !== "en")), action(ownTag, false)];
}

/** For this visit. Rejects with a sentence for the user, and then changes nothing. */
export async function openPhrasesFile(lab: SgdLab, file: File): Promise<void> {
  // A character has at most four bytes, so a file that is cut here is still refused as too long.
  const source = await file.slice(0, 4 * (MAX_CHARACTERS + 2)).text();
  const { tag } = readOwnPhrases(source);
  lab.replaceChildren(
    Object.assign(document.createElement("script"), { type: "text/fluent", textContent: source }),
  );
  if (tag) lab.lang = tag;
}
