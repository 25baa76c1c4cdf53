/**
 * The unit of effects on an ordinal response's latent scale. The error sets that scale, so when the predictors explain
 * nearly everything, ordinary effects are many errors wide. A regression of the levels' ranks says how nearly.
 */

import { anovaOf } from "@ordinalia/formula";
import type { Observations } from "../data/observations.ts";
import { hasScale } from "../families/capabilities.ts";
import { pick } from "../indexing/indices.ts";
import { selectRows } from "../indexing/rows.ts";
import { centredSpec } from "../spec/designs.ts";
import { populationOf } from "../spec/terms.ts";
import { MOST_VALUES, sampleRows } from "./close-pairs.ts";
import { inflations } from "./inflation.ts";
import type { ResponseFacts } from "./rules.ts";

const known = new WeakMap<Observations, number>();

/**
 * 1/√(2(1 − R²)), and at least 1. It is at most the root of the number of thresholds, since few levels cannot tell a
 * large effect from separation.
 */
export function latentUnit({ response, likelihood, observations }: ResponseFacts): number {
  const { levels, family } = likelihood;
  if (levels.length < 3 || !hasScale(family)) return 1;
  return known.getOrInsertComputed(observations, ({ patterns, events, eventWeights }) => {
    const { rows, weights } = sampleRows(eventWeights, MOST_VALUES);
    const { columns } = populationOf(response.predictors.mu);
    const { effects, codes } = anovaOf(centredSpec(columns), selectRows(patterns, pick(events.rows, rows)));
    const numbers = new Set(effects.flatMap(({ numeric }) => (numeric?.values ? [numeric.values] : [])));
    const inflated = inflations([...numbers, pick(events.values, rows)], [...codes.values()], weights);
    return Math.sqrt(Math.min(levels.length - 1, Math.max(1, inflated.numbers[numbers.size] / 2)));
  });
}
