/** Turns frequency weights into repeated rows, for work that scores or simulates each observation apart. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import { range } from "@ordinalia/model";
import type { StatedModel } from "../description/stated-model.ts";

const MOST_REPEATS = 50_000_000;

/** Each row's index, as often as its weight. `fix` ends a refusal. */
export function repeatedRows(
  { spec, training: { weights, frame } }: Pick<StatedModel, "spec" | "training">,
  fix: string,
): Int32Array {
  if (!weights) return range(frame.rowCount);
  const subject = `The weights in ${quote(spec.weights)}`;
  if (!weights.every(Number.isInteger)) {
    const message = `${subject} are not whole numbers, so there are no single observations to score or simulate. ${fix}`;
    throw new OrdinaliaError("unsupported-call", message);
  }
  const total = weights.reduce((a, b) => a + b);
  if (total > MOST_REPEATS) {
    const message = `${subject} stand for ${counted(total, "observation")}, and at most ${counted(MOST_REPEATS, "observation")} are handled one by one. ${fix}`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const rows = new Int32Array(total);
  for (let row = 0, at = 0; row < weights.length; at += weights[row++]) rows.fill(row, at, at + weights[row]);
  return rows;
}
