export type { CrossValidateOptions } from "./batch/cross-validate.ts";
export type { BatchProgress, FitManyOptions, JobResult } from "./batch/fit-many.ts";
export type { Job } from "./batch/job.ts";
export { poolRunner } from "./batch/runners.ts";
export type { EstimateSummary, FitSummary, Outcome, Runner, SharedColumn, Task } from "./batch/task.ts";
export { failure } from "./batch/task.ts";
export type { Calibration, CalibrationOptions, CalibrationRow } from "./checking/calibration.ts";
export { calibration } from "./checking/calibration.ts";
export type { CompareOptions, ModelRanking, RankedModel } from "./checking/compare.ts";
export { compare } from "./checking/compare.ts";
export type { Elpd, PointwiseRow } from "./checking/elpd.ts";
export type { Loo, Waic } from "./checking/loo.ts";
export { loo, waic } from "./checking/loo.ts";
export type { CheckOptions } from "./checking/observed.ts";
export { needFit } from "./checking/pointwise.ts";
export type { StatisticCheck, StatisticCheckOptions, StatisticRow } from "./checking/predictive-check.ts";
export { predictiveCheck } from "./checking/predictive-check.ts";
export { FEWEST_SIMULATIONS, predictiveCounts } from "./checking/predictive-counts.ts";
export type { GroupOutOptions, KFold, KFoldOptions, RefitLooOptions } from "./checking/refit.ts";
export type { ResidualRow, Residuals } from "./checking/residuals.ts";
export { quantileResiduals } from "./checking/residuals.ts";
export type { Sensitivity, SensitivityOptions, SensitivityRow } from "./checking/sensitivity.ts";
export { priorSensitivity } from "./checking/sensitivity.ts";
export type { Statistic, StatisticName } from "./checking/statistics.ts";
export type { LikelihoodRatio } from "./comparison/likelihood-ratio.ts";
export { likelihoodRatioTest } from "./comparison/likelihood-ratio.ts";
export { observedCounts, observedCountsBy } from "./descriptives/observed-counts.ts";
export { outlineOf } from "./descriptives/outline.ts";
export type { Disclosure } from "./disclosure/disclosure.ts";
export { disclosureOf } from "./disclosure/disclosure.ts";
export type { ComparisonsOptions, Contrast } from "./effects/comparisons.ts";
export { comparisons } from "./effects/comparisons.ts";
export type { EffectRow, Effects } from "./effects/effects.ts";
export type { Expected, LevelDraws } from "./effects/expected.ts";
export { atOrBelow, expectedAt, expectedDraws, ofSets, stoppingAt } from "./effects/expected.ts";
export type { Grid } from "./effects/grid.ts";
export { effectPredictors, findPredictor, gridOf, valuesAlong } from "./effects/grid.ts";
export type { Latent } from "./effects/latent.ts";
export { latentAt } from "./effects/latent.ts";
export type { EffectsOptions } from "./effects/options.ts";
export type { PredictorValues } from "./effects/population.ts";
export { predictions } from "./effects/predictions.ts";
export { scoreCurves } from "./effects/score-curves.ts";
export type { SlopesOptions } from "./effects/slopes.ts";
export { slopes } from "./effects/slopes.ts";
export { formatShare } from "./effects/summary.ts";
export type { IccRow } from "./groups/icc.ts";
export { icc } from "./groups/icc.ts";
export { poolingOf } from "./groups/pooling.ts";
export { rankedEffects } from "./groups/ranking.ts";
export type { Hypotheses, HypothesisOptions, HypothesisRow } from "./hypotheses/hypothesis.ts";
export { hypothesis } from "./hypotheses/hypothesis.ts";
export type { ProportionalOdds, ProportionalOddsOptions, ProportionalOddsRow } from "./hypotheses/proportional-odds.ts";
export { classicalProportionalOdds } from "./hypotheses/proportional-odds.ts";
export type { ThresholdEffect } from "./hypotheses/relaxed-fits.ts";
export { nothingToTest } from "./hypotheses/relaxed-fits.ts";
export {
  crossValidate,
  fitMany,
  frankHall,
  kFold,
  leaveOneGroupOut,
  proportionalOdds,
  refitLoo,
  sbc,
} from "./on-demand.ts";
export type { Sbc, SbcOptions, SbcRow } from "./sbc/sbc.ts";
export type { ConfusionRow } from "./scoring/confusion.ts";
export type { FoldScore, HeldOutRow, ScoreDifference, ScoreSummary } from "./scoring/cross-validation.ts";
export { CrossValidation } from "./scoring/cross-validation.ts";
export type { BinaryClassifier, Crossed, FrankHallOptions } from "./scoring/frank-hall.ts";
export { FrankHall } from "./scoring/frank-hall.ts";
export type { Labels, Probabilities } from "./scoring/labels.ts";
export type { FunctionMethod, ModelMethod } from "./scoring/methods.ts";
export type { KappaOptions, MetricOptions } from "./scoring/metrics.ts";
export {
  accuracy,
  cohenKappa,
  confusionMatrix,
  logScore,
  meanAbsoluteError,
  quadraticKappa,
  rankedProbabilityScore,
} from "./scoring/metrics.ts";
export type { MetricName } from "./scoring/scores.ts";
