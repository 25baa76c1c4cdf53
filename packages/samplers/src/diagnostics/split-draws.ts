/** One quantity's draws with each chain split in two, and the transformations of them that diagnostics measure. */

import { centreChains, effectiveSize, scaleReduction } from "./convergence.ts";
import { quantileOfSorted } from "./intervals.ts";
import { normalScores } from "./normal-scores.ts";
import { Sorter } from "./sorting.ts";

/** Working space for chains of one shape, loaded with one quantity after another. */
export class SplitDraws {
  readonly chains: number;
  readonly draws: number;
  /** The half chains end to end, and then the middle draws that chains of odd length leave over. */
  readonly values: Float64Array;
  readonly sorted: Float64Array;
  private readonly half: number;
  /** The latest transformation of the half chains. */
  private readonly series: Float64Array;
  private readonly scores: Float64Array;
  private readonly sorter: Sorter;
  /** Ascending keys to rank by, and the place in `series` of each. */
  private readonly keys: Float64Array;
  private readonly places: Int32Array;

  constructor(chains: number, draws: number) {
    this.chains = chains;
    this.draws = draws;
    this.half = draws >> 1;
    const kept = 2 * chains * this.half;
    this.values = new Float64Array(chains * draws);
    this.sorted = new Float64Array(chains * draws);
    this.series = new Float64Array(kept);
    this.scores = normalScores(kept);
    this.sorter = new Sorter(chains * draws);
    this.keys = new Float64Array(kept);
    this.places = new Int32Array(kept);
  }

  /** Takes a quantity's chains, and says whether every draw is finite. If not, nothing else may be asked. */
  load(chains: readonly ArrayLike<number>[]): boolean {
    const { values, sorted, half, draws } = this;
    for (const [c, chain] of chains.entries()) sorted.set(chain, c * draws);
    for (let c = 0; c < chains.length; c++) {
      const chain = sorted.subarray(c * draws, (c + 1) * draws);
      values.set(chain.subarray(0, half), 2 * c * half);
      values.set(chain.subarray(draws - half), (2 * c + 1) * half);
      if (draws % 2) values[this.series.length + c] = chain[half];
    }
    for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
    sorted.set(values);
    this.sorter.sort(sorted);
    return true;
  }

  /** R-hat and ESS of the normal scores of the draws' ranks. */
  bulk(): { rHat: number; ess: number } {
    const { series, half } = this;
    this.keyByValue();
    this.scoreRanks();
    const variances = centreChains(series, half);
    return { rHat: scaleReduction(variances), ess: effectiveSize(series, half, variances) };
  }

  private keyByValue(): void {
    const { keys, places, sorted, series } = this;
    const { order } = this.sorter;
    for (let i = 0, k = 0; i < sorted.length; i++) {
      if (order[i] >= series.length) continue;
      keys[k] = sorted[i];
      places[k++] = order[i];
    }
  }

  /** R-hat of the ranked distances from the median. */
  foldedRHat(): number {
    this.keyByDistance(quantileOfSorted(this.sorted, 0.5));
    this.scoreRanks();
    return scaleReduction(centreChains(this.series, this.half));
  }

  /** Walking inwards from both ends meets the distances already sorted. */
  private keyByDistance(median: number): void {
    const { keys, places, sorted, series } = this;
    const { order } = this.sorter;
    for (let low = 0, high = sorted.length - 1, k = keys.length; low <= high; ) {
      // Which end is further is a coin toss, so arithmetic is faster here than a branch.
      const takeLow = +(median - sorted[low] > sorted[high] - median);
      const i = high + takeLow * (low - high);
      low += takeLow;
      high += takeLow - 1;
      if (order[i] >= series.length) continue;
      keys[--k] = Math.abs(sorted[i] - median);
      places[k] = order[i];
    }
  }

  /** ESS of the indicator that a draw is at or below a quantile. */
  quantileEss(prob: number): number {
    const { values, series } = this;
    const cut = quantileOfSorted(this.sorted, prob);
    for (let i = 0; i < series.length; i++) series[i] = +(values[i] <= cut);
    return this.seriesEss();
  }

  /** ESS of the draws' deviations from `mean`, or of their squares. */
  momentEss(mean: number, power: 1 | 2): number {
    const { values, series } = this;
    for (let i = 0; i < series.length; i++) {
      const deviation = values[i] - mean;
      series[i] = power === 1 ? deviation : deviation * deviation;
    }
    return this.seriesEss();
  }

  private seriesEss(): number {
    return effectiveSize(this.series, this.half, centreChains(this.series, this.half));
  }

  /** Tied keys share the score of their mean rank. */
  private scoreRanks(): void {
    const { keys, places, series, scores } = this;
    for (let first = 0; first < keys.length; ) {
      let last = first;
      while (last + 1 < keys.length && keys[last + 1] === keys[first]) last++;
      const score = scores[first + last];
      while (first <= last) series[places[first++]] = score;
    }
  }
}
