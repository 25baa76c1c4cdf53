/** A design in the units in which default priors are stated. */

import type { AnovaEffect } from "@ordinalia/formula";
import { anovaOf } from "@ordinalia/formula";
import { dot } from "@ordinalia/samplers";
import type { Observations } from "../data/observations.ts";
import { centredDesign, centredSpec } from "../spec/designs.ts";
import type { ColumnsSpec } from "../spec/spec.ts";
import { bulkOf } from "./close-pairs.ts";
import { inflations } from "./inflation.ts";
import { transitionOf } from "./transition.ts";

export interface StandardisedEffect extends AnovaEffect {
  /** The change in what it multiplies that counts as a step of 1. */
  step: number;
}

export interface Standardised {
  effects: StandardisedEffect[];
  /** For each column, the effect of highest order that it is there for. */
  ofColumn: StandardisedEffect[];
  /** A typical row of the centred design: a mean of the rows, in which those far from where the response changes hardly count. */
  typical: number[];
}

export function standardise(columns: ColumnsSpec, observations: Observations): Standardised {
  const { patterns, patternWeights } = observations;
  const { effects, codes } = anovaOf(centredSpec(columns), patterns);
  const parts = [
    ...new Set(effects.flatMap(({ numeric }) => (numeric?.values && !numeric.isBSpline ? [numeric] : []))),
  ];
  const numbers = parts.map(({ values }) => values as Float64Array);
  const bulks = numbers.map((values) => bulkOf(values, patternWeights));
  const inflated = inflations(numbers, [...codes.values()], patternWeights);
  const ofPart = new Map(parts.map((part, j) => [part, bulks[j].scale / Math.sqrt(inflated.numbers[j])]));
  const ofFactor = new Map(codes.keys().map((factor, f) => [factor, 1 / Math.sqrt(inflated.factors[f])]));

  const standardised = effects.map((effect) => {
    const { numeric, factors } = effect;
    const step = numeric
      ? numeric.steps * (ofPart.get(numeric) ?? 1)
      : factors.length === 1
        ? ofFactor.get(factors[0])
        : 1;
    return { ...effect, step: step as number };
  });
  const ofColumn: StandardisedEffect[] = [];
  for (const effect of standardised) for (const column of effect.columns) ofColumn[column] ??= effect;

  const weights = new Float64Array(patterns.rowCount);
  for (const [j, values] of numbers.entries()) {
    const [centre, { scale }] = [transitionOf(values, observations) ?? bulks[j].centre, bulks[j]];
    for (let i = 0; i < weights.length; i++) weights[i] += ((values[i] - centre) / scale) ** 2;
  }
  for (let i = 0; i < weights.length; i++)
    weights[i] = patternWeights[i] / (1 + weights[i] / (numbers.length || 1)) ** 2;
  const total = weights.reduce((a, b) => a + b);
  return {
    effects: standardised,
    ofColumn,
    typical: centredDesign(columns, patterns).columns.map((column) => dot(weights, column) / total),
  };
}
