/** The result of a cross-validation: scores by fold, their summary, paired differences and the predictions. */

import type { Displayable, Table } from "@ordinalia/core";
import { addDisplayHooks, formatEstimate, paragraphs, table } from "@ordinalia/core";
import { checkNoOptions, counted, OrdinaliaError, quote, suggestion } from "@ordinalia/errors";
import type { Label } from "@ordinalia/formula";
import type { Warning } from "@ordinalia/model";
import { pick } from "@ordinalia/model";
import { pooled } from "@ordinalia/samplers";
import { type ConfusionRow, confusionTable } from "./confusion.ts";
import type { Fold } from "./folds.ts";
import type { Prediction } from "./methods.ts";
import type { ObservedResponse } from "./response.ts";
import { type MetricName, SCORES, type Score, type ScoredRows } from "./scores.ts";

export interface FoldScore {
  method: string;
  fold: Label;
  metric: MetricName;
  value: number;
}

export interface ScoreSummary {
  method: string;
  metric: MetricName;
  /** Over the folds. `sd` divides by their number. */
  mean: number;
  sd: number;
  /** The score of all the predictions together: the one to use for kappa when folds are small. */
  pooled: number;
}

export interface ScoreDifference {
  metric: MetricName;
  method: string;
  baseline: string;
  /** The mean over folds of the method's score less the baseline's. */
  difference: number;
  /** As if the folds were independent. */
  se: number;
  /** Allowing for the overlap of the training sets (Nadeau and Bengio 2003). */
  correctedSe: number;
}

export interface HeldOutRow {
  method: string;
  fold: Label;
  /** The row's index in the data, from 0. */
  row: number;
  truth: Label;
  predicted: Label;
  /** How much of the row's weight was in this fold. */
  weight: number;
  /** Of each level, if the method gives them. */
  probabilities?: number[];
}

/** One method's predictions of one fold. */
export interface FoldPrediction extends Prediction {
  method: string;
  fold: Fold;
}

function spreadOf(values: readonly number[]): { mean: number; sd: number } {
  const mean = values.reduce((a, b) => a + b) / values.length;
  return { mean, sd: Math.sqrt(values.reduce((total, value) => total + (value - mean) ** 2, 0) / values.length) };
}

const MOST_PRINTED_WARNINGS = 5;

/** The result of `crossValidate()`. */
export class CrossValidation implements Displayable {
  readonly methods: readonly string[];
  readonly metrics: readonly MetricName[];
  readonly folds: readonly Label[];
  /** Empty if the response was scored as a number. */
  readonly levels: readonly Label[];
  readonly seed: number;
  /** How many rows `missing: "drop"` left out, for all methods alike. */
  readonly dropped: number;
  /** A method that gives no probabilities has no rows for the metrics that need them. */
  readonly scores: Table<FoldScore>;
  readonly warnings: readonly (Warning & { method: string; fold: Label })[];
  readonly #outcome: ObservedResponse;
  readonly #heldOut: readonly FoldPrediction[];

  /** @internal */
  constructor(
    outcome: ObservedResponse,
    heldOut: readonly FoldPrediction[],
    metrics: readonly MetricName[],
    seed: number,
    dropped: number,
  ) {
    this.#outcome = outcome;
    this.#heldOut = heldOut;
    this.methods = [...new Set(heldOut.map(({ method }) => method))];
    this.folds = [...new Set(heldOut.map(({ fold }) => fold.label))];
    this.metrics = [...metrics];
    this.levels = outcome.levels;
    this.seed = seed;
    this.dropped = dropped;
    const scores = this.methods.flatMap((method) => {
      const own = this.#heldOutBy(method);
      const hasProbabilities = own.every(({ probabilities }) => probabilities);
      const usable = metrics.filter(
        (name) => hasProbabilities || !(SCORES[name] as Score).needs.includes("probabilities"),
      );
      return own.flatMap((part) => {
        const scored = this.#scored([part]);
        return usable.map((metric) => ({ method, fold: part.fold.label, metric, value: SCORES[metric].of(scored) }));
      });
    });
    this.scores = table(scores);
    this.warnings = heldOut.flatMap(({ method, fold, warnings }) =>
      warnings.map((warning) => ({ ...warning, method, fold: fold.label })),
    );
  }

  #heldOutBy(method: string): FoldPrediction[] {
    if (this.methods.includes(method)) return this.#heldOut.filter((part) => part.method === method);
    throw new OrdinaliaError(
      "invalid-option",
      `There is no method ${quote(method)}. ${suggestion(String(method), this.methods)}`,
    );
  }

  #scored(heldOut: readonly FoldPrediction[]): ScoredRows {
    return {
      levelCount: this.levels.length,
      truth: pooled(heldOut.map(({ fold }) => pick(this.#outcome.truth, fold.rows))),
      weights: pooled(heldOut.map(({ fold }) => fold.weights)),
      predicted: pooled(heldOut.map(({ predicted }) => predicted)),
      probabilities: pooled(heldOut.flatMap(({ probabilities }) => probabilities ?? [])),
    };
  }

  #byFold(method: string, metric: MetricName): number[] {
    return this.scores.filter((row) => row.method === method && row.metric === metric).map(({ value }) => value);
  }

  /** Each method's mean score, and its spread over the folds. */
  summary(): Table<ScoreSummary> {
    const rows = this.methods.flatMap((method) => {
      const all = this.#scored(this.#heldOutBy(method));
      return this.metrics.flatMap((metric) => {
        const values = this.#byFold(method, metric);
        return values.length > 0 ? [{ method, metric, ...spreadOf(values), pooled: SCORES[metric].of(all) }] : [];
      });
    });
    return table(rows);
  }

  /** Differences between methods, paired by fold: of every two, or of each from the `baseline`. */
  differences(baseline?: string): Table<ScoreDifference> {
    if (baseline !== undefined) this.#heldOutBy(baseline);
    const pairs = this.methods.flatMap((base, b) =>
      this.methods
        .filter((method, m) => (baseline === undefined ? m > b : base === baseline && method !== base))
        .map((method) => [method, base]),
    );
    const k = this.folds.length;
    const rows = this.metrics.flatMap((metric) =>
      pairs.flatMap(([method, base]) => {
        const [own, other] = [this.#byFold(method, metric), this.#byFold(base, metric)];
        if (own.length === 0 || other.length === 0) return [];
        const { mean, sd } = spreadOf(own.map((value, fold) => value - other[fold]));
        // The variance s²/k becomes s²(1/k + test/train), and the test set is 1/(k − 1) of the training set.
        const se = sd / Math.sqrt(k - 1);
        return [{ metric, method, baseline: base, difference: mean, se, correctedSe: se * Math.sqrt(1 + k / (k - 1)) }];
      }),
    );
    return table(rows);
  }

  /** The out-of-fold predictions of one method, or of each in turn, in the rows' own order. */
  predictions(method?: string): Table<HeldOutRow> {
    const { levels, truth, sourceRows } = this.#outcome;
    const labelOf = (value: number): Label => (levels.length > 0 ? levels[value] : value);
    const rowsOf = ({ method, fold, predicted, probabilities }: FoldPrediction): HeldOutRow[] =>
      Array.from(fold.rows, (row, i) => ({
        method,
        fold: fold.label,
        row: sourceRows[row],
        truth: labelOf(truth[row]),
        predicted: labelOf(predicted[i]),
        weight: fold.weights[i],
        ...(probabilities && {
          probabilities: [...probabilities.subarray(i * levels.length, (i + 1) * levels.length)],
        }),
      }));
    const rows = (method === undefined ? this.methods : [method]).flatMap((name) =>
      this.#heldOutBy(name)
        .flatMap(rowsOf)
        .sort((a, b) => a.row - b.row),
    );
    return table(rows, {
      headings: {
        method: "method",
        fold: "fold",
        row: "row",
        truth: "truth",
        predicted: "predicted",
        weight: "weight",
      },
    });
  }

  /** The confusion matrix of a method's out-of-fold predictions. Default: the first method. */
  confusionMatrix(method: string = this.methods[0]): Table<ConfusionRow> {
    if (this.levels.length > 0) return confusionTable(this.#scored(this.#heldOutBy(method)), this.levels);
    const message = `confusionMatrix() needs levels, and ${quote(this.#outcome.name)} was scored as a number. List them in "levels".`;
    throw new OrdinaliaError("unsupported-call", message);
  }

  #heading(): string {
    const { name, weights } = this.#outcome;
    const kind = this.levels.length > 0 ? counted(this.levels.length, "level") : "a number";
    const rows =
      counted(
        weights.reduce((a, b) => a + b),
        "observation",
      ) + (this.dropped > 0 ? `, ${this.dropped} dropped` : "");
    return `Cross-validation of ${name} (${kind}; ${rows}): mean (sd) over ${counted(this.folds.length, "fold")}`;
  }

  /** A line for each method, and a column for each metric. */
  #overview(): Table<{ method: string }> {
    const cell =
      (metric: MetricName) =>
      ({ method }: { method: string }): string => {
        const values = this.#byFold(method, metric);
        if (values.length === 0) return "–";
        const { mean, sd } = spreadOf(values);
        return `${formatEstimate(mean)} (${formatEstimate(sd)})`;
      };
    const hidden = this.warnings.length - MOST_PRINTED_WARNINGS;
    const notes = this.warnings
      .slice(0, MOST_PRINTED_WARNINGS)
      .map(({ method, fold, message }) => `Warning (${method}, fold ${fold}): ${message}`);
    return table(
      this.methods.map((method) => ({ method })),
      {
        computed: Object.fromEntries(this.metrics.map((metric) => [metric, cell(metric)])),
        notes: hidden > 0 ? [...notes, `… and ${hidden} more in warnings`] : notes,
      },
    );
  }

  toString(): string {
    return `${this.#heading()}\n${this.#overview()}`;
  }

  toHTML(options?: never): string {
    checkNoOptions("toHTML()", options);
    return paragraphs([this.#heading()]) + this.#overview().toHTML();
  }
}

addDisplayHooks(CrossValidation.prototype);
