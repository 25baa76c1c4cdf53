/** The cells of an Arrow column, from apache-arrow or Flechette, whatever options the table was opened with. */

import { isLabel, type Label } from "./labels.ts";
import { commonOrder, withNotes } from "./notes.ts";
import { fixedPoint, shortestDecimal, signedInteger } from "./stored-numbers.ts";

export interface ArrowVector extends Iterable<unknown> {
  readonly nullCount: number;
  readonly data: readonly unknown[];
  toArray(): unknown;
}

export interface ArrowType {
  readonly typeId: number;
  readonly precision?: number;
  readonly scale?: number;
  readonly bitWidth?: number;
  readonly dictionary?: ArrowType;
  /** Flechette's name, then apache-arrow's. */
  readonly ordered?: boolean;
  readonly isOrdered?: boolean;
}

/** A run of a vector's rows, as both libraries hold it. In a dictionary's, `values` are indices. */
interface Chunk {
  length: number;
  values: ArrayBufferView & ArrayLike<number | bigint>;
  dictionary: ArrowVector;
}

/** Type numbers from Arrow's Schema.fbs. */
const TYPES = { int: 2, float: 3, decimal: 7, temporal: [8, 9, 10, 11, 18] };
const FLOAT_BITS = [16, 32] as const;

export function isTemporal(type: ArrowType): boolean {
  return TYPES.temporal.includes((type.dictionary ?? type).typeId);
}

export function arrowCells(vector: ArrowVector, type: ArrowType): ArrayLike<unknown> {
  if (type.dictionary) return dictionaryCells(vector, type.dictionary, Boolean(type.ordered ?? type.isOrdered));
  if (type.typeId === TYPES.decimal) return decimalCells(vector, type);
  const bits = type.typeId === TYPES.float ? FLOAT_BITS.at(type.precision ?? 2) : undefined;
  if (bits) {
    const cells = Array.from(vector, (cell) => (typeof cell === "number" ? shortestDecimal(cell, bits) : cell));
    return withNotes(cells, { bits });
  }
  const isPlain = (type.typeId === TYPES.int || type.typeId === TYPES.float) && vector.nullCount === 0;
  return isPlain ? (vector.toArray() as ArrayLike<unknown>) : Array.from(vector);
}

/** Each cell that is not null, as `read` finds it in its chunk. */
function fromChunks(vector: ArrowVector, read: (chunk: Chunk, index: number) => unknown): unknown[] {
  const given = vector.nullCount === 0 ? undefined : Array.from(vector);
  const cells: unknown[] = [];
  for (const chunk of vector.data as Chunk[])
    for (let i = 0; i < chunk.length; i++) cells.push(given?.[cells.length] === null ? null : read(chunk, i));
  return cells;
}

/** From the bytes, since one library gives unscaled integers and the other numbers that it has rounded twice. */
function decimalCells(vector: ArrowVector, { scale = 0, bitWidth = 128 }: ArrowType): unknown[] {
  const width = bitWidth / 8;
  return fromChunks(vector, ({ values }, i) => {
    const bytes = new Uint8Array(values.buffer, values.byteOffset + i * width, width);
    return fixedPoint(signedInteger(bytes.toReversed()), scale);
  });
}

function dictionaryCells(vector: ArrowVector, type: ArrowType, ordered: boolean): unknown[] {
  const dictionaries = new Map<ArrowVector, ArrayLike<unknown>>();
  const read = (dictionary: ArrowVector): ArrayLike<unknown> => arrowCells(dictionary, type);
  const cells = fromChunks(
    vector,
    ({ dictionary, values }, i) => dictionaries.getOrInsertComputed(dictionary, read)[Number(values[i])],
  );
  if (!ordered) return cells;
  const labels = (entries: ArrayLike<unknown>): Label[] =>
    Array.from(entries, (entry) => (typeof entry === "bigint" ? fixedPoint(entry, 0) : entry)).filter(isLabel);
  return withNotes(cells, { order: commonOrder([...dictionaries.values()].map(labels)) });
}
