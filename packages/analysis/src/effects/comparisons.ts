/** Comparisons: how predictions differ between two values of a predictor, with all else as it is. */

import type { Model, Predictor } from "@ordinalia/core";
import { expectation, LOGIT, needOrder, PLAIN, RATIO } from "@ordinalia/core";
import { checkOptions, counted, OrdinaliaError, oneOf, quote } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import * as v from "valibot";
import { type Effects, effectsTable, type Question } from "./effects.ts";
import { effectPredictors, findPredictor, valuesAlong } from "./grid.ts";
import { areLabels, EFFECTS_OPTIONS, type EffectsOptions, namesOption, targetOf } from "./options.ts";
import { groupsOption, withValues } from "./population.ts";
import { checkStep, shifted } from "./steps.ts";
import { needPredictor } from "./summary.ts";

const PAIRINGS = {
  reference: (later: number): number[] => [0].slice(0, later),
  sequential: (later: number): number[] => [later - 1].slice(0, later),
  pairwise: (later: number): number[] => Array.from({ length: later }, (_, earlier) => earlier),
};

/** Values, each against the first; a step to add to a number; or which pairs of a factor's levels to compare. */
export type Contrast = readonly Label[] | number | keyof typeof PAIRINGS;

export interface ComparisonsOptions extends EffectsOptions {
  /**
   * The predictors to change. Default: each in turn. By default a factor's levels are compared with its first, a
   * number with two values goes from the lower to the higher, and any other rises by 1.
   */
  contrast?: string | readonly string[] | Readonly<Record<string, Contrast>>;
  /**
   * How the two averages are compared. Default `"diff"`. `"outrank"` is the probability that a random row under the
   * second value has a higher level than another under the first, with ties counting half.
   */
  comparisonType?: "diff" | "ratio" | "oddsRatio" | "outrank";
}

type Compare = (before: Float64Array[], after: Float64Array[]) => Float64Array[];

const eachDraw =
  (compare: (before: number, after: number) => number): Compare =>
  (before, after) =>
    before.map((own, k) => {
      const [other, compared] = [after[k], new Float64Array(own.length)];
      for (let draw = 0; draw < own.length; draw++) compared[draw] = compare(own[draw], other[draw]);
      return compared;
    });

export const difference = eachDraw((before, after) => after - before);

/** Σₖ P(after = k)·(P(before < k) + P(before = k)/2). */
const outranking: Compare = (before, after) => [
  before[0].map((_, draw) => {
    let [below, total] = [0, 0];
    for (let k = 0; k < before.length; k++) {
      total += after[k][draw] * (below + before[k][draw] / 2);
      below += before[k][draw];
    }
    return total;
  }),
];

const COMPARISONS = {
  diff: { neutral: 0, scale: PLAIN, words: "Difference in the", compare: difference },
  ratio: { neutral: 1, scale: RATIO, words: "Ratio of the", compare: eachDraw((before, after) => after / before) },
  oddsRatio: {
    neutral: 1,
    scale: RATIO,
    words: "Odds ratio for the",
    compare: eachDraw((a, b) => (b * (1 - a)) / (a * (1 - b))),
  },
  outrank: { neutral: 0.5, scale: LOGIT, words: "", compare: outranking },
};

const isContrast = (value: unknown): boolean =>
  (areLabels(value) && (value as Label[]).length > 1) ||
  (Number.isFinite(value) && value !== 0) ||
  (typeof value === "string" && Object.hasOwn(PAIRINGS, value));

const OPTIONS = {
  ...EFFECTS_OPTIONS,
  contrast: namesOption<ComparisonsOptions["contrast"]>(
    isContrast,
    'names of predictors, or an object that gives each two or more values, a step, "reference", "sequential" or "pairwise"',
  ),
  comparisonType: v.optional(oneOf(["diff", "ratio", "oddsRatio", "outrank"]), "diff"),
};

const MOST_COMPARED = 200;

const isFactor = ({ training }: Model, name: string): boolean => training.frame.columns.get(name)?.kind === "factor";

/** A factor's levels or a number's two values. Any other number has none. */
export function statesOf(model: Model, name: string): Label[] | undefined {
  const { values, continuous } = valuesAlong(model, name, 12);
  return isFactor(model, name) || (!continuous && values.length === 2) ? values : undefined;
}

export function comparing(model: Model, name: string, compare: Compare, given?: Contrast): Question {
  const refuse = (fault: string): never => {
    throw new OrdinaliaError("invalid-option", `${quote(name)} ${fault}`);
  };
  const values = typeof given === "object" ? given : typeof given === "number" ? undefined : statesOf(model, name);
  const answer = (contrast: string, before: number, after: number): Question["answers"][number] => ({
    key: Object.entries({ term: name, contrast }),
    derive: (averages) => compare(averages[before], averages[after]),
  });
  if (values === undefined) {
    const step = given ?? 1;
    if (typeof step === "string") return refuse(`is a number, so it has no ${step} contrasts. Give values, or a step.`);
    if (isFactor(model, name)) refuse("is a factor, so nothing can be added to it. Give two or more of its levels.");
    return {
      suppose({ frame, shares }) {
        const stepped = shifted(frame, name, () => step as number);
        checkStep(model, name, step as number, frame, stepped);
        return [frame, stepped].map((own) => ({ frame: own, weights: shares }));
      },
      answers: [answer(`${Number(step) > 0 ? "+" : ""}${step}`, 0, 1)],
    };
  }
  if (values.length > MOST_COMPARED) {
    const message = `${quote(name)} has ${counted(values.length, "value")} to compare; the limit is ${MOST_COMPARED}. Choose some with "contrast".`;
    throw new OrdinaliaError("limit-exceeded", message);
  }
  const partners = PAIRINGS[typeof given === "string" ? given : "reference"];
  return {
    overwrites: name,
    suppose: ({ frame, shares }) =>
      values.map((value) => ({ frame: withValues(model, frame, [[name, value]]), weights: shares })),
    answers: values.flatMap((value, after) =>
      partners(after).map((before) => answer(`${value} vs ${values[before]}`, before, after)),
    ),
  };
}

/** The predictors that were named, or else all of them. */
export function predictorsToChange(
  call: string,
  model: Model,
  options: EffectsOptions,
  given?: string | readonly string[],
): string[] {
  const groups = groupsOption(model, options);
  const names =
    given === undefined ? effectPredictors(model) : [given].flat().map((name) => findPredictor(model, name, groups));
  if (names.length > 0) return names;
  throw new OrdinaliaError("unsupported-call", `${call} has no predictor to change. Name one, or use predictions().`);
}

function checkComparison(
  { likelihood: { family }, levels }: Model,
  { comparisonType, type }: ComparisonsOptions,
): void {
  const refuse = (message: string): never => {
    throw new OrdinaliaError("invalid-option", `The comparison ${quote(comparisonType)} ${message}`);
  };
  if (comparisonType === "outrank" && type !== undefined) refuse('uses all levels at once. Remove the option "type".');
  const isShare = family.support === "successes" || family.support === "proportion";
  if (comparisonType === "oddsRatio" && !isShare && (levels.length === 0 || type === "mean"))
    refuse('needs probabilities, and a mean has no odds. Use "ratio".');
}

/**
 * How each level's probability, or a numeric response's mean, changes with a predictor. By default every row of the
 * model is predicted under both values, and the two averages are compared.
 *
 * @example
 * comparisons(fit, { contrast: { age: [30, 50] }, averageBy: "sex" });
 * comparisons(fit, { contrast: "treatment", comparisonType: "oddsRatio", type: "atLeast" });
 */
export function comparisons(fitted: Predictor, options?: ComparisonsOptions): Effects {
  needPredictor("comparisons()", fitted);
  const { model } = fitted;
  const checked = checkOptions("comparisons()", OPTIONS, options);
  const { contrast, comparisonType } = checked;
  const isRanking = comparisonType === "outrank";
  const ranked = isRanking && needOrder(model, 'The comparison "outrank"');
  checkComparison(model, checked);
  const { name, quantity, levels } = targetOf("comparisons()", model, checked);
  const { neutral, scale, words, compare } = COMPARISONS[comparisonType];
  const chosen = typeof contrast === "object" && !Array.isArray(contrast) ? Object.entries(contrast) : undefined;
  const names = predictorsToChange(
    "comparisons()",
    model,
    checked,
    chosen?.map(([term]) => term) ?? (contrast as string[]),
  );
  return effectsTable(fitted, checked, {
    quantity: ranked ? expectation(ranked) : quantity,
    levels: isRanking ? undefined : levels,
    measure: isRanking
      ? `Probability of the higher ${model.response} in a random pair, with ties split${ranked === model.likelihood ? "" : ", among answers on the scale"}`
      : `${words} ${name}`,
    neutral,
    scaleOf: () => scale,
    questions: names.map((term, j) => comparing(model, term, compare, chosen?.[j][1])),
  });
}
