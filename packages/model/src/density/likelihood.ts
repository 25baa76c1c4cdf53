/** The log likelihood of observations, whole or in shards. */

import type { Expr } from "@ordinalia/autodiff";
import { mul, slice, sum } from "@ordinalia/autodiff";
import type { Observations } from "../data/observations.ts";
import { pickResponses } from "../data/observations.ts";
import type { Likelihood, State } from "../families/family.ts";
import { logProbabilities } from "../families/likelihood.ts";
import { range } from "../indexing/indices.ts";
import type { PredictorSpec, ResponseSpec } from "../spec/spec.ts";
import { termsOf } from "../spec/terms.ts";

export function logLikelihood(
  likelihood: Likelihood,
  state: State,
  { events, eventWeights }: Pick<Observations, "events" | "eventWeights">,
): Expr {
  return sum(mul(eventWeights, logProbabilities(likelihood, state, events)));
}

/** A shard's gradient must take far longer than it takes to wake a thread. */
const ROWS_A_SHARD = 25_000;
const MOST_SHARDS = 12;

/** Whether the rows are many, each has predictors of its own, and no term makes every shard look at all of them. */
export function isWorthSharding({ predictors }: ResponseSpec, { patterns, eventWeights }: Observations): boolean {
  const hasSteps = (predictor: PredictorSpec): boolean =>
    termsOf(predictor, "population").some(({ columns }) => columns.centred.some(({ kind }) => kind === "monotonic"));
  const isRowWise = !predictors.threshold && !Object.values(predictors).some(hasSteps);
  return isRowWise && patterns.rowCount === eventWeights.length && patterns.rowCount >= 2 * ROWS_A_SHARD;
}

/** The log likelihood as a sum over stretches of the rows. The compiler keeps only its own rows of the design in each. */
export function logLikelihoodShards(
  likelihood: Likelihood,
  { rowCount, predictors, categories, byLevel, thresholds }: State,
  { events, eventWeights }: Observations,
): Expr[] {
  const count = Math.min(MOST_SHARDS, 2 * Math.floor(rowCount / (2 * ROWS_A_SHARD)));
  return Array.from({ length: count }, (_, k) => {
    const [from, to] = [k, k + 1].map((end) => Math.round((end * rowCount) / count));
    const part = (all: Expr): Expr => (all.size === 1 ? all : slice(all, from, to - from));
    const state: State = {
      rowCount: to - from,
      predictors: Object.fromEntries(Object.entries(predictors).map(([name, all]) => [name, part(all)])),
      categories: categories.map(part),
      byLevel,
      thresholds: thresholds && { ...thresholds, sets: thresholds.sets?.subarray(from, to) },
    };
    const own = { rows: range(to - from), ...pickResponses(events, events.rows.subarray(from, to)) };
    return logLikelihood(likelihood, state, { events: own, eventWeights: eventWeights.subarray(from, to) });
  });
}
