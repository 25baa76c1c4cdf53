/** One Markov chain, from its start through warm-up to its last draw, advanced a slice at a time. */

import { dot } from "./algebra/linear-algebra.ts";
import type { Density } from "./density.ts";
import { Hamiltonian, type Integrator, PhasePoint } from "./hamiltonian.ts";
import { StaticHmc } from "./hmc.ts";
import type { Initialisation } from "./initialisation.ts";
import type { Kernel, TransitionInfo } from "./kernel.ts";
import { Nuts } from "./nuts.ts";
import { createRandom, type Random } from "./random.ts";
import type { SamplerSettings } from "./settings.ts";
import { WindowAdaptation } from "./window-adaptation.ts";

/** One entry for each draw. */
export interface DrawStatistics {
  logDensity: Float64Array;
  energy: Float64Array;
  /** 1 if any transition since the last draw diverged, and else 0. */
  diverging: Uint8Array;
  /** 0 for a path of fixed length. */
  treeDepth: Uint8Array;
  /** Integrator steps, each of one evaluation of the density. */
  steps: Uint32Array;
  acceptance: Float64Array;
}

/** Plain data. */
export interface ChainResult {
  /** draws × dimension, row-major. */
  draws: Float64Array;
  stats: DrawStatistics;
  stepSize: number;
  /** The integrator that warm-up chose. */
  integrator: Integrator;
  /** Evaluations of the density, with or without its gradient, warm-up included. */
  gradients: number;
  /** Warm-up iterations taken. */
  tune: number;
}

export interface Chain {
  /** Iterations so far, warm-up included. */
  readonly completed: number;
  /** Iterations planned. It grows if warm-up is lengthened. */
  readonly total: number;
  readonly done: boolean;
  /** Runs up to this many more iterations. The draws do not depend on how a run is sliced. */
  advance(iterations: number): void;
  /** The finished chain. */
  result(): ChainResult;
}

/** Chains start this many standard deviations out, so that R-hat has something to find. */
const OVERDISPERSION = 2;
/** About a mode only the first coordinates are overdispersed, since with thousands every long step would fail. */
const MOST_OVERDISPERSED = 50;

/** A chain whose draws depend on these four arguments alone. */
export function createChain(
  density: Density,
  start: Initialisation,
  settings: SamplerSettings,
  chainIndex: number,
): Chain {
  return new MarkovChain(density, start, settings, chainIndex);
}

class MarkovChain implements Chain {
  completed = 0;
  private readonly hamiltonian: Hamiltonian;
  private readonly hmc: Kernel;
  /** For paths whose length warm-up has not fixed. */
  private readonly kernel: Kernel;
  private readonly adaptation: WindowAdaptation;
  private readonly point: PhasePoint;
  private readonly thin: number;
  private readonly draws: Float64Array;
  private readonly stats: DrawStatistics;

  constructor(density: Density, start: Initialisation, settings: SamplerSettings, chainIndex: number) {
    const { draws } = settings;
    const random = createRandom(settings.seed, chainIndex);
    const metric = start.metrics[chainIndex % start.metrics.length];
    const hamiltonian = new Hamiltonian(density, metric);
    this.hamiltonian = hamiltonian;
    this.thin = settings.thin ?? 1;
    this.point = dispersedPoint(hamiltonian, random, start.whitened);
    this.hmc = new StaticHmc(hamiltonian, random);
    this.kernel = settings.sampler === "nuts" ? new Nuts(hamiltonian, random, settings.maxTreeDepth) : this.hmc;
    this.adaptation = new WindowAdaptation({ hamiltonian, point: this.point, random }, settings, metric, start);
    this.draws = new Float64Array(draws * density.dimension);
    this.stats = {
      logDensity: new Float64Array(draws),
      energy: new Float64Array(draws),
      diverging: new Uint8Array(draws),
      treeDepth: new Uint8Array(draws),
      steps: new Uint32Array(draws),
      acceptance: new Float64Array(draws),
    };
  }

  get total(): number {
    return this.adaptation.length + this.thin * this.stats.steps.length;
  }

  get done(): boolean {
    return this.completed >= this.total;
  }

  advance(iterations: number): void {
    const { hmc, kernel, point, adaptation } = this;
    for (let i = 0; i < iterations && !this.done; i++) {
      const { parameters } = adaptation;
      const transition = (parameters.proposals ? hmc : kernel).transition(point, parameters);
      const draw = this.completed++ - adaptation.length;
      if (draw < 0) adaptation.observe(transition);
      else this.record(Math.floor(draw / this.thin), transition);
    }
  }

  result(): ChainResult {
    const { parameters, length } = this.adaptation;
    return {
      draws: this.draws,
      stats: this.stats,
      stepSize: parameters.stepSize,
      integrator: parameters.integrator,
      gradients: this.hamiltonian.gradients,
      tune: length,
    };
  }

  private record(draw: number, transition: TransitionInfo): void {
    const { point, stats } = this;
    this.draws.set(point.position, draw * point.position.length);
    stats.logDensity[draw] = point.logDensity;
    stats.energy[draw] = point.energy;
    if (transition.diverging) stats.diverging[draw] = 1;
    stats.treeDepth[draw] = transition.treeDepth;
    stats.steps[draw] = transition.steps;
    stats.acceptance[draw] = transition.acceptance;
  }
}

/**
 * A random point about the metric's centre, which is in the support. It is drawn inwards until it is in the support
 * too and, about a mode, no longer on a wall far steeper than the Hessian foretold.
 */
function dispersedPoint(hamiltonian: Hamiltonian, random: Random, aboutMode: boolean): PhasePoint {
  const point = new PhasePoint(hamiltonian.dimension);
  const { whitened, gradient } = point;
  const offset = whitened.map((_, i) =>
    aboutMode
      ? (i < MOST_OVERDISPERSED ? OVERDISPERSION : 1) * random.normal()
      : OVERDISPERSION * (2 * random.uniform() - 1),
  );
  for (let share = 1; ; share = share > 1e-12 ? share * 0.7 : 0) {
    for (let i = 0; i < offset.length; i++) whitened[i] = share * offset[i];
    hamiltonian.evaluate(point);
    const steepest = aboutMode ? 4 * dot(offset, offset) : Infinity;
    if (share === 0 || (Number.isFinite(point.logDensity) && dot(gradient, gradient) < steepest)) return point;
  }
}
