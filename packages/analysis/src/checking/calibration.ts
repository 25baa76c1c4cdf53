/** Calibration: whether what a model gives a probability of 30% happens 30% of the time. */

import type { Predictor, Table } from "@ordinalia/core";
import { attach, intervalHeadings, PROB_OPTION, table } from "@ordinalia/core";
import { checkOptions, counted, OrdinaliaError, wholeNumber } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import { hasScale, range, tally } from "@ordinalia/model";
import { normalQuantile } from "@ordinalia/samplers";
import * as v from "valibot";
import { CHECK_OPTIONS, type CheckOptions, type Observed, observe, percent } from "./observed.ts";
import { expectedValues, ofNumbers } from "./residuals.ts";

export interface CalibrationOptions extends CheckOptions {
  /** The most bins for each level. Default: one for every 50 observations, from 2 to 10. */
  bins?: number;
  /** Checks the probability of each level on the scale or any below it: steadier when levels are many. Default `false`. */
  cumulative?: boolean;
  /** The probability inside each interval. Default 0.94. */
  prob?: number;
}

export interface CalibrationRow {
  /** Absent for a numeric response, whose rows are about falling below the predictive quantile at `predicted`. */
  level?: Label;
  /** The observations in the bin, and the mean probability that the model gives them. */
  count: number;
  predicted: number;
  /** The share of them for which it happened, with Wilson's interval. */
  observed: number;
  lower: number;
  upper: number;
}

/** The result of `calibration()`: a row for each level and bin. */
export type Calibration = Table<CalibrationRow> & {
  readonly cumulative: boolean;
  /** The level that stands outside the scale, if there is one. */
  readonly outside: Label | undefined;
  readonly prob: number;
  readonly reading: string;
};

type Bin = Omit<CalibrationRow, "lower" | "upper">;

const OPTIONS = {
  ...CHECK_OPTIONS,
  ...PROB_OPTION,
  bins: v.optional(wholeNumber(1, 100)),
  cumulative: v.optional(v.boolean("true or false"), false),
};

/** Bins of about equal weight, in order of probability. Equal probabilities stay together. */
function binned(predicted: Float64Array, hits: Float64Array, weights: Float64Array, bins: number): Bin[] {
  const order = range(weights.length)
    .filter((i) => weights[i] > 0)
    .sort((a, b) => predicted[a] - predicted[b]);
  const size = weights.reduce((a, b) => a + b) / bins;
  const totals = Array.from({ length: bins }, () => ({ count: 0, predicted: 0, observed: 0 }));
  let [passed, bin] = [0, totals[0]];
  for (const [rank, i] of order.entries()) {
    if (!(predicted[i] - predicted[order[rank - 1]] <= 1e-12 * predicted[i]))
      bin = totals[Math.min(bins - 1, Math.floor((passed + weights[i] / 2) / size))];
    passed += weights[i];
    bin.count += weights[i];
    bin.predicted += weights[i] * predicted[i];
    bin.observed += hits[i];
  }
  return totals
    .filter(({ count }) => count > 0)
    .map(({ count, predicted, observed }) => ({ count, predicted: predicted / count, observed: observed / count }));
}

/** A censored row is shared among its possible levels as the fit expects. */
function byLevel(source: Observed, bins: number, cumulative: boolean): Bin[] {
  const { rows, responses, weights } = source;
  const { levels, outside } = source.sampled.likelihood;
  const { values, highest = values } = responses;
  const [width, patternCount] = [levels.length, rows.patterns.rowCount];
  const probabilities = expectedValues(source);
  const counts = new Float64Array(probabilities.length);
  for (const [i, pattern] of rows.patternOfRow.entries()) {
    const first = pattern * width + values[i];
    const own = probabilities.subarray(first, pattern * width + highest[i] + 1);
    const mass = own.reduce((a, b) => a + b);
    for (const [k, p] of own.entries()) counts[first + k] += weights[i] * (mass > 0 ? p / mass : 1 / own.length);
  }
  const sizes = tally(rows.patternOfRow, patternCount, weights);
  const [predicted, hits] = [new Float64Array(patternCount), new Float64Array(patternCount)];
  // Cumulative probabilities are those of the answers on the scale.
  const masses = new Float64Array(patternCount).fill(1);
  for (let pattern = 0; cumulative && outside !== undefined && pattern < patternCount; pattern++) {
    masses[pattern] -= probabilities[pattern * width + outside];
    sizes[pattern] -= counts[pattern * width + outside];
  }
  const checked = cumulative ? [...levels.keys()].filter((k) => k !== outside).slice(0, -1) : [...levels.keys()];
  return checked.flatMap((k) => {
    for (let pattern = 0; pattern < patternCount; pattern++) {
      predicted[pattern] = probabilities[pattern * width + k] / masses[pattern] + (cumulative ? predicted[pattern] : 0);
      hits[pattern] = counts[pattern * width + k] + (cumulative ? hits[pattern] : 0);
    }
    // One of two levels says all that both do.
    if (width === 2 && k === 0 && !cumulative) return [];
    return binned(predicted, hits, sizes, bins).map((bin) => ({ level: levels[k], ...bin }));
  });
}

/** The randomisation of a discrete response is averaged out (Czado, Gneiting and Held 2009). */
function byQuantile(source: Observed, bins: number): Bin[] {
  const { below, at } = ofNumbers(source);
  const { weights } = source;
  const count = weights.reduce((a, b) => a + b);
  return Array.from(range(bins), (b) => {
    const predicted = (b + 0.5) / bins;
    const part = (i: number): number => Math.min(1, Math.max(0, (predicted - below[i]) / at[i]));
    return { count, predicted, observed: weights.reduce((sum, weight, i) => sum + weight * part(i), 0) / count };
  });
}

function wilson({ observed, count }: Bin, z: number): { lower: number; upper: number } {
  const [share, added] = [Math.min(1, observed), (z * z) / count];
  const half = Math.sqrt(added * (share * (1 - share) + added / 4));
  return {
    lower: share === 0 ? 0 : (share + added / 2 - half) / (1 + added),
    upper: share === 1 ? 1 : (share + added / 2 + half) / (1 + added),
  };
}

function readingOf(rows: readonly CalibrationRow[], prob: number, isOwnData: boolean): string {
  const missed = rows.filter(({ predicted, lower, upper }) => predicted < lower || predicted > upper).length;
  const count = rows.reduce((sum, row) => sum + row.count, 0);
  const gap = rows.reduce((sum, row) => sum + row.count * Math.abs(row.observed - row.predicted), 0) / count;
  return (
    `Predicted and observed shares differ by ${(100 * gap).toFixed(1)} percentage points on average. ` +
    `In ${missed} of ${counted(rows.length, "comparison")} the prediction lies outside the ${percent(prob)} interval; ` +
    `chance would put about ${Number(((1 - prob) * rows.length).toFixed(1))} there.` +
    (isOwnData ? " The model was fitted to these rows, so new ones may agree less." : "")
  );
}

/**
 * Sorts observations into bins by each level's predicted probability, and sets that against how often the level was
 * seen. For a numeric response, it counts how often the response is below each of its predictive quantiles.
 *
 * @example
 * console.log(calibration(fit, { data: testRows, bins: 5 }));
 */
export function calibration(fit: Predictor, options?: CalibrationOptions): Calibration {
  const { bins: given, cumulative, prob, ...scenario } = checkOptions("calibration()", OPTIONS, options);
  const source = observe("calibration()", fit, scenario);
  const { family, levels, outside } = source.sampled.likelihood;
  if (cumulative && !hasScale(family)) {
    const message = `The option "cumulative" is for families whose levels are in order, not ${family.name}. Remove it.`;
    throw new OrdinaliaError("invalid-option", message);
  }
  const usual = Math.min(10, Math.max(2, Math.floor(source.weights.reduce((a, b) => a + b) / 50)));
  const bins = family.support ? byQuantile(source, given ?? 10) : byLevel(source, given ?? usual, cumulative);
  const z = normalQuantile((1 + prob) / 2);
  const rows = bins.map((bin) => ({ ...bin, ...wilson(bin, z) }));
  const reading = readingOf(rows, prob, scenario.data === undefined);
  const headings = {
    ...(family.levels && { level: cumulative ? "at or below" : "level" }),
    count: "count",
    predicted: family.support ? "quantile" : "predicted",
    observed: family.support ? "share below" : "observed",
    ...intervalHeadings("", prob),
  };
  return attach(table<CalibrationRow>(rows, { headings, notes: [reading] }), {
    cumulative,
    outside: levels[outside ?? -1],
    prob,
    reading,
  });
}
