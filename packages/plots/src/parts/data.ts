/** A spec's inline data: under our own field names, and with no more digits than a picture can show. */

import type { Part } from "../drawing/spec.ts";

type Row = Record<string, string | number | undefined>;

/** Five significant digits, or as many more as tell apart values that are far from zero. Whole numbers stay. */
function roundAll(values: readonly Row[string][]): (string | number | null)[] {
  const finite = values.filter((value) => Number.isFinite(value)) as number[];
  const span = finite.reduce((a, b) => Math.max(a, b), -Infinity) - finite.reduce((a, b) => Math.min(a, b), Infinity);
  return values.map((value) => {
    if (typeof value === "string" || Number.isSafeInteger(value)) return value as string | number;
    if (value === undefined || !Number.isFinite(value)) return null;
    const needed = span > 0 ? Math.ceil(Math.log10(Math.abs(value) / span)) + 4 : 10;
    return Number(value.toPrecision(Math.min(15, Math.max(5, needed))));
  });
}

function columnsOf(rows: readonly Row[]): [string, (string | number | null)[]][] {
  return Object.keys(rows[0] ?? {}).map((field) => [field, roundAll(rows.map((row) => row[field]))]);
}

/** Data as rows, which are easy to read and edit. */
export function inline(rows: readonly object[]): Part {
  const columns = columnsOf(rows as Row[]);
  return { data: { values: rows.map((_, i) => Object.fromEntries(columns.map(([field, all]) => [field, all[i]]))) } };
}

/** Data as columns that Vega unpacks into rows. Curves take half the bytes that way. */
export function packed(rows: readonly object[]): Part {
  const columns = columnsOf(rows as Row[]);
  return { data: { values: [Object.fromEntries(columns)] }, transform: [{ flatten: columns.map(([field]) => field) }] };
}
