/** Says what each column of a table holds, as a model would read it. */

import { OrdinaliaError } from "@ordinalia/errors";
import { readCells } from "./cells.ts";
import { type Column, MISSING } from "./column.ts";
import { isInDoubt } from "./doubts.ts";
import { type Label, sortedOrder } from "./labels.ts";
import { rankOrder } from "./response.ts";
import { backticked, isPlainName } from "./scanner.ts";
import { columnNames, type Data, openTable, type Table } from "./table.ts";

export interface ColumnDescription {
  name: string;
  /** The name as a formula must write it: in backticks, if it is an odd one. */
  term: string;
  /** How a model reads it as a predictor. It refuses an `"unclear"` one, such as numbers mixed with words. */
  kind: "numeric" | "factor" | "unclear";
  /** Why it is unclear, and the fix. */
  problem?: string;
  /** How many cells are missing. */
  missing: number;
  /** Its different values, with the number of rows that have each. Empty if there are more than 100. */
  levels: { label: Label; count: number }[];
  /** Whether the data stores an order or the labels show their own, so that `levels` goes from lowest to highest. If not, they are sorted. */
  ordered: boolean;
}

const MOST_LEVELS = 100;

type Contents = Pick<ColumnDescription, "missing" | "levels" | "ordered">;

function contentsOf(column: Column): Contents {
  const counts = new Map<number, number>();
  const isFactor = column.kind === "factor";
  let missing = 0;
  for (const cell of isFactor ? column.codes : column.values) {
    if (isFactor ? cell === MISSING : Number.isNaN(cell)) missing++;
    else if (counts.size <= MOST_LEVELS) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  if (counts.size > MOST_LEVELS) return { missing, levels: [], ordered: !isFactor };
  const levels = [...counts]
    .sort(([a], [b]) => a - b)
    .map(([cell, count]) => ({ label: isFactor ? column.levels[cell] : cell, count }));
  if (isFactor && column.declared) return { missing, levels, ordered: true };
  const labels = levels.map(({ label }) => label);
  const order = rankOrder(labels);
  const ordered =
    order !== undefined &&
    !isInDoubt(
      order.map((k) => labels[k]),
      order.map((k) => levels[k].count),
    );
  return { missing, levels: (order ?? sortedOrder(labels)).map((k) => levels[k]), ordered };
}

function attempt(table: Table, name: string, as: "inferred" | "identifiers"): Column | OrdinaliaError {
  try {
    return readCells(table.cells(name), { name, as, missingCodes: [] });
  } catch (error) {
    if (error instanceof OrdinaliaError) return error;
    throw error;
  }
}

/**
 * Each column's type, levels and number of missing cells. A column that a model would refuse is described too.
 *
 * @example
 * const factors = describeColumns(attrition()).filter(({ kind }) => kind === "factor");
 */
export function describeColumns(data: Data): ColumnDescription[] {
  const table = openTable(data);
  return columnNames(data).map((name) => {
    const term = isPlainName(name) ? name : backticked(name);
    const column = attempt(table, name, "inferred");
    if (!(column instanceof OrdinaliaError)) return { name, term, kind: column.kind, ...contentsOf(column) };
    const labels = attempt(table, name, "identifiers");
    const contents = labels instanceof OrdinaliaError ? { missing: 0, levels: [], ordered: false } : contentsOf(labels);
    return { name, term, kind: "unclear", problem: column.message, ...contents };
  });
}
