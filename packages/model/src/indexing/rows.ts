/** Parts of a frame. */

import type { Column, Frame } from "@ordinalia/formula";
import { pick, type Values } from "./indices.ts";

export function cellsOf(frame: Frame, name: string): Values {
  const column = frame.columns.get(name) as Column;
  return column.kind === "numeric" ? column.values : column.codes;
}

/** Some rows of some columns. */
export function selectRows(frame: Frame, rows: Int32Array, names: Iterable<string> = frame.columns.keys()): Frame {
  const select = (column: Column): Column =>
    column.kind === "numeric"
      ? { ...column, values: pick(column.values, rows) }
      : { ...column, codes: pick(column.codes, rows) };
  return {
    rowCount: rows.length,
    columns: new Map([...names].map((name) => [name, select(frame.columns.get(name) as Column)])),
    sourceRows: pick(frame.sourceRows, rows),
    dropped: frame.dropped,
  };
}

export function withColumn(frame: Frame, name: string, column: Column): Frame {
  return { ...frame, columns: new Map(frame.columns).set(name, column) };
}
