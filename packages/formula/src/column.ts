/** A column of numbers or of level codes, and the ways of recoding one. */

import { counted, OrdinaliaError, quote } from "@ordinalia/errors";
import { type Label, sortedOrder } from "./labels.ts";
import { LIMITS } from "./limits.ts";

export interface NumericColumn {
  kind: "numeric";
  values: Float64Array;
}

export interface FactorColumn {
  kind: "factor";
  /** Each row's index into `levels`. */
  codes: Int32Array;
  levels: Label[];
  /** Set when the levels and their order are the user's own, given as an option or stored with the data. */
  declared?: boolean;
}

export type Column = NumericColumn | FactorColumn;

/** The code of a missing cell, until its row is dropped or refused. A missing number is NaN. */
export const MISSING = -1;

/** The distinct cells in order of first appearance, and each row's index among them. */
export function encode<Cell>(name: string, cells: ArrayLike<Cell>): { codes: Int32Array; distinct: Cell[] } {
  const codes = new Int32Array(cells.length);
  const seen = new Map<Cell, number>();
  // Ratings are small whole numbers, whose codes an array finds sooner than a map does.
  const ofByte = new Int32Array(256).fill(-1);
  for (let i = 0; i < codes.length; i++) {
    const cell = cells[i];
    const isByte = typeof cell === "number" && (cell & 255) === cell;
    if (isByte && ofByte[cell] >= 0) {
      codes[i] = ofByte[cell];
      continue;
    }
    let code = seen.get(cell);
    if (code === undefined) {
      code = seen.size;
      if (code === LIMITS.levels) {
        const message = `${quote(name)} has more than ${counted(code, "different value")}, too many for a factor.`;
        throw new OrdinaliaError("limit-exceeded", message);
      }
      seen.set(cell, code);
      if (isByte) ofByte[cell] = code;
    }
    codes[i] = code;
  }
  return { codes, distinct: [...seen.keys()] };
}

/** Each code replaced by its entry in `table`. */
export function recode(codes: Int32Array, table: readonly number[]): Int32Array {
  if (table.every((to, from) => to === from)) return codes;
  const lookup = Int32Array.from(table);
  const recoded = new Int32Array(codes.length);
  for (let i = 0; i < codes.length; i++) recoded[i] = lookup[codes[i]];
  return recoded;
}

/** The factor whose levels are the old ones numbered in `order`, which must hold every level that has rows. */
export function reorder({ codes, levels }: FactorColumn, order: readonly number[]): FactorColumn {
  const table = levels.map(() => MISSING);
  for (const [to, from] of order.entries()) table[from] = to;
  return { kind: "factor", codes: recode(codes, table), levels: order.map((from) => levels[from]) };
}

/** The factor with only the levels that have rows, sorted unless their order is declared. */
export function sortLevels(column: FactorColumn): FactorColumn {
  const { codes, levels, declared } = column;
  const occurs = new Uint8Array(levels.length);
  for (let i = 0, unseen = levels.length; i < codes.length && unseen > 0; i++) {
    unseen -= 1 - occurs[codes[i]];
    occurs[codes[i]] = 1;
  }
  const present = [...levels.keys()].filter((code) => occurs[code]);
  if (declared) return { ...reorder(column, present), declared };
  const order = sortedOrder(present.map((code) => levels[code])).map((index) => present[index]);
  return reorder(column, order);
}

/** A column as a factor: each distinct number is a level. */
export function asFactor(name: string, column: Column): FactorColumn {
  if (column.kind === "factor") return column;
  const { codes, distinct } = encode(name, column.values);
  return sortLevels({ kind: "factor", codes, levels: distinct });
}
