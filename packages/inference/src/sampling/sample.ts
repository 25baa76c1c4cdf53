/** From a log density's graph to draws of the reported parameters. */

import { type Kernel, wasmDensity } from "@ordinalia/autodiff";
import { checkOptions, OrdinaliaError, oneOf, wholeNumber } from "@ordinalia/errors";
import {
  type ChainResult,
  checkRunSize,
  type Diagnostics,
  type DrawStatistics,
  diagnose,
  type Initialisation,
  initialise,
  type Progress,
  runPilot,
  type SamplerSettings,
  samplerOptions,
  throwIfAborted,
} from "@ordinalia/samplers";
import * as v from "valibot";
import type { Target } from "../target/target.ts";
import { reportedValues } from "../target/target.ts";
import { runAllChains } from "./chains.ts";
import { progressBar } from "./progress-bar.ts";
import { ShardedDensity } from "./shards.ts";

export interface FitOptions {
  /** Draws kept from each chain. Default 1,000. */
  draws?: number;
  /** Warm-up iterations of each chain. By default warm-up lasts until it has settled: 55 to 1,000. */
  tune?: number;
  /** Transitions for each draw that is kept. By default 1, and more if the chains mix slowly. */
  thin?: number;
  /** Default 4. */
  chains?: number;
  /** The same seed gives the same draws. By default one is picked, and reported in `diagnostics.seed`. */
  seed?: number;
  /** Default `"nuts"`. `"laplace"` draws from a normal approximation, and says how good it is. */
  sampler?: "nuts" | "hmc" | "laplace";
  /** Default `"wasm"`. `"tfjs"` is float32 and far slower. */
  backend?: "wasm" | "tfjs";
  /** The mean acceptance that warm-up aims at. Higher means smaller steps. By default 0.8, and more if draws diverge. */
  targetAccept?: number;
  /** A transition takes fewer than 2^maxTreeDepth steps. Default 10. */
  maxTreeDepth?: number;
  /** How many worker threads run the chains; 0 or `false` is none. By default, workers join a fit that is slow. */
  workers?: number | boolean;
  /** Replaces the progress bar that a long fit draws on a terminal. */
  onProgress?: (progress: Progress) => void;
  /** Cancels the fit, which then rejects with the code `"aborted"`. */
  signal?: AbortSignal;
}

export const FIT_OPTIONS = {
  ...samplerOptions,
  sampler: v.optional(oneOf(["nuts", "hmc", "laplace"]), "nuts"),
  backend: v.optional(oneOf(["wasm", "tfjs"]), "wasm"),
  workers: v.optional(v.union([v.boolean(), wholeNumber(0, 256)], "a whole number from 0 to 256, or true or false")),
  onProgress: v.optional(v.custom<(progress: Progress) => void>((given) => typeof given === "function", "a function")),
  signal: v.optional(v.instance(AbortSignal, "an AbortSignal")),
};

export type FitSettings = v.InferOutput<v.ObjectSchema<typeof FIT_OPTIONS, undefined>>;

export function readFitOptions(call: string, options: unknown): FitSettings {
  return checkOptions(call, FIT_OPTIONS, options);
}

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

export function checkTarget({ dimension, values }: Omit<Target, "logDensity">, settings: FitSettings): void {
  if (dimension === 0)
    throw new OrdinaliaError(
      "invalid-prior",
      "Every parameter is fixed at a constant, which leaves nothing to fit. Free one.",
    );
  checkRunSize(Math.max(dimension, values.size), settings);
  throwIfAborted(settings.signal);
}

export async function sampleTarget(
  target: Target,
  options: FitSettings & SamplerSettings,
  known?: Initialisation,
): Promise<Run> {
  const { backend, chains, workers, onProgress, signal, ...settings } = options;
  if (backend === "tfjs" && workers) {
    throw new OrdinaliaError(
      "invalid-option",
      'The tfjs back end runs in one thread. Remove "workers", or use backend: "wasm".',
    );
  }
  const { dimension, density } = target;
  const compile = (): Kernel[] =>
    (target.shards?.() ?? [target.logDensity]).map((part) => wasmDensity(part, dimension).kernel);
  const exact = new ShardedDensity(density ? [density.kernel] : compile(), dimension);
  const start = runPilot(exact, known ?? initialise(exact, { seed: settings.seed }), settings.seed);
  const tensors =
    backend === "tfjs"
      ? await (await import("./tfjs.ts")).checkedTfjsDensity(target.logDensity, exact, start)
      : undefined;
  const bar = onProgress ? undefined : progressBar();
  const dispatch = {
    chains,
    signal,
    onProgress: onProgress ?? bar?.update,
    workers: workers === true ? chains : workers === false ? 0 : workers,
  };
  let results: ChainResult[];
  try {
    results = await runAllChains(tensors ?? exact, start, settings, dispatch);
  } finally {
    bar?.clear();
    tensors?.dispose();
  }
  const logPriors = results.map(() => new Float64Array(settings.draws).fill(Number.NaN));
  return {
    values: reportedValues(
      target,
      results.map(({ draws }) => draws),
      logPriors,
    ),
    stats: results.map(({ stats }, chain) => ({ ...stats, logPrior: logPriors[chain] })),
    diagnostics: { ...diagnose(results, settings, start), backend },
  };
}
