/** The confusion matrix: tidy rows that print as a matrix. */

import type { Table } from "@ordinalia/core";
import { addDisplayHooks, table } from "@ordinalia/core";
import { counted, formatNumber, OrdinaliaError } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { ScoredRows } from "./scores.ts";

export interface ConfusionRow {
  truth: Label;
  predicted: Label;
  count: number;
}

const MOST_LEVELS = 1000;

export function confusionTable(
  { truth, predicted, weights }: ScoredRows,
  levels: readonly Label[],
): Table<ConfusionRow> {
  if (levels.length > MOST_LEVELS) {
    const message = `A confusion matrix takes at most ${counted(MOST_LEVELS, "level")}, not ${levels.length}. Round or merge them.`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const matrix = levels.map((seen) => levels.map((said) => ({ truth: seen, predicted: said, count: 0 })));
  for (let i = 0; i < truth.length; i++) matrix[truth[i]][predicted[i]].count += weights[i];

  // Each line is an array, its label and then its counts, so a column's key is its place.
  const headings = ["truth \\ predicted", ...levels.map(String)];
  const printed = table<Record<number, string | number>>(
    matrix.map((cells) => [String(cells[0].truth), ...cells.map(({ count }) => count)]),
    { headings, formats: headings.map(() => formatNumber) },
  );
  const rows = matrix.flat();
  Object.defineProperties(rows, { toString: { value: printed.toString }, toHTML: { value: printed.toHTML } });
  addDisplayHooks(rows);
  return rows as Table<ConfusionRow>;
}
