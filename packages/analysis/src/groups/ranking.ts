/** The effects of single groups, in order of size. */

import type { Parameter, Predictor } from "@ordinalia/core";

/** One term's effects, such as those of `1|id`, from the lowest mean to the highest. */
export function rankedEffects({ model: { parameters }, sampled }: Predictor, term: string): Parameter[] {
  const { values, drawCount } = sampled;
  const totals = new Float64Array(parameters.length);
  for (let draw = 0, at = 0; draw < drawCount; draw++)
    for (let k = 0; k < totals.length; k++) totals[k] += values[at++];
  return [...parameters.keys()]
    .filter((k) => parameters[k].role === "effect" && parameters[k].term === term)
    .sort((a, b) => totals[a] - totals[b])
    .map((k) => parameters[k]);
}
