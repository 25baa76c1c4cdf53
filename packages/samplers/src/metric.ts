/**
 * The metric, as a change of variables x = centre + A·z that leaves the target near a standard normal in z.
 * Samplers and the optimiser move in z, so they need no mass matrix.
 */

import { addScaled, dot, multiplyTriangular, rowsOf, transpose } from "./algebra/linear-algebra.ts";

/** A is `factor`: lower triangular, row-major. */
export interface DenseMetric {
  kind: "dense";
  centre: Float64Array;
  factor: Float64Array;
}

/** A = diag(scales)·(I + Σₖ (stretchₖ − 1)·uₖuₖᵀ), the uₖ being the orthonormal rows of `directions`. */
export interface LowRankMetric {
  kind: "lowRank";
  centre: Float64Array;
  scales: Float64Array;
  directions: Float64Array;
  stretches: Float64Array;
  /** Whether the density is known to be nearly whitened, so that warm-up should never make the metric dense. */
  sparse?: boolean | undefined;
}

/** Plain data, so that it crosses to workers. */
export type Metric = DenseMetric | LowRankMetric;

export interface ChangeOfVariables {
  /** x ← centre + A·z. */
  toPosition(z: Float64Array, x: Float64Array): void;
  /** z ← A⁻¹(x − centre). */
  toWhitened(x: Float64Array, z: Float64Array): void;
  /** The chain rule: ∇z ← Aᵀ·∇x. */
  pullBack(gradient: Float64Array, whitened: Float64Array): void;
}

/** Past this many dimensions a dense metric costs more than most gradients do. */
export const LARGEST_DENSE_DIMENSION = 200;

/** From here on, as where each group has an effect, no one coordinate decides how a step fares. */
export const MANY_DIMENSIONS = 100;

export function diagonalMetric(centre: Float64Array, scales: Float64Array = centre.map(() => 1)): LowRankMetric {
  return { kind: "lowRank", centre, scales, directions: new Float64Array(0), stretches: new Float64Array(0) };
}

export function changeOfVariables(metric: Metric): ChangeOfVariables {
  switch (metric.kind) {
    case "dense":
      return new Triangular(metric);
    case "lowRank":
      return new ScaledAndStretched(metric);
  }
}

class Triangular implements ChangeOfVariables {
  private readonly centre: Float64Array;
  private readonly factor: Float64Array;
  private readonly transposed: Float64Array;

  constructor({ centre, factor }: DenseMetric) {
    this.centre = centre;
    this.factor = factor;
    this.transposed = transpose(factor, centre.length);
  }

  toPosition(z: Float64Array, x: Float64Array): void {
    const { centre } = this;
    multiplyTriangular(this.factor, true, z, x);
    for (let i = 0; i < x.length; i++) x[i] += centre[i];
  }

  toWhitened(x: Float64Array, z: Float64Array): void {
    const { centre, factor } = this;
    const n = centre.length;
    for (let i = 0; i < n; i++) {
      let rest = x[i] - centre[i];
      for (let j = 0; j < i; j++) rest -= factor[i * n + j] * z[j];
      z[i] = rest / factor[i * n + i];
    }
  }

  pullBack(gradient: Float64Array, whitened: Float64Array): void {
    multiplyTriangular(this.transposed, false, gradient, whitened);
  }
}

class ScaledAndStretched implements ChangeOfVariables {
  private readonly metric: LowRankMetric;
  private readonly directions: Float64Array[];

  constructor(metric: LowRankMetric) {
    this.metric = metric;
    this.directions = rowsOf(metric.directions, metric.centre.length);
  }

  toPosition(z: Float64Array, x: Float64Array): void {
    const { centre, scales } = this.metric;
    x.set(z);
    this.stretch(x, false);
    for (let i = 0; i < x.length; i++) x[i] = centre[i] + scales[i] * x[i];
  }

  toWhitened(x: Float64Array, z: Float64Array): void {
    const { centre, scales } = this.metric;
    for (let i = 0; i < x.length; i++) z[i] = (x[i] - centre[i]) / scales[i];
    this.stretch(z, true);
  }

  pullBack(gradient: Float64Array, whitened: Float64Array): void {
    const { scales } = this.metric;
    for (let i = 0; i < scales.length; i++) whitened[i] = scales[i] * gradient[i];
    this.stretch(whitened, false);
  }

  private stretch(vector: Float64Array, undo: boolean): void {
    const { directions } = this;
    const { stretches } = this.metric;
    for (let k = 0; k < directions.length; k++) {
      const stretch = undo ? 1 / stretches[k] : stretches[k];
      addScaled(vector, (stretch - 1) * dot(directions[k], vector), directions[k]);
    }
  }
}
