/**
 * Chooses the integrator and its step. Near a Gaussian, steps are so long that only a few trajectories are worth
 * trying: each is tried in turn, cheapest first. If none is accepted often enough, leapfrog is tuned instead.
 */

import { DualAveraging } from "./dual-averaging.ts";
import { type Hamiltonian, type Integrator, PhasePoint } from "./hamiltonian.ts";
import type { KernelParameters, TransitionInfo } from "./kernel.ts";
import { MANY_DIMENSIONS } from "./metric.ts";
import type { Random } from "./random.ts";
import type { SamplerSettings } from "./settings.ts";

/**
 * A whitened Gaussian has the period 2π, and draws a time t apart have correlation cos t, and their squares cos² t. A
 * quarter of a turn makes them independent, which is the best for tails. A little more offsets what rejections do to
 * means, at almost no cost to tails.
 */
const QUARTER_TURN = Math.PI / 2;
const PAST_QUARTER_TURN = 1.85;
/** Where periods are less well known, a path that is too short costs more than one that is too long. */
const THIRD_OF_A_TURN = 2.15;

interface Candidate extends KernelParameters {
  /** The share of the rejections allowed by `targetAccept` that it may use. Rejections gather in the tails. */
  rejectionShare: number;
}

const fixedPath = (integrator: Integrator, pathLength: number, steps: number, proposals = 1): KernelParameters => ({
  integrator,
  stepSize: pathLength / steps,
  pathLength,
  proposals,
  depth: 32 - Math.clz32(steps * proposals),
});

/** NUTS moves about 2^(depth − 1) steps and then stops, since a further doubling could only come back round. */
const shortTree = (stepSize: number, depth: number): KernelParameters => ({
  integrator: "split",
  stepSize,
  pathLength: THIRD_OF_A_TURN,
  proposals: undefined,
  depth,
});

const CANDIDATES: readonly Candidate[] = [
  { ...fixedPath("gaussian", PAST_QUARTER_TURN, 1), rejectionShare: 0.25 },
  { ...fixedPath("gaussian", QUARTER_TURN, 1, 2), rejectionShare: 0.55 },
  { ...fixedPath("split", PAST_QUARTER_TURN, 1), rejectionShare: 0.3 },
  { ...fixedPath("split", PAST_QUARTER_TURN, 2), rejectionShare: 0.5 },
  { ...fixedPath("split", PAST_QUARTER_TURN, 3), rejectionShare: 0.6 },
  { ...shortTree(0.6, 3), rejectionShare: 0.75 },
  { ...shortTree(0.3, 4), rejectionShare: 0.5 },
];

/**
 * In many dimensions the energy error is a sum of many small parts. A rejection then says little about any one
 * coordinate's tail, so fixed paths may use more of what is allowed.
 */
const CANDIDATES_IN_MANY_DIMENSIONS: readonly Candidate[] = [
  ...CANDIDATES.slice(0, 3),
  { ...fixedPath("split", PAST_QUARTER_TURN, 2), rejectionShare: 0.75 },
  ...[3, 4, 6].map((steps) => ({ ...fixedPath("split", PAST_QUARTER_TURN, steps), rejectionShare: 1 })),
  ...CANDIDATES.slice(-1),
];

/** Iterations that a candidate must survive, and that dual averaging needs. */
export const TRIAL_LENGTH = 40;
/** Early in its trial, a candidate may overspend by this many rejections. */
const GRACE = 1.2;
/**
 * Past each standard deviation some coordinate is skewed, and longer steps diverge, but too rarely for a trial to show
 * it.
 */
const STEP_LIMITS = [
  { sd: 1.045, step: 0.7 },
  { sd: 1.15, step: 0.35 },
];
/** Leapfrog serves the awkward targets, where a step tuned to use all that is allowed diverges in the corners. */
const LEAPFROG_REJECTION_SHARE = 0.5;

export interface TargetGeometry {
  dimension: number;
  /** Whether the split integrator is worth trying. */
  nearGaussian: boolean;
  /** Whether the Gaussian integrator is. */
  mayPropose: boolean;
  /** The largest standard deviation in whitened coordinates. */
  largestSd: number;
  /** The most doublings that a leapfrog trajectory may make. */
  depth: number;
  /** A first guess at a leapfrog step. */
  findReasonableStepSize(): number;
}

export class StepSizeAdaptation {
  parameters!: KernelParameters;
  private readonly settings: SamplerSettings;
  private readonly geometry: TargetGeometry;
  private averaging: DualAveraging | undefined;
  /** Those that have not failed, the present one first. */
  private candidates: Candidate[];
  private trials = 0;
  private rejections = 0;

  constructor(settings: SamplerSettings, geometry: TargetGeometry) {
    this.settings = settings;
    this.geometry = geometry;
    const isSuitable = ({ integrator, stepSize, depth }: Candidate): boolean =>
      depth <= settings.maxTreeDepth &&
      (integrator === "gaussian"
        ? geometry.mayPropose
        : STEP_LIMITS.every(({ sd, step }) => stepSize <= step || geometry.largestSd <= sd));
    const all = geometry.dimension < MANY_DIMENSIONS ? CANDIDATES : CANDIDATES_IN_MANY_DIMENSIONS;
    this.candidates = geometry.nearGaussian ? all.filter(isSuitable) : [];
    this.beginTrial();
  }

  /** Iterations until the present parameters have had their trial. */
  get remaining(): number {
    return Math.max(0, TRIAL_LENGTH - this.trials);
  }

  observe({ acceptance, diverging }: TransitionInfo): void {
    this.trials++;
    this.rejections += 1 - acceptance;
    if (this.averaging) {
      this.parameters.stepSize = this.averaging.update(acceptance);
      return;
    }
    const [{ rejectionShare, stepSize }] = this.candidates;
    const allowed = rejectionShare * (1 - this.settings.targetAccept);
    const grace = (GRACE * this.remaining) / TRIAL_LENGTH;
    if (!diverging && this.rejections <= allowed * this.trials + grace) return;
    // A whole path in one step may well overshoot. If shorter steps diverge, the target is not near a Gaussian.
    this.candidates = diverging && stepSize < QUARTER_TURN ? [] : this.candidates.slice(1);
    this.beginTrial();
  }

  /** Fixes the step size for sampling. */
  finish(): void {
    if (this.averaging) this.parameters.stepSize = this.averaging.settled;
  }

  private beginTrial(): void {
    this.trials = 0;
    this.rejections = 0;
    if (this.candidates.length > 0) {
      this.parameters = this.candidates[0];
      return;
    }
    const { largestSd, depth, findReasonableStepSize } = this.geometry;
    const stepSize = findReasonableStepSize();
    this.parameters = { integrator: "leapfrog", stepSize, pathLength: THIRD_OF_A_TURN * largestSd, depth };
    this.averaging = new DualAveraging(1 - LEAPFROG_REJECTION_SHARE * (1 - this.settings.targetAccept), stepSize);
  }
}

/** Half of the longest step, among powers of two, that changes the energy at `point` by less than 1. */
export function findReasonableStepSize(hamiltonian: Hamiltonian, point: PhasePoint, random: Random): number {
  const trial = new PhasePoint(hamiltonian.dimension);
  hamiltonian.evaluate(point);
  point.refreshMomentum(random);
  const passes = (size: number): boolean => {
    trial.copy(point);
    hamiltonian.setStep(size, "leapfrog");
    hamiltonian.step(trial, 1);
    return Math.abs(trial.energy - point.energy) < 1;
  };
  let size = 1;
  while (size < 2 ** 30 && passes(2 * size)) size *= 2;
  while (size > 2 ** -60 && !passes(size)) size /= 2;
  return size / 2;
}
