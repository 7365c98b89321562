// Which language one lab speaks: its own `lang`, that of its file of phrases, or that of the page around it.
import shipped from "#languages";
import { text } from "../text/catalogue.ts";
import { ENGLISH, type Language, useLanguage } from "../text/language.ts";
import { canonicalTag, type OwnPhrases, readOwnPhrases } from "../text/own-language.ts";
import { messageOf } from "../text/words.ts";

/** The tags of the languages that need no file. */
export const BUILT_IN = ["en", ...Object.keys(shipped)];

/** "fr" for "fr-CA". */
export const baseOf = (tag: string): string => tag.trim().toLowerCase().split(/[-_]/)[0]!;

/** What a handler of any of these says is in the language of the lab that had the event. */
const EVENTS = "pointerdown pointermove pointerup click keydown focusin input change toggle paste drop".split(
  " ",
);

/** `closest` stops at a shadow root. */
function langAround(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? (host instanceof Element ? langAround(host) : "en")
  );
}

async function fetchText(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(text("language-not-found", { status: response.status }));
  return response.text();
}

/** In a page's HTML the lines are indented, and Fluent's entries must not be. */
const inlineText = (host: Element) => {
  const source = host.querySelector('script[type="text/fluent"]')?.textContent;
  const indent = /^[ \t]*(?=\S)/m.exec(source ?? "")?.[0] ?? "";
  return source?.replace(new RegExp(`^${indent}`, "gm"), "");
};

async function builtIn(tag: string): Promise<Language> {
  const base = baseOf(tag);
  return Object.hasOwn(shipped, base) ? (await shipped[base]!()).default : ENGLISH;
}

/** `asked` is the lab's own `lang`, and `around` that of the page. */
async function languageFor(asked: string, around: string, own: OwnPhrases | undefined): Promise<Language> {
  const wanted = asked || own?.tag || around;
  const base = await builtIn(wanted);
  if (!own || (own.tag && baseOf(own.tag) !== baseOf(wanted))) return base;
  const tag = own.tag ?? (base === ENGLISH ? canonicalTag(asked) : undefined) ?? base.tag;
  return { ...base, tag, symbols: own.symbols, phrases: [own.phrases, ...base.phrases] };
}

export class LabLanguage {
  current = ENGLISH;
  /** The lecturer's file, once it is read. */
  own: OwnPhrases | undefined;
  /** Why a file or a language could not be loaded, until someone has said so. */
  fault = "";
  private loading = Promise.resolve();
  private wanted = "";
  private readonly observer = new MutationObserver(() => void this.ready);

  constructor(
    private readonly host: HTMLElement,
    private readonly onChange: () => void,
  ) {}

  /** Resolves once `current` is what the attributes now ask for. */
  get ready(): Promise<void> {
    const { host } = this;
    if (!host.isConnected) return this.loading;
    const settings = [host.lang, langAround(host), host.getAttribute("phrases"), inlineText(host)] as const;
    const wanted = JSON.stringify(settings);
    if (wanted !== this.wanted) this.loading = this.loading.then(() => this.load(...settings));
    this.wanted = wanted;
    return this.loading;
  }

  readonly use = (): void => useLanguage(this.current);

  watch(): void {
    const { host, observer } = this;
    for (const type of EVENTS)
      host.shadowRoot!.addEventListener(type, this.use, { capture: true, passive: true });
    for (const root of new Set([document, host.getRootNode()]))
      observer.observe(root, { subtree: true, attributeFilter: ["lang", "phrases"] });
    // The parser adds the element's own script after the element.
    observer.observe(host, { childList: true });
  }

  stop(): void {
    this.observer.disconnect();
  }

  private async load(asked: string, around: string, address: string | null, inline?: string): Promise<void> {
    // Any other lab on the full page is a preview in one of its dialogs.
    const main = document.querySelector<HTMLElement & { language: LabLanguage }>("sgd-lab[standalone]");
    if (main && main !== this.host && this.host.getRootNode() !== document)
      return this.set(main.language.current);
    const fail = (name: string) => (error: unknown) =>
      void (this.fault = text("language-not-loaded", { name, reason: messageOf(error) }));
    const read = async () => readOwnPhrases(inline ?? (await fetchText(address!)));
    this.own = address || inline ? await read().catch(fail(inline ? "text/fluent" : address!)) : undefined;
    this.set((await languageFor(asked, around, this.own).catch(fail(asked || around))) ?? this.current);
  }

  private set(language: Language): void {
    this.current = language;
    this.use();
    this.onChange();
  }
}
