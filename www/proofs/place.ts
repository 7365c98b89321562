// The open proof's lines, and how far the reader has come.
import theory from "../../docs/theory.md";
import type { ProofAssumption, ProofStatus } from "../engine/types.ts";
import type { Model } from "../model/model.ts";
import { type Line, readProofs } from "./read.ts";
import { perLanguage } from "../text/language.ts";
import { translatedProofs } from "./translated.ts";

const ENGLISH_PROOFS = readProofs(theory);

/** Each theorem's lines in the current language, by its id. */
export const proofs = perLanguage(({ prose }) => translatedProofs(ENGLISH_PROOFS, prose.proofs ?? ""));

export interface Place {
  status: ProofStatus;
  lines: Line[];
  /** The index of the selected line. */
  selected: number;
  /** That of the last line that can be reached. */
  last: number;
  /** The assumptions that fail at that line. */
  failed: ProofAssumption[];
}

export function placeIn({ status: { proof: status }, view }: Model): Place | undefined {
  const lines = status && proofs().get(status.theorem);
  if (!lines) return undefined;
  const failedAt = ({ uses }: Line) =>
    status.assumptions.filter(({ id, holds }) => !holds && uses.includes(id));
  const stop = lines.findIndex((line) => failedAt(line).length > 0);
  const last = stop < 0 ? lines.length - 1 : stop;
  const selected = Math.min(last, (view.proof?.line ?? 1) - 1);
  return { status, lines, selected, last, failed: failedAt(lines[last]!) };
}
