// A scenario and a view whose fields are checked. Whether it can be solved, only the worker can say.
import { Reader } from "#bindings";
import { accepted, answerOf } from "../engine/errors.ts";
import { type ScenarioInput, scenarioText } from "../engine/input.ts";
import type { Legend, Scenario, View } from "../engine/types.ts";
import { numbersOf, type Rows, rowsOf, withoutRows, withRows } from "./rows.ts";

export interface Proposal {
  scenario: Scenario;
  view: View;
  /** The view as JSON, without the fields that only the page reads. */
  engineView: string;
  /** Each method's name, colour and marker: in the light theme, and in the dark. */
  legends: [Legend[], Legend[]];
}

export class ProposalReader {
  private readonly reader = new Reader();
  private rows: Rows | undefined;

  /** Throws an `EngineError` that names the first bad field. */
  read(input: ScenarioInput, wantedView: Partial<View>): Proposal {
    const { reader } = this;
    const rows = rowsOf(input);
    const json = scenarioText(rows ? withoutRows(input) : input);
    const [scenario, view] = accepted(
      answerOf(() => reader.read(json, numbersOf(rows, this.rows), JSON.stringify(wantedView))),
    );
    this.rows = rows ?? rowsOf(scenario);
    return {
      scenario: withRows(scenario, this.rows),
      view,
      engineView: JSON.stringify({ ...view, zoom: undefined, camera: undefined, preset: undefined }),
      legends: [reader.legends(false), reader.legends(true)],
    };
  }

  dispose(): void {
    this.reader.free();
  }
}
