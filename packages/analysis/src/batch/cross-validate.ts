/** Cross-validation of several methods on the same folds. */

import { checkedLater, checkOptions, columnName, oneOf, quote, refuseOption, wholeNumber } from "@ordinalia/errors";
import { asFactor, type Column, columnNames, type Data, type FactorColumn, type Frame } from "@ordinalia/formula";
import { readPlanned } from "@ordinalia/model";
import { createRandom, samplerOptions } from "@ordinalia/samplers";
import * as v from "valibot";
import { CrossValidation, type FoldPrediction } from "../scoring/cross-validation.ts";
import { columnFolds, complement, type Fold, groupedFolds, randomFolds, type WeightedRows } from "../scoring/folds.ts";
import { readInputs, rowObjects } from "../scoring/learning.ts";
import {
  type FunctionMethod,
  type ModelMethod,
  modelForecast,
  type PlannedMethod,
  type Prediction,
  planMethod,
  readForecast,
} from "../scoring/methods.ts";
import { type ObservedResponse, readOutcome, sharedRows, within } from "../scoring/response.ts";
import { type MetricName, SCORES } from "../scoring/scores.ts";
import { chooseMetrics, type DataOptions, planResponse, shareDataOptions } from "../scoring/shared-response.ts";
import { type FoldJob, mayTravel, runFoldJobs } from "./fold-jobs.ts";

export interface CrossValidateOptions extends DataOptions {
  /** How many folds to deal, or a column that gives each row's fold. Default 5. */
  folds?: number | string;
  /** Whether dealt folds get equal shares of each level. Default true, unless there are `groups`. */
  stratify?: boolean;
  /** A column whose groups are each kept in one fold. */
  groups?: string;
  /** Default: the usual ones that suit the response. */
  metrics?: readonly MetricName[];
  /** The response's column. It is needed only when every method is a function. */
  response?: string;
  /** Fixes the folds and any draws. By default one is picked, and reported in `seed`. */
  seed?: number;
  /** Threads of the pool that fit folds. 0 is none. By default they take over, one for each core, if the folds prove slow. */
  workers?: number;
  /** Cancels the work, which then rejects with the code `"aborted"`. */
  signal?: AbortSignal;
}

const OPTIONS = {
  folds: v.optional(
    v.union([wholeNumber(2, 100_000), columnName], "a whole number from 2 to 100000, or a column's name"),
    5,
  ),
  stratify: v.optional(v.boolean("true or false")),
  groups: v.optional(columnName),
  metrics: v.optional(
    v.pipe(
      v.array(oneOf(Object.keys(SCORES) as MetricName[]), "an array of names"),
      v.minLength(1, "one name or more"),
    ),
  ),
  response: v.optional(columnName),
  seed: samplerOptions.seed,
  workers: v.optional(wholeNumber(0, 256)),
  signal: v.optional(v.instance(AbortSignal, "an AbortSignal")),
  levels: checkedLater,
  weights: checkedLater,
  likelihoodWeights: checkedLater,
  missing: checkedLater,
  missingValues: checkedLater,
};

type Settings = v.InferOutput<v.ObjectSchema<typeof OPTIONS, undefined>>;

/** The column that decides the folds, if one does. */
function foldColumn({ folds, groups, stratify }: Settings): string | undefined {
  if (typeof folds === "string" && groups !== undefined)
    refuseOption('A column of "folds" leaves "groups" nothing to do. Remove one.');
  const column = typeof folds === "string" ? folds : groups;
  if (column !== undefined && stratify)
    refuseOption(`Folds that follow ${quote(column)} cannot be stratified. Remove "stratify".`);
  return column;
}

function assignFolds(
  { folds, stratify = true, seed }: Settings,
  { weights, truth }: ObservedResponse,
  by?: FactorColumn,
): Fold[] {
  if (typeof folds === "string") return columnFolds(folds, weights, by as FactorColumn);
  const random = createRandom(seed, "folds");
  return by
    ? groupedFolds(folds, weights, random, by)
    : randomFolds(folds, weights, random, stratify ? truth : undefined);
}

/** The work of `crossValidate()`. */
export async function runFolds<Row extends object = Record<string, unknown>>(
  data: readonly Row[] | Exclude<Data, readonly object[]>,
  methods: Readonly<Record<string, ModelMethod | FunctionMethod<Row>>>,
  options?: CrossValidateOptions,
): Promise<CrossValidation> {
  const settings = checkOptions("crossValidate()", OPTIONS, options);
  const { seed, signal, workers } = settings;
  const entries = typeof methods === "object" && methods !== null ? Object.entries(methods) : [];
  if (entries.length === 0 || entries.some(([, method]) => Object(method) !== method))
    refuseOption(
      'crossValidate() needs its methods by name, such as { ordinal: { formula: "y ~ x", family: "cumulative" } }.',
    );

  const described = entries.flatMap(([name, method]) => (typeof method === "function" ? [] : [{ name, method }]));
  const shared = shareDataOptions(
    settings,
    described.map(({ method }) => method),
  );
  const by = foldColumn(settings);
  // "." in a formula never stands for the column of folds.
  const names = columnNames(data).filter((name) => name.normalize() !== settings.folds);
  const models = new Map<string, PlannedMethod>();
  for (const { name, method } of described)
    models.set(name, await within(`Method ${quote(name)}`, () => planMethod({ ...method, ...shared }, names)));

  const { planned, ordered } = planResponse(models, names, { ...settings, ...shared }, data);
  const metrics = chooseMetrics(settings.metrics, planned, ordered);
  const extra = by === undefined ? [] : [by];
  const [frame, ...inputs] = sharedRows([
    readPlanned({ ...planned, columns: [...planned.columns, ...extra], factors: [...planned.factors, ...extra] }, data),
    ...[...models.values()].map((method) => readInputs(method.planned, data)),
  ]);
  const frames = new Map<string, Frame>([...models.keys()].map((name, k) => [name, inputs[k]]));
  const outcome = readOutcome(planned, frame);
  const folds = assignFolds(
    settings,
    outcome,
    by === undefined ? undefined : asFactor(by, frame.columns.get(by) as Column),
  );

  const objects = entries.length > models.size ? rowObjects(data) : [];
  const rowsOf = ({ rows, weights }: WeightedRows, hidden: readonly string[]): Row[] =>
    Array.from(rows, (row, i) => {
      const cells = Object.entries(objects[outcome.sourceRows[row]]).filter(
        ([name]) => !hidden.includes(name.normalize()),
      );
      return Object.fromEntries(
        planned.weights === undefined ? cells : [...cells, [planned.weights, weights[i]]],
      ) as Row;
    });

  const jobs = entries.flatMap(([name, given]) =>
    folds.map((fold): FoldJob => {
      const train = (): WeightedRows => complement(fold, outcome.weights);
      const place = `Method ${quote(name)}, fold ${quote(fold.label)}`;
      const { levels } = outcome;
      if (typeof given === "function") {
        const here = async (): Promise<Prediction> => {
          const test = rowsOf(fold, planned.response.columns.slice(0, 1));
          const result = await given(rowsOf(train(), []), test, { levels: [...levels], fold: fold.label });
          return readForecast(result, fold.rows.length, levels);
        };
        return { place, here };
      }
      const [method, inputs] = [models.get(name) as PlannedMethod, frames.get(name) as Frame];
      const sampling = { seed, signal, ...(workers === 0 && { workers }), ...method.sampling };
      const here = (): Promise<Prediction> => modelForecast({ ...method, sampling }, inputs, outcome, train(), fold);
      const stated = { ...given, ...shared };
      const task = mayTravel(stated) && { method: stated, names, seed, frame: inputs, outcome, fold };
      return { place, here, ...(task && { task }) };
    }),
  );
  const forecasts = await runFoldJobs(jobs, workers, signal);
  const heldOut = forecasts.map(
    (forecast, k): FoldPrediction => ({
      method: entries[Math.floor(k / folds.length)][0],
      fold: folds[k % folds.length],
      ...forecast,
    }),
  );
  return new CrossValidation(outcome, heldOut, metrics, seed, frame.dropped);
}
