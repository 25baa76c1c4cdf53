/** The rows that a prediction is for: the model's own, or new ones read as the model's were. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import {
  checkUnseenGroups,
  columnNames,
  type Data,
  type Frame,
  type Input,
  readFrame,
  readNewFrame,
} from "@ordinalia/formula";
import type { GroupsOption, Inputs, Patterns } from "@ordinalia/model";
import { cellsOf, distinctRows, selectRows } from "@ordinalia/model";

export interface Rows extends Patterns {
  frame: Frame;
  /** The data that they were read from, if they are new. */
  data?: Data | undefined;
}

export function rowsOfFrame({ inputs }: Pick<Inputs, "inputs">, frame: Frame, data?: Data): Rows {
  const predictors = inputs.map(({ name }) => name);
  const { ids, firsts } = distinctRows(
    predictors.map((name) => cellsOf(frame, name)),
    frame.rowCount,
  );
  return { frame, patterns: selectRows(frame, firsts, predictors), patternOfRow: ids, data };
}

/** A prediction for no group in particular neither needs the grouping columns nor tells rows apart by them. */
const hasGroups = (groups: GroupsOption): boolean => groups === "known" || groups === "new";

const inputsFor = ({ inputs, groupingOnly }: Inputs, groups: GroupsOption): readonly Input[] =>
  inputs.filter(({ name }) => hasGroups(groups) || !groupingOnly.includes(name));

/** The rows of `data`, or else those of the model's `own` frame. */
export function readRows(spec: Inputs, own: Frame, data?: Data, groups: GroupsOption = "known"): Rows {
  return data === undefined ? rowsOfFrame({ inputs: inputsFor(spec, groups) }, own) : readNewRows(spec, data, groups);
}

export function readNewRows(spec: Inputs, data: Data, groups: GroupsOption = "known"): Rows {
  const { groupingOnly, reading } = spec;
  const present =
    hasGroups(groups) && groupingOnly.length > 0 ? columnNames(data).map((name) => name.normalize()) : groupingOnly;
  const absent = groupingOnly.find((name) => !present.includes(name));
  if (absent !== undefined) {
    const fix =
      'Add it, or set the option "groups" to "population" (the average over groups) or "typical" (a group with no effects).';
    throw new OrdinaliaError(
      "unknown-column",
      `The data has no column ${quote(absent)} to say which group each row is in. ${fix}`,
    );
  }
  const inputs = [...inputsFor(spec, groups)];
  const own = readNewFrame({ inputs }, data, reading);
  if (groups === "known") checkUnseenGroups(inputs, own);
  return rowsOfFrame({ inputs }, own, data);
}

/**
 * One result for each row, in the rows' own order. New rows that were dropped for a missing value keep their places,
 * as `absent`, so that results line up with the data.
 */
export function forEachRow<Result>(
  { frame, patternOfRow, data }: Rows,
  resultOf: (pattern: number) => Result,
  absent: () => Result,
): Result[] {
  if (data === undefined || frame.dropped === 0) return Array.from(patternOfRow, resultOf);
  const results = Array.from({ length: frame.rowCount + frame.dropped }, absent);
  for (const [i, row] of frame.sourceRows.entries()) results[row] = resultOf(patternOfRow[i]);
  return results;
}

/** Further columns of the same rows, or nothing if the data lacks any of them. */
export function moreColumns(
  { reading }: Inputs,
  { frame, data }: Rows,
  names: readonly string[],
  factors: readonly string[] = [],
): Frame | undefined {
  if (data === undefined) return names.every((name) => frame.columns.has(name)) ? frame : undefined;
  const present = new Set(columnNames(data).map((name) => name.normalize()));
  if (!names.every((name) => present.has(name))) return undefined;
  const { levels = {}, missingValues = [] } = reading;
  const own = <Value>(byColumn: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(Object.entries(byColumn).filter(([name]) => names.includes(name.normalize())));
  const codes = Array.isArray(missingValues) ? missingValues : own(missingValues as Record<string, string[]>);
  const more = readFrame(data, names, { levels: own(levels), missingValues: codes, factors, missing: "drop" });
  const places = new Int32Array(more.rowCount + more.dropped).fill(-1);
  for (const [i, row] of more.sourceRows.entries()) places[row] = i;
  const wanted = frame.sourceRows.map((row) => places[row]);
  return wanted.includes(-1) ? undefined : selectRows(more, wanted);
}
