/** What is sampled or maximised. */

import type { Expr, wasmDensity } from "@ordinalia/autodiff";
import { compileValues } from "@ordinalia/autodiff";
import type { Sparsity } from "@ordinalia/model";

/** What is sampled: a log density of `dimension` free coordinates, and the reported values that they stand for. */
export interface Target {
  dimension: number;
  logDensity: Expr;
  values: Expr;
  /** The priors' part of the log density, to record with each draw. */
  logPrior?: Expr | undefined;
  /** The log density compiled, if it has been already. */
  density?: ReturnType<typeof wasmDensity>;
  /** For large data, the log density again as a sum of parts. */
  shards?(): Expr[];
}

/** The reported values of positions that lie end to end in each of `batches`. */
export function reportedValues({ dimension, values }: Target, batches: readonly Float64Array[]): Float64Array {
  const kernel = compileValues([values]);
  const out = new Float64Array((batches.length * batches[0].length * values.size) / dimension);
  let at = 0;
  for (const batch of batches) {
    for (let from = 0; from < batch.length; from += dimension, at += values.size) {
      kernel.run(batch.subarray(from, from + dimension));
      out.set(kernel.outputs[0], at);
    }
  }
  return out;
}

/** A model's log density, in any expression for its free coordinates. */
export type Posterior = (free: Expr) => Omit<Target, "dimension"> & { sparsity: readonly Sparsity[] };
