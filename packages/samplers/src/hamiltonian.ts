/** Hamiltonian dynamics in whitened coordinates: points of phase space, and the step from one to the next. */

import * as portable from "@ordinalia/portable";
import type { Density } from "./density.ts";
import { type ChangeOfVariables, changeOfVariables, type Metric } from "./metric.ts";
import type { Random } from "./random.ts";

/** A trajectory whose energy rises by more than this has diverged. */
export const DIVERGENT_ENERGY_ERROR = 1000;

/** How a step is taken; see `Hamiltonian.setStep`. */
export type Integrator = "gaussian" | "split" | "leapfrog";

/** A point of phase space. Its vectors share one buffer, so a copy is one move. */
export class PhasePoint {
  /** In the density's own coordinates. */
  readonly position: Float64Array;
  readonly whitened: Float64Array;
  readonly momentum: Float64Array;
  /** Of the log density, with respect to `whitened`. The Gaussian integrator leaves it out of date. */
  readonly gradient: Float64Array;
  logDensity = Number.NaN;
  energy = Number.NaN;
  private readonly buffer: Float64Array;

  constructor(dimension: number) {
    this.buffer = new Float64Array(4 * dimension);
    const part = (k: number): Float64Array => this.buffer.subarray(k * dimension, (k + 1) * dimension);
    this.position = part(0);
    this.whitened = part(1);
    this.momentum = part(2);
    this.gradient = part(3);
  }

  copy(other: PhasePoint): void {
    this.buffer.set(other.buffer);
    this.logDensity = other.logDensity;
    this.energy = other.energy;
  }

  refreshMomentum(random: Random): void {
    const { momentum } = this;
    let square = 0;
    for (let i = 0; i < momentum.length; i++) {
      const p = random.normal();
      momentum[i] = p;
      square += p * p;
    }
    this.energy = square / 2 - this.logDensity;
  }
}

/** Also the density itself, with its evaluations counted. */
export class Hamiltonian implements Density {
  readonly dimension: number;
  gradients = 0;
  private readonly density: Density;
  private readonly rawGradient: Float64Array;
  private variables: ChangeOfVariables;
  private integrator: Integrator = "leapfrog";
  private size = 0.5;
  private kick = 0.25;
  private drift = 0.5;

  constructor(density: Density, metric: Metric) {
    this.density = density;
    this.dimension = density.dimension;
    this.rawGradient = new Float64Array(density.dimension);
    this.variables = changeOfVariables(metric);
  }

  logDensity(position: Float64Array, gradient: Float64Array): number {
    this.gradients++;
    return this.density.logDensity(position, gradient);
  }

  value(position: Float64Array): number {
    const { density } = this;
    this.gradients++;
    return density.value ? density.value(position) : density.logDensity(position, this.rawGradient);
  }

  /** Changes the metric, leaving `point` at the same position. */
  setMetric(metric: Metric, point: PhasePoint): void {
    this.variables = changeOfVariables(metric);
    this.variables.toWhitened(point.position, point.whitened);
    this.pullBackAt(point);
  }

  /**
   * Every integrator kicks, drifts and kicks, so each is reversible and keeps volume. Leapfrog's coefficients are h/2
   * and h. With tan(h/2) and sin h instead, the three shears compose, under a standard normal about any centre, to
   * the exact rotation of (z, p) through the angle h. That splits the motion: its Gaussian part is solved exactly, and
   * energy error comes only from the rest. It needs h < π. The Gaussian integrator kicks with the standard normal's
   * own gradient, −z. It is that rotation whatever the density, which enters only through the energy at the end: the
   * preconditioned Crank–Nicolson proposal (Cotter and others 2013).
   */
  setStep(size: number, integrator: Integrator): void {
    if (size === this.size && integrator === this.integrator) return;
    this.size = size;
    this.integrator = integrator;
    this.kick = integrator === "leapfrog" ? size / 2 : portable.tan(size / 2);
    this.drift = integrator === "leapfrog" ? size : portable.sin(size);
  }

  /** Fills in the position, log density and gradient that go with `point.whitened`. */
  evaluate(point: PhasePoint): void {
    this.variables.toPosition(point.whitened, point.position);
    this.pullBackAt(point);
  }

  /** The same, but for the gradient. */
  evaluateValue(point: PhasePoint): void {
    this.variables.toPosition(point.whitened, point.position);
    point.logDensity = this.value(point.position);
  }

  /** One step forwards (1) or backwards (−1) in time. Outside the support the energy is Infinity. */
  step(point: PhasePoint, direction: number): void {
    const { whitened, momentum } = point;
    const n = this.dimension;
    const isGaussian = this.integrator === "gaussian";
    const force = isGaussian ? whitened : point.gradient;
    const kick = (isGaussian ? -direction : direction) * this.kick;
    const drift = direction * this.drift;
    for (let i = 0; i < n; i++) {
      const p = momentum[i] + kick * force[i];
      momentum[i] = p;
      whitened[i] += drift * p;
    }
    if (isGaussian) this.evaluateValue(point);
    else this.evaluate(point);
    let square = 0;
    for (let i = 0; i < n; i++) {
      const p = momentum[i] + kick * force[i];
      momentum[i] = p;
      square += p * p;
    }
    const energy = square / 2 - point.logDensity;
    point.energy = Number.isFinite(energy) ? energy : Infinity;
  }

  private pullBackAt(point: PhasePoint): void {
    point.logDensity = this.logDensity(point.position, this.rawGradient);
    this.variables.pullBack(this.rawGradient, point.gradient);
  }
}
