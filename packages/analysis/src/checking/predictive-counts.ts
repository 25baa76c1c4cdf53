/** Observed and simulated counts for a picture: of levels or of a histogram's bins, from as many draws as are quick. */

import { type CountRow, countLevels, groupsOf, Predictive, type Predictor } from "@ordinalia/core";
import type { Data, Label } from "@ordinalia/formula";
import { thinned } from "../effects/expected.ts";
import { type BinRow, countBins } from "./bins.ts";

export const FEWEST_SIMULATIONS = 200;
/** Probabilities to work out, or numbers to simulate, before draws are thinned. */
const BUDGET = 8_000_000;

export interface PredictiveCounts {
  /** How many data sets are simulated. */
  drawCount: number;
  /** The values of the column `by`, or one `undefined`. */
  groups: readonly (Label | undefined)[];
  /** Simulates, and counts group by group. Given `sets` of levels, each is counted as one. */
  count(probs: readonly number[], sets?: readonly number[][]): (CountRow | BinRow)[];
}

export function predictiveCounts(
  { sampled, model: { training, levels } }: Predictor,
  { data, by, seed, draws = Infinity }: { data?: Data; by?: string; seed: number; draws?: number },
): PredictiveCounts {
  const { rows, seen } = new Predictive(sampled, training, data, seed).source;
  const observations = seen.weights?.reduce((sum, weight) => sum + Math.ceil(weight), 0) ?? rows.frame.rowCount;
  const cost = levels.length > 0 ? rows.patterns.rowCount * levels.length : 4 * observations;
  const few = thinned(sampled, cost, Math.min(BUDGET, cost * draws), FEWEST_SIMULATIONS);
  return {
    drawCount: few.drawCount,
    groups: groupsOf(sampled, rows, by).labels,
    count: (probs, sets) =>
      levels.length > 0
        ? countLevels(few, rows, seen, seed, { by, probs, sets })
        : countBins(new Predictive(few, training, data, seed), by, probs),
  };
}
