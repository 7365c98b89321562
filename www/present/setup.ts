// The part of present mode that loads with the page. The rest loads after the first picture.
import { applyChosenTheme } from "../access/preferences.ts";
import { loadEngine } from "../engine/load.ts";
import type { LabHost } from "../ui/host.ts";
import { text } from "../text/catalogue.ts";

/** Adds the buttons to the page's lab, and the keys once it has drawn. */
export function setUpPresenter(lab: LabHost, report: (error: unknown) => void): void {
  const withPresenter = (use: (presenter: typeof import("./presenter.ts")) => void) =>
    void import("./presenter.ts").then(use, report);
  applyChosenTheme(lab);
  lab.actions = [
    ...lab.actions,
    {
      label: () => text("present-start"),
      icon: "screen",
      direct: true,
      run: () => withPresenter(({ present }) => present(lab)),
    },
    {
      label: () => text("help-title"),
      icon: "help",
      rare: true,
      inLectures: true,
      run: () => withPresenter(({ help }) => help(lab)),
    },
  ];
  if (new URLSearchParams(location.search).has("present")) withPresenter(({ present }) => present(lab));
  // Asked any sooner, `settled` would fetch the typesetter ahead of the engine. The element reports a failure.
  loadEngine()
    .then(() => lab.settled)
    .then(() => withPresenter(({ listen }) => listen(lab)), console.warn);
}
