// Tokens as Lit templates. Text only ever becomes text, so a lesson can neither run script nor fetch anything.
import { html } from "lit";
import { math } from "../cards/math.ts";
import type { Status } from "../engine/types.ts";
import { markerIcon } from "../lab/icons.ts";
import type { Block, Span } from "./markdown.ts";

export interface Surroundings {
  /** The picture whose colours the names take. */
  status?: Status;
  open: (id: string, step: number) => void;
}

export const prose = (tokens: (Block | Span)[] | undefined, around: Surroundings): unknown =>
  tokens?.map((token) => piece(token, around));

/** As one string, for a control's name, from which browsers leave formulas out. */
export const spoken = (spans: Span[]): string =>
  spans
    .map((span) =>
      span.type === "math"
        ? span.tex.replace(/[\\{}]/g, " ") + span.tail
        : "spans" in span
          ? spoken(span.spans)
          : span.text,
    )
    .join("");

function piece(token: Block | Span, around: Surroundings): unknown {
  const inside = "spans" in token && prose(token.spans, around);
  switch (token.type) {
    case "text":
      return token.text;
    case "paragraph":
      return html`<p>${inside}</p>`;
    case "heading":
      return html`<p><b>${token.text}</b></p>`;
    case "quote":
      return html`<blockquote>${inside}</blockquote>`;
    case "strong":
      return html`<b>${inside}</b>`;
    case "em":
      return html`<em>${inside}</em>`;
    case "code":
      return html`<code>${token.text}</code>`;
    case "fence":
      return html`<pre>${token.text}</pre>`;
    case "math":
      return token.display
        ? html`<span class="display" tabindex="0">${math(token.tex)}</span>`
        : html`<span class="unbroken">${math(`\\textstyle ${token.tex}`)}${token.tail}</span>`;
    case "list": {
      const items = token.items.map(({ spans }) => html`<li>${prose(spans, around)}</li>`);
      return token.ordered
        ? html`<ol>
            ${items}
          </ol>`
        : html`<ul>
            ${items}
          </ul>`;
    }
    case "table":
      return table(token.rows, around);
    case "link":
      return link(token.href, inside, around);
  }
}

function table([header = [], ...rows]: Span[][][], around: Surroundings): unknown {
  // A formula gives a heading no name.
  const headed = !rows.some(([first]) => first?.[0]?.type === "math");
  const cell = (spans: Span[], column: number) =>
    headed && column === 0
      ? html`<th scope="row">${prose(spans, around)}</th>`
      : html`<td>${prose(spans, around)}</td>`;
  const row = (cells: Span[][]) =>
    html`<tr>
      ${cells.map(cell)}
    </tr>`;
  const heading = (cell: Span[]) =>
    cell.length > 0 ? html`<th scope="col">${prose(cell, around)}</th>` : html`<td></td>`;
  return html`<div class="grid" tabindex="0">
    <table>
      <tr>
        ${header.map(heading)}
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
