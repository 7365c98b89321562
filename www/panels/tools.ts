// The switches above each panel.
import { html, nothing, type TemplateResult } from "lit";
import { checkbox, dropdown, segments, toggle } from "../ui/choice.ts";
import { METHODS } from "../engine/methods.ts";
import type { Offer, Study, SweepKind } from "../engine/types.ts";
import { icon, iconButton } from "../ui/icons.ts";
import type { Model } from "../model/model.ts";
import { hideBound, showBound } from "../model/bounds.ts";
import { kindOf } from "../model/parts.ts";
import type { ToolName } from "../model/tool-names.ts";
import { popup } from "../ui/popup.ts";
import { text } from "../text/catalogue.ts";
import { bands, pin } from "./compare-tools.ts";

/** `choose` makes a control that picks one of several things. */
type Tool = (model: Model, choose: typeof segments) => TemplateResult | typeof nothing;

const coins = () => ({ fair: text("tool-fair-coin"), jackpot: text("tool-jackpot") });

const quantity: Tool = (model) =>
  segments(
    text("tool-quantity"),
    { gap: text("tool-gap"), distance2: text("tool-distance"), stationarity: text("tool-stationarity") },
    model.status.quantity,
    (quantity) => model.look({ quantity }),
  );

const slopes: Tool = (model) =>
  model.view.linearTime
    ? nothing
    : toggle(text("tool-slopes"), model.view.guides, () => model.look({ guides: !model.view.guides }));

const time: Tool = (model) =>
  toggle(text("tool-linear-time"), !!model.view.linearTime, () =>
    model.look({ linearTime: model.view.linearTime ? undefined : true }),
  );

const variance: Tool = (model) =>
  toggle(text("tool-variance"), !!model.view.variance, () =>
    model.look({ variance: model.view.variance ? undefined : true }),
  );

const martingaleSource: Tool = (model, choose) =>
  choose(text("tool-source"), { run: text("tool-this-run"), ...coins() }, model.view.coin ?? "run", (key) =>
    model.look({ coin: key === "run" ? undefined : key }),
  );

const tailSource: Tool = (model, choose) =>
  choose(
    text("tool-source"),
    { gap: text("tool-gap"), martingale: text("tool-martingale"), ...coins() },
    model.view.coin ?? model.status.quantity,
    (key) =>
      model.look(key === "gap" || key === "martingale" ? { coin: undefined, quantity: key } : { coin: key }),
  );

const sweep: Tool = (model, choose) => {
  const { swept } = METHODS[model.focus.kind];
  return choose<SweepKind>(
    text("tool-sweep"),
    {
      size: text("tool-sweep-size"),
      map: text("tool-sweep-map"),
      horizon: text("tool-sweep-horizon"),
      ...(swept && { setting: text(`field-${swept}`) }),
    },
    model.view.sweep === "setting" && !swept ? "size" : model.view.sweep,
    (sweep) => model.look({ sweep }),
  );
};

const seed: Tool = (model) => {
  const { seed } = model.view;
  const worst = html`<button class="toggle" @click=${() => model.followWorstSeed()}>
    ${text("tool-worst-seed")}
  </button>`;
  if (seed === undefined) return worst;
  return html`${worst}<span class="followed"
      >${seed + 1}${iconButton("close", text("tool-stop-following", { seed: String(seed + 1) }), () => model.look({ seed: undefined }))}</span
    >`;
};

const bounds: Tool = (model) => {
  const { cards, offers, quantity } = model.status;
  const all = [
    ...cards.map(({ id, name, state }) => ({ id, name, quantity, holds: state !== "withheld" })),
    ...offers,
  ];
  if (all.length === 0) return nothing;
  // A row keeps its place when it is ticked.
  all.sort((a, b) => Number(b.holds) - Number(a.holds) || a.id.localeCompare(b.id));
  const row = ({ id, name, quantity }: Offer) => {
    const { added, removed } = model.view;
    const isShown =
      quantity === model.status.quantity &&
      (added.includes(id) || (cards.some((card) => card.id === id) && !removed.includes(id)));
    const hasTwin = all.some((other) => other.name === name && other.id !== id);
    const label = hasTwin ? text("tool-bound", { name, id }) : name;
    return checkbox(label, isShown, (shows) =>
      shows ? showBound(model, id, quantity) : hideBound(model, id),
    );
  };
  const withheld = all.filter(({ holds }) => !holds);
  return popup(
    { face: html`${text("tool-more-bounds")}${icon("down")}`, className: "boxed to-left bounds" },
    () =>
      html`${all.filter(({ holds }) => holds).map(row)}
      ${withheld.length > 0 ? html`<small class="divider">${text("tool-withheld-bounds")}</small>` : nothing}
      ${withheld.map(row)}`,
  );
};

const data: Tool = (model) =>
  toggle(text("tool-with-data"), !!model.view.withData, () =>
    model.look({ withData: model.view.withData ? undefined : true }),
  );

const focus: Tool = (model) => {
  const focus = model.scenario.methods.findIndex((method) => method.kind === "averaged-sgd");
  if (model.focus.kind === "averaged-sgd" || focus < 0) return nothing;
  return html`<button class="remedy" @click=${() => model.look({ focus })}>
    ${text("tool-focus-average")}
  </button>`;
};

const cost: Tool = (model) => {
  const { objective, methods } = model.scenario;
  const { byGradients } = model.view;
  const stepsCostAlike = !("batch" in objective) && methods.every(({ kind }) => kind !== "zero-order");
  return stepsCostAlike && !byGradients
    ? nothing
    : toggle(text("tool-per-gradient"), byGradients, () => model.look({ byGradients: !byGradients }));
};

const brush: Tool = (model) => {
  const { objective } = model.scenario;
  const adding =
    "loss" in objective && objective.loss === "squared"
      ? { positive: text("tool-add") }
      : { positive: text("tool-add-positive"), negative: text("tool-add-negative") };
  const brushes = segments<Model["brush"]>(
    text("tool-edit-points"),
    { move: text("tool-drag"), ...adding, remove: text("tool-remove") },
    model.brush,
    (key) => model.update(() => (model.brush = key)),
  );
  // Editing points holds the axes still, until this lets them go.
  const refit = () => model.edit((scenario) => Object.assign(scenario.objective, { axes: undefined }));
  const holdsAxes = objective.kind === "data" && objective.axes;
  return html`${brushes}${holdsAxes ? html`<button class="toggle" @click=${refit}>${text("tool-fit-axes")}</button>` : nothing}`;
};

const study: Tool = (model, choose) => {
  const own = model.scenario.objective.kind === "generated";
  const presets = {
    linear: "1/√n",
    "strongly-convex": "1/n",
    power: "1/n²",
    optimism: text("tool-optimism"),
    realizable: "2⁻ⁿ",
  };
  const chosen = model.view.study === "own" && !own ? "linear" : model.view.study;
  return choose<Study>(
    text("tool-distribution"),
    { ...(own && { own: text("tool-own-problem") }), ...presets },
    chosen,
    (key) => model.look({ study: key }),
  );
};

const source: Tool = (model, choose) =>
  (kindOf(model.view.panel).quantities.length > 0 ? tailSource : martingaleSource)(model, choose);

const TOOLS: Record<ToolName, Tool> = {
  quantity,
  slopes,
  pin,
  bands,
  cost,
  time,
  variance,
  seed,
  bounds,
  focus,
  source,
  sweep,
  brush,
  study,
  data,
};

/** A panel with more tools than this keeps all but its bounds in a popup. */
const MAX_IN_SIGHT = 3;

/** A lesson's step may offer only some, and these are all in sight. */
export function tools(model: Model, offered: readonly string[] | undefined): unknown[] {
  const names: readonly ToolName[] = kindOf(model.view.panel).tools;
  if (offered) return names.map((name) => (offered.includes(name) ? TOOLS[name](model, segments) : nothing));
  const render = (name: ToolName) => TOOLS[name](model, dropdown);
  if (names.length <= MAX_IN_SIGHT) return names.map(render);
  const options = () => names.filter((name) => name !== "bounds").map(render);
  return [
    popup({ face: html`${text("tool-options")}${icon("down")}`, className: "boxed options" }, options),
    names.includes("bounds") ? render("bounds") : nothing,
  ];
}
