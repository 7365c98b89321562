// Makes the lab of embed.html. It reads links and never writes one.
import { defineLab, type SgdLab } from "../element/element.ts";
import { decodeLink } from "../share/link.ts";
import { text } from "../text/catalogue.ts";
import { messageOf } from "../text/words.ts";
import { fitFrame } from "./frame.ts";
import { chooseLanguage, followLanguage } from "./language.ts";

/** Call it once the engine's source is set. */
export function startEmbed(): void {
  const lab = document.querySelector<SgdLab>("sgd-lab")!;
  chooseLanguage(lab);
  followLanguage(lab);
  defineLab();
  const theme = new URLSearchParams(location.search).get("theme");
  if (theme === "dark" || theme === "auto") lab.theme = theme;

  function showLink(): void {
    try {
      const { shelved, ...state } = decodeLink(location.hash.slice(1));
      if (shelved) lab.refuse(text("link-data-elsewhere"));
      else lab.state = state;
    } catch (error) {
      lab.refuse(messageOf(error));
    }
  }

  if (location.hash) showLink();
  // Only now can a bad link be refused in the reader's language.
  void lab.language.ready.then(() => location.hash && lab.error && showLink());
  addEventListener("hashchange", showLink);
  fitFrame(lab);
}
