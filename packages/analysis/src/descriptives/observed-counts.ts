/** The observations of each level in a model's own rows. A censored row is shared among its possible levels. */

import type { Model } from "@ordinalia/core";
import { OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { asFactor, type Label } from "@ordinalia/formula";
import { selfConsistentCounts } from "./turnbull.ts";

/** Among the rows that `isCounted`. */
export function observedCounts({ training, levels }: Model, isCounted = (_row: number): boolean => true): number[] {
  const { responses, weights } = training;
  const { values, highest = values } = responses;
  const observations = values
    .keys()
    .filter(isCounted)
    .map((row) => ({ lowest: values[row], highest: highest[row], weight: weights?.[row] ?? 1 }));
  return selfConsistentCounts(observations, levels.length);
}

/** For each value of a column. Each takes a pass over the rows, so the counting waits until it is asked for. */
export function observedCountsBy(model: Model, name: string): { value: Label; counts(): number[] }[] {
  const column = model.training.frame.columns.get(name.normalize());
  if (!column) {
    const fix = suggestion(name, model.predictors);
    throw new OrdinaliaError("unknown-column", `The model uses no column ${quote(name)}. ${fix}`);
  }
  const { codes, levels } = asFactor(name, column);
  return levels.map((value, code) => ({ value, counts: () => observedCounts(model, (row) => codes[row] === code) }));
}
