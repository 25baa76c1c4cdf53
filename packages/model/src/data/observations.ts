/** Merges identical rows into counts, so that the likelihood costs only what is distinct. */

import type { Frame } from "@ordinalia/formula";
import type { Events, Responses } from "../families/family.ts";
import type { Distinct } from "../indexing/distinct.ts";
import { distinctRows } from "../indexing/distinct.ts";
import { pick, range, tally } from "../indexing/indices.ts";
import { cellsOf, selectRows } from "../indexing/rows.ts";

export interface Observations {
  /** Distinct rows of the predictors. */
  patterns: Frame;
  patternWeights: Float64Array;
  events: Events;
  eventWeights: Float64Array;
  /** For each row of the frame, its event, or −1 if its weight is 0. */
  eventOfRow: Int32Array;
}

/** The rows that a model is fitted to. */
export interface Training {
  /** The model's own copy of the columns that it uses. */
  frame: Frame;
  weights: Float64Array | undefined;
  responses: Responses;
  observations: Observations;
}

export const totalWeight = ({ eventWeights }: Observations): number => eventWeights.reduce((a, b) => a + b);

/** Rows of equal weight run faster, so rows are left apart unless merging leaves less than this share. */
const WORTH_MERGING = 0.7;

export function pickResponses({ values, highest, trials }: Responses, rows: Int32Array): Responses {
  return { values: pick(values, rows), highest: highest && pick(highest, rows), trials: trials && pick(trials, rows) };
}

/** `rows` in order of their levels, by a counting sort. Rows that share thresholds then lie together. */
function sortByLevel(rows: Int32Array, levels: Float64Array, levelCount: number): Int32Array {
  const next = new Int32Array(levelCount + 1);
  for (let i = 0; i < rows.length; i++) next[levels[rows[i]] + 1]++;
  for (let k = 1; k < levelCount; k++) next[k] += next[k - 1];
  const sorted = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) sorted[next[levels[rows[i]]]++] = rows[i];
  return sorted;
}

/** Each row's pattern of predictors, unless too few rows share one. A single continuous column usually settles that. */
function patternsWorthMerging(
  columns: readonly (Float64Array | Int32Array)[],
  rowCount: number,
): Int32Array | undefined {
  const isWorthIt = ({ firsts }: Distinct): boolean => firsts.length < WORTH_MERGING * rowCount;
  const continuous = columns.length > 1 && columns.find((column) => new Set(column.subarray(0, 256)).size === 256);
  if (continuous && !isWorthIt(distinctRows([continuous], rowCount))) return undefined;
  const patterns = distinctRows(columns, rowCount);
  return isWorthIt(patterns) ? patterns.ids : undefined;
}

/** `levelCount` is 0 for a numeric response. */
export function mergeRows(
  frame: Frame,
  predictors: readonly string[],
  responses: Responses,
  levelCount: number,
  weights?: Float64Array,
): Observations {
  const { rowCount } = frame;
  const patterns = patternsWorthMerging(
    predictors.map((name) => cellsOf(frame, name)),
    rowCount,
  );
  const keys = [patterns, responses.values, responses.highest, responses.trials].filter((key) => key !== undefined);
  const all = range(rowCount);
  const { ids, firsts } = patterns ? distinctRows(keys, rowCount) : { ids: all, firsts: all };
  const totals = tally(ids, firsts.length, weights);

  const weighty = weights ? firsts.filter((_, id) => totals[id] > 0) : firsts;
  const samples = levelCount > 0 ? sortByLevel(weighty, responses.values, levelCount) : weighty;
  const eventOfId = new Int32Array(firsts.length).fill(-1);
  for (let event = 0; event < samples.length; event++) eventOfId[ids[samples[event]]] = event;
  const eventWeights = pick(totals, pick(ids, samples));

  // Patterns are numbered as events first meet them. When each has one event, no gather is left to do.
  const each = all.subarray(0, samples.length);
  const met = patterns ? distinctRows([pick(patterns, samples)], samples.length) : { ids: each, firsts: each };
  return {
    patterns: selectRows(frame, pick(samples, met.firsts), predictors),
    patternWeights: tally(met.ids, met.firsts.length, eventWeights),
    events: { rows: met.ids, ...pickResponses(responses, samples) },
    eventWeights,
    eventOfRow: pick(eventOfId, ids),
  };
}
