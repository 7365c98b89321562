// Runs axe-core in the page.
import axeCore from "axe-core";

export const loadAxe = (page) => page.evaluate(axeCore.source);

export const inLab = (selector) => ({ fromShadowDom: ["sgd-lab", selector] });

/** What it finds in these parts, or with none in the whole page. */
export const violations = (page, options, include) =>
  page.evaluate(
    async ([context, settings]) =>
      (await window.axe.run(context ?? document, settings)).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
    [include.length > 0 ? { include } : null, { ...options, resultTypes: ["violations"], preload: false }],
  );
