import { html, type TemplateResult } from "lit";
import type { Legend } from "../engine/types.ts";

const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  forward: "M7 7v10l7-5zM17 7v10",
  back: "M17 7v10l-7-5zM7 7v10",
  reset: "M5.5 12a6.5 6.5 0 1 0 2-4.7L5 9.5M5 5v4.5h4.5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  target: "M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12",
  close: "M7 7l10 10M17 7L7 17",
  copy: "M9 9h10v10H9zM15 6V5H5v10h1",
  link: "M10 14l4-4M11 7.5l1.2-1.2a3.9 3.9 0 0 1 5.5 5.5L16.5 13M13 16.5l-1.2 1.2a3.9 3.9 0 0 1-5.5-5.5L7.5 11",
  download: "M12 5v10M8 11l4 4 4-4M6 19h12",
  book: "M12 7v12M12 7C10 5.5 7 5 4 5.5v12c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-12C17 5 14 5.5 12 7",
  screen: "M4 5h16v11H4zM12 16v3M8 19h8",
  help: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M9.8 10a2.2 2.2 0 1 1 3.3 1.9c-.8.5-1.1.8-1.1 1.5M12 16.3h.01",
  globe: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M4 12h16M12 4c-4 4-4 12 0 16 4-4 4-12 0-16",
  numbers: "M5 6h14v12H5zM5 10h14M5 14h14M10 6v12",
  dashes: "M4 7l3 2M10.5 11l3 2M17 15l3 2",
  sliders: "M5 8h14M5 16h14M9 5.5v5M15 13.5v5",
  more: "M6 12h.01M12 12h.01M18 12h.01",
  up: "M8 14l4-4 4 4",
  addSlide: "M4 6h16v12H4zM12 9v6M9 12h6",
  slides: "M4 9h13v10H4zM7 5.5h13.5V15",
  down: "M8 10l4 4 4-4",
  magnifier: "M10.5 5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M15 15l4.5 4.5",
  cube: "M12 4l7 4v8l-7 4-7-4V8zM5 8l7 4 7-4M12 12v8",
  dice: "M5 5h14v14H5zM9 9h.01M15 15h.01M12 12h.01",
};

const FILLED = ["play", "pause", "forward", "back"];

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon): TemplateResult =>
  html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} fill=${FILLED.includes(name) ? "currentColor" : "none"} />
  </svg>`;

export const iconButton = (name: Icon, label: string, click: () => void, disabled = false): TemplateResult =>
  html`<button
    class="icon-button ${name}"
    aria-label=${label}
    title=${label}
    ?disabled=${disabled}
    @click=${click}
  >
    ${icon(name)}
  </button>`;

/** A row of a popup. */
export const labelledButton = (
  name: Icon,
  label: string,
  click: () => void,
  disabled = false,
): TemplateResult =>
  html`<button class="row" ?disabled=${disabled} @click=${click}>${icon(name)}${label}</button>`;

export const markerIcon = ({ marker, color }: Legend): TemplateResult =>
  html`<svg class="marker" viewBox="-1.6 -1.6 3.2 3.2" aria-hidden="true">
    <polygon points=${marker.join(" ")} fill=${color} />
  </svg>`;
