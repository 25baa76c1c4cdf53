/** Observed and simulated counts of each level, overall or by group. */

import { OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { asFactor, columnNames, type Label } from "@ordinalia/formula";
import type { Cells, Responses, Sampled } from "@ordinalia/model";
import { distinctRows, levelSimulator, pick, range, tally } from "@ordinalia/model";
import { quantileOfSorted } from "@ordinalia/samplers";
import { type Table, table } from "../display/table.ts";
import { expectation } from "./quantities.ts";
import { moreColumns, type Rows } from "./rows.ts";
import { meanOver } from "./stream.ts";

/** A central interval of simulated counts. */
export interface Band {
  prob: number;
  lower: number;
  upper: number;
}

/** A level's observed count, beside those simulated. */
export interface CountRow {
  /** Present when counting by group. */
  group?: Label;
  level: Label;
  /** Absent for new rows without a response. A censored row is shared among its possible levels as the fit expects. */
  observed?: number;
  mean: number;
  median: number;
  /** The widest band's ends. */
  lower: number;
  upper: number;
  /** Central intervals of the simulated counts, narrowest first. */
  bands: Band[];
}

/** What is known about the rows besides their predictors. */
export interface ObservedColumns {
  responses?: Responses | undefined;
  weights?: Float64Array | undefined;
}

export interface CountGroups {
  codes: Int32Array;
  labels: readonly (Label | undefined)[];
}

const MOST_COUNTS = 50_000_000;

export function groupsOf(sampled: Sampled, rows: Rows, by: string | undefined): CountGroups {
  if (by === undefined) return { codes: new Int32Array(rows.frame.rowCount), labels: [undefined] };
  const column = (
    rows.frame.columns.has(by) ? rows.frame : moreColumns(sampled.assembly.spec, rows, [by], [by])
  )?.columns.get(by);
  const factor = column && asFactor(by, column);
  if (factor) return { codes: factor.codes, labels: factor.levels };
  const names = rows.data ? columnNames(rows.data) : [...rows.frame.columns.keys()];
  const fix = names.includes(by) ? "It has missing values: fill them in." : suggestion(by, names);
  const own = rows.data ? "" : " A model keeps only the columns that it uses, so pass the data to group by another.";
  throw new OrdinaliaError("unknown-column", `Cannot group by ${quote(by)}. ${fix}${own}`);
}

/** A row of weight 2.5 is two whole observations, and one more that counts as a half. */
function cellsFor(
  { patternOfRow }: Rows,
  groups: Int32Array,
  weights?: Float64Array,
): Cells & { groups: Int32Array; worths: Float64Array } {
  const { ids, firsts } = distinctRows([patternOfRow, groups], patternOfRow.length);
  const partial = range(weights ? weights.length : 0).filter((row) => !Number.isInteger(weights?.[row]));
  const samples = Int32Array.from([...firsts, ...partial]);
  const sizes = new Float64Array(samples.length).fill(1);
  const worths = sizes.slice();
  sizes.set(tally(ids, firsts.length, weights?.map(Math.floor)));
  if (weights)
    worths.set(
      pick(weights, partial).map((weight) => weight % 1),
      firsts.length,
    );
  return { patterns: pick(patternOfRow, samples), groups: pick(groups, samples), sizes, worths };
}

function observedCounts(
  sampled: Sampled,
  rows: Rows,
  { values, highest = values }: Responses,
  groups: CountGroups,
  weights?: Float64Array,
): Float64Array {
  const width = sampled.likelihood.levels.length;
  const expected = highest === values ? undefined : meanOver(sampled, rows.patterns, expectation(sampled.likelihood));
  const counts = new Float64Array(groups.labels.length * width);
  for (let row = 0; row < values.length; row++) {
    const [at, weight, first] = [
      groups.codes[row] * width + values[row],
      weights?.[row] ?? 1,
      rows.patternOfRow[row] * width,
    ];
    if (!expected || highest[row] === values[row]) {
      counts[at] += weight;
      continue;
    }
    const shares = expected.subarray(first + values[row], first + highest[row] + 1);
    const total = shares.reduce((a, b) => a + b);
    for (const [k, share] of shares.entries()) counts[at + k] += (weight * share) / total;
  }
  return counts;
}

/** Given `sets` of levels, each is counted as one, under its first level. */
export function countLevels(
  sampled: Sampled,
  rows: Rows,
  seen: ObservedColumns,
  seed: number,
  options: { by?: string | undefined; probs: readonly number[]; sets?: readonly number[][] | undefined },
): Table<CountRow> {
  const all = sampled.likelihood.levels;
  const { sets = all.map((_, k) => [k]) } = options;
  const levels = sets.map(([first]) => all[first]);
  const setOf = new Int32Array(all.length);
  for (const [place, set] of sets.entries()) for (const k of set) setOf[k] = place;
  const { drawCount } = sampled;
  const groups = groupsOf(sampled, rows, options.by);
  if (groups.labels.length * levels.length * drawCount > MOST_COUNTS) {
    throw new OrdinaliaError(
      "limit-exceeded",
      `${groups.labels.length} groups of ${levels.length} levels are too many to count. Group by a column with fewer values.`,
    );
  }
  const cells = cellsFor(rows, groups.codes, seen.weights);
  const simulate = levelSimulator(sampled, rows, cells, seed);
  const simulated = new Float64Array(groups.labels.length * levels.length * drawCount);
  const current = new Float64Array(groups.labels.length * levels.length);
  const visit = (cell: number, level: number, count: number): void => {
    current[cells.groups[cell] * levels.length + setOf[level]] += count * cells.worths[cell];
  };
  for (let draw = 0; draw < drawCount; draw++) {
    current.fill(0);
    simulate(draw, visit);
    for (let at = 0; at < current.length; at++) simulated[at * drawCount + draw] = current[at];
  }

  const observed = seen.responses && observedCounts(sampled, rows, seen.responses, groups, seen.weights);
  const probs = options.probs.toSorted((a, b) => a - b);
  const counts = groups.labels.flatMap((group, g) =>
    levels.map((level, k): CountRow => {
      const at = g * levels.length + k;
      const sorted = simulated.subarray(at * drawCount, (at + 1) * drawCount).sort();
      const bands = probs.map((prob) => ({
        prob,
        lower: quantileOfSorted(sorted, (1 - prob) / 2),
        upper: quantileOfSorted(sorted, (1 + prob) / 2),
      }));
      const { lower, upper } = bands[bands.length - 1];
      const [mean, median] = [sorted.reduce((a, b) => a + b) / drawCount, quantileOfSorted(sorted, 0.5)];
      return {
        ...(group !== undefined && { group }),
        level,
        ...(observed && { observed: sets[k].reduce((sum, member) => sum + observed[g * all.length + member], 0) }),
        mean,
        median,
        lower,
        upper,
        bands,
      };
    }),
  );
  const whole = (count: number): string => count.toFixed(0);
  const band =
    (b: number) =>
    ({ bands }: CountRow): string =>
      `${whole(bands[b].lower)}–${whole(bands[b].upper)}`;
  return table(counts, {
    headings: {
      ...(options.by !== undefined && { group: options.by }),
      level: "level",
      ...(observed && { observed: "observed" }),
      median: "median",
    },
    formats: { observed: whole, median: whole },
    computed: Object.fromEntries(probs.map((prob, b) => [`${Number((100 * prob).toFixed(1))}% band`, band(b)])),
  });
}
