/** The user's table as the library takes it: only the columns that are used, and the rows that `--where` keeps. */

import { listOf, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { asWritten, columnOfRows, hasTwoSpellings, notesOf } from "@ordinalia/formula";
import { type Cell, type ReadTableOptions, readSelection } from "@ordinalia/io";
import type { Command } from "commander";
import { readBytes, toPath } from "../reading.ts";
import type { Session } from "./session.ts";
import { matches, number, refuseFlag, repeated, splitLabels, splitPair } from "./values.ts";

export interface DataFlags extends Omit<ReadTableOptions, "name" | "columns" | "format"> {
  inputFormat?: ReadTableOptions["format"];
  where?: string[];
  na?: string[];
  missing?: "error" | "drop";
}

export function addDataFlags(command: Command): Command {
  return command
    .optionsGroup("Rows:")
    .option("--where <column=values>", "keep the rows with one of these values; != leaves them out", repeated)
    .option("--na <codes>", "codes that mean missing, such as 99, or q1=98,99 for one column", repeated)
    .option("--missing <rule>", "error (default) or drop, for rows with a missing value")
    .optionsGroup("Reading the file:")
    .option("--input-format <name>", "csv, tsv, xlsx, parquet, json or jsonl")
    .option("--delimiter <character>", "the character between cells, or tab")
    .option("--decimal <mark>", "the decimal mark: . or ,")
    .option("--encoding <name>", "such as windows-1252 (default: utf-8)")
    .option("--skip <lines>", "the number of lines above the header", number)
    .option("--sheet <name>", "a workbook's sheet, by name or by position from 1", (text) =>
      /^[1-9]\d?$/.test(text) ? Number(text) : text,
    );
}

/** A column's name as a flag gives it, perhaps in backticks. */
export function columnIn(flag: string, given: string, names: readonly string[]): string {
  const name = names.includes(given) ? given : given.replace(/^`(.*)`$/s, "$1");
  if (names.includes(name)) return name;
  const message = `The data has no column ${quote(name)}, which ${flag} names. ${suggestion(name, names)}`;
  throw new OrdinaliaError("unknown-column", message);
}

interface Condition {
  column: string;
  values: string;
  negated: boolean;
}

function parseCondition(text: string, names: readonly string[]): Condition {
  const pair = splitPair(text);
  if (!pair || (/[<>]$/.test(pair[0]) && !names.includes(pair[0])))
    return refuseFlag(`--where takes COLUMN=VALUE or COLUMN!=VALUE, such as 'country=France', not ${quote(text)}.`);
  const negated = pair[0].endsWith("!") && !names.includes(pair[0]);
  const column = columnIn("--where", negated ? pair[0].slice(0, -1).trim() : pair[0], names);
  return { column, values: pair[1].replace(/^=(?= |\w)/, ""), negated };
}

/** Whether each row meets a condition. A value that no row has is probably misspelt, so it is refused. */
function rowsMeeting({ column, values, negated }: Condition, cells: readonly Cell[]): (row: number) => boolean {
  // Numbers go by value, unless the column tells 1.1 from 1.10. A mark such as NA can be asked for as it is written.
  const { written } = notesOf(cells);
  const labels = hasTwoSpellings(cells) ? Array.from(asWritten(cells)) : cells;
  const keys = labels.map((cell, row) => cell ?? written?.[row] ?? null);
  const distinct = new Set(keys);
  const present = [...distinct].filter((cell) => cell !== null);
  const named = new Set<Cell>(
    splitLabels("--where", values, distinct).flatMap((label) => {
      const found = distinct.has(label) ? [label] : present.filter((cell) => matches(cell, label));
      if (found.length > 0) return found;
      const sorted = present.sort((a, b) => (a < b ? -1 : 1));
      const message = `--where: no row has ${quote(label)} in the column ${quote(column)}. Its values are ${listOf(sorted) || "all missing"}.`;
      throw new OrdinaliaError("invalid-data", message);
    }),
  );
  return (row) => named.has(keys[row]) !== negated;
}

export interface UserData {
  /** Every column of the file, so that messages can offer any. Those that were not read are empty. */
  columns: Record<string, Cell[]>;
  rowCount: number;
  /** A column's distinct cells, in the whole file. */
  cellsOf(column: string): Set<Cell>;
  /** `--na`, for each column that was read. */
  missingValues: Record<string, string[]> | undefined;
}

function missingCodes(
  texts: readonly string[],
  names: readonly string[],
  read: readonly string[],
  cellsOf: UserData["cellsOf"],
): Record<string, string[]> {
  const codes = new Map(read.map((name): [string, string[]] => [name, []]));
  for (const text of texts) {
    const pair = splitPair(text);
    const columns = pair ? [columnIn("--na", pair[0], names)].filter((name) => codes.has(name)) : read;
    // A code such as "Other, none" is one code in every column, if any column has it.
    const cells = new Set((pair?.[1] ?? text).includes(",") ? columns.flatMap((name) => [...cellsOf(name)]) : []);
    const labels = splitLabels("--na", pair?.[1] ?? text, cells);
    for (const column of columns) codes.get(column)?.push(...labels);
  }
  return Object.fromEntries(codes);
}

/** `choose` is given the file's column names, and returns those that are needed. */
export async function readData(
  session: Session,
  file: string,
  flags: DataFlags,
  choose: (names: string[]) => readonly string[],
): Promise<UserData> {
  const { inputFormat: format, delimiter, decimal, encoding, skip, sheet, where = [], na } = flags;
  let conditions: Condition[] = [];
  let used: string[] = [];
  const options = { name: file, format, delimiter, decimal, encoding, skip, sheet };
  const { names, rows, placeOf } = await readSelection(await readBytes(toPath(file)), options, (names) => {
    conditions = where.map((text) => parseCondition(text, names));
    used = [...new Set(choose(names))];
    const all = [...new Set([...used, ...conditions.map(({ column }) => column)])];
    return all.length > 0 ? all : names.slice(0, 1);
  });
  const cellsOf = (column: string): Set<Cell> => new Set(rows.map((row) => row[column]));

  let kept = [...rows.keys()];
  for (const condition of conditions) {
    kept = kept.filter(rowsMeeting(condition, columnOfRows(rows, condition.column) as Cell[]));
  }
  if (kept.length === 0)
    throw new OrdinaliaError("invalid-data", `No row of ${file} meets all of --where ${listOf(where)}.`);
  session.locate = (row) => {
    const [own, place] = [`row ${kept[row] + 1}`, placeOf(kept[row])];
    return place === own ? `${own} of ${file}` : `${own} (${place} of ${file})`;
  };
  // The first column tells the library how many rows there are when it uses none.
  const keptRows = kept.map((row) => rows[row]);
  const cells = (name: string, k: number): Cell[] =>
    k === 0 || used.includes(name) ? (columnOfRows(keptRows, name) as Cell[]) : [];
  return {
    columns: Object.fromEntries(names.map((name, k) => [name, cells(name, k)])),
    rowCount: kept.length,
    cellsOf,
    missingValues: na && missingCodes(na, names, used, cellsOf),
  };
}
