// The names that the `panels` and `controls` attributes take.
import { PANEL_KINDS } from "../engine/constants.ts";
import type { Panel, View } from "../engine/types.ts";
import { text } from "../text/catalogue.ts";

export const panelName = (panel: Panel): string => text(`panel-${panel}`);

export const kindOf = (panel: Panel): (typeof PANEL_KINDS)[number] =>
  PANEL_KINDS.find(({ name }) => name === panel)!;

/** The name of the chart that is on show. */
export const chartName = ({ panel, proof }: View): string =>
  proof?.ladder ? text("proof-view-ladder") : panelName(panel);

/** Whether the playhead moves in slow motion. A proof takes the place of the panel. */
export const showsOneStep = ({ panel, proof }: View): boolean => panel === "one-step" && !proof;

const TABS = PANEL_KINDS.map(({ name }) => name);

/** Whether two landscapes take the place of the landscape and the chart. */
export const showsSideBySide = ({ panel, proof }: View): boolean => panel === "side-by-side" && !proof;

export const PANELS = ["landscape", ...TABS, "theorems"] as const;

export const CONTROLS = [
  "transport",
  "problem",
  "focus",
  "step",
  "alpha",
  "rule",
  "average",
  "relaxation",
  "tuning",
  "sampling",
  "noise",
  "shape",
  "domain",
  "penalty",
  "start",
  "methods",
  "delta",
  "seeds",
  "steps",
  "constants",
] as const;

export type PanelName = (typeof PANELS)[number];
export type ControlName = (typeof CONTROLS)[number];

/** The label of each panel, and of each control, by its name. */
export const panelLabels = (): Record<PanelName, string> =>
  labelled(PANELS, (name) =>
    name === "landscape" || name === "theorems" ? text(`part-${name}`) : panelName(name),
  );
export const controlLabels = (): Record<ControlName, string> =>
  labelled(CONTROLS, (name) => text(`part-${name}`));

const labelled = <Name extends string>(names: readonly Name[], label: (name: Name) => string) =>
  Object.fromEntries(names.map((name) => [name, label(name)])) as Record<Name, string>;

/** A state's list of parts, as the value of its attribute. */
export const attributeOf = (names: "all" | string[]): string | null =>
  names === "all" ? null : names.join(" ") || "none";

/** Which parts an element shows. */
export class Parts {
  readonly panels: Set<PanelName>;
  readonly controls: Set<ControlName>;
  /** Names the first word that is no part. */
  error = "";

  /** Each list is names between spaces or commas, "none", or null for all. */
  constructor(panels: string | null, controls: string | null) {
    this.panels = this.read("panels", panels, PANELS);
    this.controls = this.read("controls", controls, CONTROLS);
  }

  get tabs(): Panel[] {
    return TABS.filter((panel) => this.panels.has(panel));
  }

  /** One step and Side by side are drawn on landscapes, and a proof has no chart but its ladder. */
  showsChart({ panel, proof }: View): boolean {
    return proof
      ? Boolean(proof.ladder)
      : this.tabs.length > 0 && panel !== "one-step" && panel !== "side-by-side";
  }

  /** The ladder takes its place. */
  showsLandscape(view: View): boolean {
    return showsSideBySide(view) || (this.panels.has("landscape") && !view.proof?.ladder);
  }

  /** As a state holds them. "all" also takes in the parts that a later release adds. */
  get lists(): { panels: "all" | PanelName[]; controls: "all" | ControlName[] } {
    const list = <Name>(names: Set<Name>, known: readonly Name[]) =>
      names.size === known.length ? "all" : [...names];
    return { panels: list(this.panels, PANELS), controls: list(this.controls, CONTROLS) };
  }

  private read<Name extends string>(attribute: string, list: string | null, all: readonly Name[]): Set<Name> {
    const words: string[] = list?.toLowerCase().match(/[^\s,]+/g) ?? [];
    const stray = words.find((word) => word !== "none" && !all.includes(word as Name));
    if (stray)
      this.error = text("state-unknown-name", {
        field: attribute,
        name: stray,
        names: [...all, "none"].join(", "),
      });
    return new Set(list === null ? all : all.filter((name) => words.includes(name)));
  }
}
