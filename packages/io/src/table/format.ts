/** Tells which format a file is in. */

import { OrdinaliaError } from "@ordinalia/errors";
import type { TableFormat } from "./options.ts";

const BY_EXTENSION = new Map<string, TableFormat>([
  ["csv", "csv"],
  ["tsv", "tsv"],
  ["tab", "tsv"],
  ["json", "json"],
  ["jsonl", "jsonl"],
  ["ndjson", "jsonl"],
  ["xlsx", "xlsx"],
  ["xlsm", "xlsx"],
  ["parquet", "parquet"],
]);

/** Files that people keep tables in and that are not read: a test of the first bytes or the name, and what it is. */
const UNSUPPORTED: [signature: RegExp, name: RegExp, kind: string][] = [
  [/^\xd0\xcf/, /\.xlsb$/, "a binary or password-protected Excel workbook"],
  [/^[^ -\xff]\x8b/, /\.(?:zip|bz2|xz|7z)$/, "a compressed archive"],
  [/^PK.*opendocument/s, /\.(?:ods|numbers)$/, "a spreadsheet in another program's format"],
  [/^(?:\$FL[23]|<stata_dta>)/, /\.(?:sav|dta|sas7bdat|rds|rda|rdata)$/, "an SPSS, Stata, SAS or R data file"],
  [/^(?:ARROW1\0|FEA1\0|\xff{4})/, /\.(?:arrows?|feather)$/, "an Arrow or Feather file"],
  [/^\s*<(?:\?xml|!doctype|html|table)/i, /\.pdf$/, "a document or a web page"],
];

/** A binary signature comes before the name, since a workbook that is called `.csv` is still a workbook. */
export function findFormat(bytes: Uint8Array, name = ""): TableFormat {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const lowerName = name.toLowerCase();
  for (const [signature, extension, kind] of UNSUPPORTED) {
    if (!signature.test(head) && !extension.test(lowerName)) continue;
    const fix = 'Save the table as CSV, xlsx, Parquet or JSON or, if it is one of those, set the option "format".';
    throw new OrdinaliaError("unreadable-file", `The file seems to be ${kind}. ${fix}`);
  }
  if (head.startsWith("PK\x03\x04")) return "xlsx";
  if (head.startsWith("PAR1") && String.fromCharCode(...bytes.subarray(-4)) === "PAR1") return "parquet";
  const named = BY_EXTENSION.get(/\.(\w+)$/.exec(lowerName)?.[1] ?? "");
  const opensJson = /^[\xef\xbb\xbf\xfe\xff]*\s*(?:\{\s*["}]|\[\s*[{[\]"])/.test(head.replaceAll("\0", ""));
  return named ?? (opensJson ? "json" : "csv");
}
