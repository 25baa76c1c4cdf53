/** How many observations each level has. */

import type { FactorColumn, Frame, Label } from "@ordinalia/formula";
import type { Observations } from "../data/observations.ts";
import type { Likelihood, Marginal } from "../families/family.ts";
import { cdfOf } from "../families/likelihood.ts";
import { PADDING } from "../transforms/gaps.ts";
import type { ResponseSpec, ThresholdsSpec } from "./spec.ts";

/** Each row's set of thresholds, if there are several. */
export function setsOf(rows: Frame, by: string | undefined): Int32Array | undefined {
  return by === undefined ? undefined : (rows.columns.get(by) as FactorColumn).codes;
}

/** For each set of thresholds, or else for all rows. A censored row is shared evenly among the levels that it may have. */
export function levelCounts(response: ResponseSpec, { patterns, events, eventWeights }: Observations): Float64Array[] {
  const { levels, outside = Infinity, thresholds } = response;
  const sets = setsOf(patterns, thresholds?.by);
  const possible = (thresholds?.sets ?? [{ levels: levels.keys() }]).map((set) => {
    const own = new Uint8Array(levels.length);
    for (const level of set.levels) own[level + Number(level >= outside)] = 1;
    return own;
  });
  const counts = possible.map(() => new Float64Array(levels.length));
  for (let i = 0; i < eventWeights.length; i++) {
    const [lowest, highest, set] = [
      events.values[i],
      (events.highest ?? events.values)[i],
      sets ? sets[events.rows[i]] : 0,
    ];
    if (lowest === highest) counts[set][lowest] += eventWeights[i];
    else {
      const share = eventWeights[i] / possible[set].subarray(lowest, highest + 1).reduce((a, b) => a + b);
      for (let k = lowest; k <= highest; k++) counts[set][k] += share * possible[set][k];
    }
  }
  return counts;
}

/** The same, of only the levels that each set separates. */
export function thresholdCounts(response: ResponseSpec, observations: Observations): Float64Array[] {
  const { outside = Infinity, thresholds } = response;
  return levelCounts(response, observations).map((counts, set) =>
    Float64Array.from(
      (thresholds as ThresholdsSpec).sets[set].levels,
      (level) => counts[level + Number(level >= outside)],
    ),
  );
}

/** The values that fit some counts with no predictors, once every level is given a little more so that none is empty. */
export function fitMarginal(
  marginal: Marginal,
  counts: Float64Array,
  likelihood: Pick<Likelihood, "link">,
): Float64Array {
  return marginal(
    counts.map((count) => count + PADDING),
    cdfOf(likelihood),
  );
}

/** The levels that have no rows: in all, or in a set of thresholds that has them. */
export function unseenLevels(response: ResponseSpec, observations: Observations): Label[] {
  const { levels, outside = Infinity, thresholds } = response;
  const counts = levels.length > 0 ? levelCounts(response, observations) : [];
  const own = thresholds?.sets.map((set) => new Set(set.levels.map((level) => level + Number(level >= outside))));
  return levels.filter((_, k) =>
    k === outside
      ? counts.every((each) => each[k] === 0)
      : counts.some((each, set) => each[k] === 0 && (own?.[set].has(k) ?? true)),
  );
}
