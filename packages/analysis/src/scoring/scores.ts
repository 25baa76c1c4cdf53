/** The scores themselves, on levels that are numbered from 0. */

import { tally } from "@ordinalia/model";

/** What happened and what was predicted, row by row. A numeric response has its own values, and no levels. */
export interface ScoredRows {
  levelCount: number;
  truth: Float64Array;
  predicted: Float64Array;
  weights: Float64Array;
  /** rows × levels, row-major. */
  probabilities?: Float64Array | undefined;
}

export interface Score {
  /** What the response must have. */
  needs: readonly ("levels" | "order" | "probabilities")[];
  of(verdicts: ScoredRows): number;
}

/** A row of weight 0 is not there at all, even if its loss is infinite. */
function meanLoss({ weights }: ScoredRows, lossAt: (row: number) => number): number {
  let [total, count] = [0, 0];
  for (let row = 0; row < weights.length; row++) {
    if (weights[row] > 0) total += weights[row] * lossAt(row);
    count += weights[row];
  }
  return total / count;
}

function meanCost(verdicts: ScoredRows, cost: (miss: number) => number): number {
  return meanLoss(verdicts, (row) => cost(verdicts.truth[row] - verdicts.predicted[row]));
}

/** 1 − the mean cost of the misses, over what it would be with predictions dealt to rows at random (Cohen 1968). */
function kappa(verdicts: ScoredRows, cost: (miss: number) => number): number {
  const { levelCount, truth, predicted, weights } = verdicts;
  const [seen, said] = [truth, predicted].map((levels) => tally(levels, levelCount, weights));
  let byChance = 0;
  for (let j = 0; j < levelCount; j++) {
    if (seen[j] > 0) for (let k = 0; k < levelCount; k++) byChance += seen[j] * said[k] * cost(j - k);
  }
  return 1 - meanCost(verdicts, cost) / (byChance / seen.reduce((a, b) => a + b) ** 2);
}

/** The mean over the K − 1 steps of the squared error in P(Y ≤ k) (Epstein 1969; Murphy 1971). */
function rankedProbability(verdicts: ScoredRows): number {
  const { levelCount, truth, probabilities = [] } = verdicts;
  return meanLoss(verdicts, (row) => {
    let [below, total] = [0, 0];
    for (let k = 0; k < levelCount - 1; k++) {
      below += probabilities[row * levelCount + k];
      total += (below - Number(truth[row] <= k)) ** 2;
    }
    return total / (levelCount - 1);
  });
}

function surprise(verdicts: ScoredRows): number {
  const { levelCount, truth, probabilities = [] } = verdicts;
  return meanLoss(verdicts, (row) => -Math.log(probabilities[row * levelCount + truth[row]]));
}

const squared = (miss: number): number => miss * miss;

export const SCORES = {
  meanAbsoluteError: { needs: ["order"], of: (verdicts) => meanCost(verdicts, Math.abs) },
  rootMeanSquaredError: { needs: ["order"], of: (verdicts) => Math.sqrt(meanCost(verdicts, squared)) },
  accuracy: { needs: ["levels"], of: (verdicts) => meanCost(verdicts, (miss) => Number(miss === 0)) },
  unweightedKappa: { needs: ["levels"], of: (verdicts) => kappa(verdicts, (miss) => Number(miss !== 0)) },
  linearKappa: { needs: ["levels", "order"], of: (verdicts) => kappa(verdicts, Math.abs) },
  quadraticKappa: { needs: ["levels", "order"], of: (verdicts) => kappa(verdicts, squared) },
  rankedProbabilityScore: { needs: ["levels", "order", "probabilities"], of: rankedProbability },
  logScore: { needs: ["levels", "probabilities"], of: surprise },
} satisfies Record<string, Score>;

/** The metrics that `crossValidate()` can score by. */
export type MetricName = keyof typeof SCORES;
