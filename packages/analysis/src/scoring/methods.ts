/** The methods that are cross-validated, and how each predicts one fold from the others. */

import { RULE_OPTION, RULES } from "@ordinalia/core";
import { checkOptions, OrdinaliaError, quote } from "@ordinalia/errors";
import type { Column, Frame, Label } from "@ordinalia/formula";
import { rowLabelsAmong } from "@ordinalia/formula";
import type { ModelOptions, Plan, ResponseSpec, Warning } from "@ordinalia/model";
import { learnThresholds, placeOutside, plan, selectRows, withColumn } from "@ordinalia/model";
import * as v from "valibot";
import { bernoulliQuestions, crossingWarnings, differencesAt, hasCrossed, repaired } from "./binary-reduction.ts";
import type { WeightedRows } from "./folds.ts";
import type { Awaitable } from "./frank-hall.ts";
import {
  checkLength,
  isList,
  type Labels,
  levelNumbers,
  type Probabilities,
  plainNumbers,
  readProbabilities,
} from "./labels.ts";
import {
  checkEstimation,
  ESTIMATION_OPTIONS,
  type Estimation,
  expectedAt,
  isConstantColumn,
  learn,
  specifyFor,
  withoutConstants,
} from "./learning.ts";
import { checkPlainResponse, type ObservedResponse, pickOutcome } from "./response.ts";

/** One of our models, as plain data: its formula, the options of `model()`, and how to estimate it and pick a level. */
export interface ModelMethod extends ModelOptions, Estimation {
  formula: string | readonly string[];
  /** Default `"mode"`. A numeric family has no rule: its mean goes to the nearest level. */
  rule?: "mode" | "median";
  /** With the `"bernoulli"` family, asks Frank and Hall's questions of an ordinal response. */
  frankHall?: boolean;
}

/**
 * Your own method. It gives a label for each test row, or else each level's probability. The test rows come without
 * their response.
 */
export type FunctionMethod<Row = Record<string, unknown>> = (
  train: Row[],
  test: Row[],
  context: { levels: readonly Label[]; fold: Label },
) => Awaitable<Labels | Probabilities>;

export interface Prediction {
  /** Each test row's level, numbered from 0, or its value. */
  predicted: Float64Array;
  probabilities?: Float64Array | undefined;
  warnings: Warning[];
}

export interface PlannedMethod extends Estimation {
  planned: Plan;
  rule: keyof typeof RULES;
  frankHall: boolean;
}

const METHOD_OPTIONS = {
  ...ESTIMATION_OPTIONS,
  ...RULE_OPTION,
  frankHall: v.optional(v.boolean("true or false"), false),
};

export function planMethod(method: ModelMethod, names: string[]): PlannedMethod {
  const { formula, estimate, sampling, rule, frankHall, ...options } = method;
  const own = checkOptions("a method", METHOD_OPTIONS, { estimate, sampling, rule, frankHall });
  checkEstimation(own);
  const planned = plan(formula, names, options, rowLabelsAmong(names));
  checkPlainResponse("crossValidate()", planned);
  const { levels, name } = planned.family;
  if (frankHall && levels?.most !== 2)
    throw new OrdinaliaError("invalid-option", `The option "frankHall" needs family: "bernoulli", not ${quote(name)}.`);
  if (rule && !levels)
    throw new OrdinaliaError("invalid-option", `The ${name} family predicts a mean, so it has no "rule". Remove it.`);
  return { ...own, planned };
}

function byRule(
  probabilities: Float64Array,
  levelCount: number,
  rule: keyof typeof RULES,
  outside?: number,
): Float64Array {
  return new Float64Array(probabilities.length / levelCount).map((_, i) =>
    RULES[rule](probabilities.subarray(i * levelCount, (i + 1) * levelCount), outside),
  );
}

/** Where the levels lie for a numeric family: at their own values if they are rising numbers, and else at 1, 2, … */
function placesOf(levels: readonly Label[]): number[] {
  const values = levels.map(Number);
  const areOwn = values.every((value, k) => Number.isFinite(value) && !(value <= values[k - 1]));
  return areOwn ? values : levels.map((_, k) => k + 1);
}

/** Like the response's levels, those of each set of thresholds come from all the rows, so that every fold has them. */
function thresholdsFor(
  planned: Plan,
  frame: Frame,
  { name, levels, isDeclared, truth, weights }: ObservedResponse,
): ResponseSpec["thresholds"] {
  const { family, settings } = planned;
  if (settings.thresholdsBy === undefined) return undefined;
  const outside = family.levels?.onScale && placeOutside(name, levels, settings.outside);
  return learnThresholds(planned, { frame, weights }, { levels, outside, isDeclared, responses: { values: truth } });
}

async function forecast(
  method: PlannedMethod,
  train: Frame,
  outcome: ObservedResponse,
  test: Frame,
  thresholds: ResponseSpec["thresholds"],
): Promise<Prediction> {
  const { planned, rule } = method;
  const { levels, truth } = outcome;
  if (method.frankHall) {
    const { answerers, warnings } = await bernoulliQuestions(planned, train, outcome, method);
    const differences = differencesAt(answerers, test, test.rowCount);
    const probabilities = Float64Array.from(differences.flatMap(repaired));
    warnings.push(...crossingWarnings(differences.filter(hasCrossed).length, test.rowCount));
    return { predicted: byRule(probabilities, levels.length, rule), probabilities, warnings };
  }
  const places = placesOf(levels);
  const response: Column = planned.family.support
    ? { kind: "numeric", values: levels.length > 0 ? truth.map((level) => places[level]) : truth }
    : { kind: "factor", codes: new Int32Array(truth), levels: [...levels] };
  const learned = await learn(specifyFor(planned, train, response, thresholds), method);
  const [expected, { warnings }] = [expectedAt(learned, test), learned];
  if (response.kind === "factor")
    return {
      predicted: byRule(expected, levels.length, rule, learned.sampled.likelihood.outside),
      probabilities: expected,
      warnings,
    };
  const nearest = (mean: number): number =>
    places.findLastIndex((place, k) => k === 0 || mean >= (place + places[k - 1]) / 2);
  return { predicted: levels.length > 0 ? expected.map(nearest) : expected, warnings };
}

/** `frame` and `outcome` are of all the rows. Whatever the formula learns, it learns from `train` alone. */
export async function modelForecast(
  method: PlannedMethod,
  frame: Frame,
  outcome: ObservedResponse,
  train: WeightedRows,
  test: WeightedRows,
): Promise<Prediction> {
  const { weights } = method.planned;
  const rows = selectRows(frame, train.rows);
  const training = weights === undefined ? rows : withColumn(rows, weights, { kind: "numeric", values: train.weights });
  const run = (planned: Plan): Promise<Prediction> =>
    forecast(
      { ...method, planned },
      training,
      pickOutcome(outcome, train.rows, train.weights),
      selectRows(frame, test.rows),
      thresholdsFor(planned, frame, outcome),
    );
  try {
    return await run(method.planned);
  } catch (error) {
    // A variable that is constant in all the rows is the formula's fault, not the fold's.
    if (!isConstantColumn(error) || withoutConstants(method.planned, frame).warnings.length > 0) throw error;
    const thinned = withoutConstants(method.planned, training);
    const result = await run(thinned.planned);
    return { ...result, warnings: [...thinned.warnings, ...result.warnings] };
  }
}

export function readForecast(given: unknown, rowCount: number, levels: readonly Label[]): Prediction {
  const what = "the function's result";
  checkLength(what, given, rowCount);
  if (levels.length === 0) return { predicted: plainNumbers(what, given), warnings: [] };
  if (!isList(given[0])) return { predicted: levelNumbers(what, given, levels), warnings: [] };
  const probabilities = readProbabilities(what, given, levels.length);
  return { predicted: byRule(probabilities, levels.length, "mode"), probabilities, warnings: [] };
}
