/** Whether one model's terms can be made from another's, as they must be if it is a special case of that one. */

import type { Model } from "@ordinalia/core";
import { columnNamesOf, predictedOf, setsOf, termsOf, writtenDesign } from "@ordinalia/model";
import { addScaled, dot } from "@ordinalia/samplers";

/** The share of a column's spread that may be left over, so that a total which was rounded is still its parts' sum. */
const LEFT_OVER = 0.01;

const norm = (a: Float64Array): number => Math.sqrt(dot(a, a));

/** What is left of a column beside an orthonormal basis. The second pass removes the first one's rounding. */
function residual(column: Float64Array, basis: readonly Float64Array[]): Float64Array {
  const left = column.slice();
  for (const unit of [...basis, ...basis]) addScaled(left, -dot(left, unit), unit);
  return left;
}

function orthonormal(columns: readonly Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const column of columns) {
    const left = residual(column, basis);
    const size = norm(left);
    if (size > 1e-13 * norm(column)) basis.push(left.map((value) => value / size));
  }
  return basis;
}

/** The columns whose slopes make up one of the family's parameters. Those of a `mo()` term are its steps. */
function columnsOf(
  { responseSpec: { predictors }, training: { frame } }: Model,
  models: string,
): { name: string; values: Float64Array }[] {
  const sharing = [predictors[models], models === "mu" ? predictors.threshold : undefined];
  return sharing
    .flatMap((predictor) => termsOf(predictor, "population"))
    .flatMap(({ columns }) => {
      const names = columnNamesOf(columns);
      return writtenDesign(columns, frame).columns.map((values, j) => ({ name: names[j], values }));
    });
}

/** A column of the small model that is no combination of the large one's. Both have the same rows, in the same order. */
export function strayColumn(small: Model, large: Model): string | undefined {
  // A fixed slope is no term of the small model, and the shares of mo() let the large one make more than its columns.
  if (small.parameters.some(({ role, fixed }) => role === "slope" && fixed)) return undefined;
  if (large.parameters.some(({ role }) => role === "share")) return undefined;
  const { frame } = large.training;
  const sets = setsOf(frame, large.responseSpec.thresholds?.by) ?? new Int32Array(frame.rowCount);
  const intercepts = [...new Set(sets)].map((set) => Float64Array.from(sets, (own) => Number(own === set)));
  const constant = orthonormal([new Float64Array(frame.rowCount).fill(1)]);
  for (const models of predictedOf(small.likelihood.family).keys()) {
    const theirs = columnsOf(large, models);
    const others = columnsOf(small, models).filter(
      ({ name, values }) =>
        !theirs.some((column) => column.name === name && column.values.every((x, i) => x === values[i])),
    );
    if (others.length === 0) continue;
    const basis = orthonormal([...intercepts, ...theirs.map(({ values }) => values)]);
    const stray = others.find(
      ({ values }) => norm(residual(values, basis)) > LEFT_OVER * norm(residual(values, constant)),
    );
    if (stray) return stray.name;
  }
  return undefined;
}
