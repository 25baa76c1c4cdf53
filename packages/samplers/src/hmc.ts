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
    const { integrator, stepSize, proposals = 1 } = parameters;
    const pathLength = parameters.pathLength * (integrator === "leapfrog" ? this.jitter(PATH_JITTER) : 1);
    const planned = Math.min(Math.ceil(pathLength / stepSize), (1 << parameters.depth) - 1);
    // The Gaussian integrator's period is exactly known.
    const jitter = integrator === "gaussian" ? 1 : this.jitter(STEP_JITTER);
    hamiltonian.setStep(Math.min(stepSize, pathLength / planned) * jitter, integrator);

    info.acceptance = 0;
    info.diverging = false;
    info.steps = 0;
    for (let k = 0; k < proposals; k++) {
      point.refreshMomentum(random);
      proposal.copy(point);
      let diverging = false;
      for (let step = 0; step < planned && !diverging; step++) {
        hamiltonian.step(proposal, 1);
        info.steps++;
        diverging = proposal.energy - point.energy > DIVERGENT_ENERGY_ERROR;
      }
      const acceptance = Math.min(1, portable.exp(point.energy - proposal.energy));
      if (random.uniform() < acceptance) point.copy(proposal);
      info.acceptance += acceptance / proposals;
      info.diverging ||= diverging;
    }
    return info;
  }

  private jitter(share: number): number {
    return 1 + share * (2 * this.random.uniform() - 1);
  }
}
