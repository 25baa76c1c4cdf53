/** A model, and the results of fitting it. Each names the other, so they are declared together; their work is elsewhere. */

import { checkNoOptions, checkOptions } from "@ordinalia/errors";
import type { Data, Label } from "@ordinalia/formula";
import { columnNames, rowLabelsAmong } from "@ordinalia/formula";
import type { CheckedRun, FitOptions } from "@ordinalia/inference";
import { maximise, samplePosterior, samplePrior } from "@ordinalia/inference";
import type { ModelOptions } from "@ordinalia/model";
import { jointDensity, plan, readPlanned, specify } from "@ordinalia/model";
import { samplerOptions } from "@ordinalia/samplers";
import { StatedModel } from "./description/stated-model.ts";
import type { Table } from "./display/table.ts";
import type { CountRow } from "./prediction/counts.ts";
import type { PredictiveOptions } from "./prediction/predictive.ts";
import { PREDICTIVE_OPTIONS, Predictive } from "./prediction/predictive.ts";
import { PredictorBase } from "./prediction/predictor.ts";
import { McmcResult } from "./results/mcmc-result.ts";
import { PointEstimate } from "./results/point-estimate.ts";

/** The result of `model()`: formulas, data and priors, ready to be fitted. */
export class Model extends StatedModel {
  /**
   * Draws from the posterior: by default 4 chains of 1,000 draws, by NUTS.
   *
   * @example
   * const fit = await m.fit({ seed: 1234 });
   */
  async fit(options?: FitOptions): Promise<Fit> {
    const run = await samplePosterior(this.joint, options);
    return new Fit(this, run, [...this.warnings, ...run.warnings]);
  }

  /** The maximum likelihood estimate. Priors are ignored, except that constants stay fixed. */
  async mle(options?: never): Promise<Estimate> {
    checkNoOptions("mle()", options);
    return new Estimate(this, await maximise(this, "mle"));
  }

  /** The posterior's mode, on the scale of the reported parameters: no Jacobian enters. */
  async map(options?: never): Promise<Estimate> {
    checkNoOptions("map()", options);
    return new Estimate(this, await maximise(this, "map"));
  }

  /** Draws from the prior alone, and the responses that they imply. */
  async priorPredictive(options?: PriorPredictiveOptions): Promise<PriorPredictive> {
    const { data, groups, ...sampling } = checkOptions("priorPredictive()", PRIOR_OPTIONS, options);
    const run = await samplePrior(jointDensity(this.assembly, [this.training.observations], "prior"), sampling);
    return new PriorPredictive(this, run, { data, groups });
  }
}

/** The prediction calls of a fit, an estimate or the draws of a prior. */
export interface Predictor extends PredictorBase {
  readonly model: Model;
}

export const isPredictor = (given: unknown): given is Predictor => given instanceof PredictorBase;

/** The result of `fit()`: a model with draws from its posterior. */
export class Fit extends McmcResult {
  declare readonly model: Model;
}

/** The result of `mle()` or `map()`. */
export class Estimate extends PointEstimate {
  declare readonly model: Model;
}

export type PriorPredictiveOptions = PredictiveOptions & Pick<FitOptions, "draws" | "chains">;

const PRIOR_OPTIONS = { ...PREDICTIVE_OPTIONS, draws: samplerOptions.draws, chains: samplerOptions.chains };

/** Draws from a model's prior. They summarise, predict and plot as a fit's do. */
export class PriorPredictive extends McmcResult {
  declare readonly model: Model;
  /** The responses that the draws imply. */
  readonly predictive: Predictive;

  /** @internal */
  constructor(model: Model, run: CheckedRun, { data, groups }: PredictiveOptions) {
    super(model, run, [...model.warnings, ...run.warnings]);
    const { seed } = run.diagnostics;
    this.predictive = new Predictive({ ...this.sampled, groups, seed }, model.training, data, seed);
  }

  /** Observed counts of each level beside those that the prior expects. */
  counts(options?: Parameters<Predictive["counts"]>[0]): Table<CountRow> {
    return this.predictive.counts(options);
  }

  /** One simulated data set. */
  responses(draw: number): Label[] {
    return this.predictive.responses(draw);
  }
}

/**
 * Builds a model. It keeps its own copy of the columns that it uses.
 *
 * @param formula Such as `"rating ~ age * group"`. Later entries of an array model other parameters: `"disc ~ group"`.
 * @param data An array of row objects, an object of columns, or an Arquero or Arrow table.
 * @example
 * const m = model("response ~ action + intention + contact", trolley(), { family: "cumulative" });
 */
export function model(formula: string | readonly string[], data: Data, options: ModelOptions): Model {
  const names = columnNames(data);
  const planned = plan(formula, names, options, rowLabelsAmong(names));
  return new Model(specify(planned, readPlanned(planned, data)));
}

/** Which of a table's columns a model would read. It checks the formula and the options, and needs no rows. */
export function columnsUsed(
  formula: string | readonly string[],
  names: string[],
  options: ModelOptions,
): readonly string[] {
  return plan(formula, names, options, rowLabelsAmong(names)).columns;
}
