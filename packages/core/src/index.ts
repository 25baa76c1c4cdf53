export type { BatchProgress, FitManyOptions, JobResult } from "./batch/fit-many.ts";
export type { Job } from "./batch/job.ts";
export { poolRunner } from "./batch/runners.ts";
export type { EstimateSummary, FitSummary, Outcome, Runner, SharedColumn, Task } from "./batch/task.ts";
export { failure } from "./batch/task.ts";
export type { Sbc, SbcOptions, SbcRow } from "./calibration/sbc.ts";
export { type Calibration, type CalibrationOptions, type CalibrationRow, calibration } from "./checking/calibration.ts";
export { type CompareOptions, compare, type ModelRanking, type RankedModel } from "./checking/compare.ts";
export type { Elpd, PointwiseRow } from "./checking/elpd.ts";
export { type Loo, loo, type Waic, waic } from "./checking/loo.ts";
export type { CheckOptions } from "./checking/observed.ts";
export { needFit } from "./checking/pointwise.ts";
export {
  predictiveCheck,
  type StatisticCheck,
  type StatisticCheckOptions,
  type StatisticRow,
} from "./checking/predictive-check.ts";
export {
  type GroupOutOptions,
  type KFold,
  type KFoldOptions,
  kFold,
  leaveOneGroupOut,
  type RefitLooOptions,
  refitLoo,
} from "./checking/refit.ts";
export { quantileResiduals, type ResidualRow, type Residuals } from "./checking/residuals.ts";
export {
  priorSensitivity,
  type Sensitivity,
  type SensitivityOptions,
  type SensitivityRow,
} from "./checking/sensitivity.ts";
export type { Statistic, StatisticName } from "./checking/statistics.ts";
export { selectRows } from "./data/distinct.ts";
export { csvOf } from "./display/csv.ts";
export type { PriorStatement } from "./display/description.ts";
export { factsOf } from "./display/description.ts";
export { type Disclosure, disclosureOf } from "./display/disclosure.ts";
export { addDisplayHooks, type Displayable, escapeHtml } from "./display/display.ts";
export { formatEstimate, formatNumber } from "./display/numbers.ts";
export type { Displayed, Exportable, Table } from "./display/table.ts";
export { type BinRow, countBins } from "./effects/bins.ts";
export { type ComparisonsOptions, type Contrast, comparisons } from "./effects/comparisons.ts";
export type { EffectRow, Effects } from "./effects/effects.ts";
export {
  atOrBelow,
  type Expected,
  expectedAt,
  expectedDraws,
  type LevelDraws,
  ofSets,
  stoppingAt,
  thinned,
} from "./effects/expected.ts";
export { effectPredictors, findPredictor, type Grid, gridOf, valuesAlong } from "./effects/grid.ts";
export { type Latent, latentAt } from "./effects/latent.ts";
export type { EffectsOptions } from "./effects/options.ts";
export type { PredictorValues } from "./effects/population.ts";
export { predictions } from "./effects/predictions.ts";
export { type SlopesOptions, slopes } from "./effects/slopes.ts";
export { formatShare } from "./effects/summary.ts";
export { formatP } from "./estimation/chi-squared.ts";
export { Estimate, type EstimateRow, type EstimateSummaryOptions } from "./estimation/estimate.ts";
export { type LikelihoodRatio, likelihoodRatioTest } from "./estimation/likelihood-ratio.ts";
export { describeFamilies, type FamilyDescription, type FamilyName } from "./families/index.ts";
export type { Family, FamilyParameter, FamilyValues, Moments } from "./families/numeric.ts";
export { Fit, type SummaryOptions, type SummaryRow } from "./fit.ts";
export { type IccRow, icc } from "./groups/icc.ts";
export { poolingOf } from "./groups/pooling.ts";
export { type Hypotheses, type HypothesisOptions, type HypothesisRow, hypothesis } from "./hypotheses/hypothesis.ts";
export {
  classicalProportionalOdds,
  type ProportionalOdds,
  type ProportionalOddsOptions,
  type ProportionalOddsRow,
} from "./hypotheses/proportional-odds.ts";
export { nothingToTest, type ThresholdEffect } from "./hypotheses/trials.ts";
export type { LinkName } from "./links/mean.ts";
export { Model, model } from "./model.ts";
export { crossValidate, fitMany, frankHall, proportionalOdds, runBatch, sbc } from "./on-demand.ts";
export type { ModelOptions } from "./options.ts";
export type { Band, CountRow } from "./prediction/counts.ts";
export { countLevels, groupsOf } from "./prediction/counts.ts";
export type { IntervalRow } from "./prediction/intervals.ts";
export { Predictive, type PredictiveOptions } from "./prediction/predictive.ts";
export type { GroupOptions, PredictOptions, ScoreOptions } from "./prediction/predictor.ts";
export { type Checked, PROB_OPTION, type PredictionRow, Predictor, RULES } from "./prediction/predictor.ts";
export { scoresOf } from "./prediction/quantities.ts";
export { PriorPredictive, type PriorPredictiveOptions } from "./prior-predictive.ts";
export * from "./priors/builders.ts";
export type { Prior, PriorArgument } from "./priors/prior.ts";
export type { FitDiagnostics, FitOptions, FitStatistics } from "./sampling/sample.ts";
export type { Labels, Probabilities } from "./scoring/answers.ts";
export type { ConfusionRow } from "./scoring/confusion.ts";
export type { CrossValidateOptions } from "./scoring/cross-validate.ts";
export {
  CrossValidation,
  type FoldScore,
  type HeldOutRow,
  type ScoreDifference,
  type ScoreSummary,
} from "./scoring/cross-validation.ts";
export {
  type BinaryClassifier,
  type Crossed,
  FrankHall,
  type FrankHallOptions,
} from "./scoring/frank-hall.ts";
export type { FunctionMethod, ModelMethod } from "./scoring/methods.ts";
export {
  accuracy,
  cohenKappa,
  confusionMatrix,
  type KappaOptions,
  logScore,
  type MetricOptions,
  meanAbsoluteError,
  quadraticKappa,
  rankedProbabilityScore,
} from "./scoring/metrics.ts";
export type { MetricName } from "./scoring/scores.ts";
export { NAMES_OPTION, selectParameters } from "./selection.ts";
export { type Pointwise, pointwise, restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";
export { plan } from "./structure/preparation.ts";
export type { GroupsOption, Parameter, Warning } from "./terms/term.ts";
