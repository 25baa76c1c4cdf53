/**
 * Picks out the parameters that seem to have mixed worst. R-hat and ESS sort each parameter's draws, which for
 * thousands of group effects or thresholds takes longer than sampling them. Moments need no sorting, and put the
 * parameters in nearly the same order.
 */

import { pause } from "@ordinalia/samplers";
import type { Run } from "./run.ts";

/** Parameters taken from the top of each of the four orders. */
const SUSPECTS = 12;
/** Neighbouring parameters lie together in memory, so this many are read at a time. */
const BLOCK = 128;

/** For each of some series: how much its half chains' means vary, and its autocorrelation, both over its variance. */
class Mixing {
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly products: Float64Array;
  private readonly between: Float64Array;
  private readonly total: Float64Array;

  constructor(size: number) {
    const zeros = (): Float64Array => new Float64Array(size);
    [this.sums, this.squares, this.products, this.between, this.total] = [zeros(), zeros(), zeros(), zeros(), zeros()];
  }

  add(k: number, value: number, previous: number): void {
    this.sums[k] += value;
    this.squares[k] += value * value;
    this.products[k] += value * previous;
  }

  endHalf(length: number): void {
    for (const [k, sum] of this.sums.entries()) {
      this.between[k] += (sum * sum) / length;
      this.total[k] += sum;
    }
    this.sums.fill(0);
  }

  scores(k: number, count: number): number[] {
    const ofMean = (this.total[k] * this.total[k]) / count;
    // Draws that never move, or are not finite, are the worst of all.
    const share = (sum: number): number => (sum - ofMean) / (this.squares[k] - ofMean) || Infinity;
    return [share(this.between[k]), share(this.products[k])];
  }
}

/** Four scores for each of the parameters: two of its deviations from its mean, and two of their sizes. */
function scoresOf({ values, diagnostics: { chains, draws } }: Run, places: Int32Array): number[][] {
  const [count, size] = [chains * draws, places.length];
  const width = values.length / count;
  const [means, previous] = [new Float64Array(size), new Float64Array(size)];
  for (let row = 0; row < values.length; row += width)
    for (let k = 0; k < size; k++) means[k] += values[row + places[k]];
  for (let k = 0; k < size; k++) means[k] /= count;

  const [location, spread] = [new Mixing(size), new Mixing(size)];
  for (let half = 0; half < 2 * chains; half++) {
    const [from, to] = [(half * draws) >> 1, ((half + 1) * draws) >> 1];
    for (let row = from * width; row < to * width; row += width) {
      for (let k = 0; k < size; k++) {
        const deviation = values[row + places[k]] - means[k];
        location.add(k, deviation, previous[k]);
        spread.add(k, Math.abs(deviation), Math.abs(previous[k]));
        previous[k] = deviation;
      }
    }
    for (const series of [location, spread]) series.endHalf(to - from);
  }
  return Array.from(places, (_, k) => [...location.scores(k, count), ...spread.scores(k, count)]);
}

/** Those of the `places` among the run's parameters that are the worst by some score. */
export async function suspectsAmong(run: Run, places: Int32Array, signal?: AbortSignal): Promise<Set<number>> {
  if (places.length <= 4 * SUSPECTS) return new Set(places);
  const scores: number[][] = [];
  for (let from = 0; from < places.length; from += BLOCK) {
    await pause(signal);
    scores.push(...scoresOf(run, places.subarray(from, from + BLOCK)));
  }
  const worst = (j: number): number[] => [...places.keys()].sort((a, b) => scores[b][j] - scores[a][j] || 0);
  return new Set(
    [0, 1, 2, 3].flatMap((j) =>
      worst(j)
        .slice(0, SUSPECTS)
        .map((k) => places[k]),
    ),
  );
}
