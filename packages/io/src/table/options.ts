/** The options of `readTable`, and which formats each belongs to. */

import { checkOptions, OrdinaliaError, oneOf, quote, wholeNumber } from "@ordinalia/errors";
import * as v from "valibot";
import { cleanText } from "./cell.ts";

export type TableFormat = "csv" | "tsv" | "xlsx" | "parquet" | "json" | "jsonl";

export interface ReadTableOptions {
  /** The file's format. By default its signature decides, then the extension of `name`, then its first characters. */
  format?: TableFormat;
  /** The file's name, for its extension and for messages. */
  name?: string;
  /** Read only these columns, in this order. Trouble in the others is then ignored. Default: all. */
  columns?: readonly string[];
  /** The decimal mark of numbers stored as text; the other mark then separates thousands. Default: as the file shows. */
  decimal?: "." | ",";
  /** CSV and TSV: the character between cells, or `"tab"`. Default: whichever of `,` `;` `|` and tab fits. */
  delimiter?: string;
  /** Text formats: any label that `TextDecoder` knows, such as `"windows-1252"`. A byte-order mark outranks it. Default: `"utf-8"`. */
  encoding?: string;
  /** CSV, TSV and xlsx: the number of lines above the header. Default: a title is passed over. */
  skip?: number;
  /** xlsx: a sheet's name, or its position from 1. Default: the only sheet with data. */
  sheet?: string | number;
}

const DELIMITER = 'one character, or "tab"';
const SHEET = "a sheet's name, or its position from 1";
const COLUMNS = "a list of one or more column names";

const SCHEMA = {
  format: v.optional(oneOf<TableFormat>(["csv", "tsv", "xlsx", "parquet", "json", "jsonl"])),
  name: v.optional(v.string("a file name")),
  columns: v.optional(
    v.pipe(
      v.array(v.string("a column name"), COLUMNS),
      v.minLength(1, COLUMNS),
      v.transform((names) => [...new Set(names.map(cleanText))]),
    ),
  ),
  decimal: v.optional(oneOf([".", ","])),
  delimiter: v.optional(
    v.pipe(
      v.string(DELIMITER),
      v.transform((text) => (text === "tab" || text === "\\t" ? "\t" : text)),
      v.regex(/^[^"\r\n\ufeff]$/, DELIMITER),
    ),
  ),
  encoding: v.optional(v.string('the name of an encoding, such as "windows-1252"')),
  skip: v.optional(wholeNumber(0, 1_000_000)),
  sheet: v.optional(v.union([v.string(), wholeNumber(1, 100_000)], SHEET)),
};

const FORMATS_TAKING: [keyof ReadTableOptions, TableFormat[]][] = [
  ["delimiter", ["csv", "tsv"]],
  ["encoding", ["csv", "tsv", "json", "jsonl"]],
  ["skip", ["csv", "tsv", "xlsx"]],
  ["sheet", ["xlsx"]],
];

export function checkReadOptions(given: unknown): ReadTableOptions {
  return checkOptions("readTable", SCHEMA, given);
}

/** Refuses an option that the format would otherwise ignore. */
export function checkOptionsApply(options: ReadTableOptions, format: TableFormat): void {
  for (const [option, formats] of FORMATS_TAKING) {
    if (options[option] === undefined || formats.includes(format)) continue;
    const message = `The option ${quote(option)} is for ${formats.join(", ")} files, and this one is ${format}.`;
    throw new OrdinaliaError("invalid-option", `${message} Leave the option out.`);
  }
}
