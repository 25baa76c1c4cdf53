/** What a run of a sampler gives. */

import type { Diagnostics, DrawStatistics } from "@ordinalia/samplers";
import type { FitOptions } from "./options.ts";

/** How a fit was sampled, and how well. An array of numbers has one for each chain. */
export interface FitDiagnostics extends Omit<Diagnostics, "sampler"> {
  sampler: NonNullable<FitOptions["sampler"]>;
  backend: NonNullable<FitOptions["backend"]>;
  /** For `"laplace"`: under 0.7, the approximation is close to the posterior. */
  paretoK?: number;
  /** What the fit changed by itself after a run that fell short, in order. */
  adjustments?: readonly string[];
}

export interface FitStatistics extends DrawStatistics {
  /** The log density of the priors, up to a constant, without Jacobians or the distribution of group effects. */
  logPrior: Float64Array;
}

/** Plain data. */
export interface Run {
  /** chains × draws × parameters, row-major. */
  values: Float64Array;
  /** One for each chain. Empty for `"laplace"`. */
  stats: FitStatistics[];
  diagnostics: FitDiagnostics;
}
