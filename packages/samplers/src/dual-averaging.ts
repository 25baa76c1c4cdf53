/** Tunes the leapfrog step by dual averaging (Hoffman and Gelman 2014, section 3.2). */

import * as portable from "@ordinalia/portable";

/** The paper's γ, t₀ and κ. */
const SHRINKAGE = 0.05;
const DELAY = 10;
const FORGETTING = 0.75;

export class DualAveraging {
  private readonly target: number;
  private readonly anchor: number;
  private count = 0;
  private shortfall = 0;
  private average: number;

  /** Aims at a mean acceptance of `target`, from the step size `initial`. */
  constructor(target: number, initial: number) {
    this.target = target;
    this.anchor = portable.log(initial);
    this.average = this.anchor;
  }

  /** The step size to try next. */
  update(acceptance: number): number {
    const count = ++this.count;
    this.shortfall += this.target - acceptance;
    const next = this.anchor - (Math.sqrt(count) * this.shortfall) / (SHRINKAGE * (count + DELAY));
    this.average += (next - this.average) * portable.power(count + DELAY / 2, -FORGETTING);
    return portable.exp(next);
  }

  /** The step size to keep. */
  get settled(): number {
    return portable.exp(this.average);
  }
}
