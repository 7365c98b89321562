// A script's state is solved in one piece. That of a link, a file or a lesson must not hold up the page.
import { loadEngine } from "../engine/load.ts";
import type { SgdLab } from "./element.ts";
import type { StateInput } from "./state.ts";

/** The search for a formula's minimum takes up to about 10 ms a character. */
const SHORT_FORMULA = 60;

/** Sets the state: at once, unless its formula is long. It gives way to any change that comes meanwhile. */
export async function setInTurns(lab: SgdLab, state: StateInput | undefined): Promise<void> {
  const scenario = state?.scenario;
  if (scenario?.objective?.kind === "formula" && String(scenario.objective.text).length > SHORT_FORMULA) {
    if (!lab.exhibit) await Promise.all([loadEngine(), customElements.whenDefined("sgd-lab")]);
    if (!lab.exhibit) lab.scenario = undefined;
    const solved = new Promise((done) => lab.exhibit?.model.loadInTurns(scenario, {}, "", undefined, done));
    if (!(await Promise.race([solved, lab.settled]))) return;
  }
  lab.state = state;
}
