/** Reads a table from a file's bytes, loading each format's library on first use. */

import { asBytes, inFile } from "../input/bytes.ts";
import type { Row } from "./cell.ts";
import { findFormat } from "./format.ts";
import { jsonSource } from "./json.ts";
import { checkSize, MOST_JSON_BYTES } from "./limits.ts";
import { checkOptionsApply, checkReadOptions, type ReadTableOptions } from "./options.ts";
import { buildRows } from "./rows.ts";
import type { Source } from "./source.ts";
import { decode } from "./text.ts";

/**
 * The rows of a CSV, TSV, xlsx, Parquet, JSON or JSON Lines file. Missing cells are `null`; a column of numbers
 * holds numbers. A file that could be read in two ways is refused, naming the option that settles it.
 *
 * @example
 * const rows = await readTable(await file.arrayBuffer(), { name: file.name });
 * const adults = rows.filter((row) => Number(row.age) >= 18);
 */
export async function readTable(bytes: Uint8Array | ArrayBuffer, options?: ReadTableOptions): Promise<Row[]> {
  const checked = checkReadOptions(options);
  return inFile(checked.name, async () => buildRows(await openSource(asBytes(bytes, "readTable"), checked), checked));
}

export interface Selection {
  /** Every column's name, whether it was read or not. */
  names: string[];
  rows: Row[];
  /** Where a row is in the file: "line 12". */
  placeOf(row: number): string;
}

/** Reads the columns that `choose` picks once it has seen their names. */
export async function readSelection(
  bytes: Uint8Array,
  options: ReadTableOptions,
  choose: (names: string[]) => readonly string[],
): Promise<Selection> {
  const checked = checkReadOptions(options);
  const open = (columns?: readonly string[]): Promise<Source> =>
    inFile(checked.name, () => openSource(bytes, { ...checked, columns }));
  const header = await open([]);
  const names = header.storedNames ?? header.names.filter(Boolean);
  let columns: readonly string[];
  try {
    columns = choose(names);
  } catch (error) {
    // A file with no header is the better explanation of an unknown column.
    if (!header.storedNames) await open();
    throw error;
  }
  const source = header.storedNames ? await open(columns) : header;
  return {
    names,
    rows: await inFile(checked.name, async () => buildRows(source, { ...checked, columns })),
    placeOf(row) {
      let [left, found] = [row, 0];
      source.scan((_, at) => {
        found = at;
        return left-- > 0;
      });
      return source.place(found);
    },
  };
}

async function openSource(bytes: Uint8Array, options: ReadTableOptions): Promise<Source> {
  checkSize(bytes.length);
  const format = options.format ?? findFormat(bytes, options.name);
  checkOptionsApply(options, format);
  switch (format) {
    case "csv":
    case "tsv":
      return (await import("./delimited.ts")).delimitedSource(decode(bytes, options.encoding), format, options);
    case "json":
    case "jsonl":
      checkSize(bytes.length, "The JSON is", MOST_JSON_BYTES);
      return jsonSource(decode(bytes, options.encoding), format, options);
    case "xlsx":
      return (await import("./xlsx.ts")).xlsxSource(bytes, options);
    case "parquet":
      return (await import("./parquet.ts")).parquetSource(bytes, options);
  }
}
