/** The weights by which rows' log likelihoods are multiplied. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { FactorColumn, Frame } from "@ordinalia/formula";
import { evaluateNumeric, placeOf, sortLevels } from "@ordinalia/formula";
import { range, tally } from "../indexing/indices.ts";
import { selectRows } from "../indexing/rows.ts";

/** Weights that are counts must be whole: a survey's weights would claim a sample as large as its population. */
export function readWeights(frame: Frame, name: string, areCounts = false): Float64Array {
  const weights = evaluateNumeric({ kind: "name", name, span: { start: 0, end: name.length } }, frame, name);
  const row = weights.findIndex((weight) => weight < 0 || (areCounts && !Number.isInteger(weight)));
  if (row >= 0) {
    const fix =
      weights[row] < 0
        ? "Weights cannot be negative: correct the row."
        : 'The option "weights" takes counts of rows, which are whole. To multiply each row\'s log likelihood by it, name it as "likelihoodWeights". ' +
          'A survey\'s weights need its "design" for right standard errors, which this version does not take.';
    throw new OrdinaliaError(
      "invalid-data",
      `The weight ${quote(name)} is ${weights[row]} in ${placeOf(frame, row)}. ${fix}`,
    );
  }
  if (weights.some((weight) => weight > 0)) return weights;
  throw new OrdinaliaError("invalid-data", `Every weight in ${quote(name)} is 0, which leaves no rows.`);
}

/**
 * The frame without the rows of weight 0 that would bring in a level which no other row has, in any of the columns in
 * `names`. Other such rows stay, and get predictions. Declared levels keep their places.
 */
export function withoutWeightlessLevels(frame: Frame, weights: Float64Array, names: readonly string[]): Frame {
  if (!weights.includes(0)) return frame;
  const isStray = new Uint8Array(frame.rowCount);
  const found = names.filter((name) => {
    const column = frame.columns.get(name);
    return column?.kind === "factor" && !column.declared;
  });
  for (const name of found) {
    const { codes, levels } = frame.columns.get(name) as FactorColumn;
    const totals = tally(codes, levels.length, weights);
    for (let row = 0; row < codes.length; row++) if (totals[codes[row]] === 0) isStray[row] = 1;
  }
  const kept = selectRows(
    frame,
    range(frame.rowCount).filter((row) => !isStray[row]),
  );
  for (const [name, column] of kept.columns)
    if (column.kind === "factor" && !column.declared) kept.columns.set(name, sortLevels(column));
  return { ...kept, dropped: frame.dropped + frame.rowCount - kept.rowCount };
}
