import access from "./access.css";
import base from "./base.css";
import cards from "./cards.css";
import controls from "./controls.css";
import dialog from "./dialog.css";
import embed from "./embed.css";
import layout from "./layout.css";
import pictures from "./pictures.css";
import sources from "./sources.css";
import tabs from "./tabs.css";

// The layouts come last, since their arrangements override the rest.
export const styles = [base, controls, pictures, cards, sources, dialog, tabs, access, layout, embed].join(
  "",
);
