export type { FitOptions } from "@ordinalia/inference";
export type { ModelOptions, NumericFamily, Parameter, Warning } from "@ordinalia/model";
export { describeFamilies } from "@ordinalia/model";
export type { PriorStatement } from "./description/description.ts";
export { factsOf, priorStatements } from "./description/description.ts";
export { csvOf } from "./display/csv.ts";
export { addDisplayHooks, type Displayable, escapeHtml, paragraphs, warningLines } from "./display/display.ts";
export { formatEstimate } from "./display/numbers.ts";
export type { Displayed, Exportable, Table } from "./display/table.ts";
export { attach, displayed, table } from "./display/table.ts";
export type { PriorPredictiveOptions } from "./model.ts";
export { columnsUsed, Estimate, Fit, isPredictor, Model, model, type Predictor, PriorPredictive } from "./model.ts";
export { forEachCell } from "./prediction/cell-draws.ts";
export type { Band, CountRow } from "./prediction/counts.ts";
export { countLevels, groupsOf } from "./prediction/counts.ts";
export { interpolator, mayInterpolate } from "./prediction/interpolation.ts";
export type { IntervalRow } from "./prediction/intervals.ts";
export { pointwise } from "./prediction/pointwise.ts";
export { PREDICTIVE_OPTIONS, Predictive, type PredictiveOptions } from "./prediction/predictive.ts";
export type { Checked, GroupOptions, PredictionRow, PredictOptions, ScoreOptions } from "./prediction/predictor.ts";
export { GROUP_OPTIONS, needOrder, PROB_OPTION, RULE_OPTION, RULES, scoreOption } from "./prediction/predictor.ts";
export {
  areOwnNumbers,
  atLeast,
  checkMean,
  expectation,
  meanScore,
  probabilityScale,
  scoresOf,
} from "./prediction/quantities.ts";
export { repeatedRows } from "./prediction/repeats.ts";
export type { Rows } from "./prediction/rows.ts";
export { forEachRow, moreColumns, readNewRows, readRows, rowsOfFrame } from "./prediction/rows.ts";
export type { Scale } from "./prediction/scales.ts";
export { LOGIT, PLAIN, RATIO, rescaled } from "./prediction/scales.ts";
export type { Quantity } from "./prediction/stream.ts";
export { batches, batchSize, meanOver } from "./prediction/stream.ts";
export type { Uncertainty } from "./prediction/uncertainty.ts";
export { average, overDraws } from "./prediction/uncertainty.ts";
export { chiSquaredTail, formatP } from "./results/chi-squared.ts";
export type { SummaryOptions, SummaryRow } from "./results/mcmc-result.ts";
export { intervalHeadings, McmcResult } from "./results/mcmc-result.ts";
export { type EstimateRow, type EstimateSummaryOptions, waldScale } from "./results/point-estimate.ts";
export { indexOfParameter, NAMES_OPTION, selectParameters } from "./results/selection.ts";
export type { Snapshot } from "./snapshot.ts";
export { restoreSnapshot, takeSnapshot } from "./snapshot.ts";
