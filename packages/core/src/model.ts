/** A model: a formula, its data and its priors, ready to be fitted. */

import { checkNoOptions } from "@ordinalia/errors";
import { columnNames, type Data, type Label, rowLabelsAmong } from "@ordinalia/formula";
import { modelAsHtml, modelAsText, type PriorStatement, priorStatements } from "./display/description.ts";
import { addDisplayHooks, type Displayable } from "./display/display.ts";
import type { Estimate } from "./estimation/estimate.ts";
import { maximiseLikelihood, maximisePosterior } from "./estimation/maximise.ts";
import type { Fit } from "./fit.ts";
import type { LinkName } from "./links/mean.ts";
import type { ModelOptions } from "./options.ts";
import { drawPrior, type PriorPredictive, type PriorPredictiveOptions } from "./prior-predictive.ts";
import { fitModel } from "./sampling/posterior.ts";
import type { FitOptions } from "./sampling/sample.ts";
import { aliasedColumns } from "./structure/aliasing.ts";
import { assemble } from "./structure/assemble.ts";
import { type Preparation, plan, prepare, readPlanned } from "./structure/preparation.ts";
import type { Structure } from "./structure/state.ts";
import type { Parameter, Warning } from "./terms/term.ts";

/** The result of `model()`: formulas, data and priors, ready to be fitted. */
export class Model implements Displayable {
  /** The response's formula, then any that model other parameters. */
  readonly formulas: readonly string[];
  readonly family: string;
  readonly link: LinkName;
  /** The response as the formula writes it. */
  readonly response: string;
  /** The response's levels from lowest to highest, under the user's labels. Empty for a numeric response. */
  readonly levels: readonly Label[];
  /** The number of rows used, or their total weight. */
  readonly observations: number;
  /** How many rows `missing: "drop"` left out. */
  readonly dropped: number;
  readonly parameters: readonly Parameter[];
  /** Weaknesses of the design, such as columns that are copies. A fit repeats them. */
  readonly warnings: readonly Warning[];
  /** @internal */
  readonly preparation: Preparation;
  /** @internal */
  readonly structure: Structure;

  /** @internal A refit to fewer observations keeps the `structure` of the whole, and so its priors. */
  constructor(preparation: Preparation, structure?: Structure) {
    const { settings, observations } = preparation;
    this.preparation = preparation;
    this.structure = structure ?? assemble(preparation, settings.priors, settings.defaultPriors ?? "ordinalia");
    this.formulas = Object.freeze(preparation.formulas);
    this.family = preparation.family.name;
    this.link = settings.link;
    this.response = preparation.response.name;
    this.levels = Object.freeze([...preparation.levels]);
    this.observations = observations.eventWeights.reduce((a, b) => a + b);
    this.dropped = preparation.frame.dropped;
    this.parameters = Object.freeze(this.structure.parameters);
    this.warnings = aliasedColumns(preparation);
  }

  /** Every prior, as the printed model states it. */
  get priors(): PriorStatement[] {
    return priorStatements(this.parameters);
  }

  /** The index in the data of each row that the model uses. */
  get rows(): number[] {
    return [...this.preparation.frame.sourceRows];
  }

  /**
   * Draws from the posterior: by default 4 chains of 1,000 draws, by NUTS.
   *
   * @example
   * const fit = await m.fit({ seed: 1234 });
   */
  async fit(options?: FitOptions): Promise<Fit> {
    return fitModel(this, options);
  }

  /** The maximum likelihood estimate. Priors are ignored, except that constants stay fixed. */
  async mle(): Promise<Estimate> {
    return maximiseLikelihood(this);
  }

  /** The posterior's mode, on the scale of the reported parameters: no Jacobian enters. */
  async map(): Promise<Estimate> {
    return maximisePosterior(this);
  }

  /** Draws from the prior alone, and the responses that they imply. */
  async priorPredictive(options?: PriorPredictiveOptions): Promise<PriorPredictive> {
    return drawPrior(this, options);
  }

  toString(): string {
    return modelAsText(this);
  }

  toHTML(options?: never): string {
    checkNoOptions("toHTML()", options);
    return modelAsHtml(this);
  }
}

addDisplayHooks(Model.prototype);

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
  return new Model(prepare(planned, readPlanned(planned, data)));
}
