// HTML to paste into a course page.
import { attributeOf } from "../model/parts.ts";
import type { State } from "../model/state.ts";
import { languageIn } from "../text/own-language.ts";

/** Between single quotes, where JSON stays legible. Nothing that a user typed can end the value or the tag. */
function attribute(name: string, value: string | null): string {
  if (value === null) return "";
  return ` ${name}='${value.replace(/[&'<>\u0080-\u{10ffff}]/gu, (sign) => `&#${sign.codePointAt(0)};`)}'`;
}

function embedAddress(fragment: string, page: string): string {
  const address = new URL(`embed.html#${fragment}`, page);
  address.search = String(new URLSearchParams(languageIn(page)));
  return address.href;
}

export const iframeSnippet = (fragment: string, page: string): string =>
  `<iframe src="${embedAddress(fragment, page).replaceAll("&", "&amp;")}" title="SGD Lab" width="100%" height="600" frameborder="0" loading="lazy"></iframe>`;

export function elementSnippet({ scenario, view, lesson }: State, page: string): string {
  const { panels, controls, playing, ...rest } = view;
  const { lang, phrases } = languageIn(page);
  const attributes = [
    attribute("lang", lang ?? null),
    attribute("phrases", phrases ? new URL(phrases, page).href : null),
    attribute("panels", attributeOf(panels)),
    attribute("controls", attributeOf(controls)),
    playing ? " autoplay" : "",
    attribute("scenario", JSON.stringify(scenario)),
    attribute("view", JSON.stringify(rest)),
    attribute("lesson", lesson ? JSON.stringify(lesson) : null),
  ];
  const script = `<script defer${attribute("src", new URL("sgd-lab.js", page).href)}></script>`;
  return `${script}\n<sgd-lab${attributes.join("")}></sgd-lab>`;
}
