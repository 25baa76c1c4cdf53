/**
 * Where along a column the response changes. Far from there every row may have the same response, and a prior on an
 * intercept at such a row would hold the slope back.
 */

import { distributionOf, lastAtMost } from "@ordinalia/formula";
import type { Observations } from "../data/observations.ts";
import { pick } from "../indexing/indices.ts";
import { MOST_VALUES, sampleRows } from "./close-pairs.ts";

/** The median of the values whose rows' responses differ among themselves, or from the next value's, if any do. */
export function transitionOf(column: Float64Array, { events, eventWeights }: Observations): number | undefined {
  const sample = sampleRows(eventWeights, MOST_VALUES);
  const own = pick(column, pick(events.rows, sample.rows));
  const { values, weights } = distributionOf(own, sample.weights);
  const [lowest, highest] = [Infinity, -Infinity].map((start) => new Float64Array(values.length).fill(start));
  for (let i = 0; i < own.length; i++) {
    const at = lastAtMost(values, own[i], 0, values.length - 1);
    const [y, trials] = [events.values[sample.rows[i]], events.trials?.[sample.rows[i]]];
    lowest[at] = Math.min(lowest[at], trials === undefined ? y : Number(y === trials));
    highest[at] = Math.max(highest[at], trials === undefined ? y : Number(y > 0));
  }
  const differing = weights.map((weight, at) => {
    if (lowest[at] < highest[at]) return weight;
    const beside = (next: number): number =>
      lowest[next] < lowest[at] || highest[next] > highest[at] ? Math.min(weight, weights[next]) : 0;
    return Math.max(beside(at - 1), beside(at + 1));
  });
  const half = differing.reduce((a, b) => a + b) / 2;
  if (half === 0) return undefined;
  // From both ends, so that a change of sign only mirrors it.
  let [below, above] = [0, 0];
  const reaches = (total: number): boolean => total >= half * (1 - 1e-9);
  const first = differing.findIndex((weight) => {
    below += weight;
    return reaches(below);
  });
  const last = differing.findLastIndex((weight) => {
    above += weight;
    return reaches(above);
  });
  return (values[first] + values[last]) / 2;
}
