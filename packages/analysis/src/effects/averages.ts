/**
 * The draws of a quantity's weighted average in each group of rows. Rows are summed inside the kernel and groups are
 * visited a few at a time, so memory does not grow with the number of either.
 */

import { broadcast, concat, type Expr, mul, scatter, sub } from "@ordinalia/autodiff";
import type { Quantity } from "@ordinalia/core";
import { batches, batchSize, interpolator, mayInterpolate } from "@ordinalia/core";
import type { Frame } from "@ordinalia/formula";
import type { Sampled } from "@ordinalia/model";
import { cellsOf, columnRuns, distinctRows, evaluator, pick, range, selectRows, tally } from "@ordinalia/model";
import type { Population } from "./population.ts";

/** Distinct rows in order of their groups, with weights that sum to 1 in each group. */
export interface Merged {
  frame: Frame;
  groups: Int32Array;
  shares: Float64Array;
}

/** Rows that differ only in the `ignored` predictors, which are about to be overwritten, count as one. */
export function merge({ frame, weights, groupOfRow, groupCount }: Population, ignored: readonly string[]): Merged {
  const names = [...frame.columns.keys()].filter((name) => !ignored.includes(name));
  const { ids, firsts } = distinctRows([groupOfRow, ...names.map((name) => cellsOf(frame, name))], frame.rowCount);
  const [own, totals] = [tally(ids, firsts.length, weights), tally(groupOfRow, groupCount, weights)];
  const rows = firsts.filter((row) => own[ids[row]] > 0).sort((a, b) => groupOfRow[a] - groupOfRow[b]);
  return {
    frame: selectRows(frame, rows),
    groups: pick(groupOfRow, rows),
    shares: Float64Array.from(rows, (row) => own[ids[row]] / totals[groupOfRow[row]]),
  };
}

/** The merged rows under one supposition, and what each row's value is multiplied by before they are summed. */
export interface Supposed {
  frame: Frame;
  weights: Float64Array;
  /** The same rows under a nearby supposition, whose values are subtracted. */
  baseline?: Frame | undefined;
}

/** Rows that are interpolated together: enough to outweigh the nodes, and few enough to span little of η. */
const piecesOf = ({ width, cost = width }: Quantity): number => Math.min(16_384, Math.max(1024, 64 * cost));

function chosen({ frame, weights, baseline }: Supposed, rows: Int32Array): Supposed {
  return {
    frame: selectRows(frame, rows),
    weights: pick(weights, rows),
    baseline: baseline && selectRows(baseline, rows),
  };
}

const part = (all: Supposed, first: number, count: number): Supposed =>
  chosen(
    all,
    range(count).map((i) => first + i),
  );

/** The rows in equal pieces by their linear predictor under one draw. Each then needs a polynomial of low degree. */
function* inOrderOfMu(sampled: Sampled, all: Supposed, size: number): Generator<Supposed> {
  const { rowCount } = all.frame;
  const [mu] = evaluator(
    { ...sampled, groups: sampled.groups === "known" ? "known" : "typical" },
    all.frame,
    ({ predictors }) => [broadcast(predictors.mu, rowCount)],
  )(0);
  const [order, count] = [range(rowCount).sort((a, b) => mu[a] - mu[b]), Math.ceil(rowCount / size)];
  for (let k = 0; k < count; k++)
    yield chosen(all, order.subarray((k * rowCount) / count, ((k + 1) * rowCount) / count));
}

/** Adds to `totals`, which has the draws of each group's numbers in turn, from the draw `from` on. */
function addInFull(
  sampled: Sampled,
  quantity: Quantity,
  all: Supposed,
  groups: Int32Array,
  totals: Float64Array[],
  from = 0,
): void {
  const { width } = quantity;
  for (const [{ rowCount }, first] of batches(all.frame, () => batchSize(quantity))) {
    const { frame, weights, baseline } = part(all, first, rowCount);
    const own = groups.subarray(first, first + rowCount).map((group) => group - groups[first]);
    const count = own[rowCount - 1] + 1;
    const run = evaluator(sampled, frame, (state, stateOf) => {
      const [cells, less] = [state, baseline && stateOf(baseline)].map((side) => side && quantity.cells(side, first));
      const sums = columnRuns(rowCount, width).map(({ rows, columns, of }) => {
        const places = rows.map((row, i) => (columns[i] - columns[0]) * count + own[row]);
        return scatter(
          mul(pick(weights, rows), sub(of(cells as Expr), less ? of(less) : 0)),
          places,
          places[places.length - 1] + 1,
        );
      });
      return [concat(sums)];
    });
    const targets = Array.from(
      range(count * width),
      (at) => totals[(groups[first] + (at % count)) * width + Math.floor(at / count)],
    );
    for (let draw = from; draw < sampled.drawCount; draw++) addAt(targets, draw, run(draw)[0]);
  }
}

function addAt(totals: readonly Float64Array[], draw: number, values: Float64Array): void {
  for (let k = 0; k < values.length; k++) totals[k][draw] += values[k];
}

/** The same for rows of one group, by a polynomial for as many draws as it will do. */
function addInterpolated(sampled: Sampled, quantity: Quantity, rows: Supposed, totals: Float64Array[]): void {
  const { frame, weights, baseline } = rows;
  const run = interpolator(sampled, baseline ? [frame, baseline] : [frame], quantity, ({ sum }, [state, less]) =>
    sum(weights, state, less),
  );
  for (let draw = 0; draw < sampled.drawCount; draw++) {
    const outputs = run(draw);
    if (outputs) addAt(totals, draw, outputs[0]);
    else {
      addInFull(sampled, quantity, rows, new Int32Array(frame.rowCount), totals, draw);
      break;
    }
  }
}

/** For each of `count` groups and each of the quantity's numbers, the draws of its sum. */
function sums(sampled: Sampled, quantity: Quantity, all: Supposed, groups: Int32Array, count: number): Float64Array[] {
  const { width } = quantity;
  const totals = Array.from({ length: count * width }, () => new Float64Array(sampled.drawCount));
  let done = 0;
  const catchUp = (end: number): void =>
    addInFull(sampled, quantity, part(all, done, end - done), groups.subarray(done), totals);
  for (let first = 0, end = 0; first < groups.length; first = end) {
    while (groups[end] === groups[first]) end++;
    const rows = part(all, first, end - first);
    if (!mayInterpolate(sampled, rows.frame, quantity)) continue;
    catchUp(first);
    const own = totals.slice(groups[first] * width, (groups[first] + 1) * width);
    for (const piece of inOrderOfMu(sampled, rows, piecesOf(quantity))) addInterpolated(sampled, quantity, piece, own);
    done = end;
  }
  catchUp(groups.length);
  return totals;
}

const HELD_VALUES = 2 ** 21;

/** Each group that has rows, with the draws under each supposition of each of the quantity's numbers. */
export function* groupAverages(
  sampled: Sampled,
  quantity: Quantity,
  groups: Int32Array,
  suppositions: readonly Supposed[],
): Generator<[group: number, draws: Float64Array[][]]> {
  const { width } = quantity;
  const atOnce = Math.max(1, Math.floor(HELD_VALUES / (sampled.drawCount * width * suppositions.length)));
  for (let start = 0, end = 0; start < groups.length; start = end) {
    while (end < groups.length && groups[end] < groups[start] + atOnce) end++;
    const local = groups.subarray(start, end).map((group) => group - groups[start]);
    const count = local[local.length - 1] + 1;
    const totals = suppositions.map((all) => sums(sampled, quantity, part(all, start, end - start), local, count));
    for (const g of new Set(local))
      yield [groups[start] + g, totals.map((own) => own.slice(g * width, (g + 1) * width))];
  }
}
