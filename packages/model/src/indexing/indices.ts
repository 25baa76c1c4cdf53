/** Vectors of indices: making them, and reading or summing by them. */

export type Values = Float64Array | Int32Array;

export function range(length: number): Int32Array {
  const numbers = new Int32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = i;
  return numbers;
}

/** `values[places[i]]`, for each i. */
export function pick<Array extends Values>(values: Array, places: ArrayLike<number>): Array {
  const picked = (
    values instanceof Int32Array ? new Int32Array(places.length) : new Float64Array(places.length)
  ) as Array;
  for (let i = 0; i < places.length; i++) picked[i] = values[places[i]];
  return picked;
}

/** The total weight of each id. Without `weights`, each row counts 1. */
export function tally(ids: Values, count: number, weights?: Float64Array): Float64Array {
  const totals = new Float64Array(count);
  for (let i = 0; i < ids.length; i++) totals[ids[i]] += weights ? weights[i] : 1;
  return totals;
}
