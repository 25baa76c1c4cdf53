/** What NUTS and static HMC have in common: each moves a point and reports on the transition. */

import type { Integrator, PhasePoint } from "./hamiltonian.ts";

/** The latest transition. A kernel overwrites its one record. */
export class TransitionInfo {
  /** The mean Metropolis probability of the states that were proposed. */
  acceptance = Number.NaN;
  diverging = false;
  steps = 0;
  treeDepth = 0;
}

/** How far a transition goes, as warm-up has tuned it. */
export interface KernelParameters {
  stepSize: number;
  integrator: Integrator;
  /** The time that static HMC integrates for, before jitter. */
  pathLength: number;
  /** If warm-up has fixed the path, so that NUTS has no length to find: how many times a transition proposes one. */
  proposals?: number | undefined;
  /** The most doublings that NUTS makes. Static HMC keeps to the same number of steps. */
  depth: number;
}

export interface Kernel {
  /** Replaces `point` by the chain's next state. */
  transition(point: PhasePoint, parameters: KernelParameters): TransitionInfo;
}
