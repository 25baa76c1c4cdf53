/**
 * The No-U-Turn sampler (Hoffman and Gelman 2014), multinomial, with the generalised U-turn test (Betancourt 2017).
 * The tree is built leaf by leaf on a stack of finished subtrees, so a transition allocates nothing.
 */

import * as portable from "@ordinalia/portable";
import { DIVERGENT_ENERGY_ERROR, type Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import { type Kernel, type KernelParameters, TransitionInfo } from "./kernel.ts";
import type { Random } from "./random.ts";

/** Keeps sums of weights finite when a chain falls in from far away. */
const LARGEST_LOG_WEIGHT = 600;

/** What the U-turn test needs of a run of states: its first and last momenta, and the sum of them all. */
class Subtrajectory {
  readonly first: Float64Array;
  readonly last: Float64Array;
  readonly sum: Float64Array;

  constructor(dimension: number) {
    this.first = new Float64Array(dimension);
    this.last = new Float64Array(dimension);
    this.sum = new Float64Array(dimension);
  }

  assign(first: Float64Array, last: Float64Array, sum: Float64Array): void {
    for (let i = 0; i < sum.length; i++) {
      this.first[i] = first[i];
      this.last[i] = last[i];
      this.sum[i] = sum[i];
    }
  }

  /**
   * Adds the following run to `this.sum`, and says whether the whole has turned back. Each half is also tested with
   * the nearest state of the other, which catches a trajectory that has come full circle.
   */
  isTurningWith(first: Float64Array, last: Float64Array, sum: Float64Array): boolean {
    let wholeStart = 0;
    let wholeEnd = 0;
    let earlyStart = 0;
    let earlyEnd = 0;
    let lateStart = 0;
    let lateEnd = 0;
    const { first: ownFirst, last: ownLast, sum: ownSum } = this;
    for (let i = 0; i < sum.length; i++) {
      const whole = ownSum[i] + sum[i];
      const early = ownSum[i] + first[i];
      const late = ownLast[i] + sum[i];
      wholeStart += whole * ownFirst[i];
      wholeEnd += whole * last[i];
      earlyStart += early * ownFirst[i];
      earlyEnd += early * first[i];
      lateStart += late * ownLast[i];
      lateEnd += late * last[i];
      ownSum[i] = whole;
    }
    return !(wholeStart > 0 && wholeEnd > 0 && earlyStart > 0 && earlyEnd > 0 && lateStart > 0 && lateEnd > 0);
  }
}

export class Nuts implements Kernel {
  private readonly hamiltonian: Hamiltonian;
  private readonly random: Random;
  private readonly info = new TransitionInfo();
  private readonly earliest: PhasePoint;
  private readonly latest: PhasePoint;
  /** The state drawn from the newest subtree. */
  private readonly candidate: PhasePoint;
  private readonly trajectory: Subtrajectory;
  /** Entry k is a finished subtree of 2ᵏ states, waiting for its sibling. */
  private readonly stack: Subtrajectory[];

  constructor(hamiltonian: Hamiltonian, random: Random, maxTreeDepth: number) {
    const { dimension } = hamiltonian;
    this.hamiltonian = hamiltonian;
    this.random = random;
    this.earliest = new PhasePoint(dimension);
    this.latest = new PhasePoint(dimension);
    this.candidate = new PhasePoint(dimension);
    this.trajectory = new Subtrajectory(dimension);
    this.stack = Array.from({ length: maxTreeDepth }, () => new Subtrajectory(dimension));
  }

  transition(point: PhasePoint, parameters: KernelParameters): TransitionInfo {
    const { random, info, earliest, latest, trajectory } = this;
    this.hamiltonian.setStep(parameters.stepSize, parameters.integrator);
    point.refreshMomentum(random);
    earliest.copy(point);
    latest.copy(point);
    trajectory.sum.set(point.momentum);
    const initialEnergy = point.energy;
    const directions = (random.uniform() * 2 ** 30) | 0;
    info.acceptance = 0;
    info.diverging = false;
    info.steps = 0;
    info.treeDepth = 0;

    let weight = 1;
    for (let depth = 0; depth < parameters.depth; depth++) {
      const forwards = (directions >> depth) & 1;
      const edge = forwards ? latest : earliest;
      trajectory.assign((forwards ? earliest : latest).momentum, edge.momentum, trajectory.sum);
      const newWeight = this.growSubtree(edge, forwards ? 1 : -1, depth, initialEnergy);
      if (newWeight < 0) break;
      info.treeDepth++;
      // Favouring the new half carries the chain further, and leaves the target invariant.
      if (newWeight >= weight || random.uniform() * weight < newWeight) point.copy(this.candidate);
      weight += newWeight;
      const { first, last, sum } = this.stack[depth];
      if (trajectory.isTurningWith(first, last, sum)) break;
    }
    info.acceptance /= info.steps;
    return info;
  }

  /**
   * Takes 2^depth steps from `edge`, leaving their span in `stack[depth]` and one of them, drawn in proportion to
   * exp(−energy), in `candidate`. Gives their total weight, or −1 if they diverge or turn back among themselves.
   */
  private growSubtree(edge: PhasePoint, direction: number, depth: number, initialEnergy: number): number {
    const { info, stack } = this;
    const { momentum } = edge;
    let total = 0;
    for (let leaf = 0; leaf < 1 << depth; leaf++) {
      this.hamiltonian.step(edge, direction);
      info.steps++;
      const error = edge.energy - initialEnergy;
      if (error > DIVERGENT_ENERGY_ERROR) {
        info.diverging = true;
        return -1;
      }
      const weight = portable.exp(Math.min(-error, LARGEST_LOG_WEIGHT));
      info.acceptance += Math.min(1, weight);
      total += weight;
      if (leaf === 0 || this.random.uniform() * total < weight) this.candidate.copy(edge);

      // As in binary counting, each trailing 1 of the leaf's number is a subtree that this leaf completes.
      let first = momentum;
      let sum = momentum;
      let level = 0;
      for (; (leaf >> level) & 1; level++) {
        const sibling = stack[level];
        if (sibling.isTurningWith(first, momentum, sum)) return -1;
        first = sibling.first;
        sum = sibling.sum;
      }
      stack[level].assign(first, momentum, sum);
    }
    return total;
  }
}
