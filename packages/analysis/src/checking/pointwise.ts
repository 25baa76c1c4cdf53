/** The log likelihood of single observations under every draw, streamed so that the whole matrix is never held. */

import type { Quantity } from "@ordinalia/core";
import { Estimate, Fit, forEachCell, Model, PriorPredictive } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Training } from "@ordinalia/model";
import { logProbabilities, pick, pickResponses, range, selectRows } from "@ordinalia/model";

export function needFit(call: string, given: unknown): asserts given is Fit {
  if (given instanceof Fit) return;
  const kinds = [
    [given instanceof Promise, "a promise: await it"],
    [given instanceof PriorPredictive, "draws from the prior"],
    [given instanceof Model, "a model: await its fit()"],
    [given instanceof Estimate, "an estimate, which has no posterior draws. Estimates have aic and bic"],
  ] as const;
  const what = kinds.find(([is]) => is)?.[1] ?? quote(given);
  throw new OrdinaliaError("unsupported-call", `${call} takes a result of fit(), not ${what}.`);
}

/** How many observations each of the model's rows stands for. */
export function rowWeights({ weights, frame }: Training): Float64Array {
  return weights ?? new Float64Array(frame.rowCount).fill(1);
}

/** Calls `visit` with the draws of the log likelihood of each of some of the model's rows, and its place among them. With `of`, something else of each event. */
export function forEachLogLikelihood(
  { sampled, model }: Fit,
  rows: Int32Array,
  visit: (draws: Float64Array, place: number) => void,
  of = logProbabilities,
): void {
  const { frame, responses } = model.training;
  // Rows of one level lie together, so that a batch has few cases to tell apart.
  const order = range(rows.length).sort((a, b) => responses.values[rows[a]] - responses.values[rows[b]]);
  const sorted = pick(rows, order);
  const quantity: Quantity = {
    width: 1,
    cells: (state, first) =>
      of(sampled.likelihood, state, {
        rows: range(state.rowCount),
        ...pickResponses(responses, sorted.subarray(first, first + state.rowCount)),
      }),
  };
  forEachCell(sampled, selectRows(frame, sorted, model.predictors), quantity, (draws, i) => visit(draws, order[i]));
}
