// The caption of an exported figure: what it shows, what its bands and bounds mean, and the settings.
import type { Model } from "../model/model.ts";
import { chartName } from "../model/parts.ts";
import { landscapesOf } from "../model/sides.ts";
import { hasText, text } from "../text/catalogue.ts";
import { figuresOf } from "./figures.ts";
import { methodSentences, problemSentences, runSentence } from "./settings.ts";

/** Paragraphs of plain text. */
export type Caption = string[];

const paragraphs = (...lists: string[][]): Caption =>
  lists.map((sentences) => sentences.filter(Boolean).join(" ")).filter(Boolean);

function scenarioSentences({ frame: { scenario }, status }: Model, withSeeds = true): string[] {
  const { methods, steps, seeds, seed, delta, constants } = scenario;
  return [
    ...problemSentences(scenario),
    ...methodSentences(
      methods,
      status.methods.map(({ name }) => name),
    ),
    runSentence({ steps, seeds: withSeeds ? seeds : undefined, seed, delta, constants }),
  ];
}

const coinOf = ({ status: { view } }: Model) =>
  ["martingale", "tail"].includes(view.panel) ? view.coin : undefined;

/** A coin and a built-in ERM study take the place of the scenario's problem, and a sweep has its own seeds. */
function chartSettings(model: Model): string[] {
  const { panel, study, proof } = model.status.view;
  const coin = coinOf(model);
  const { steps, seeds, seed, delta } = model.frame.scenario;
  if (coin) return [text(`figure-coin.${coin}`), runSentence({ steps, seeds, seed, delta })];
  if (proof) return scenarioSentences(model);
  if (panel === "erm" && study !== "own") return [runSentence({ seed, delta })];
  if (panel === "sweep") return [text("figure-swept"), ...scenarioSentences(model, false)];
  return scenarioSentences(model, panel !== "erm");
}

/** A paragraph for each pinned band, with the settings that it does not share with the scenario on show. */
function pinSettings(model: Model): string[][] {
  const { view, pins: names } = model.status;
  if (view.panel !== "convergence" || view.proof) return [];
  const shared = [...scenarioSentences(model), ...problemSentences(model.frame.scenario, true)];
  return (view.pins ?? []).flatMap(({ scenario, method, quantity }, index) => {
    if (quantity !== model.status.quantity) return [];
    const { methods, steps, seeds, seed, delta, constants } = scenario;
    const others = [
      ...problemSentences(scenario, true),
      runSentence({ steps, seeds, seed, delta, constants }),
    ];
    return [
      [
        text("figure-pin", { name: names[index] ?? "" }),
        ...methodSentences([methods[method]!], [text(`method-${methods[method]!.kind}`)]),
        ...others.filter((sentence) => !shared.includes(sentence)),
      ],
    ];
  });
}

/** What the second landscape has in place of the scenario's own problem. */
function secondProblem({ frame, status }: Model): string[] {
  const { beside } = status.view;
  return frame.second?.hasOwnProblem && beside
    ? [text("figure-second-problem"), ...problemSentences(beside, true)]
    : [];
}

/** What holds at every step: the meaning of the bands and bounds that are drawn. */
function meanings(model: Model): string[] {
  const { view, cards, methods } = model.status;
  const figures = figuresOf(model);
  const ids = figures.flatMap(({ ids }) => ids.map(([, id]) => id));
  const hasBands = figures.some(({ marks }) => marks.some(({ Band }) => Band));
  const bands = [`figure-bands.${view.panel}`].filter((id) => hasBands && !view.proof && hasText(id));
  const method = methods[view.focus]!.name;
  return [
    ...bands.map((id) => text(id, { method })),
    // The limit law's card is about the mean gap, and its own chart draws an ellipse.
    ...cards
      .filter(({ id }) => view.panel !== "limit" && ids.includes(`bound:${id}`))
      .map(({ name, meaning }) => text("figure-bound", { name, method, meaning })),
  ];
}

/** These panels show every step, or runs of their own, wherever the playhead is. */
const WITHOUT_PLAYHEAD = ["sweep", "erm", "slice"];

export function chartCaption(model: Model): Caption {
  const { view, t, caption, proof } = model.status;
  const slots = { panel: chartName(view), step: t, method: model.focusStatus.name };
  const isTimeless = !view.proof && WITHOUT_PLAYHEAD.includes(view.panel);
  const opening = text(
    isTimeless ? "figure-chart" : coinOf(model) ? "figure-chart-at" : "figure-chart-of",
    slots,
  );
  const description = view.proof ? [proof!.statistic, proof!.looseness] : [caption.description];
  return paragraphs(
    [opening, ...description, ...meanings(model)],
    chartSettings(model),
    ...pinSettings(model),
  );
}

function landscapeMeaning({ status, scene, frame, focusStatus }: Model): string[] {
  const slots = { seed: String((status.view.seed ?? 0) + 1), method: focusStatus.name };
  if (scene.step) return [text("figure-one-step", slots)];
  if (scene.slice || status.view.proof) return [];
  const seeds = frame.cloud.length / 2;
  return [
    text("figure-paths", slots),
    seeds > 1 && scene.region.length > 0 ? text("figure-cloud", { ...slots, seeds }) : "",
  ];
}

const landscapeMeanings = (model: Model): string[] => [
  ...new Set(landscapesOf(model).flatMap((side) => landscapeMeaning(side.model))),
];

export const landscapeCaption = (model: Model): Caption =>
  paragraphs(
    [text("figure-landscape", { step: model.status.t }), ...landscapeMeanings(model)],
    scenarioSentences(model),
    secondProblem(model),
  );

/** An animation has a clock of its own. */
export const filmCaption = (model: Model, hasLandscape: boolean, hasChart: boolean): Caption =>
  paragraphs(
    [...(hasLandscape ? landscapeMeanings(model) : []), ...(hasChart ? meanings(model) : [])],
    hasChart ? chartSettings(model) : scenarioSentences(model),
    ...(hasChart ? pinSettings(model) : [secondProblem(model)]),
  );
