/** Finds the distinct rows of a table, by hashing. */

import type { Values } from "./indices.ts";

export interface Distinct {
  /** For each row, which distinct row it is. */
  ids: Int32Array;
  /** For each distinct row, the first row like it. */
  firsts: Int32Array;
}

export function distinctRows(columns: readonly Values[], rowCount: number): Distinct {
  // Each column is read as 32-bit words, so that one loop serves numbers and codes.
  const words = columns.map((column) => new Int32Array(column.buffer, column.byteOffset, column.byteLength / 4));
  const ids = new Int32Array(rowCount);
  for (const column of words) {
    const shift = column.length > rowCount ? 1 : 0;
    for (let k = 0; k < column.length; k++) {
      const mixed = Math.imul(ids[k >> shift] ^ column[k] ^ (column[k] >>> 16), 0x9e3779b1);
      ids[k >> shift] = mixed ^ (mixed >>> 15);
    }
  }

  // Open addressing. A slot holds an id plus 1, and each row's hash is overwritten by its id.
  const mask = 2 ** Math.ceil(Math.log2(2 * rowCount + 2)) - 1;
  const slots = new Int32Array(mask + 1);
  const firsts = new Int32Array(rowCount);
  let count = 0;
  for (let i = 0; i < rowCount; i++) {
    let slot = ids[i] & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const first = firsts[slots[slot] - 1];
      let j = 0;
      while (j < columns.length && columns[j][first] === columns[j][i]) j++;
      if (j === columns.length) break;
    }
    if (slots[slot] === 0) {
      firsts[count] = i;
      slots[slot] = ++count;
    }
    ids[i] = slots[slot] - 1;
  }
  return { ids, firsts: firsts.slice(0, count) };
}
