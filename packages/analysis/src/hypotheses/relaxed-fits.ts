/** Refits with terms moved into `cs()`, and what each says: a likelihood ratio, and the slope at every threshold. */

import type { Model } from "@ordinalia/core";
import { Estimate, Fit, needOrder } from "@ordinalia/core";
import { OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import { maximiseLikelihood, maximisePosterior, predictingMode } from "@ordinalia/inference";
import { logLikelihoodOf, stepLabels } from "@ordinalia/model";
import type { TestStatistic } from "./brant.ts";
import { relaxed, type SharedTerm, sharedTerms } from "./relaxed.ts";

export interface ThresholdEffect {
  name: string;
  threshold: string;
  /** Where the numbers come from. The posterior mode stands in where the likelihood has no maximum. */
  method: "fit" | "mle" | "map";
  estimate: number;
  lower: number;
  upper: number;
  /** The slope when it is the same at all thresholds. */
  common: number;
}

export const ALL = "(all)";

/** A refusal becomes its reason, so that one term's failure leaves the others' results. */
export function orReason<Result>(attempt: () => Result): Result | string {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof OrdinaliaError) return error.message.split("\n")[0].replace(/\.$/, "");
    throw error;
  }
}

/** Why the question does not arise, if it does not. */
export function nothingToTest(model: Model): string | undefined {
  if (!model.responseSpec.thresholds) return `the ${model.family} family has no thresholds`;
  if (needOrder(model, "proportionalOdds()").levels.length < 3) return "two levels have only one threshold";
  if (new Set(model.responseSpec.thresholds.sets.map(({ levels }) => String(levels))).size > 1)
    return "the groups' sets of thresholds lie between different levels";
  return sharedTerms(model).length === 0 ? "no term has one free slope for all thresholds" : undefined;
}

/** One row of the table: some terms, the model that frees them, and its maximum if it has one. */
export interface RelaxedFit {
  name: string;
  columns: string[];
  wider: Model | string;
  estimate: Estimate | string;
  fit?: Fit;
  gain?: { elpdDiff: number; seDiff: number };
}

/** Stands for a refit that was not asked for, which needs no note. */
export const SPARED = "";

export function relaxedFits(model: Model, given?: string | readonly string[], onlyTogether = false): RelaxedFit[] {
  const fault = nothingToTest(model);
  if (fault) throw new OrdinaliaError("unsupported-call", `proportionalOdds() has nothing to test: ${fault}.`);
  const all = sharedTerms(model);
  const find = (name: string): SharedTerm => {
    const term = all.find((each) => each.name === name.normalize());
    if (term) return term;
    const hint = suggestion(
      name,
      all.map((each) => each.name),
    );
    throw new OrdinaliaError(
      "unknown-parameter",
      `The model has no term ${quote(name)} with one slope for all thresholds. ${hint}`,
    );
  };
  const terms = given?.length ? [...new Set([given].flat().map(find))] : all;
  return [...terms.map((term) => [term]), ...(terms.length > 1 ? [terms] : [])].map((moved) => {
    const wider = onlyTogether && moved.length < terms.length ? SPARED : orReason(() => relaxed(model, moved));
    return {
      name: moved.length > 1 ? ALL : moved[0].name,
      columns: moved.flatMap(({ columns }) => columns),
      wider,
      estimate: typeof wider === "string" ? wider : orReason(() => new Estimate(wider, maximiseLikelihood(wider))),
    };
  });
}

/** The likelihood has a limit even where some slopes have none. */
function limitingLogLik(model: Model): number {
  return logLikelihoodOf(predictingMode(model, "mle").sampled, model.training.observations)(0);
}

export function likelihoodRatio(base: Estimate | string, { wider, estimate }: RelaxedFit, df: number): TestStatistic {
  if (typeof base === "string") return base;
  if (typeof wider === "string") return wider;
  const logLik = typeof estimate === "string" ? orReason(() => limitingLogLik(wider)) : estimate.logLik;
  if (typeof logLik === "string") return logLik;
  const statistic = 2 * (logLik - base.logLik);
  return statistic > -1e-3
    ? { statistic: Math.max(0, statistic), df }
    : "the search for the cs() model's maximum failed";
}

export function effectsOf(
  { columns, wider, estimate, fit }: RelaxedFit,
  base: Fit | Estimate | string,
  prob: number,
): ThresholdEffect[] {
  if (typeof wider === "string") return [];
  const source =
    fit ?? (typeof estimate === "string" ? orReason(() => new Estimate(wider, maximisePosterior(wider))) : estimate);
  if (typeof source === "string") return [];
  const summaries = (of: Fit | Estimate, names: string[]): Pick<ThresholdEffect, "estimate" | "lower" | "upper">[] =>
    of
      .summary({ names, prob })
      .map((row) => ({ estimate: "mean" in row ? row.mean : row.estimate, lower: row.lower, upper: row.upper }));
  const steps = stepLabels(needOrder(wider, "proportionalOdds()").levels);
  const method = source instanceof Fit ? "fit" : source.method;
  return columns.flatMap((column) => {
    const names = steps.map((step) => `cs(${column})[${step}]`);
    if (!source.names.includes(names[0])) return [];
    const common = typeof base === "string" ? Number.NaN : summaries(base, [column])[0].estimate;
    return summaries(source, names).map((own, k) => ({ name: column, threshold: steps[k], method, ...own, common }));
  });
}
