// Tokens as Lit templates. Text only ever becomes text, so a lesson can neither run script nor fetch anything.
import { html, nothing } from "lit";
import type { Tokens } from "marked";
import { math } from "../cards/cards.ts";
import type { Status } from "../engine/types.ts";
import { markerIcon } from "../lab/icons.ts";
import type { Token } from "./markdown.ts";

export interface Surroundings {
  /** The picture whose colours the names take. */
  status?: Status;
  open: (id: string, step: number) => void;
}

export const prose = (tokens: readonly object[] | undefined, around: Surroundings): unknown =>
  (tokens as Token[] | undefined)?.map((token) => piece(token, around));

function piece(token: Token, around: Surroundings): unknown {
  const inside = () => prose("tokens" in token ? token.tokens : [], around);
  switch (token.type) {
    case "paragraph":
      return html`<p>${inside()}</p>`;
    case "heading":
      return html`<p><b>${inside()}</b></p>`;
    case "blockquote":
      return html`<blockquote>${inside()}</blockquote>`;
    case "strong":
      return html`<b>${inside()}</b>`;
    case "em":
      return html`<em>${inside()}</em>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "code":
      return html`<pre>${token.text}</pre>`;
    case "br":
      return html`<br />`;
    case "math":
      return token.display
        ? html`<span class="display" tabindex="0">${math(token.tex)}</span>`
        : html`<span class="unbroken">${math(`\\textstyle ${token.tex}`)}${token.tail}</span>`;
    case "list": {
      const items = token.items.map((item) => html`<li>${prose(item.tokens, around)}</li>`);
      return token.ordered
        ? html`<ol>
            ${items}
          </ol>`
        : html`<ul>
            ${items}
          </ul>`;
    }
    case "table":
      return table(token, around);
    case "link":
      return link(token.href, inside(), around);
    case "text":
      return token.tokens ? inside() : token.text;
    case "escape":
    case "image":
      return token.text;
    case "html":
      return token.raw.startsWith("<!--") ? nothing : token.raw;
    case "checkbox":
    case "def":
      return nothing;
    default:
      return token.raw;
  }
}

function table({ header, rows }: Tokens.Table, around: Surroundings): unknown {
  const row = ([first, ...rest]: Tokens.TableCell[]) =>
    html`<tr>
      <th scope="row">${prose(first?.tokens, around)}</th>
      ${rest.map(({ tokens }) => html`<td>${prose(tokens, around)}</td>`)}
    </tr>`;
  return html`<div class="grid" tabindex="0">
    <table>
      <tr>
        ${header.map(({ tokens }) => html`<th scope="col">${prose(tokens, around)}</th>`)}
      </tr>
      ${rows.map(row)}
    </table>
  </div>`;
}

/** A link of any other scheme is only its text. */
function link(href: string, text: unknown, { status, open }: Surroundings): unknown {
  if (/^(https?:\/\/|mailto:)/i.test(href))
    return html`<a href=${href} target="_blank" rel="noopener noreferrer">${text}</a>`;
  const [, scheme, name = "", step = 1] =
    /^(method|bound|lesson):([\w-]+)(?:\/([1-9]\d?))?$/.exec(href) ?? [];
  if (scheme === "lesson")
    return html`<button class="jump" @click=${() => open(name, Number(step))}>${text}</button>`;
  const method = scheme === "method" ? status?.methods[Number(name)] : undefined;
  const color = scheme === "bound" ? status?.cards.find(({ id }) => id === name)?.color : method?.color;
  if (!color) return scheme ? html`<span class="unpictured">${text}</span>` : text;
  return html`<span class="named ${scheme}" .style="--tone: ${color}"
    >${method && html`<span class="unbroken">${markerIcon(method)}&NoBreak;</span>`}${text}</span
  >`;
}
