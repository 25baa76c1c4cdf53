/** The prediction calls that fits, estimates and prior draws share. */

import { checkOptions, counted, fraction, OrdinaliaError, oneOf, wholeNumber } from "@ordinalia/errors";
import type { Data, Frame, Label } from "@ordinalia/formula";
import type { GroupsOption, Likelihood, Sampled, Warning } from "@ordinalia/model";
import { crosses, mayCross, range, scaleOf } from "@ordinalia/model";
import { DEFAULT_PROB } from "@ordinalia/samplers";
import * as v from "valibot";
import type { StatedModel } from "../description/stated-model.ts";
import { type Table, table } from "../display/table.ts";
import { type IntervalRow, type Intervals, intervalsOf, tidyIntervals } from "./intervals.ts";
import { openEndOf } from "./open-ends.ts";
import { needLevels, PREDICTIVE_OPTIONS, Predictive, type PredictiveOptions } from "./predictive.ts";
import { quantileIntervals } from "./quantiles.ts";
import { checkMean, exceeding, expectation, meanScore, scoresOf } from "./quantities.ts";
import { forEachRow, type Rows, readRows } from "./rows.ts";
import { meanOver, type Quantity } from "./stream.ts";
import { overDraws, type Uncertainty } from "./uncertainty.ts";

export interface PredictionRow extends IntervalRow {
  /** Absent for a numeric response, whose mean is predicted. */
  level?: Label;
}

export interface GroupOptions {
  /** Whose effects a multilevel model's prediction has. Default `"known"`. */
  groups?: GroupsOption;
  /** For the effects of groups that are drawn from the population. Default 0. */
  seed?: number;
}

export interface PredictOptions extends GroupOptions {
  /** The probability inside each interval. Default 0.94. */
  prob?: number;
}

export interface ScoreOptions extends PredictOptions {
  /** The number that each level stands for. Default: its label if all labels are numbers, and otherwise 1, 2, 3, …. */
  scores?: readonly number[];
}

/** Results that say when they are in doubt. `warnings` is not enumerable, and is empty for nearly every model. */
export type Checked<Result> = Result & { readonly warnings: readonly Warning[] };

export const PROB_OPTION = { prob: v.optional(fraction, DEFAULT_PROB) };

export const GROUP_OPTIONS = {
  groups: v.optional(oneOf(["known", "new", "typical", "population"]), "known"),
  seed: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
};

const PREDICT_OPTIONS = { ...PROB_OPTION, ...GROUP_OPTIONS };

/** The index of the level that each rule picks, from a row's probabilities. */
export const RULES = {
  mode: (probabilities: ArrayLike<number>): number =>
    Array.from(probabilities).reduce((best, p, k) => (p > probabilities[best] ? k : best), 0),
  /** Among the levels on the scale. */
  median(probabilities: ArrayLike<number>, outside?: number): number {
    const onScale = range(probabilities.length).filter((k) => k !== outside);
    let below = outside === undefined ? 0 : probabilities[outside] / 2;
    for (const k of onScale) {
      below += probabilities[k];
      if (!(below < 0.5)) return k;
    }
    return onScale[onScale.length - 1];
  },
};

export const RULE_OPTION = { rule: v.optional(oneOf(["mode", "median"]), "mode") };

/** About 1 GB of each: rows of a table are objects, and probabilities are plain numbers. */
const MOST_RESULTS = { interval: 10_000_000, probability: 100_000_000 };

function checkResultSize({ frame }: Rows, width: number, kind: keyof typeof MOST_RESULTS): void {
  const count = frame.rowCount * width;
  if (count <= MOST_RESULTS[kind]) return;
  const message = `Predicting ${counted(width, "value")} for each of ${counted(frame.rowCount, "row")} is past the limit of ${counted(MOST_RESULTS[kind], "value")}. Pass the rows a part at a time.`;
  throw new OrdinaliaError("limit-exceeded", message);
}

export abstract class PredictorBase {
  readonly model: StatedModel;
  /** Every parameter's name, group effects included. */
  readonly names: readonly string[];

  /** @internal */
  constructor(model: StatedModel) {
    this.model = model;
    this.names = Object.freeze(model.parameters.map(({ name }) => name));
  }

  /** @internal Draws of the parameters. */
  abstract get sampled(): Sampled;

  /** @internal The draws that are averaged for a best guess. An estimate has one: itself. */
  get central(): Sampled {
    return this.sampled;
  }

  /** @internal Where intervals come from. */
  get uncertainty(): Uncertainty {
    return overDraws(this.sampled);
  }

  #rows(data: Data | undefined, { groups }: GroupOptions): Rows {
    return readRows(this.model.spec, this.model.training.frame, data, groups);
  }

  #crossingWarnings(rows: Rows, scenario: GroupOptions): Warning[] {
    const crossed =
      mayCross(this.model.responseSpec, this.model.likelihood.family) && rows.data !== undefined
        ? this.#crossings(rows, scenario)
        : [];
    if (crossed.length === 0) return [];
    const message =
      `Thresholds cross in ${counted(crossed.length, "row")}, the first being row ${crossed[0].row + 1} (counting from 1), ` +
      "since cs() predictors lie beyond the training data. The level between is given probability 0. " +
      "See crossings(), or use the sratio or acat family, whose thresholds need no order.";
    return [{ code: "thresholds-cross", message }];
  }

  #checked<Result extends object>(result: Result, warnings: readonly Warning[]): Checked<Result> {
    return Object.defineProperty(result, "warnings", { value: warnings }) as Checked<Result>;
  }

  #crossings(rows: Rows, scenario: GroupOptions): { row: number; probability: number }[] {
    const shares = meanOver({ ...this.central, ...scenario }, rows.patterns, {
      width: 1,
      cost: this.model.levels.length,
      cells: (state) => crosses(this.model.likelihood, state),
    });
    return Array.from(rows.frame.sourceRows, (row, i) => ({ row, probability: shares[rows.patternOfRow[i]] })).filter(
      ({ probability }) => probability > 0,
    );
  }

  /** The rows where a cumulative model's `cs()` effects put its thresholds out of order, and in what share of draws. */
  crossings(data: Data, options?: GroupOptions): Table<{ row: number; probability: number }> {
    const scenario = checkOptions("crossings()", GROUP_OPTIONS, options);
    return table(this.#crossings(this.#rows(data, scenario), scenario));
  }

  #byRow<Result>(
    call: string,
    data: Data | undefined,
    scenario: GroupOptions,
    resultOf: (probabilities: Float64Array) => Result,
    absent: () => Result,
  ): Checked<Result[]> {
    needLevels(this.model, call, "predict()");
    const {
      likelihood,
      levels: { length: width },
    } = this.model;
    const rows = this.#rows(data, scenario);
    checkResultSize(rows, width, "probability");
    const means = meanOver({ ...this.central, ...scenario }, rows.patterns, expectation(likelihood));
    const results = forEachRow(
      rows,
      (pattern) => resultOf(means.subarray(pattern * width, (pattern + 1) * width)),
      absent,
    );
    return this.#checked(results, this.#crossingWarnings(rows, scenario));
  }

  #tidy<Key extends object>(
    data: Data | undefined,
    scenario: GroupOptions,
    keys: readonly Key[],
    find: (uncertainty: Uncertainty, patterns: Frame) => Intervals & { warnings?: Warning[] },
  ): Checked<Table<IntervalRow & Key>> {
    const rows = this.#rows(data, scenario);
    checkResultSize(rows, keys.length, "interval");
    const { uncertainty } = this;
    const found = find({ ...uncertainty, points: { ...uncertainty.points, ...scenario } }, rows.patterns);
    const warnings = [...(found.warnings ?? []), ...this.#crossingWarnings(rows, scenario)];
    const notes = warnings.map(({ message }) => message);
    return this.#checked(table(tidyIntervals(rows, found, keys), { notes }), warnings);
  }

  #predict<Key extends object>(
    data: Data | undefined,
    { prob, ...scenario }: Required<PredictOptions>,
    quantity: Quantity,
    keys: readonly Key[],
  ): Checked<Table<IntervalRow & Key>> {
    return this.#tidy(data, scenario, keys, (uncertainty, rows) => intervalsOf(uncertainty, rows, quantity, prob));
  }

  /**
   * The mean probability of each level, for each of the model's rows or of `data`. Under `missing: "drop"`, a new row
   * with a missing predictor keeps its place, and gets NaN.
   */
  probabilities(data?: Data, options?: GroupOptions): Checked<number[][]> {
    const scenario = checkOptions("probabilities()", GROUP_OPTIONS, options);
    const unknown = (): number[] => this.model.levels.map(() => Number.NaN);
    return this.#byRow("probabilities()", data, scenario, (own) => Array.from(own), unknown);
  }

  /** Each row's most probable level, or its median level, under the user's own label. `null` stands for NaN above. */
  classify(data?: Data, options?: GroupOptions & { rule?: "mode" | "median" }): Checked<(Label | null)[]> {
    const { rule, ...scenario } = checkOptions("classify()", { ...RULE_OPTION, ...GROUP_OPTIONS }, options);
    const labelOf = (own: Float64Array): Label | null =>
      this.model.levels[RULES[rule](own, this.model.likelihood.outside)];
    return this.#byRow("classify()", data, scenario, labelOf, () => null);
  }

  /**
   * Each level's probability in each row, with its highest density interval. For a numeric response, the mean.
   *
   * @example
   * console.log(fit.predict([{ action: 1, intention: 0, contact: 0 }]));
   */
  predict(data?: Data, options?: PredictOptions): Checked<Table<PredictionRow>> {
    const { likelihood, levels } = this.model;
    const keys = levels.length > 0 ? levels.map((level) => ({ level })) : [{}];
    return this.#predict(data, checkOptions("predict()", PREDICT_OPTIONS, options), expectation(likelihood), keys);
  }

  /** An ordinal response's mean in each row. If an end level is censored, there is only the restricted mean of `scores`. */
  predictMean(data?: Data, options?: ScoreOptions): Checked<Table<IntervalRow>> {
    const { scores, ...rest } = checkOptions(
      "predictMean()",
      { ...PREDICT_OPTIONS, ...scoreOption(this.model, "predictMean()") },
      options,
    );
    const scale = needOrder(this.model, "predictMean()");
    checkMean(scale, options?.scores);
    return this.#predict(data, rest, meanScore(scale, scores), [{}]);
  }

  /**
   * An ordinal response's quantiles in each row: the median, unless `quantiles` lists others. One that lies in a
   * censored end level is not reached: it is NaN, and its interval is infinite on that side.
   */
  predictQuantiles(
    data?: Data,
    options?: ScoreOptions & { quantiles?: readonly number[] },
  ): Checked<Table<IntervalRow & { quantile: number }>> {
    const entries = {
      ...PREDICT_OPTIONS,
      ...scoreOption(this.model, "predictQuantiles()"),
      quantiles: v.optional(listOption(fraction, "probabilities"), [0.5]),
    };
    const { scores, quantiles, prob, ...scenario } = checkOptions("predictQuantiles()", entries, options);
    const scale = needOrder(this.model, "predictQuantiles()");
    const open = openEndOf(scale);
    const keys = quantiles.map((quantile) => ({ quantile }));
    return this.#tidy(data, scenario, keys, (uncertainty, rows) => {
      const found = quantileIntervals(uncertainty, rows, { scale, shares: quantiles, scores, prob, open });
      if (!open || (found.lower.every(Number.isFinite) && found.upper.every(Number.isFinite))) return found;
      const message = `${open.cause} A quantile that lies there is not reached, and an interval that gets there has no end.`;
      return { ...found, warnings: [{ code: "quantile-not-reached", message }] };
    });
  }

  /**
   * The probability that an ordinal response is above each of some values: levels, or any numbers if the levels are.
   *
   * @example
   * console.log(fit.predictExceedance(patients, { above: [140, 200] }));
   */
  predictExceedance(
    data: Data | undefined,
    options: PredictOptions & { above: readonly Label[] },
  ): Checked<Table<IntervalRow & { above: Label }>> {
    const label = v.union([v.string(), v.number(), v.boolean()], "a level or a number");
    const { above, ...rest } = checkOptions(
      "predictExceedance()",
      { ...PREDICT_OPTIONS, above: listOption(label, "levels or numbers") },
      options,
    );
    return this.#predict(
      data,
      rest,
      exceeding(needOrder(this.model, "predictExceedance()"), above),
      above.map((value) => ({ above: value })),
    );
  }

  /** Responses simulated from each draw, at the model's rows or at `data`. */
  async posteriorPredictive(options?: PredictiveOptions): Promise<Predictive> {
    const { data, seed, groups } = checkOptions("posteriorPredictive()", PREDICTIVE_OPTIONS, options);
    return new Predictive({ ...this.sampled, groups, seed }, this.model.training, data, seed);
  }
}

function listOption<Item>(item: v.GenericSchema<Item>, what: string): v.GenericSchema<Item[]> {
  const message = `an array of 1 to 1,000 ${what}`;
  return v.pipe(v.array(item, message), v.minLength(1, message), v.maxLength(1000, message));
}

/** The distribution of a response that is on its ordered scale. */
export function needOrder({ likelihood, family }: StatedModel, call: string): Likelihood {
  const scale = scaleOf(likelihood);
  if (scale) return scale;
  throw new OrdinaliaError(
    "unsupported-call",
    `${call} needs ordered levels, and the ${family} family has none. Use predict().`,
  );
}

export function scoreOption(
  model: StatedModel,
  call: string,
): { scores: v.GenericSchema<number[] | undefined, number[]> } {
  const { levels } = needOrder(model, call);
  const fits = (given: unknown): boolean =>
    Array.isArray(given) && given.length === levels.length && given.every(Number.isFinite);
  return {
    scores: v.optional(
      v.custom<number[]>(fits, `an array of ${levels.length} numbers, one for each level`),
      scoresOf(levels),
    ),
  };
}
