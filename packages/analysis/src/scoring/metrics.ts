/** Scores predictions against the truth. Each metric takes the truth, the predictions, the levels, then options. */

import type { Table } from "@ordinalia/core";
import { checkOptions, OrdinaliaError, oneOf, quote } from "@ordinalia/errors";
import type { FactorColumn, Label } from "@ordinalia/formula";
import * as v from "valibot";
import { type ConfusionRow, confusionTable } from "./confusion.ts";
import {
  checkLength,
  isList,
  type Labels,
  levelNumbers,
  type Probabilities,
  plainNumbers,
  readList,
  readProbabilities,
} from "./labels.ts";
import { SCORES, type ScoredRows } from "./scores.ts";

export interface MetricOptions {
  /** Frequency weights, one for each row: a row of weight 5 counts as five rows. */
  weights?: ArrayLike<number>;
}

export interface KappaOptions extends MetricOptions {
  /** Whether a miss costs 1 (the default), its distance in levels, or the square of that. */
  weighting?: "unweighted" | "linear" | "quadratic";
}

const METRIC_OPTIONS = { weights: v.optional(v.custom<ArrayLike<number>>(isList, "an array of numbers")) };
const KAPPA_OPTIONS = {
  ...METRIC_OPTIONS,
  weighting: v.optional(oneOf(["unweighted", "linear", "quadratic"]), "unweighted"),
};

/** Checks that the lists line up, and gives each row's weight. */
function weightsOf(call: string, truth: unknown, predicted: unknown, options: unknown): Float64Array {
  const { weights } = checkOptions(call, METRIC_OPTIONS, options);
  if (!isList(truth) || truth.length === 0)
    throw new OrdinaliaError("invalid-data", `${call} needs the truth as an array of one label or more.`);
  checkLength("predicted", predicted, truth.length);
  if (!weights) return new Float64Array(truth.length).fill(1);
  checkLength("weights", weights, truth.length);
  const numbers = plainNumbers("weights", weights);
  if (numbers.every((weight) => weight >= 0) && numbers.some((weight) => weight > 0)) return numbers;
  throw new OrdinaliaError("invalid-data", `The weights of ${call} count rows: none may be negative, nor all 0.`);
}

function needLevels(call: string, levels: unknown): readonly Label[] {
  if (Array.isArray(levels) && levels.length > 1) return levels;
  const message = `${call} needs the levels from lowest to highest as its third argument, such as [1, 2, 3], not ${quote(levels)}.`;
  throw new OrdinaliaError("invalid-levels", message);
}

/** Without `given` levels, they are the labels that occur, sorted. */
function ofLabels(
  call: string,
  [truth, predicted]: [Labels, Labels],
  given: readonly Label[] | undefined,
  options: unknown,
): ScoredRows & { levels: readonly Label[] } {
  const weights = weightsOf(call, truth, predicted, options);
  const found = (): Label[] => {
    const each = Object.entries({ truth, predicted }).flatMap(
      ([what, labels]) => (readList(what, labels, undefined, true) as FactorColumn).levels,
    );
    return (readList("labels", each, undefined, true) as FactorColumn).levels;
  };
  const levels = given === undefined ? found() : needLevels(call, given);
  return {
    levels,
    levelCount: levels.length,
    truth: levelNumbers("truth", truth, levels),
    predicted: levelNumbers("predicted", predicted, levels),
    weights,
  };
}

function ofProbabilities(
  call: string,
  truth: Labels,
  rows: Probabilities,
  given: unknown,
  options: unknown,
): ScoredRows {
  const [weights, levels] = [weightsOf(call, truth, rows, options), needLevels(call, given)];
  return {
    levelCount: levels.length,
    truth: levelNumbers("truth", truth, levels),
    predicted: new Float64Array(0),
    probabilities: readProbabilities("probabilities", rows, levels.length),
    weights,
  };
}

/**
 * How many levels a prediction is off, on average. Without `levels`, the labels must be numbers, and are taken as the
 * level numbers themselves.
 *
 * @example
 * meanAbsoluteError(["low", "high"], ["mid", "high"], ["low", "mid", "high"]); // 0.5
 */
export function meanAbsoluteError(
  truth: Labels,
  predicted: Labels,
  levels?: readonly Label[],
  options?: MetricOptions,
): number {
  const call = "meanAbsoluteError()";
  if (levels !== undefined) return SCORES.meanAbsoluteError.of(ofLabels(call, [truth, predicted], levels, options));
  const fix = ` Give ${call} the levels from lowest to highest as its third argument.`;
  return SCORES.meanAbsoluteError.of({
    levelCount: 0,
    weights: weightsOf(call, truth, predicted, options),
    truth: plainNumbers("truth", truth, fix),
    predicted: plainNumbers("predicted", predicted, fix),
  });
}

/** The share of predictions that are exactly right. */
export function accuracy(truth: Labels, predicted: Labels, levels?: readonly Label[], options?: MetricOptions): number {
  return SCORES.accuracy.of(ofLabels("accuracy()", [truth, predicted], levels, options));
}

/**
 * Agreement beyond chance: 1 is perfect, and 0 is no better than shuffled predictions. It is NaN if truth and
 * predictions are one and the same level throughout. A `weighting` needs the `levels`.
 *
 * @example
 * cohenKappa(truth, predicted, [1, 2, 3, 4], { weighting: "linear" });
 */
export function cohenKappa(
  truth: Labels,
  predicted: Labels,
  levels?: readonly Label[],
  options?: KappaOptions,
): number {
  const call = "cohenKappa()";
  const { weighting, weights } = checkOptions(call, KAPPA_OPTIONS, options);
  if (weighting !== "unweighted") needLevels(call, levels);
  return SCORES[`${weighting}Kappa`].of(ofLabels(call, [truth, predicted], levels, { weights }));
}

/**
 * Cohen's kappa where a miss costs the square of its distance in levels.
 *
 * @example
 * quadraticKappa([1, 2, 3, 4], [1, 2, 4, 4], [1, 2, 3, 4]);
 */
export function quadraticKappa(
  truth: Labels,
  predicted: Labels,
  levels: readonly Label[],
  options?: MetricOptions,
): number {
  const call = "quadraticKappa()";
  return SCORES.quadraticKappa.of(ofLabels(call, [truth, predicted], needLevels(call, levels), options));
}

/**
 * The squared error of the cumulative probabilities, averaged over steps and rows: 0 is perfect, and 1 is the worst.
 *
 * @example
 * rankedProbabilityScore(truth, fit.probabilities(), fit.model.levels);
 */
export function rankedProbabilityScore(
  truth: Labels,
  probabilities: Probabilities,
  levels: readonly Label[],
  options?: MetricOptions,
): number {
  const rows = ofProbabilities("rankedProbabilityScore()", truth, probabilities, levels, options);
  return SCORES.rankedProbabilityScore.of(rows);
}

/** Minus the mean log probability given to the truth, also called the log loss: 0 is perfect. */
export function logScore(
  truth: Labels,
  probabilities: Probabilities,
  levels: readonly Label[],
  options?: MetricOptions,
): number {
  return SCORES.logScore.of(ofProbabilities("logScore()", truth, probabilities, levels, options));
}

/**
 * How often each level was taken for each other. It has a row for every pair of levels, and prints as a matrix.
 *
 * @example
 * console.log(confusionMatrix(truth, fit.classify(), fit.model.levels));
 */
export function confusionMatrix(
  truth: Labels,
  predicted: Labels,
  levels?: readonly Label[],
  options?: MetricOptions,
): Table<ConfusionRow> {
  const rows = ofLabels("confusionMatrix()", [truth, predicted], levels, options);
  return confusionTable(rows, rows.levels);
}
