/** Larger calls that return a promise anyway. Their code loads on first use, which keeps the main entry small. */

import type { Fit, Model, Predictor } from "@ordinalia/core";
import type { Data } from "@ordinalia/formula";
import type { CrossValidateOptions } from "./batch/cross-validate.ts";
import type { FitManyOptions, JobResult, SummaryChoice } from "./batch/fit-many.ts";
import type { Job } from "./batch/job.ts";
import type { Loo } from "./checking/loo.ts";
import type { GroupOutOptions, KFold, KFoldOptions, RefitLooOptions } from "./checking/refit.ts";
import type { ProportionalOdds, ProportionalOddsOptions } from "./hypotheses/proportional-odds.ts";
import type { Sbc, SbcOptions } from "./sbc/sbc.ts";
import type { CrossValidation } from "./scoring/cross-validation.ts";
import type { FrankHall, FrankHallOptions } from "./scoring/frank-hall.ts";
import type { FunctionMethod, ModelMethod } from "./scoring/methods.ts";

/**
 * Checks that fits of a model recover parameters drawn from its prior, with the right uncertainty. It uses the model's
 * predictors, levels and priors, and simulates the responses.
 *
 * @example
 * console.log(await sbc(m, { simulations: 500, seed: 1 }));
 */
export async function sbc(model: Model, options?: SbcOptions): Promise<Sbc> {
  return (await import("./sbc/sbc.ts")).runCalibration(model, options);
}

/**
 * Predicts each fold from the others by every method, and scores the predictions. All that a formula learns from
 * rows, such as the mean in `scale(x)`, it learns from the training rows alone.
 *
 * @example
 * const formula = "grade ~ scale(bmi) + scale(bp)";
 * const result = await crossValidate(diabetes(), {
 *   ordinal: { formula, family: "cumulative", estimate: "mle" },
 *   regression: { formula, family: "gaussian", estimate: "mle" },
 *   guess: (train, test) => test.map(() => 2),
 * }, { folds: 10, seed: 1 });
 */
export async function crossValidate<Row extends object = Record<string, unknown>>(
  data: readonly Row[] | Exclude<Data, readonly object[]>,
  methods: Readonly<Record<string, ModelMethod | FunctionMethod<Row>>>,
  options?: CrossValidateOptions,
): Promise<CrossValidation> {
  return (await import("./batch/cross-validate.ts")).runFolds(data, methods, options);
}

/**
 * Frank and Hall's method: one binary model for each question "is the response above level k?". Nothing ties their
 * curves together, so they may cross.
 *
 * @example
 * const questions = await frankHall("grade ~ bmi + bp", diabetes(), { estimate: "map" });
 * const { crossed } = questions.probabilities();
 */
export async function frankHall(formula: string, data: Data, options?: FrankHallOptions): Promise<FrankHall> {
  return (await import("./scoring/frank-hall.ts")).fitFrankHall(formula, data, options);
}

/**
 * For each term, Brant's test and the likelihood-ratio test against a slope for each threshold. Given a fit, it also
 * samples that `cs()` model, and says how much better it predicts. Other ordinal families and links make the same
 * assumption on their own scales, and it is tested there.
 *
 * @example
 * const result = await proportionalOdds(fit);
 * console.log(result, result.effects);
 */
export async function proportionalOdds(
  subject: Model | Predictor,
  options?: ProportionalOddsOptions,
): Promise<ProportionalOdds> {
  return (await import("./hypotheses/proportional-odds.ts")).testProportionalOdds(subject, options);
}

/**
 * `loo`, with the model fitted again without each observation whose Pareto k is too high. Like observations share a refit.
 *
 * @example
 * console.log(await refitLoo(fit));
 */
export async function refitLoo(fit: Fit, options?: RefitLooOptions): Promise<Loo> {
  return (await import("./checking/refit.ts")).runRefitLoo(fit, options);
}

/**
 * How well the model predicts each fold from the others, on the scale of `loo`.
 *
 * @example
 * console.log(compare({ a: await kFold(fitA), b: await kFold(fitB) }));
 */
export async function kFold(fit: Fit, options?: KFoldOptions): Promise<KFold> {
  return (await import("./checking/refit.ts")).runKFold(fit, options);
}

/**
 * How well the model predicts the observations of a group that it has not seen, by one refit for each group. Each
 * observation's density is averaged over the population of groups.
 *
 * @example
 * console.log(await leaveOneGroupOut(fit, "judge"));
 */
export async function leaveOneGroupOut(fit: Fit, groups: string, options?: GroupOutOptions): Promise<KFold> {
  return (await import("./checking/refit.ts")).runGroupsOut(fit, groups, options);
}

/** `fitMany()`, with a way to open a queue where the runtime has one. */
export async function runBatch(...args: Parameters<typeof import("./batch/fit-many.ts").runJobs>): Promise<unknown[]> {
  return (await import("./batch/fit-many.ts")).runJobs(...args);
}

/**
 * Fits many models at once, on this machine's cores or on a Redis queue. Each result is what `model().fit()` gives
 * with that job's seed, or else the error that the job met: one failing model does not fail the batch.
 *
 * @example
 * const jobs = ["q1", "q2", "q3"].map((item) => ({ formula: `${item} ~ age`, data, options: { family: "cumulative" } }));
 * for (const fit of await fitMany(jobs, { seed: 1 })) console.log(fit instanceof Error ? fit.message : fit.summary());
 */
export async function fitMany<const Given extends Job, Summary extends SummaryChoice = false>(
  jobs: Iterable<Given>,
  options?: FitManyOptions<Summary>,
): Promise<JobResult<Given, Summary>[]> {
  return (await runBatch(jobs, options)) as JobResult<Given, Summary>[];
}
