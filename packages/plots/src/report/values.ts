/** The values of a predictor at which a report may show what the model expects. */

import { disclosureOf, valuesAlong } from "@ordinalia/analysis";
import type { Model } from "@ordinalia/core";
import type { Label } from "@ordinalia/formula";

const isEven = (values: readonly number[]): boolean =>
  values.every((value, k) => k < 2 || Math.abs((value - values[k - 1]) / (values[1] - values[0]) - 1) < 1e-3);

/**
 * As `valuesAlong`, without the values that one person alone holds: what is expected there is close to that person's
 * response. An even sweep is made of round numbers, and not of anybody's.
 */
export function commonValues(
  model: Model,
  name: string,
  count: number,
): { values: Label[]; continuous: boolean; leftOut: number } {
  const { values, continuous } = valuesAlong(model, name, count);
  if (continuous && isEven(values as number[])) return { values, continuous, leftOut: 0 };
  const { withholds } = disclosureOf(model);
  const common = values.filter((value) => !withholds(name, value));
  return { values: common, continuous, leftOut: values.length - common.length };
}
