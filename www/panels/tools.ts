// The switches above each panel.
import { html, nothing, type TemplateResult } from "lit";
import { menu, segments, toggle } from "../controls/choice.ts";
import type { Panel } from "../engine/types.ts";
import { iconButton } from "../lab/icons.ts";
import type { Model } from "../lab/model.ts";

type Tool = (model: Model) => TemplateResult | typeof nothing;

const COINS = { fair: "Fair coin", jackpot: "Jackpot" };

const quantity: Tool = (model) =>
  segments("Quantity", { gap: "Gap", distance2: "Distance²" }, model.status.quantity, (quantity) =>
    model.look({ quantity }),
  );

const guides: Tool = (model) =>
  toggle("Slopes", model.view.guides, () => model.look({ guides: !model.view.guides }));

const pin: Tool = (model) =>
  toggle("Pin", model.status.pinned, () => model.update(() => model.session.togglePin()));

const martingaleSource: Tool = (model) =>
  segments("Source", { run: "This run", ...COINS }, model.view.coin ?? "run", (key) =>
    model.look({ coin: key === "run" ? undefined : key }),
  );

const tailSource: Tool = (model) =>
  segments(
    "Source",
    { gap: "Gap", martingale: "Martingale", ...COINS },
    model.view.coin ?? model.status.quantity,
    (key) =>
      model.look(key === "gap" || key === "martingale" ? { coin: undefined, quantity: key } : { coin: key }),
  );

const sweepKind: Tool = (model) =>
  segments("Sweep", { size: "Step size", map: "c × α map", horizon: "Horizon" }, model.view.sweep, (sweep) =>
    model.look({ sweep }),
  );

const followed: Tool = (model) => {
  const { seed } = model.view;
  const worst = html`<button class="toggle" @click=${() => model.look({ seed: model.session.worstSeed() })}>
    Worst seed
  </button>`;
  if (seed === undefined) return worst;
  return html`${worst}<span class="followed"
      >${seed + 1}${iconButton("close", `Stop following seed ${seed + 1}`, () => model.look({ seed: undefined }))}</span
    >`;
};

const moreBounds: Tool = (model) => {
  const { offers } = model.status;
  const { added, panel } = model.view;
  const labels = offers.map(({ id, name, holds }): [string, string] => [
    id,
    `${name} (${id}${holds ? "" : ", withheld"})`,
  ]);
  return menu("More bounds", Object.fromEntries(labels), (id) => {
    const { quantity } = offers.find((offer) => offer.id === id)!;
    model.look({ added: [...new Set([...added, id])], ...(panel === "convergence" && { quantity }) });
  });
};

const focusOnAverage: Tool = (model) => {
  const focus = model.scenario.methods.findIndex((method) => method.kind === "averaged-sgd");
  if (model.focus.kind === "averaged-sgd" || focus < 0) return nothing;
  return html`<button class="remedy" @click=${() => model.look({ focus })}>Focus on averaged SGD</button>`;
};

const TOOLS: Record<Panel, Tool[]> = {
  convergence: [quantity, guides, pin, followed, moreBounds],
  "one-step": [followed],
  proof: [followed, focusOnAverage],
  martingale: [martingaleSource, followed, moreBounds],
  tail: [tailSource, followed, moreBounds],
  peeling: [followed, moreBounds],
  sweep: [sweepKind],
  steps: [],
  slice: [],
};

export const tools = (model: Model): unknown[] => TOOLS[model.view.panel].map((tool) => tool(model));
