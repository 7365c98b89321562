// The engine's errors, worded for programs and for the page.
import { hasText, text } from "../text/catalogue.ts";
import type { Answer } from "./messages.ts";
import type { Fault } from "./types.ts";

/** Its message names the field by its path, such as `methods[0].step.c`. */
export class EngineError extends Error {
  readonly code: string;
  readonly path: string;
  readonly span: Fault["span"];
  readonly #slots: Fault["slots"];

  constructor({ code, path, span, slots }: Fault) {
    super(text(code, { ...slots, field: `${path}:` }));
    [this.code, this.path, this.span, this.#slots] = [code, path, span, slots];
  }

  /** The message with the page's label for the field, such as "Step size". */
  get labelled(): string {
    const names = this.path.replace(/\[\d+\]/g, "").split(".");
    const ids = names.map((_, first) => `field-${names.slice(first).join("-")}`);
    // A label such as "The target in row 3" counts from 1.
    const item = Number(/\[(\d+)\]/.exec(this.path)?.[1]) + 1;
    const label = [...(item ? ids.map((id) => `${id}.item`) : []), ...ids].find(hasText);
    return label
      ? text("error-sentence", { error: text(this.code, { ...this.#slots, field: text(label, { item }) }) })
      : this.message;
  }
}

/** Calls the engine, which throws its refusals as plain objects. */
export function answerOf<Value>(call: () => Value): Answer<Value> {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { fault: thrown as Fault };
  }
}

/** Throws a refusal as an `EngineError`. */
export function accepted<Value extends object>(answer: Answer<Value>): Value {
  if ("fault" in answer) throw new EngineError(answer.fault);
  return answer;
}
