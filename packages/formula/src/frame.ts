/** Copies the columns that a model uses into typed arrays, with missing rows refused or dropped. */

import { counted, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { type Reading, readCells } from "./cells.ts";
import { type Column, MISSING, sortLevels } from "./column.ts";
import { isLabel, type Label, textOf } from "./labels.ts";
import { type Data, openTable, rowName, type Table } from "./table.ts";

/** Complete rows of typed columns. It shares no memory with the data, and survives `structuredClone`. */
export interface Frame {
  rowCount: number;
  columns: Map<string, Column>;
  /** Each row's index in the data, from 0. */
  sourceRows: Int32Array;
  /** How many rows were dropped for their missing cells. */
  dropped: number;
}

type LabelsByColumn = Readonly<Record<string, readonly Label[]>>;

export interface FrameOptions {
  /** Each named column is a factor with these levels, in this order. */
  levels?: LabelsByColumn;
  /** Default: "error". */
  missing?: "error" | "drop";
  /** Codes that mean missing, for all columns or by column. */
  missingValues?: readonly Label[] | LabelsByColumn;
  /** Columns that are factors even if they hold numbers. */
  factors?: readonly string[];
  /** Factors that only identify groups, so that labels which differ only in case are simply different. */
  groupingOnly?: readonly string[];
  /** Of these columns, the factors tell 1.1 from 1.10 if a file wrote both. In a response they are one number. */
  predictors?: readonly string[];
}

/** Where a frame's row was in the data, for a message: "row 3 (counting from 1)". */
export function placeOf(frame: Frame, row: number): string {
  return rowName(frame.sourceRows[row]);
}

export function columnOf(frame: Frame, name: string): Column {
  const column = frame.columns.get(name);
  if (column) return column;
  throw new OrdinaliaError("unknown-column", `The data has no column ${quote(name)}.`);
}

/** Reads the columns in `names`. No other column is looked at. */
export function readFrame(data: Data, names: readonly string[], options: FrameOptions = {}): Frame {
  const table = openTable(data);
  const { levels = {}, missingValues = [], factors = [], groupingOnly = [], predictors = [] } = options;
  const declared = byColumn("levels", levels);
  const codesOf = missingCodes(missingValues);
  for (const name of declared.keys()) findColumn(table, name, "levels");
  if (!Array.isArray(missingValues))
    for (const name of Object.keys(missingValues)) findColumn(table, name, "missingValues");

  const isFactor = new Set(factors);
  const readings = [...new Set(names)].map((name): Reading => {
    const common = { name, missingCodes: codesOf(name) };
    const labels = declared.get(name.normalize());
    if (labels) return { ...common, as: "declared", levels: checkLevels(name, labels) };
    if (groupingOnly.includes(name)) return { ...common, as: "identifiers" };
    if (!isFactor.has(name)) return { ...common, as: "inferred" };
    return { ...common, as: predictors.includes(name) ? "categories" : "factor" };
  });
  const frame = readColumns(table, readings, options.missing);
  // Dropping every row is an error in training. Read again without dropping, it says which columns are to blame.
  return frame.rowCount > 0 ? frame : readColumns(table, readings, "error");
}

/** A function that gives a column's missing-value codes. */
export function missingCodes(given: FrameOptions["missingValues"] = []): (name: string) => readonly Label[] {
  if (Array.isArray(given)) {
    checkLabels("missingValues", given);
    return () => given;
  }
  const codes = byColumn("missingValues", given as LabelsByColumn);
  return (name) => codes.get(name.normalize()) ?? [];
}

function byColumn(option: string, given: LabelsByColumn): Map<string, readonly Label[]> {
  if (typeof given !== "object" || given === null || Symbol.iterator in given) {
    const message = `The option "${option}" must be a plain object such as { column: [1, 2, 3] }, not ${quote(given)}.`;
    throw new OrdinaliaError("invalid-option", message);
  }
  const entries = Object.entries(given);
  for (const [name, labels] of entries) checkLabels(`${option} of ${quote(name)}`, labels);
  return new Map(entries.map(([name, labels]) => [name.normalize(), labels]));
}

function checkLabels(what: string, labels: unknown): void {
  const wrong = Array.isArray(labels) ? [...labels].filter((label) => !isLabel(label)) : [labels];
  if (wrong.length === 0) return;
  const message = `The ${what} must be an array of text, finite numbers or booleans; found ${quote(wrong[0])}.`;
  throw new OrdinaliaError("invalid-option", message);
}

function checkLevels(name: string, levels: readonly Label[]): readonly Label[] {
  const refuse = (fault: string): never => {
    throw new OrdinaliaError("invalid-levels", `The levels of ${quote(name)} ${fault}.`);
  };
  if (levels.length === 0) refuse("are empty. List them from lowest to highest");
  const seen = new Set<string>();
  for (const text of levels.map(textOf)) {
    if (seen.has(text)) refuse(`hold ${quote(text)} twice. List each once`);
    seen.add(text);
  }
  return levels;
}

/** The table's own spelling of `name`, which may be in another Unicode normal form. */
function findColumn(table: Table, name: string, option?: string): string {
  if (table.shows(name)) return name;
  const names = table.names();
  const found = names.find((other) => other.normalize() === name.normalize());
  if (found !== undefined) return found;
  const source = option ? `, which the option "${option}" names` : "";
  throw new OrdinaliaError(
    "unknown-column",
    `The data has no column ${quote(name)}${source}. ${suggestion(name, names)}`,
  );
}

export function readColumns(table: Table, readings: readonly Reading[], missing: FrameOptions["missing"]): Frame {
  const columns = new Map<string, Column>();
  let total = readings.length === 0 ? table.rowCount() : 0;
  for (const reading of readings) {
    const cells = table.cells(findColumn(table, reading.name));
    if (columns.size > 0 && cells.length !== total) {
      const lengths = `${counted(cells.length, "row")}, but ${quote(readings[0].name)} has ${counted(total, "row")}`;
      throw new OrdinaliaError(
        "invalid-data",
        `Column ${quote(reading.name)} has ${lengths}. Make them equal in length.`,
      );
    }
    total = cells.length;
    columns.set(reading.name, readCells(cells, reading));
  }
  if (total === 0) throw new OrdinaliaError("invalid-data", "The data has no rows.");

  const sourceRows = completeRows(columns, total, missing === "drop");
  for (const reading of readings) {
    const whole = columns.get(reading.name) as Column;
    const column = sourceRows.length < total ? select(whole, sourceRows) : whole;
    columns.set(reading.name, column.kind === "factor" && !("levels" in reading) ? sortLevels(column) : column);
  }
  return { rowCount: sourceRows.length, columns, sourceRows, dropped: total - sourceRows.length };
}

/** Flags the column's missing rows in `incomplete`, and counts them. */
function flagMissing(column: Column, incomplete: Uint8Array): number {
  let count = 0;
  if (column.kind === "numeric") {
    const { values } = column;
    if (!values.includes(Number.NaN)) return 0;
    for (let i = 0; i < values.length; i++) {
      if (!Number.isNaN(values[i])) continue;
      incomplete[i] = 1;
      count++;
    }
  } else {
    for (let i = column.codes.indexOf(MISSING); i >= 0; i = column.codes.indexOf(MISSING, i + 1), count++)
      incomplete[i] = 1;
  }
  return count;
}

function completeRows(columns: Map<string, Column>, total: number, drop: boolean): Int32Array {
  const incomplete = new Uint8Array(total);
  const faults: string[] = [];
  for (const [name, column] of columns) {
    const count = flagMissing(column, incomplete);
    if (count === 0) continue;
    const first = column.kind === "numeric" ? column.values.findIndex(Number.isNaN) : column.codes.indexOf(MISSING);
    faults.push(`Column ${quote(name)} has ${counted(count, "missing value")}, the first in ${rowName(first)}.`);
  }
  const rows = new Int32Array(total);
  let kept = 0;
  for (let i = 0; i < total; i++) if (!incomplete[i]) rows[kept++] = i;
  if (kept === total) return rows;
  if (drop) return rows.slice(0, kept);
  const more = faults.length > 5 ? [`So it is with ${counted(faults.length - 5, "more column")}.`] : [];
  const fix = kept === 0 ? "No row is complete." : 'Fill them in, or leave those rows out with missing: "drop".';
  throw new OrdinaliaError("missing-values", [...faults.slice(0, 5), ...more, fix].join(" "));
}

function select(column: Column, rows: Int32Array): Column {
  if (column.kind === "factor") return { ...column, codes: rows.map((row) => column.codes[row]) };
  const values = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) values[i] = column.values[rows[i]];
  return { kind: "numeric", values };
}
