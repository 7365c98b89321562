import temml from "temml/dist/Temml-Local.css";
import access from "./access.css";
import base from "./base.css";
import cards from "./cards.css";
import chinese from "./chinese.css";
import compare from "./compare.css";
import controls from "./controls.css";
import dialog from "./dialog.css";
import embed from "./embed.css";
import layout from "./layout.css";
import math from "./math.css";
import oneStep from "./one-step.css";
import pictures from "./pictures.css";
import popup from "./popup.css";
import proof from "./proof.css";
import schedule from "./schedule.css";
import small from "./small-screens.css";
import sources from "./sources.css";
import tabs from "./tabs.css";
import updateRule from "./update-rule.css";

// Temml's sheet names a font file. The typesetter loads that font from the script's own bytes.
const temmlRules = temml.replace(/@font-face\s*\{[^}]*\}/g, "");

// The layouts come last, since their arrangements override the rest.
export const styles = [
  base,
  temmlRules,
  math,
  controls,
  popup,
  pictures,
  oneStep,
  cards,
  proof,

  sources,
  updateRule,
  schedule,
  dialog,
  tabs,
  access,
  chinese,
  layout,
  compare,
  embed,
  small,
].join("");
