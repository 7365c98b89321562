// The help dialog: the keys, the switch that turns them off, and the theme.
import { html, type TemplateResult, unsafeCSS } from "lit";
import { applyChosenTheme, recall, remember } from "../access/preferences.ts";
import { checkbox, segments } from "../ui/choice.ts";
import type { LabHost } from "../ui/host.ts";
import { Modal } from "../ui/modal.ts";
import { text } from "../text/catalogue.ts";
import helpStyles from "./help.css";
import { SHORTCUTS } from "./shortcuts.ts";

/** `description` is an id in the catalogue. */
type Entry = [keys: string[], description: string];

const onPictures = (): Entry[] => [
  [[text("key-name.tab")], "key-tab"],
  [["←", "→"], "key-arrows"],
  [[text("key-name.shift")], "key-shift"],
  [[text("key-name.enter")], "key-enter"],
];

const inLessons = (): Entry[] => [[[text("key-name.page-up"), text("key-name.page-down")], "key-page"]];

const list = (entries: Entry[]) =>
  html`<dl>
    ${entries.map(
      ([keys, description]) =>
        html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt>
          <dd>${text(description)}</dd>`,
    )}
  </dl>`;

class HelpDialog extends Modal<LabHost> {
  static override styles = [...Modal.styles, unsafeCSS(helpStyles)];

  constructor(lab: LabHost) {
    super(text("help-title"), lab, lab.exhibit?.dark ?? false);
  }

  protected body(): TemplateResult {
    const singleKeys = SHORTCUTS.map(({ keys, description }): Entry => [
      keys.map((key) => key.toUpperCase()),
      description,
    ]);
    const allow = (on: boolean) => void this.attempt(() => remember("shortcuts", on ? "on" : "off"));
    return html`<div class="columns">
      <section>
        <h3>${text("help-anywhere")}</h3>
        ${list([...singleKeys, [["?"], "key-help"]])}
        ${checkbox(text("help-single-keys"), recall("shortcuts") !== "off", allow)}
      </section>
      <section>
        <h3>${text("help-on-picture")}</h3>
        ${list(onPictures())}
        <h3>${text("help-in-lesson")}</h3>
        ${list(inLessons())}
        <h3>${text("help-without-dragging")}</h3>
        <p>${text("help-click-instead")}</p>
        <h3>${text("help-theme")}</h3>
        ${segments(text("help-theme"), { auto: text("help-theme-auto"), light: text("help-theme-light"), dark: text("help-theme-dark") }, this.lab.theme, this.chooseTheme)}
      </section>
    </div>`;
  }

  private readonly chooseTheme = (theme: string): void => {
    remember("theme", theme);
    applyChosenTheme(this.lab);
    this.dark = this.lab.exhibit?.dark ?? false;
    this.requestUpdate();
  };
}

customElements.define("sgd-lab-help", HelpDialog);

export const help = (lab: LabHost): void => new HelpDialog(lab).open();
