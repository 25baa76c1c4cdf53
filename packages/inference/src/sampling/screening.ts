/**
 * Picks out the parameters that seem to have mixed worst. R-hat and ESS sort each parameter's draws, which for
 * thousands of group effects or thresholds takes longer than sampling them. Moments need no sorting, and put the
 * parameters in nearly the same order.
 */

import { pause } from "@ordinalia/samplers";
import type { Run } from "./run.ts";

/** Parameters taken from the top of each of the four orders. */
const SUSPECTS = 12;
/** The centre from which deviations are measured is the mean of one draw in this many. */
const CENTRE_STRIDE = 16;

/** How much the means of a series' half chains vary, and its autocorrelation, both as shares of its variance. */
function mixingOf(series: Float64Array, halves: number): number[] {
  let [total, between, squares, products, previous] = [0, 0, 0, 0, 0];
  for (let half = 0, i = 0; half < halves; half++) {
    const [from, to] = [i, Math.floor(((half + 1) * series.length) / halves)];
    let sum = 0;
    for (; i < to; i++) {
      const value = series[i];
      sum += value;
      squares += value * value;
      products += value * previous;
      previous = value;
    }
    total += sum;
    between += (sum * sum) / (to - from);
  }
  const ofMean = (total * total) / series.length;
  // Draws that never move, or are not finite, are the worst of all.
  return [between, products].map((sum) => (sum - ofMean) / (squares - ofMean) || Infinity);
}

/** Two scores of a parameter's deviations, and two of their sizes. `series` is working space, with room for every draw. */
function scoresOf(values: Float64Array, parameter: number, halves: number, series: Float64Array): number[] {
  const width = values.length / series.length;
  let centre = 0;
  for (let i = 0; i < series.length; i += CENTRE_STRIDE) centre += values[i * width + parameter];
  centre /= Math.ceil(series.length / CENTRE_STRIDE);
  for (let i = 0; i < series.length; i++) series[i] = values[i * width + parameter] - centre;
  const ofLocation = mixingOf(series, halves);
  for (let i = 0; i < series.length; i++) series[i] = Math.abs(series[i]);
  return [...ofLocation, ...mixingOf(series, halves)];
}

/** Those of the `places` among the run's parameters that are the worst by some score. */
export async function suspectsAmong(
  { values, diagnostics: { chains, draws } }: Run,
  places: readonly number[],
  signal?: AbortSignal,
): Promise<Set<number>> {
  if (places.length <= 4 * SUSPECTS) return new Set(places);
  const series = new Float64Array(chains * draws);
  const scores: number[][] = [];
  for (const place of places) {
    await pause(signal);
    scores[place] = scoresOf(values, place, 2 * chains, series);
  }
  const worstBy = (j: number): number[] => places.toSorted((a, b) => scores[b][j] - scores[a][j] || 0);
  return new Set([0, 1, 2, 3].flatMap((j) => worstBy(j).slice(0, SUSPECTS)));
}
