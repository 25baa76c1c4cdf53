/** A maximum, and what follows from the shape of the density about it. */

import type { Parameter } from "@ordinalia/model";
import { reportedValues, type Target } from "../target/target.ts";
import { approximateDraws } from "./approximate-draws.ts";
import { type Mode, reportedSteps } from "./mode.ts";
import { profiler } from "./profile.ts";

export type Method = "mle" | "map";

/** Plain data, from which `maximumAt` makes the same maximum again. */
export interface FoundMaximum extends Omit<Mode, "density"> {
  method: Method;
  logLik: number;
}

export interface Maximum {
  found: FoundMaximum;
  /** The reported parameters. */
  values: Float64Array;
  /** Changes of those, whose outer products sum to their covariance. */
  steps(): Float64Array[];
  /** Draws of the normal approximation, row-major. */
  draws(count: number): Float64Array;
  profiler(): ReturnType<typeof profiler>;
}

export function maximumOf(
  { method, logLik, target, mode }: { method: Method; logLik: number; target: Target; mode: Mode },
  parameters: readonly Parameter[],
): Maximum {
  const { position, logDensity, factor, gradients } = mode;
  let steps: Float64Array[] | undefined;
  return {
    found: { position, logDensity, factor, gradients, method, logLik },
    values: reportedValues(target, [position]),
    steps: () => (steps ??= reportedSteps(target, position, factor)),
    draws: (count) => approximateDraws(target, mode, parameters, count),
    profiler: () => profiler(target, parameters, mode),
  };
}
