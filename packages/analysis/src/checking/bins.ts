/** Observed and simulated counts of a numeric response in the bins of a histogram, overall or by group. */

import type { Band, Predictive } from "@ordinalia/core";
import { groupsOf } from "@ordinalia/core";
import type { Label } from "@ordinalia/formula";
import { pick, range } from "@ordinalia/model";
import { quantileOfSorted } from "@ordinalia/samplers";
import { multiples, roundStep } from "../effects/grid.ts";
import { oneByOne } from "./observed.ts";

export interface BinRow {
  group: Label | undefined;
  /** The first and last bins also hold all that lies beyond them. */
  from: number;
  to: number;
  observed: number | undefined;
  median: number;
  bands: Band[];
}

/** Round edges over the middle 98% of each sample, with an empty bin's room on each side. Counts get whole bins. */
function edgesFor(samples: readonly Float64Array[]): number[] {
  const sorted = samples.map((sample) => sample.filter(Number.isFinite).sort()).filter(({ length }) => length > 0);
  const low = Math.min(...sorted.map((sample) => quantileOfSorted(sample, 0.01)));
  const high = Math.max(...sorted.map((sample) => quantileOfSorted(sample, 0.99)));
  const isWhole = sorted.every((sample) => sample.every(Number.isInteger));
  const count = Math.min(30, Math.max(10, 2 * Math.sqrt(samples[0].length)));
  const step = Math.max(roundStep((high - low || 1) / count), isWhole ? 1 : 0);
  const edges = multiples(step, low - 0.999 * step, high + step);
  return isWhole ? edges.map((edge) => edge - 0.5) : edges;
}

/** A row of weight 5 is five observations, each simulated apart. */
export function countBins(predictive: Predictive, by: string | undefined, probs: readonly number[]): BinRow[] {
  const { drawCount, source } = predictive;
  const { responses, weights } = source.seen;
  const groups = groupsOf(source.sampled, source.rows, by);
  // The simulated data set of middling spread widens the range, so that a model that misses the data is still seen.
  const spreadOf = (sample: Float64Array): number => sample.reduce((sum, y) => sum + Math.abs(y - sample[0]), 0);
  const tries = Array.from({ length: 9 }, (_, k) => predictive.numbers(Math.floor((k * drawCount) / 9)));
  const middling = tries.sort((a, b) => spreadOf(a) - spreadOf(b))[4];
  const edges = edgesFor(responses ? [responses.values, middling] : [middling]);
  const width = edges.length - 1;
  const step = (edges[width] - edges[0]) / width;

  const count = (values: Float64Array, codes: Int32Array, worths?: Float64Array): Float64Array => {
    const counts = new Float64Array(groups.labels.length * width);
    for (let row = 0; row < values.length; row++) {
      const bin = Math.max(0, Math.min(width - 1, Math.floor((values[row] - edges[0]) / step + 1e-9)));
      counts[codes[row] * width + bin] += worths ? worths[row] : 1;
    }
    return counts;
  };
  const { places, worths } = weights
    ? oneByOne("predictiveCheck()", weights)
    : { places: range(groups.codes.length), worths: undefined };
  const [simulate, codes] = [predictive.simulator(places), pick(groups.codes, places)];
  const simulated = Array.from({ length: drawCount }, (_, draw) => count(simulate(draw), codes, worths));
  const observed = responses && count(responses.values, groups.codes, weights);
  return groups.labels.flatMap((group, g) =>
    edges.slice(1).map((to, k) => {
      const sorted = Float64Array.from(simulated, (counts) => counts[g * width + k]).sort();
      const end = (share: number): number => quantileOfSorted(sorted, share);
      const bands = probs.map((prob) => ({ prob, lower: end((1 - prob) / 2), upper: end((1 + prob) / 2) }));
      return { group, from: edges[k], to, observed: observed?.[g * width + k], median: end(0.5), bands };
    }),
  );
}
