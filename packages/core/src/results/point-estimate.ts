/** A model at the maximum of its likelihood or of its posterior. */

import { checkNoOptions, checkOptions, oneOf } from "@ordinalia/errors";
import type { FoundMaximum, Maximum } from "@ordinalia/inference";
import { standardErrors } from "@ordinalia/inference";
import type { Parameter, Sampled, Warning } from "@ordinalia/model";
import { sampledAt } from "@ordinalia/model";
import { normalQuantile } from "@ordinalia/samplers";
import * as v from "valibot";
import type { StatedModel } from "../description/stated-model.ts";
import { addDisplayHooks, type Displayable, paragraphs, warningLines } from "../display/display.ts";
import { type Table, table } from "../display/table.ts";
import { PROB_OPTION, PredictorBase } from "../prediction/predictor.ts";
import type { Scale } from "../prediction/scales.ts";
import { LOG, LOGIT, PLAIN } from "../prediction/scales.ts";
import type { Uncertainty } from "../prediction/uncertainty.ts";
import { chiSquaredTail, formatP } from "./chi-squared.ts";
import { deltaMethod } from "./delta-method.ts";
import type { SummaryOptions } from "./mcmc-result.ts";
import { intervalHeadings } from "./mcmc-result.ts";
import { indexOfParameter, NAMES_OPTION, selectParameters } from "./selection.ts";

/** A row of an estimate's `summary()`. */
export interface EstimateRow {
  name: string;
  estimate: number;
  se: number;
  lower: number;
  upper: number;
  /** estimate/se, and its two-sided p-value. NaN where 0 is not a value to test, as for a standard deviation. */
  z: number;
  p: number;
}

export interface EstimateSummaryOptions extends SummaryOptions {
  /** Default `"wald"`: the estimate give or take so many standard errors. `"profile"` follows the likelihood itself. */
  interval?: "wald" | "profile";
}

const SUMMARY_OPTIONS = { ...NAMES_OPTION, ...PROB_OPTION, interval: v.optional(oneOf(["wald", "profile"]), "wald") };

/** How many draws of the normal approximation there are, to simulate from and to plot. */
const APPROXIMATE_DRAWS = 4000;

/** The scale of a parameter's Wald interval, which keeps it inside the parameter's range. */
export function waldScale({ role, link }: Parameter): Scale {
  return role === "share" || link === "logit" ? LOGIT : link === "log" ? LOG : PLAIN;
}

export class PointEstimate extends PredictorBase implements Displayable {
  readonly method: "mle" | "map";
  /** The log likelihood at the estimate, with all its constants. */
  readonly logLik: number;
  /** The number of free parameters. */
  readonly df: number;
  readonly aic: number;
  /** With frequency weights, the sample size is their total. */
  readonly bic: number;
  readonly warnings: readonly Warning[];
  readonly #maximum: Maximum;
  readonly #central: Sampled;
  #sampled?: Sampled;
  #uncertainty?: Uncertainty;

  /** @internal */
  constructor(model: StatedModel, maximum: Maximum) {
    super(model);
    const { method, logLik, position } = maximum.found;
    this.method = method;
    this.logLik = logLik;
    // The shares of a monotonic effect have one coordinate more than they are free to vary in.
    const simplexes = model.parameters
      .filter(({ role, fixed }) => role === "share" && !fixed)
      .map(({ name }) => name.replace(/\[[^[]*?\]/, ""));
    this.df = position.length - new Set(simplexes).size;
    this.aic = 2 * this.df - 2 * logLik;
    this.bic = Math.log(model.observations) * this.df - 2 * logLik;
    this.warnings = model.warnings;
    this.#maximum = maximum;
    this.#central = sampledAt(model.assembly, maximum.values);
  }

  /** @internal Plain data, from which `maximumAt` makes this maximum again. */
  get maximum(): FoundMaximum {
    return { ...this.#maximum.found, logLik: this.logLik };
  }

  /** @internal */
  override get central(): Sampled {
    return this.#central;
  }

  /** @internal */
  get sampled(): Sampled {
    this.#sampled ??= {
      ...this.#central,
      values: this.#maximum.draws(APPROXIMATE_DRAWS),
      drawCount: APPROXIMATE_DRAWS,
    };
    return this.#sampled;
  }

  /** @internal */
  override get uncertainty(): Uncertainty {
    this.#uncertainty ??= deltaMethod(this.#central, this.#maximum.steps(), APPROXIMATE_DRAWS);
    return this.#uncertainty;
  }

  /** Draws of a parameter from the estimate's normal approximation, as one chain. */
  draws(name: string): Float64Array[] {
    const [k, { values, drawCount }] = [indexOfParameter(this.model.parameters, name), this.sampled];
    return [Float64Array.from({ length: drawCount }, (_, draw) => values[draw * this.names.length + k])];
  }

  /** The covariance of the reported parameters, in the order of `names`: the inverse of the observed information. */
  covariance(): number[][] {
    const steps = this.#maximum.steps();
    return this.names.map((_, j) =>
      this.names.map((_, k) => steps.reduce((total, step) => total + step[j] * step[k], 0)),
    );
  }

  /**
   * Each parameter's estimate, standard error and interval: 94% unless `prob` says otherwise.
   *
   * @example
   * console.log((await m.mle()).summary({ prob: 0.95, interval: "profile" }));
   */
  summary(options?: EstimateSummaryOptions): Table<EstimateRow> {
    const { names, prob, interval } = checkOptions("summary()", SUMMARY_OPTIONS, options);
    const errors = standardErrors(this.#maximum.steps());
    const reach = normalQuantile((1 + prob) / 2);
    const profile = interval === "profile" ? this.#maximum.profiler() : undefined;
    const rows = selectParameters(this.model.parameters, names).map((k): EstimateRow => {
      const { name, role, fixed } = this.model.parameters[k];
      const [estimate, scale] = [this.#central.values[k], waldScale(this.model.parameters[k])];
      // A share that is 0 or 1 is at the edge of its range, where curvature says nothing.
      const isEdge = role === "share" && !fixed && Math.min(estimate, 1 - estimate) < 1e-12;
      const se = isEdge ? Number.NaN : errors[k];
      const end = (root: number): number => {
        if (se === 0) return estimate;
        if (profile) return profile(k, estimate, se, root);
        return scale.from(scale.to(estimate) + root * se * scale.slope(estimate));
      };
      const z = se > 0 && scale === PLAIN ? estimate / se : Number.NaN;
      return { name, estimate, se, lower: end(-reach), upper: end(reach), z, p: chiSquaredTail(z * z, 1) };
    });
    return table(rows, {
      headings: { name: "", estimate: "estimate", se: "se", ...intervalHeadings(interval, prob), z: "z", p: "p" },
      formats: { p: formatP },
      notes: warningLines(this.warnings),
    });
  }

  #heading(): string[] {
    const { formulas, family, link } = this.model;
    const what = this.method === "mle" ? "Maximum likelihood" : "Posterior mode";
    const scores = `log likelihood ${this.logLik.toFixed(3)}, AIC ${this.aic.toFixed(1)}, BIC ${this.bic.toFixed(1)}`;
    return [`${formulas.join("; ")} (${family}, ${link})`, `${what}: ${scores}`];
  }

  override toString(): string {
    return [...this.#heading(), "", this.summary()].join("\n");
  }

  toHTML(options?: never): string {
    checkNoOptions("toHTML()", options);
    return paragraphs(this.#heading()) + this.summary().toHTML();
  }
}

addDisplayHooks(PointEstimate.prototype);
