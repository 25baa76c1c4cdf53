/**
 * Chooses the integrator and its step. Near a Gaussian, the split integrator takes steps so long that only a few are
 * worth trying: each is tried in turn, longest first. If none is accepted often enough, leapfrog is tuned instead.
 */

import { DualAveraging } from "./dual-averaging.ts";
import { type Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import type { KernelParameters, TransitionInfo } from "./kernel.ts";
import type { Random } from "./random.ts";
import type { SamplerSettings } from "./settings.ts";

/**
 * A whitened Gaussian has the period 2π. Draws about a third of a period apart have correlation cos t ≈ −½, and their
 * squares cos² t ≈ ¼, so means and spreads both mix well; at half a period the squares would not mix at all.
 */
const THIRD_OF_A_TURN = 2.15;

/**
 * NUTS moves about 2^(depth − 1) steps, so each candidate goes about that far and then stops: a further doubling could
 * only come back round. `rejectionShare` is the share of the rejections allowed by `targetAccept` that the candidate
 * may use. A single step gets less, since it has no other state to offer when it fails.
 */
const SPLIT_CANDIDATES = [
  { stepSize: THIRD_OF_A_TURN, depth: 1, rejectionShare: 0.5 },
  { stepSize: 1.2, depth: 2, rejectionShare: 1 },
  { stepSize: 1, depth: 2, rejectionShare: 1 },
  { stepSize: 0.6, depth: 3, rejectionShare: 0.75 },
  { stepSize: 0.3, depth: 4, rejectionShare: 0.5 },
];

/** Iterations that a candidate must survive, and that dual averaging needs. */
export const TRIAL_LENGTH = 40;
/** Early in its trial, a candidate may overspend by this many rejections. */
const GRACE = 1.2;
/**
 * Past this standard deviation some coordinate is skewed, and long steps diverge, but too rarely for a trial to show
 * it.
 */
const LARGEST_SD_FOR_LONG_STEPS = 1.045;
const FIRST_SHORT_CANDIDATE = SPLIT_CANDIDATES.findIndex(({ stepSize }) => stepSize < 1);
/** Leapfrog serves the awkward targets, where a step tuned to use all that is allowed diverges in the corners. */
const LEAPFROG_REJECTION_SHARE = 0.5;

export interface TargetGeometry {
  /** Whether the split integrator is worth trying. */
  nearGaussian: boolean;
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
  private candidate = 0;
  private trials = 0;
  private rejections = 0;

  constructor(settings: SamplerSettings, geometry: TargetGeometry) {
    this.settings = settings;
    this.geometry = geometry;
    const first = geometry.largestSd > LARGEST_SD_FOR_LONG_STEPS ? FIRST_SHORT_CANDIDATE : 0;
    this.tryCandidate(geometry.nearGaussian ? first : SPLIT_CANDIDATES.length);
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
    const allowed = SPLIT_CANDIDATES[this.candidate].rejectionShare * (1 - this.settings.targetAccept);
    const grace = (GRACE * this.remaining) / TRIAL_LENGTH;
    if (diverging && this.candidate > 0) this.tryCandidate(SPLIT_CANDIDATES.length);
    else if (this.rejections > allowed * this.trials + grace) this.tryCandidate(this.candidate + 1);
  }

  /** Fixes the step size for sampling. */
  finish(): void {
    if (this.averaging) this.parameters.stepSize = this.averaging.settled;
  }

  private tryCandidate(candidate: number): void {
    const { maxTreeDepth, targetAccept } = this.settings;
    this.candidate = candidate;
    this.trials = 0;
    this.rejections = 0;
    if (candidate < SPLIT_CANDIDATES.length) {
      const { stepSize, depth } = SPLIT_CANDIDATES[candidate];
      this.parameters = { split: true, stepSize, pathLength: THIRD_OF_A_TURN, depth: Math.min(maxTreeDepth, depth) };
    } else {
      const { largestSd, depth, findReasonableStepSize } = this.geometry;
      const stepSize = findReasonableStepSize();
      this.parameters = { split: false, stepSize, pathLength: THIRD_OF_A_TURN * largestSd, depth };
      this.averaging = new DualAveraging(1 - LEAPFROG_REJECTION_SHARE * (1 - targetAccept), stepSize);
    }
  }
}

/** Half of the longest step, among powers of two, that changes the energy at `point` by less than 1. */
export function findReasonableStepSize(hamiltonian: Hamiltonian, point: PhasePoint, random: Random): number {
  const trial = new PhasePoint(hamiltonian.dimension);
  point.refreshMomentum(random);
  const passes = (size: number): boolean => {
    trial.copy(point);
    hamiltonian.setStep(size, false);
    hamiltonian.step(trial, 1);
    return Math.abs(trial.energy - point.energy) < 1;
  };
  let size = 1;
  while (size < 2 ** 30 && passes(2 * size)) size *= 2;
  while (size > 2 ** -60 && !passes(size)) size /= 2;
  return size / 2;
}
