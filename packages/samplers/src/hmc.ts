/** Static Hamiltonian Monte Carlo (Neal 2011), with the path length jittered so that no period can lock on. */

import * as portable from "@ordinalia/portable";
import { DIVERGENT_ENERGY_ERROR, type Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import { type Kernel, type KernelParameters, TransitionInfo } from "./kernel.ts";
import type { Random } from "./random.ts";

/** The step size is uniform within this share of the tuned one. */
const STEP_JITTER = 0.12;
/** Under leapfrog, where the periods are not known, so is the path length within this share. */
const PATH_JITTER = 0.6;

export class StaticHmc implements Kernel {
  private readonly hamiltonian: Hamiltonian;
  private readonly random: Random;
  private readonly info = new TransitionInfo();
  private readonly proposal: PhasePoint;

  constructor(hamiltonian: Hamiltonian, random: Random) {
    this.hamiltonian = hamiltonian;
    this.random = random;
    this.proposal = new PhasePoint(hamiltonian.dimension);
  }

  transition(point: PhasePoint, parameters: KernelParameters): TransitionInfo {
    const { hamiltonian, random, info, proposal } = this;
    const pathLength = parameters.split ? parameters.pathLength : parameters.pathLength * this.jitter(PATH_JITTER);
    const planned = Math.min(Math.ceil(pathLength / parameters.stepSize), 2 ** parameters.depth - 1);
    hamiltonian.setStep(
      Math.min(parameters.stepSize, pathLength / planned) * this.jitter(STEP_JITTER),
      parameters.split,
    );
    point.refreshMomentum(random);
    proposal.copy(point);

    info.diverging = false;
    for (info.steps = 0; info.steps < planned && !info.diverging; info.steps++) {
      hamiltonian.step(proposal, 1);
      info.diverging = proposal.energy - point.energy > DIVERGENT_ENERGY_ERROR;
    }
    info.acceptance = Math.min(1, portable.exp(point.energy - proposal.energy));
    if (random.uniform() < info.acceptance) point.copy(proposal);
    return info;
  }

  private jitter(share: number): number {
    return 1 + share * (2 * this.random.uniform() - 1);
  }
}
