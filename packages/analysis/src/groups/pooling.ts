/** How far each group's responses lie from the rest, and how much of that a fit puts down to the group. */

import type { Fit } from "@ordinalia/core";
import { expectation, meanOver, meanScore, scoresOf } from "@ordinalia/core";
import { groupCodes } from "@ordinalia/formula";
import { type GroupSpec, groupTermsOf, scaleOf } from "@ordinalia/model";
import { thinned } from "../effects/expected.ts";

export interface Pooling {
  label: string;
  observations: number;
  /** Its mean response, less what the model expects of its rows without this grouping's effects. */
  observed: number;
  /** The same difference for what the model expects with them. */
  fitted: number;
}

/** Levels count as their scores, and successes as their share of the trials. Groups of no weight are left out. */
export function poolingOf({ model, sampled }: Fit, name: string): Pooling[] {
  const { grouping } = groupTermsOf(model.responseSpec.predictors.mu).find(
    (term) => term.grouping.name === name,
  ) as GroupSpec;
  const { likelihood, training, parameters, levels } = model;
  const { patterns, events, eventWeights } = training.observations;
  const scale = scaleOf(likelihood);
  const { outside = Infinity } = likelihood;
  const scores = scale && scoresOf(scale.levels);
  const quantity = scale && scores ? meanScore(scale, scores) : expectation(likelihood);

  const few = thinned(sampled, patterns.rowCount * (levels.length || 1));
  const isOwn = parameters.map(({ role, group }) => role === "effect" && group === name);
  const without = { ...few, values: few.values.map((value, k) => (isOwn[k % isOwn.length] ? 0 : value)) };
  const [fitted, baseline] = [few, without].map((draws) => meanOver(draws, patterns, quantity));

  const { codes } = groupCodes(grouping, patterns);
  const groups = grouping.labels.map((label) => ({ label, observations: 0, observed: 0, fitted: 0 }));
  for (const [event, weight] of eventWeights.entries()) {
    const [row, value] = [events.rows[event], events.values[event]];
    if (value === outside) continue;
    const size = events.trials?.[event] ?? 1;
    const group = groups[codes[row]];
    group.observations += weight * size;
    group.observed += weight * ((scores ? scores[value - Number(value > outside)] : value) - size * baseline[row]);
    group.fitted += weight * size * (fitted[row] - baseline[row]);
  }
  return groups
    .filter(({ observations }) => observations > 0)
    .map((own) => ({ ...own, observed: own.observed / own.observations, fitted: own.fitted / own.observations }));
}
