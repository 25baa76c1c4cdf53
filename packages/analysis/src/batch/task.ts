/** One job as plain data, how it is run, and how its outcome becomes a result again. */

import type { EstimateRow, EstimateSummaryOptions, SummaryRow, Table } from "@ordinalia/core";
import { Estimate, Fit, Model, table } from "@ordinalia/core";
import { type ErrorCode, OrdinaliaError } from "@ordinalia/errors";
import type { Column, Frame } from "@ordinalia/formula";
import { rowLabelsAmong } from "@ordinalia/formula";
import type { FitDiagnostics, FitOptions, FoundMaximum, Run } from "@ordinalia/inference";
import { maximumAt } from "@ordinalia/inference";
import type { Warning } from "@ordinalia/model";
import { plan, range, specify } from "@ordinalia/model";
import { complement, type Fold } from "../scoring/folds.ts";
import { type ModelMethod, modelForecast, type Prediction, planMethod } from "../scoring/methods.ts";
import type { ObservedResponse } from "../scoring/response.ts";

/** Columns with the same `id` are the same. */
export interface SharedColumn {
  id: string;
  name: string;
  column: Column;
}

export interface Task {
  formulas: readonly string[];
  /** All the table's columns, for which "." stands. */
  names: string[];
  options: object;
  columns: SharedColumn[];
  /** `sourceRows` is left out if no row was dropped. */
  rows: { rowCount: number; dropped: number; sourceRows?: Int32Array | undefined };
  estimate: "fit" | "mle" | "map";
  sampling: FitOptions;
  summary?: EstimateSummaryOptions | undefined;
}

/** A fold of a cross-validation, to be predicted from the others. */
export interface FoldTask {
  heldOut: { method: ModelMethod; names: string[]; seed: number; frame: Frame; outcome: ObservedResponse; fold: Fold };
  columns: SharedColumn[];
}

/** What is kept of a fit under the option `summary`. */
export interface FitSummary {
  summary: Table<SummaryRow>;
  diagnostics: FitDiagnostics;
  warnings: readonly Warning[];
}

/** What is kept of an estimate under the option `summary`. */
export interface EstimateSummary extends Pick<Estimate, "logLik" | "df" | "aic" | "bic" | "warnings"> {
  summary: Table<EstimateRow>;
}

export type Outcome =
  | { error: { code: ErrorCode; message: string } }
  | { run: Run; warnings: readonly Warning[] }
  | { maximum: FoundMaximum }
  | { prediction: Prediction }
  | { rows: object[]; facts: Omit<FitSummary, "summary"> | Omit<EstimateSummary, "summary"> };

export type Result = Fit | Estimate | FitSummary | EstimateSummary | OrdinaliaError;

/** Somewhere that tasks are run. `run` rejects only if the whole batch cannot go on. */
export interface Runner<Job = Task> {
  /** How many tasks it should be given at a time. */
  width: number;
  run(task: Job): Promise<Outcome>;
  close(): void | Promise<void>;
}

export function failure(error: unknown): Outcome {
  if (error instanceof OrdinaliaError) return { error: { code: error.code, message: error.message } };
  return { error: { code: "worker-failed", message: `The job stopped: ${Object(error).message ?? error}` } };
}

function modelOf({ formulas, names, options, columns, rows }: Task): Model {
  const frame = {
    ...rows,
    sourceRows: rows.sourceRows ?? range(rows.rowCount),
    columns: new Map(columns.map(({ name, column }) => [name, column])),
  };
  return new Model(specify(plan(formulas, names, options, rowLabelsAmong(names)), frame));
}

/** The batch has the cores, and the progress bar. */
const quietly = (sampling: FitOptions, signal?: AbortSignal): FitOptions => ({
  ...sampling,
  workers: 0,
  onProgress() {},
  ...(signal && { signal }),
});

function predictFold(
  { method, names, seed, frame, outcome, fold }: FoldTask["heldOut"],
  signal?: AbortSignal,
): Promise<Prediction> {
  const sampling = quietly({ seed, ...method.sampling }, signal);
  return modelForecast(
    { ...planMethod(method, names), sampling },
    frame,
    outcome,
    complement(fold, outcome.weights),
    fold,
  );
}

/** Runs a task in this thread. It never rejects. */
export async function runTask(task: Task | FoldTask, signal?: AbortSignal): Promise<Outcome> {
  try {
    if ("heldOut" in task) return { prediction: await predictFold(task.heldOut, signal) };
    const { estimate, sampling, summary } = task;
    const model = modelOf(task);
    if (estimate !== "fit") {
      const found = await (estimate === "mle" ? model.mle() : model.map());
      const { maximum, logLik, df, aic, bic, warnings } = found;
      return summary ? { rows: [...found.summary(summary)], facts: { logLik, df, aic, bic, warnings } } : { maximum };
    }
    const fit = await model.fit(quietly(sampling, signal));
    const { diagnostics, stats, warnings } = fit;
    if (summary) return { rows: [...fit.summary(summary)], facts: { diagnostics, warnings } };
    return { run: { values: fit.sampled.values, stats: [...stats], diagnostics }, warnings };
  } catch (error) {
    return failure(error);
  }
}

export function resultOf(task: Task, outcome: Outcome): Result {
  if ("error" in outcome) return new OrdinaliaError(outcome.error.code, outcome.error.message);
  if ("run" in outcome) return new Fit(modelOf(task), outcome.run, outcome.warnings);
  if ("maximum" in outcome) {
    const model = modelOf(task);
    return new Estimate(model, maximumAt(model, outcome.maximum));
  }
  const { rows, facts } = outcome as Extract<Outcome, { rows: object[] }>;
  return { summary: table(rows), ...facts } as FitSummary | EstimateSummary;
}
