// The entry point of embed.html. It reads links and never writes one.
import { embeddedEngine } from "../engine/embedded.ts";
import program from "#worker";
import { engineSource } from "../engine/load.ts";
import { fromBlob, fromUrl, inPage } from "../engine/routes.ts";
import { defineLab, type SgdLab } from "../element/element.ts";

import { messageOf } from "../text/words.ts";
import { decodeLink } from "../share/link.ts";
import { fitFrame } from "../page/frame.ts";
import { text } from "../text/catalogue.ts";
import { chooseLanguage, followLanguage } from "../page/language.ts";

engineSource.fetchBytes = embeddedEngine;
engineSource.routes = [fromUrl("embed.js"), fromBlob(program), inPage(() => program)];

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
