/** The options that predictions, comparisons and slopes share, and the quantity that they ask for. */

import type { Model, Quantity } from "@ordinalia/core";
import {
  areOwnNumbers,
  atLeast,
  checkMean,
  expectation,
  GROUP_OPTIONS,
  meanScore,
  needOrder,
  PROB_OPTION,
  scoreOption,
  scoresOf,
} from "@ordinalia/core";
import { checkOptions, columnName, OrdinaliaError, oneOf, quote, wholeNumber } from "@ordinalia/errors";
import type { Data, Label } from "@ordinalia/formula";
import { isLabel } from "@ordinalia/formula";
import type { GroupsOption } from "@ordinalia/model";
import { range } from "@ordinalia/model";
import * as v from "valibot";
import type { PredictorValues } from "./population.ts";

export interface EffectsOptions {
  /** A grid of these predictors, with the others at their median or commonest value. Default: the data's rows. */
  conditional?: PredictorValues;
  /** Rows to use in place of the model's own. They are weighted if they have its column of weights. */
  data?: Data;
  /** A column of `data` that weights its rows, such as the number of people in each cell of a census. */
  count?: string;
  /** Average over all rows (`true`), within these columns' groups, or not at all. Default: `true`, but `false` on a grid. */
  averageBy?: boolean | string | readonly string[];
  /** Repeat the answer with every row given each value of these predictors in turn. */
  counterfactual?: PredictorValues;
  /** Each level's probability (the default), that of each level or any above it, or the expected score or response. */
  type?: "level" | "atLeast" | "mean";
  /** For `type: "mean"`, each level's score. Default: its label if all labels are numbers, and otherwise 1, 2, 3, …. */
  scores?: readonly number[];
  /** Whose effects a multilevel model's rows have. Default: `"known"`, but `"typical"` on a grid that names no groups. */
  groups?: GroupsOption;
  /** For the effects of groups that are drawn from the population. Default 0. */
  seed?: number;
  /** The probability inside each interval. Default 0.94. */
  prob?: number;
  /** Use only this many evenly spaced draws, 400 or more, to save time. Default: all. */
  draws?: number;
}

export const areLabels = (value: unknown): boolean => Array.isArray(value) && value.length > 0 && value.every(isLabel);

/** A name, several, or an object of them whose values pass `fits`. */
export function namesOption<Given>(
  fits: (value: unknown) => boolean,
  message: string,
): v.GenericSchema<Given | undefined> {
  const passes = (given: unknown): boolean =>
    typeof given === "object" && given !== null && !(Symbol.iterator in given)
      ? Object.values(given).every((value) => value === undefined || fits(value))
      : [given].flat().every((name) => typeof name === "string");
  return v.optional(v.custom<Given>(passes, message));
}

const VALUES = namesOption<PredictorValues>(
  (value) => isLabel(value) || areLabels(value),
  "a predictor's name, an array of names, or an object such as { age: [30, 50] }",
);

export const EFFECTS_OPTIONS = {
  conditional: VALUES,
  counterfactual: VALUES,
  data: v.optional(v.custom<Data>(() => true)),
  count: v.optional(columnName),
  averageBy: v.optional(v.union([v.boolean(), v.string(), v.array(v.string())], "true, false or the names of columns")),
  type: v.optional(oneOf(["level", "atLeast", "mean"])),
  scores: v.optional(v.custom<number[]>(() => true)),
  groups: v.optional(GROUP_OPTIONS.groups.wrapped),
  seed: GROUP_OPTIONS.seed,
  ...PROB_OPTION,
  draws: v.optional(wholeNumber(400, Number.MAX_SAFE_INTEGER)),
};

/** What is predicted: its name in a sentence, and the level that each of its numbers is for. */
export interface Estimand {
  quantity: Quantity;
  name: string;
  levels: readonly Label[] | undefined;
}

export function targetOf(call: string, model: Model, { type, scores }: EffectsOptions): Estimand {
  const { likelihood, levels, response } = model;
  if (scores !== undefined && (type !== "mean" || levels.length === 0))
    throw new OrdinaliaError("invalid-option", 'The option "scores" is for ordered levels, with type: "mean".');
  if (levels.length === 0 && (type ?? "mean") === "mean")
    return { quantity: expectation(likelihood), name: `mean ${response}`, levels: undefined };
  if (levels.length > 0 && (type ?? "level") === "level")
    return { quantity: expectation(likelihood), name: `probability of each level of ${response}`, levels };
  const scale = needOrder(model, `${call} with type ${quote(type)}`);
  const onScale = scale === likelihood ? "" : ", among answers on the scale";
  if (type === "atLeast") {
    const quantity = atLeast(scale, range(scale.levels.length).subarray(1));
    return {
      quantity,
      name: `probability of ${response} at each level or above${onScale}`,
      levels: scale.levels.slice(1),
    };
  }
  const checked = checkOptions(call, scoreOption(model, call), { scores }).scores;
  const open = checkMean(scale, scores);
  const areUsual = scoresOf(scale.levels).every((score, k) => score === checked[k]);
  const scoring = areOwnNumbers(checked, scale.levels)
    ? ""
    : areUsual
      ? `, scored 1 to ${scale.levels.length}`
      : ", as scored";
  return {
    quantity: meanScore(scale, checked),
    name: `${open ? "restricted " : ""}mean ${response}${scoring}${onScale}`,
    levels: undefined,
  };
}
