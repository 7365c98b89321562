// What a reader has chosen for the full page. It belongs to this browser, and so is in no link.
import { DARK_THEME, LIGHT_THEME } from "../engine/constants.ts";
import type { LabHost } from "../ui/host.ts";

type Name = "theme" | "shortcuts" | "language";

/** A choice must hold for this visit even where storage is refused. */
const chosen = new Map<Name, string>();

export function recall(name: Name): string | null {
  try {
    return chosen.get(name) ?? localStorage.getItem(`sgd-lab-${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string): void {
  chosen.set(name, value);
  try {
    localStorage.setItem(`sgd-lab-${name}`, value);
  } catch {
    // It lasts until the page is closed.
  }
}

export function applyChosenTheme(lab: LabHost): void {
  const theme = recall("theme");
  if (theme !== "light" && theme !== "dark" && theme !== "auto") return;
  lab.theme = theme;
  const background = { light: LIGHT_THEME.paper, dark: DARK_THEME.paper, auto: "" }[theme];
  Object.assign(document.documentElement.style, { colorScheme: background && theme, background });
}
