/**
 * What a file or an Arrow table says of a column besides its values. Notes travel under a hidden key on each row, so
 * that they outlast `filter`, `slice`, `sort` and `concat`, and on the cells of a column taken from such rows.
 */

import type { Label } from "./labels.ts";

export interface ColumnNotes {
  /** The levels of an ordered factor, lowest first. */
  order?: readonly Label[] | undefined;
  /** The width of the floats that held the numbers, if less than 64 bits. */
  bits?: 16 | 32 | undefined;
  /** By row, the text of a cell whose value does not show it: "1.10" for 1.1, or "NA" for null. */
  written?: readonly (string | undefined)[] | undefined;
}

/** A row's place in the table that it was read from. */
interface Origin {
  columns: ReadonlyMap<string, ColumnNotes>;
  row: number;
}

const ORIGIN = Symbol.for("ordinalia.origin");
const NOTES = Symbol.for("ordinalia.notes");

const originOf = (row: object): Origin | undefined => (row as { [ORIGIN]?: Origin })[ORIGIN];

/** Gives a table's rows the notes on its columns. A row that no note concerns is left as it is. */
export function annotateRows(rows: readonly object[], columns: ReadonlyMap<string, ColumnNotes>): void {
  const notes = [...columns.values()];
  const everyRow = notes.some(({ order, bits }) => order ?? bits);
  const texts = notes.flatMap(({ written }) => (written ? [written] : []));
  if (!everyRow && texts.length === 0) return;
  for (let row = 0; row < rows.length; row++) {
    if (everyRow || texts.some((written) => written[row] !== undefined))
      Object.defineProperty(rows[row], ORIGIN, { value: { columns, row } });
  }
}

/** The same cells, which must not be the user's own array, with their notes. */
export function withNotes<Cells extends object>(cells: Cells, notes: ColumnNotes): Cells {
  return Object.defineProperty(cells, NOTES, { value: notes });
}

export function notesOf(cells: object): ColumnNotes {
  return (cells as { [NOTES]?: ColumnNotes })[NOTES] ?? {};
}

/** One column of row objects, with its notes. */
export function columnOfRows<Cell>(rows: readonly Record<string, Cell>[], name: string): (Cell | undefined)[] {
  // A row that lacks a column named "constructor" must not supply Object's.
  const inherited = name in Object.prototype;
  const cells = new Array<Cell | undefined>(rows.length).fill(undefined);
  const sources = new Set<ColumnNotes>();
  let written: (string | undefined)[] | undefined;
  for (let i = 0; i < rows.length; i++) {
    if (!inherited || Object.hasOwn(rows[i], name)) cells[i] = rows[i][name];
    const origin = originOf(rows[i]);
    const notes = origin?.columns.get(name);
    if (!origin || !notes) continue;
    sources.add(notes);
    const text = notes.written?.[origin.row];
    // The text no longer holds for a cell that was changed after reading.
    if (text === undefined || cells[i] !== (Number.isNaN(Number(text)) ? null : Number(text))) continue;
    written ??= new Array(rows.length);
    written[i] = text;
  }
  if (sources.size === 0) return cells;
  const order = commonOrder([...sources].flatMap(({ order }) => (order ? [order] : [])));
  return withNotes(cells, { order, bits: [...sources].find(({ bits }) => bits)?.bits, written });
}

/** The order that the parts of a column share: the longest of theirs, if the others only leave levels out of it. */
export function commonOrder<Level>(orders: readonly (readonly Level[])[]): readonly Level[] | undefined {
  const [longest] = orders.toSorted((a, b) => b.length - a.length);
  const places = new Map(longest?.map((level, place) => [level, place]));
  const agrees = (order: readonly Level[]): boolean =>
    order.map((level) => places.get(level) ?? -1).every((place, k, all) => place > (all[k - 1] ?? -1));
  return orders.every(agrees) ? longest : undefined;
}

/** Cells as their file wrote them, for a column whose numbers name things. */
export function asWritten<Cell>(cells: ArrayLike<Cell>): ArrayLike<Cell | string> {
  const { written } = notesOf(cells);
  return written ? Array.from(cells, (cell, i) => (cell === null ? cell : (written[i] ?? cell))) : cells;
}

/** Whether some number is written in two ways, as codes such as 1.1 and 1.10 are. */
export function hasTwoSpellings(cells: ArrayLike<unknown>): boolean {
  const { written } = notesOf(cells);
  if (!written) return false;
  const spellings = new Map<unknown, string>();
  for (let i = 0; i < cells.length; i++) {
    if (typeof cells[i] !== "number" || (Number.isInteger(cells[i]) && !/e/i.test(written[i] ?? ""))) continue;
    const text = written[i] ?? "";
    if (spellings.getOrInsert(cells[i], text) !== text) return true;
  }
  return false;
}

/** The names that pandas, R's readr and jsonlite, and `readTable` give to row labels that had none. */
const ROW_LABELS = /^(?:_row|__index_level_\d+__|Unnamed: 0(?:\.\d+)*|\.\.\.1)$/;

/** The columns that only label rows, which "." in a formula passes over. */
export function rowLabelsAmong(names: readonly string[]): string[] {
  return names.filter((name) => ROW_LABELS.test(name));
}
