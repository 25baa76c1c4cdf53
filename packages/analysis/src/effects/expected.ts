/** What a model expects at a few rows, for a typical group, with intervals on any function of it. */

import { add, constant } from "@ordinalia/autodiff";
import type { Predictor, Quantity } from "@ordinalia/core";
import { expectation, forEachCell, probabilityScale } from "@ordinalia/core";
import type { Frame } from "@ordinalia/formula";
import type { Likelihood, Sampled } from "@ordinalia/model";
import { scaleOf } from "@ordinalia/model";

/** The draws of each level's probability, or of a numeric response's mean, at one row. */
export type LevelDraws = Float64Array[];

export interface Expected {
  mean: number;
  lower: number;
  upper: number;
}

const MOST_HELD = 2 ** 21;
const FEWEST_DRAWS = 400;

/** Evenly spaced draws, as many as `budget` allows at `cost` each, but no fewer than `fewest`. */
export function thinned(sampled: Sampled, cost: number, budget = MOST_HELD, fewest = FEWEST_DRAWS): Sampled {
  const drawCount = Math.max(fewest, Math.floor(budget / cost));
  if (drawCount >= sampled.drawCount) return sampled;
  const width = sampled.assembly.parameters.length;
  const values = new Float64Array(drawCount * width);
  for (let draw = 0; draw < drawCount; draw++) {
    const from = Math.floor((draw * sampled.drawCount) / drawCount) * width;
    values.set(sampled.values.subarray(from, from + width), draw * width);
  }
  return { ...sampled, values, drawCount };
}

interface Expectation {
  /** Whether the probabilities are of the levels on the scale, given that the answer is on it. */
  onScale?: boolean;
  /** One for each row, added to the linear predictor. */
  shifts?: readonly number[];
}

const likelihoodFor = ({ likelihood }: Sampled, { onScale }: Expectation): Likelihood =>
  (onScale && scaleOf(likelihood)) || likelihood;

/** What `read` makes of each row's values at the `points`. */
function readExpected<Result>(
  points: Sampled,
  rows: Frame,
  read: (values: LevelDraws) => Result,
  options: Expectation,
): Result[] {
  const [plain, { shifts }] = [expectation(likelihoodFor(points, options)), options];
  const quantity: Quantity = {
    ...plain,
    cells(state, first) {
      const mu = add(state.predictors.mu, shifts ? constant(shifts.slice(first, first + state.rowCount)) : 0);
      return plain.cells({ ...state, predictors: { ...state.predictors, mu } }, first);
    },
  };
  const results: Result[] = [];
  const unfinished = new Map<number, LevelDraws>();
  forEachCell({ ...points, groups: "typical" }, rows, quantity, (values, row) => {
    const own = unfinished.get(row) ?? [];
    unfinished.set(row, own);
    if (own.push(values.slice()) < plain.width) return;
    results[row] = read(own);
    unfinished.delete(row);
  });
  return results;
}

const fewEnough = (sampled: Sampled, rows: Frame): Sampled =>
  thinned(sampled, rows.rowCount * expectation(sampled.likelihood).width);

/** Each row's draws. */
export function expectedDraws({ sampled }: Predictor, rows: Frame, options: Expectation = {}): LevelDraws[] {
  return readExpected(fewEnough(sampled, rows), rows, (draws) => draws, options);
}

/** For each row, the mean and interval of the probabilities that `derive` makes of its levels'. An estimate is its own mean. */
export function expectedAt(
  { uncertainty: { points, isSample, interval } }: Predictor,
  rows: Frame,
  options: Expectation & { prob: number; derive?(draws: LevelDraws): Float64Array[] },
): Expected[][] {
  const { prob, derive = (draws: LevelDraws) => draws } = options;
  const likelihood = likelihoodFor(points, options);
  const { levels } = likelihood;
  // Two made-up draws, sure of the lowest level and of the highest, show which ends each probability includes.
  const ends = levels.map((_, k) => Float64Array.of(Number(k === 0), Number(k === levels.length - 1)));
  const scales =
    levels.length > 0
      ? derive(ends).map(([low, high]) => probabilityScale(likelihood, low === 1, high === 1))
      : expectation(likelihood).scales;
  const summarise = (values: Float64Array, k: number): Expected => {
    const { estimate, lower, upper } = interval(values.slice(), prob, scales?.[k]);
    return { mean: estimate, lower, upper };
  };
  return readExpected(isSample ? fewEnough(points, rows) : points, rows, (own) => derive(own).map(summarise), options);
}

function plus(a: Float64Array, b: Float64Array): Float64Array {
  const sum = a.slice();
  for (let i = 0; i < sum.length; i++) sum[i] += b[i];
  return sum;
}

/** P(Y is in a set), for each set of levels. */
export function ofSets(levels: LevelDraws, sets: readonly (readonly number[])[]): Float64Array[] {
  return sets.map((set) => set.map((k) => levels[k]).reduce(plus));
}

/** P(Y ≤ k), for each level. */
export function atOrBelow(levels: LevelDraws): Float64Array[] {
  const sums = [levels[0]];
  for (let k = 1; k < levels.length; k++) sums.push(plus(sums[k - 1], levels[k]));
  return sums;
}

/** P(Y = k | Y ≥ k), for each level. Summing from the top keeps the digits of levels that are seldom reached. */
export function stoppingAt(levels: LevelDraws): Float64Array[] {
  const reached = atOrBelow(levels.toReversed()).reverse();
  return levels.map((draws, k) => draws.map((p, draw) => p / reached[k][draw]));
}
