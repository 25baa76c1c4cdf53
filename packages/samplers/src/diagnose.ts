/** What the sampler's own statistics say about a run. */

import type { ChainResult } from "./chain.ts";
import type { Initialisation } from "./initialisation.ts";
import type { SamplerSettings } from "./settings.ts";

/** Plain data. Arrays have an entry for each chain. */
export interface Diagnostics extends Omit<SamplerSettings, "tune"> {
  chains: number;
  /** Warm-up iterations taken. */
  tune: number[];
  /** Draws whose trajectory diverged. */
  divergences: number;
  /** Every evaluation of the density, with or without its gradient: the search for a mode, warm-up and draws. */
  gradients: number;
  /** Draws whose trajectory was as long as `maxTreeDepth` allows. */
  treeDepthHits: number;
  /** The energy Bayesian fraction of missing information. Under 0.3 is poor. */
  ebfmi: number[];
  stepSize: number[];
  acceptance: number[];
  integrator: ChainResult["integrator"][];
  /** Whether chains began about a mode, whitened by its Hessian. */
  startedAtMode: boolean;
  modesDisagree: boolean;
}

export function diagnose(
  results: readonly ChainResult[],
  settings: SamplerSettings,
  start: Initialisation,
): Diagnostics {
  const { sampler, draws, thin = 1, seed, targetAccept, maxTreeDepth } = settings;
  const total = (count: (result: ChainResult) => number): number => results.reduce((n, chain) => n + count(chain), 0);
  return {
    sampler,
    chains: results.length,
    draws,
    thin,
    seed,
    targetAccept,
    maxTreeDepth,
    tune: results.map(({ tune }) => tune),
    divergences: total(({ stats }) => countAtLeast(stats.diverging, 1)),
    gradients: start.gradients + total(({ gradients }) => gradients),
    treeDepthHits: total(({ stats }) => countAtLeast(stats.steps, 2 ** maxTreeDepth - 1)),
    ebfmi: results.map(({ stats }) => ebfmi(stats.energy)),
    stepSize: results.map(({ stepSize }) => stepSize),
    acceptance: results.map(({ stats }) => mean(stats.acceptance)),
    integrator: results.map(({ integrator }) => integrator),
    startedAtMode: start.whitened,
    modesDisagree: start.modesDisagree,
  };
}

/** Σ(Eₙ − Eₙ₋₁)² / Σ(Eₙ − Ē)²: how much of the energy's range one fresh momentum covers (Betancourt 2016). */
function ebfmi(energy: Float64Array): number {
  const centre = mean(energy);
  let jumps = 0;
  let spread = 0;
  for (let i = 0; i < energy.length; i++) {
    if (i > 0) jumps += (energy[i] - energy[i - 1]) ** 2;
    spread += (energy[i] - centre) ** 2;
  }
  return jumps / spread;
}

function mean(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

function countAtLeast(values: ArrayLike<number>, least: number): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) if (values[i] >= least) count++;
  return count;
}
