import base from "./base.css";
import cards from "./cards.css";
import controls from "./controls.css";
import layout from "./layout.css";
import pictures from "./pictures.css";
import share from "./share.css";
import sources from "./sources.css";

// The layout comes last, since its narrow arrangements override the rest.
export const styles = [base, controls, pictures, cards, sources, share, layout].join("");
