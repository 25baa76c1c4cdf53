/** The log likelihood of observations, whole or in shards. */

import type { Expr } from "@ordinalia/autodiff";
import { mul, slice, sliceEach, sum } from "@ordinalia/autodiff";
import type { Observations } from "../data/observations.ts";
import { pickResponses } from "../data/observations.ts";
import type { Likelihood, State } from "../families/family.ts";
import { logProbabilities } from "../families/likelihood.ts";
import { pick, range } from "../indexing/indices.ts";

export function logLikelihood(
  likelihood: Likelihood,
  state: State,
  { events, eventWeights }: Pick<Observations, "events" | "eventWeights">,
): Expr {
  return sum(mul(eventWeights, logProbabilities(likelihood, state, events)));
}

/** A shard's gradient must take far longer than it takes to wake a thread. */
const ROWS_A_SHARD = 25_000;
/** Each shard works out all the parameters for itself, which must be a small part of its work. */
const ROWS_A_COORDINATE = 100;
/** The first split halves a chain's time for one more copy of that work, so it may be a larger part. */
const ROWS_A_COORDINATE_IN_TWO = 8;
const MOST_SHARDS = 12;

/** It depends on the model alone, since the order of a sum must be the same on every machine. */
export function shardCount({ patterns }: Observations, dimension: number): number {
  const pairs = (rowsACoordinate: number): number =>
    Math.floor(patterns.rowCount / (2 * Math.max(ROWS_A_SHARD, rowsACoordinate * dimension)));
  return Math.min(MOST_SHARDS, 2 * pairs(ROWS_A_COORDINATE)) || (pairs(ROWS_A_COORDINATE_IN_TWO) > 0 ? 2 : 1);
}

/** The log likelihood as a sum over stretches of the rows. The compiler keeps only its own rows of the design in each. */
export function logLikelihoodShards(
  likelihood: Likelihood,
  { rowCount, predictors, categories, byLevel, thresholds }: State,
  { events, eventWeights }: Observations,
  count: number,
): Expr[] {
  const all = range(eventWeights.length);
  return Array.from({ length: count }, (_, k) => {
    const [from, to] = [k, k + 1].map((end) => Math.round((end * rowCount) / count));
    const part = (whole: Expr): Expr => (whole.size === 1 ? whole : slice(whole, from, to - from));
    const state: State = {
      rowCount: to - from,
      predictors: Object.fromEntries(Object.entries(predictors).map(([name, whole]) => [name, part(whole)])),
      categories: sliceEach(categories, from, to - from),
      byLevel,
      thresholds: thresholds && { ...thresholds, sets: thresholds.sets?.subarray(from, to) },
    };
    const picked = all.filter((event) => events.rows[event] >= from && events.rows[event] < to);
    const own = { rows: picked.map((event) => events.rows[event] - from), ...pickResponses(events, picked) };
    return logLikelihood(likelihood, state, { events: own, eventWeights: pick(eventWeights, picked) });
  });
}
