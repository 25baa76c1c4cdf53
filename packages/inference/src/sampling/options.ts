/** What `fit()` can be asked for. */

import { checkOptions, OrdinaliaError, oneOf, wholeNumber } from "@ordinalia/errors";
import { checkRunSize, type Progress, samplerOptions, throwIfAborted } from "@ordinalia/samplers";
import * as v from "valibot";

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

/** Refuses what cannot be run, before any work is done. `reported` is the number of values in a draw. */
export function checkSettings(dimension: number, reported: number, settings: FitSettings): void {
  if (dimension === 0)
    throw new OrdinaliaError(
      "invalid-prior",
      "Every parameter is fixed at a constant, which leaves nothing to fit. Free one.",
    );
  if (settings.backend === "tfjs" && settings.workers)
    throw new OrdinaliaError(
      "invalid-option",
      'The tfjs back end runs in one thread. Remove "workers", or use backend: "wasm".',
    );
  checkRunSize(Math.max(dimension, reported), settings);
  throwIfAborted(settings.signal);
}
