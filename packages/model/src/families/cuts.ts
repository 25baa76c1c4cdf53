/** The thresholds as each row sees them, after its linear predictor and its discrimination. */

import type { Expr, Operand } from "@ordinalia/autodiff";
import { add, exp, gather, gatherAmong, mul, sub } from "@ordinalia/autodiff";
import type { State, ThresholdValues } from "./family.ts";

export interface Cuts {
  rowCount: number;
  /** The number of steps, which is also the top level. */
  steps: number;
  /** d(τₖ − η), for each pair of a row and a step k. */
  at(rows: Int32Array, steps: Int32Array): Expr;
  /** `at(rows, upper) − at(rows, lower)`, without that subtraction's loss of digits. */
  width(rows: Int32Array, lower: Int32Array, upper: Int32Array): Expr;
}

/** For the rows whose sets have this many `steps`. Other rows get finite numbers that mean nothing. */
export function cutsOf({ rowCount, predictors, categories, thresholds }: State, steps: number): Cuts {
  const { values, gaps, levels, sets } = thresholds as ThresholdValues;
  const discrimination = exp(predictors.disc);
  /** Entry k of each row's own set, in a vector that holds `fewer` entries a set than it has levels. */
  const ofSet = (all: Expr, fewer: number, rows: Int32Array, k: Int32Array): Expr => {
    if (!sets) return gather(all, k);
    const starts = [0];
    for (const { length } of levels) starts.push(starts[starts.length - 1] + length - fewer);
    return gather(
      all,
      k.map((step, i) => Math.min(starts[sets[rows[i]]] + step, all.size - 1)),
    );
  };
  // A row's width needs the same effects as its two cuts, and they are computed once.
  const effects = new Map<Int32Array, Map<Int32Array, Expr>>();
  const ofStep = (rows: Int32Array, k: Int32Array): Operand =>
    categories.length > 0
      ? effects.getOrInsert(rows, new Map()).getOrInsertComputed(k, () => gatherAmong(categories, rowCount, k, rows))
      : 0;

  return {
    rowCount,
    steps,
    at: (rows, k) =>
      mul(
        gather(discrimination, rows),
        sub(ofSet(values, 1, rows, k), add(gather(predictors.mu, rows), ofStep(rows, k))),
      ),
    width(rows, lower, upper) {
      const adjacent = new Float64Array(upper).map((k, i) => Number(k === lower[i] + 1));
      const apart = mul(sub(1, adjacent), sub(ofSet(values, 1, rows, upper), ofSet(values, 1, rows, lower)));
      const distance = add(mul(adjacent, ofSet(gaps, 2, rows, lower)), apart);
      return mul(gather(discrimination, rows), sub(distance, sub(ofStep(rows, upper), ofStep(rows, lower))));
    },
  };
}
