/** Made-up rows at which to ask a model questions: some predictors vary, and the rest are held at typical values. */

import type { Model } from "@ordinalia/core";
import { readNewRows } from "@ordinalia/core";
import { OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import type { Frame, Label } from "@ordinalia/formula";
import { columnOf } from "@ordinalia/formula";
import type { GroupsOption, Inputs } from "@ordinalia/model";
import { tally } from "@ordinalia/model";

export interface Grid {
  /** Every combination of the varied values. The last predictor varies fastest. */
  rows: Frame;
  /** The predictors that do not vary, with their values. Grouping factors are left out, unless they vary. */
  held: Map<string, Label>;
}

/** A column of whole numbers with this many values or fewer is visited at each. */
const FEW_VALUES = 12;
/** A sweep leaves out this share of rows at each end, so that neither an outlier nor any single row sets its range. */
const TAIL = 0.025;

/** The least of 1, 2 or 5 times a power of ten that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/** The multiples of `step` from `low` to `high`, without the dust of binary fractions. */
export function multiples(step: number, low: number, high: number): number[] {
  const first = Math.ceil(low / step - 1e-9);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, k) => Number(((first + k) * step).toPrecision(15)));
}

const hasGroupEffects = (groups: GroupsOption): boolean => groups === "known" || groups === "new";

/** The predictors whose effects can be asked about: all but the grouping factors. */
export function effectPredictors({ predictors, spec: { groupingOnly } }: Model): string[] {
  return predictors.filter((name) => !groupingOnly.includes(name));
}

/** A predictor's name as the model spells it. It may be a grouping factor only if rows have their groups' effects. */
export function findPredictor(model: Model, given: unknown, groups: GroupsOption = "typical"): string {
  const names = hasGroupEffects(groups) ? model.predictors : effectPredictors(model);
  const name = String(given).normalize();
  if (names.includes(name)) return name;
  const fault = model.predictors.includes(name)
    ? `${quote(name)} is a grouping factor, and these effects are ${groups === "typical" ? "those of a typical group" : "averaged over all groups"}. To name groups, set "groups" to "known" in predictions(), comparisons() or slopes().`
    : `The model has no predictor ${quote(given)}.`;
  throw new OrdinaliaError("unknown-column", `${fault} ${suggestion(name, names)}`);
}

/** A numeric column's sorted values, and the least of them at or below which lies a share of the weight. */
function distribution(values: Float64Array, weights?: Float64Array): [Float64Array, (share: number) => number] {
  const sorted = (weights ? values.filter((_, i) => weights[i] > 0) : values).toSorted();
  if (!weights) return [sorted, (share) => sorted[Math.ceil(share * sorted.length) - 1]];
  const weightUpTo = (most: number): number =>
    weights.reduce((sum, weight, i) => (values[i] <= most ? sum + weight : sum), 0);
  const total = weightUpTo(Infinity);
  const quantile = (share: number): number => {
    let [low, high] = [0, sorted.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (weightUpTo(sorted[middle]) >= share * total) high = middle;
      else low = middle + 1;
    }
    return sorted[low];
  };
  return [sorted, quantile];
}

/** A factor's commonest level. A number's median: rounded, unless it is whole or one of a few. */
function typicalValue(model: Model, name: string): Label {
  const [column, { weights }] = [columnOf(model.training.frame, name), model.training];
  if (column.kind === "factor") {
    const counts = tally(column.codes, column.levels.length, weights);
    return column.levels[counts.indexOf(counts.reduce((a, b) => Math.max(a, b)))];
  }
  const [, quantile] = distribution(column.values, weights);
  const [low, median, high] = [0.25, 0.5, 0.75].map(quantile);
  if (Number.isInteger(median) || median === low || median === high) return median;
  const step = 10 ** Math.floor(Math.log10(Math.min(median - low, high - median) / 2));
  return Number((Math.round(median / step) * step).toPrecision(15));
}

/** The values at which to visit a predictor: a factor's levels, or about `count` round numbers across its middle 95%. */
export function valuesAlong(model: Model, name: string, count: number): { values: Label[]; continuous: boolean } {
  const column = columnOf(model.training.frame, name);
  if (column.kind === "factor") return { values: [...column.levels], continuous: false };
  const [sorted, quantile] = distribution(column.values, model.training.weights);
  const distinct = sorted.filter((value, i) => value !== sorted[i - 1]);
  const whole = distinct.every(Number.isInteger);
  if (distinct.length <= 3) return { values: [...distinct], continuous: false };
  if (whole && distinct.length <= Math.min(count, FEW_VALUES)) return { values: [...distinct], continuous: true };
  const middle = [quantile(TAIL), quantile(1 - TAIL)];
  const [low, high] = middle[0] < middle[1] ? middle : [sorted[0], sorted[sorted.length - 1]];
  const step = Math.max(roundStep((high - low) / count), whole ? 1 : 0);
  return { values: multiples(step, low, high), continuous: true };
}

/** `at` holds some predictors at chosen values instead of typical ones. */
export function gridOf(
  model: Model,
  varied: ReadonlyMap<string, readonly Label[]>,
  at: Readonly<Record<string, Label>> = {},
): Grid {
  const chosen = new Map(Object.entries(at).map(([name, value]) => [findPredictor(model, name), value]));
  const both = [...chosen.keys()].find((name) => varied.has(name));
  if (both !== undefined)
    throw new OrdinaliaError("invalid-option", `${quote(both)} varies here, so take it out of the option "at".`);
  const held = effectPredictors(model)
    .filter((name) => !varied.has(name))
    .map((name): [string, Label] => [name, chosen.get(name) ?? typicalValue(model, name)]);
  let rows = [Object.fromEntries(held)];
  for (const [name, values] of varied) rows = rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value })));
  return { rows: readChosen(model.spec, Object.keys(rows[0]), rows), held: new Map(held) };
}

/** Reads some predictors from made-up rows, in which no value is a code for a missing one. */
export function readChosen(spec: Inputs, names: readonly string[], rows: readonly Record<string, Label>[]): Frame {
  const inputs = spec.inputs.filter(({ name }) => names.includes(name));
  return readNewRows({ inputs, groupingOnly: [], reading: { missing: "error" } }, rows).frame;
}
