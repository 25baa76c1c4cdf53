/** One view of the four shapes of data: row objects, an object of columns, an Arquero table and an Arrow table. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import { type ArrowType, type ArrowVector, arrowCells, isTemporal } from "./arrow.ts";
import { columnOfRows } from "./notes.ts";

interface ArqueroTable {
  columnNames(): string[];
  array(name: string): ArrayLike<unknown>;
}

interface ArrowTable {
  readonly schema: { readonly fields: readonly { readonly name: string; readonly type: ArrowType }[] };
  getChildAt(index: number): ArrowVector | null;
}

/** An array of row objects, an object of columns (arrays or typed arrays), or an Arquero or Arrow table. */
export type Data = readonly object[] | Readonly<Record<string, ArrayLike<unknown>>> | ArqueroTable | ArrowTable;

export interface Table {
  names(): string[];
  /** Whether `name` is certainly a column. Cheaper than `names`, which may have to look at every row. */
  shows(name: string): boolean;
  cells(name: string): ArrayLike<unknown>;
  /** The number of rows, for when no column is read. */
  rowCount(): number;
}

/** A row's place, for a message. */
export function rowName(index: number): string {
  return `row ${index + 1} (counting from 1)`;
}

export function dateError(name: string): OrdinaliaError {
  const fix = "Turn them into numbers in a unit of your choice, such as years since the start, or into labels";
  return new OrdinaliaError("invalid-data", `Column ${quote(name)} holds dates or times. ${fix}.`);
}

/** The names of the data's columns. Row objects need not all have the same keys. */
export function columnNames(data: Data): string[] {
  const table = openTable(data);
  const names = table.names();
  if (names.length === 0) throw new OrdinaliaError("invalid-data", "The data has no rows or no columns.");
  return names;
}

export function openTable(data: Data): Table {
  if (Array.isArray(data)) return fromRows(data);
  const loose = data as Record<string, unknown>;
  if (typeof data !== "object" || data === null || typeof loose.then === "function") {
    const shapes = "an array of row objects, an object of columns, or an Arquero or Arrow table";
    const given = typeof loose?.then === "function" ? "a promise: await it" : quote(data);
    throw new OrdinaliaError("invalid-data", `The data must be ${shapes}, not ${given}.`);
  }
  if (typeof loose.getChildAt === "function") return fromArrow(data as ArrowTable);
  if (typeof loose.columnNames === "function") {
    const table = data as ArqueroTable;
    return fromColumns(table.columnNames(), (name) => table.array(name));
  }
  return fromColumns(Object.keys(data), (name) => {
    const cells = loose[name];
    if (Array.isArray(cells) || (ArrayBuffer.isView(cells) && "length" in cells)) return cells as ArrayLike<unknown>;
    const fix = "Give an array for each column, or put row objects in an array";
    throw new OrdinaliaError("invalid-data", `Column ${quote(name)} is ${quote(cells)}, not an array. ${fix}.`);
  });
}

function fromColumns(names: string[], cells: Table["cells"]): Table {
  const known = new Set(names);
  return {
    names: () => names,
    shows: (name) => known.has(name),
    cells,
    rowCount: () => (names.length > 0 ? cells(names[0]).length : 0),
  };
}

function fromRows(rows: readonly Record<string, unknown>[]): Table {
  if (rows.length === 0) throw new OrdinaliaError("invalid-data", "The data has no rows.");
  for (let i = 0; i < rows.length; i++) {
    if (typeof rows[i] !== "object" || rows[i] === null || Array.isArray(rows[i])) {
      const message = `The data's ${rowName(i)} is ${quote(rows[i])}. Each row must be an object, such as { y: 1, x: 2 }.`;
      throw new OrdinaliaError("invalid-data", message);
    }
  }
  return {
    names() {
      const names = new Set<string>();
      // Most rows repeat the keys of the row before, which is quicker to see than to look up.
      const previous: string[] = [];
      for (const row of rows) {
        let place = 0;
        for (const key in row) {
          if (previous[place] !== key) {
            previous[place] = key;
            names.add(key);
          }
          place++;
        }
      }
      return [...names];
    },
    shows: (name) => Object.hasOwn(rows[0], name),
    cells: (name) => columnOfRows(rows, name),
    rowCount: () => rows.length,
  };
}

function fromArrow(table: ArrowTable): Table {
  const names = table.schema.fields.map((field) => field.name);
  return fromColumns(names, (name) => {
    const index = names.indexOf(name);
    const copies = names.filter((other) => other === name).length;
    if (copies > 1) {
      throw new OrdinaliaError("invalid-data", `The data has ${counted(copies, "column")} named ${quote(name)}.`);
    }
    const { type } = table.schema.fields[index];
    if (isTemporal(type)) throw dateError(name);
    return arrowCells(table.getChildAt(index) as ArrowVector, type);
  });
}
