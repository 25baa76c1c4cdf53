/** The whole job for any log density: start, warm up, draw, summarise and warn. */

import { checkOptions, counted, OrdinaliaError, quote } from "@ordinalia/errors";
import * as v from "valibot";
import { type ChainResult, createChain, type DrawStatistics } from "./chain.ts";
import type { Density } from "./density.ts";
import { type Diagnostics, diagnose } from "./diagnose.ts";
import { createSummariser, type Summary } from "./diagnostics/summary.ts";
import { initialise } from "./initialisation.ts";
import { throwIfAborted } from "./pause.ts";
import { runPilot } from "./pilot.ts";
import { runChains } from "./run.ts";
import { checkRunSize, samplerOptions } from "./settings.ts";
import { type SamplerWarning, samplerWarnings } from "./warnings.ts";

/** Iterations over all chains, warm-up included. `total` grows if a warm-up is lengthened. */
export interface Progress {
  completed: number;
  total: number;
}

export interface SampleOptions {
  /** Draws kept from each chain. Default 1,000. */
  draws?: number;
  /** Warm-up iterations of each chain. By default warm-up lasts until it has settled: 55 to 1,000. */
  tune?: number;
  /** Transitions for each draw that is kept. Default 1. */
  thin?: number;
  /** Default 4. */
  chains?: number;
  /** The same seed gives the same draws. By default one is picked, and reported in `diagnostics.seed`. */
  seed?: number;
  /** Default `"nuts"`. */
  sampler?: "nuts" | "hmc";
  /** The least mean acceptance that warm-up aims at. Higher means smaller steps. Default 0.8. */
  targetAccept?: number;
  /** A transition takes fewer than 2^maxTreeDepth steps. Default 10. */
  maxTreeDepth?: number;
  /** A point in the support, about which the search for a mode begins. Default zeros. */
  initial?: ArrayLike<number>;
  onProgress?: (progress: Progress) => void;
  /** Cancels the run, which then rejects with the code `"aborted"`. */
  signal?: AbortSignal;
}

/** The result of `sample()`. */
export interface Samples {
  /** `draws[coordinate][chain]`. */
  draws: Float64Array[][];
  /** A row for each coordinate, named `x[0]`, `x[1]`, …, with its 94% highest density interval. */
  summary: ({ name: string } & Summary)[];
  /** For each chain. */
  stats: DrawStatistics[];
  diagnostics: Diagnostics;
  warnings: SamplerWarning[];
}

/**
 * Draws from a log density.
 *
 * @example
 * const { summary, warnings } = await sample(density, { seed: 1 });
 */
export async function sample(density: Density, options?: SampleOptions): Promise<Samples> {
  checkDensity(density);
  const { dimension } = density;
  const { initial, onProgress, signal, ...settings } = checkOptions("sample()", entriesFor(dimension), options);
  checkRunSize(dimension, settings);
  throwIfAborted(signal);

  const { seed } = settings;
  const start = runPilot(density, initialise(density, { seed, initial: initial && Float64Array.from(initial) }), seed);
  const chains = Array.from({ length: settings.chains }, (_, index) => createChain(density, start, settings, index));
  const sum = (field: keyof Progress): number => chains.reduce((total, chain) => total + chain[field], 0);
  const onAdvance = onProgress && (() => onProgress({ completed: sum("completed"), total: sum("total") }));
  const results = await runChains(chains, { signal, onAdvance });

  const draws = Array.from({ length: dimension }, (_, i) => results.map((result) => coordinate(result, i, dimension)));
  const summariser = createSummariser();
  const summary = draws.map((values, i) => ({ name: `x[${i}]`, ...summariser.summarise(values) }));
  const diagnostics = diagnose(results, settings, start);
  const stats = results.map((result) => result.stats);
  return { draws, summary, stats, diagnostics, warnings: samplerWarnings(diagnostics, summary) };
}

function checkDensity(density: Density): void {
  if (typeof density?.logDensity === "function" && Number.isInteger(density.dimension) && density.dimension > 0) return;
  throw new OrdinaliaError(
    "invalid-density",
    `sample() needs a density { dimension, logDensity(position, gradient) } with a whole dimension of at least 1, ` +
      `but its dimension is ${quote(density?.dimension)} and its logDensity is ${quote(density?.logDensity)}.`,
  );
}

function entriesFor(dimension: number) {
  const isPoint = (value: unknown): boolean =>
    (value as ArrayLike<number> | null)?.length === dimension &&
    Array.from(value as ArrayLike<number>).every(Number.isFinite);
  return {
    ...samplerOptions,
    initial: v.optional(v.custom<ArrayLike<number>>(isPoint, `an array of ${counted(dimension, "finite number")}`)),
    onProgress: v.optional(v.function("a function")),
    signal: v.optional(v.instance(AbortSignal, "an AbortSignal")),
  };
}

function coordinate({ draws }: ChainResult, index: number, dimension: number): Float64Array {
  const values = new Float64Array(draws.length / dimension);
  for (let k = 0; k < values.length; k++) values[k] = draws[k * dimension + index];
  return values;
}
