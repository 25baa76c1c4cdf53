/** Reads the labels and probabilities that users, and their functions, hand over. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import { type Column, type FactorColumn, type Label, readFrame } from "@ordinalia/formula";

/** Labels or numbers, one for each row. `null`, which `classify()` gives for an incomplete row, is refused. */
export type Labels = ArrayLike<Label | null>;

/** For each row, the probability of each level. */
export type Probabilities = ArrayLike<ArrayLike<number>>;

/** Probabilities that were rounded for a file, or computed in float32, sum to 1 within this. */
const ROUNDING = 0.011;

export const isList = (given: unknown): given is ArrayLike<unknown> =>
  Array.isArray(given) || (ArrayBuffer.isView(given) && "length" in given);

export function checkLength(what: string, given: unknown, rowCount: number): asserts given is ArrayLike<unknown> {
  if (isList(given) && given.length === rowCount) return;
  const found = isList(given) ? counted(given.length, "value") : quote(given);
  throw new OrdinaliaError(
    "invalid-data",
    `${quote(what)} must be an array with a value for each of ${counted(rowCount, "row")}, not ${found}.`,
  );
}

/** A list read as a column of data is: as a factor if it has `levels`, or if `isFactor`. */
export function readList(what: string, cells: unknown, levels?: readonly Label[], isFactor = false): Column {
  const options = { levels: levels && { [what]: levels }, factors: isFactor ? [what] : [], missing: "drop" } as const;
  const { columns, sourceRows, rowCount, dropped } = readFrame({ [what]: cells as Labels }, [what], options);
  if (dropped === 0) return columns.get(what) as Column;
  const gap = sourceRows.findIndex((row, i) => row !== i);
  const message = `${quote(what)} has no value in row ${(gap < 0 ? rowCount : gap) + 1} (counting from 1). Leave such rows out.`;
  throw new OrdinaliaError("missing-values", message);
}

export function levelNumbers(what: string, labels: unknown, levels: readonly Label[]): Float64Array {
  return new Float64Array((readList(what, labels, levels) as FactorColumn).codes);
}

export function plainNumbers(what: string, cells: unknown, fix = ""): Float64Array {
  const column = readList(what, cells);
  if (column.kind === "numeric") return column.values;
  const message = `${quote(what)} holds labels such as ${quote(column.levels[0])}, not numbers.${fix}`;
  throw new OrdinaliaError("invalid-levels", message);
}

export const isProbability = (p: unknown): boolean => typeof p === "number" && p >= 0 && p <= 1;

/** Rows of probabilities, end to end. */
export function readProbabilities(what: string, rows: ArrayLike<unknown>, levelCount: number): Float64Array {
  const all = new Float64Array(rows.length * levelCount);
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const own = isList(row) ? (Array.from(row) as number[]) : [];
    if (
      own.length !== levelCount ||
      !own.every(isProbability) ||
      Math.abs(own.reduce((a, b) => a + b) - 1) > ROUNDING
    ) {
      const found = isList(row) ? `[${own.slice(0, 12).map(quote).join(", ")}]` : quote(row);
      const message = `Row ${i + 1} (counting from 1) of ${quote(what)} is ${found}. It must be ${levelCount} probabilities, one for each level, that sum to 1.`;
      throw new OrdinaliaError("invalid-data", message);
    }
    all.set(own, i * levelCount);
  }
  return all;
}
