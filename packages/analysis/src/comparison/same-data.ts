/** Checks that models are of the same observations, as comparing them requires. */

import type { Model } from "@ordinalia/core";
import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Column, Frame } from "@ordinalia/formula";
import { distinctRows, isDiscrete, tally } from "@ordinalia/model";

/** One thing that is known of each row, in each of two tables, as numbers that are equal where it is. */
type Pair = Float64Array[];

/** Numbers the labels of both tables together. */
function pairOf(labels: readonly ArrayLike<unknown>[]): Pair {
  const ids = new Map<string, number>();
  return labels.map((own) => Float64Array.from(own, (label) => ids.getOrInsert(String(label), ids.size)));
}

const labelsOf = (column: Column): ArrayLike<unknown> =>
  column.kind === "numeric" ? column.values : Array.from(column.codes, (code) => column.levels[code]);

/** Ranks are the same in any units. */
function ranksOf(values: Float64Array): Float64Array {
  const ranks = new Map([...new Set(values.toSorted())].map((value, rank) => [value, rank]));
  return values.map((value) => ranks.get(value) as number);
}

function columnPair(name: string, frames: readonly Frame[]): Pair {
  const columns = frames.map((frame) => frame.columns.get(name) as Column);
  return columns.every((column) => column.kind === "numeric")
    ? columns.map(({ values }) => ranksOf(values))
    : pairOf(columns.map(labelsOf));
}

function responsePairs(both: readonly Model[]): Pair[] {
  const labelled = (own: Model, values: Float64Array): unknown[] =>
    Array.from(values, (value) => own.levels[value] ?? value);
  const orOnes = (own: Model, values?: Float64Array): Float64Array =>
    values ?? new Float64Array(own.training.frame.rowCount).fill(1);
  return [
    pairOf(both.map((own) => labelled(own, own.training.responses.values))),
    pairOf(both.map((own) => labelled(own, own.training.responses.highest ?? own.training.responses.values))),
    both.map((own) => orOnes(own, own.training.responses.trials)),
    both.map((own) => orOnes(own, own.training.weights)),
  ];
}

/** The first row in which any pair differs, or −1. */
const firstOf = (pairs: readonly Pair[]): number =>
  pairs[0]?.[0].findIndex((_, row) => pairs.some(([a, b]) => a[row] !== b[row])) ?? -1;

/** The first row in which two frames of one length differ in a column that both have, or −1. */
export function firstDifference(a: Frame, b: Frame): number {
  const names = [...a.columns.keys()].filter((name) => b.columns.has(name));
  return firstOf(names.map((name) => columnPair(name, [a, b])));
}

/** Whether the tables have the same rows in some order, as far as `pairs` tell. */
function areSameInAnyOrder(pairs: readonly Pair[]): boolean {
  const count = pairs[0][0].length;
  const stacked = pairs.map(([a, b]) => {
    const both = new Float64Array(2 * count);
    both.set(a);
    both.set(b, count);
    return both;
  });
  const { ids, firsts } = distinctRows(stacked, 2 * count);
  const [a, b] = [ids.subarray(0, count), ids.subarray(count)].map((own) => tally(own, firsts.length));
  return a.every((rows, id) => rows === b[id]);
}

/** Whether one table's column could have been worked out from the other's: by turning it round, or merging levels. */
function isRecoded([a, b]: Pair): boolean {
  const countOf = (columns: Pair): number => distinctRows(columns, a.length).firsts.length;
  const together = countOf([a, b]);
  // Any column is a function of one whose values are all distinct.
  if (together === a.length) return firstOf([[a, b]]) < 0 || a.every((rank, row) => rank + b[row] === a[0] + b[0]);
  return countOf([a]) === together || countOf([b]) === together;
}

interface ComparedData {
  frames: Frame[];
  responses: Pair[];
  /** The predictors that both models use. */
  shared: Map<string, Pair>;
}

const rowOf = ({ sourceRows }: Frame, row: number): string => `row ${sourceRows[row] + 1} (counting from 1)`;

function difference(
  both: readonly Model[],
  inRows: (comparison: ComparedData) => string | undefined,
): string | undefined {
  const [a, b] = both.map(({ training }) => training);
  const frames = [a.frame, b.frame];
  if (a.frame.rowCount !== b.frame.rowCount)
    return `one has ${a.frame.rowCount} rows and the other ${b.frame.rowCount}`;
  if (new Set(both.map(({ likelihood }) => isDiscrete(likelihood.family))).size > 1)
    return "one gives probabilities and the other densities";
  // Models of one table that dropped different rows may still have the same responses in order.
  const moved =
    a.frame.dropped === b.frame.dropped ? a.frame.sourceRows.findIndex((row, i) => row !== b.frame.sourceRows[i]) : -1;
  if (moved >= 0) return `they differ in ${rowOf(a.frame, moved)}`;
  const names = both[0].predictors.filter((name) => both[1].predictors.includes(name));
  const shared = new Map(names.map((name) => [name, columnPair(name, frames)]));
  return inRows({ frames, responses: responsePairs(both), shared });
}

function check(
  call: string,
  models: Readonly<Record<string, Model>>,
  inRows: (comparison: ComparedData) => string | undefined,
): void {
  const [[firstName, first], ...others] = Object.entries(models);
  for (const [name, other] of others) {
    const fault = difference([first, other], inRows);
    if (!fault) continue;
    const message = `${call} needs models of the same responses in the same rows, but of ${quote(firstName)} and ${quote(name)}, ${fault}. Fit both to one table, without missing values.`;
    throw new OrdinaliaError("invalid-data", message);
  }
}

/**
 * For work that pairs each row of one model with that of another. A predictor may have been recoded or corrected between
 * the two, but if it has the same values beside each response in another order, then so have the rows.
 */
export function checkSameRows(call: string, models: Readonly<Record<string, Model>>): void {
  check(call, models, ({ frames, responses, shared }) => {
    const row = firstOf(responses);
    if (row >= 0) return `they differ in ${rowOf(frames[0], row)}`;
    for (const [name, pair] of shared) {
      const moved = firstOf([pair]);
      if (moved >= 0 && areSameInAnyOrder([...responses, pair]))
        return `the rows are in another order: ${quote(name)} first differs in ${rowOf(frames[0], moved)}`;
    }
    return undefined;
  });
}

/**
 * For work that needs only totals over rows, so that their order does not matter, but their predictors do. It returns
 * whether the rows are in the same order.
 */
export function checkSameData(call: string, models: Readonly<Record<string, Model>>): boolean {
  let isInOrder = true;
  check(call, models, ({ frames, responses, shared }) => {
    const all = [...responses, ...shared.values()];
    if (areSameInAnyOrder(all)) {
      isInOrder &&= firstOf(all) < 0;
      return undefined;
    }
    const row = firstOf(responses);
    if (row >= 0) return `they differ in ${rowOf(frames[0], row)}`;
    for (const [name, pair] of shared)
      if (!isRecoded(pair)) return `${quote(name)} differs in ${rowOf(frames[0], firstOf([pair]))}`;
    return undefined;
  });
  return isInOrder;
}
