/**
 * Estimates a metric from draws and their gradients. The Gaussian nearest to the target in Fisher divergence has the
 * covariance Σ that solves Σ·Cov(gradient)·Σ = Cov(draw), which is exact for a Gaussian target from very few draws.
 */

import * as portable from "@ordinalia/portable";
import {
  addScaled,
  cholesky,
  diagonalMatrix,
  dot,
  invertLower,
  multiply,
  transpose,
} from "./algebra/linear-algebra.ts";
import type { Density } from "./density.ts";
import { type Eigensystem, symmetricEigen } from "./eigen.ts";
import { principalDirections } from "./lanczos.ts";
import {
  changeOfVariables,
  diagonalMetric,
  LARGEST_DENSE_DIMENSION,
  type LowRankMetric,
  MANY_DIMENSIONS,
  type Metric,
} from "./metric.ts";

/** Draws and the gradients at them, both whitened by the metric that made them. */
export interface Window {
  draws: Float64Array[];
  gradients: Float64Array[];
}

export interface MetricUpdate {
  metric: Metric;
  /** The largest factor by which some direction's scale changed, up or down. */
  change: number;
}

/** How far a window is from a Gaussian with independent coordinates. */
export interface Shape {
  /** One minus the mean correlation between a coordinate and the slope against it: 0 for such a Gaussian. */
  misfit: number;
  /** The largest standard deviation of a coordinate once it is rescaled: 1 for such a Gaussian. */
  largestSd: number;
}

/** Both covariances are drawn towards the identity with the weight of this many draws. */
const PRIOR_DRAWS = 10;
const LARGEST_RANK = 16;
/** A direction stretched by less than this is not worth its cost in every step. */
const LEAST_STRETCH = 2;

/** A better metric than the one that whitened `window`, which is used up. */
export function adaptMetric(density: Density, metric: Metric, window: Window): MetricUpdate & Shape {
  const centre = new Float64Array(metric.centre.length);
  changeOfVariables(metric).toPosition(subtractMean(window.draws), centre);
  subtractMean(window.gradients);
  const shape = shapeOf(window);
  if (metric.kind === "dense") return { ...shape, ...refineFactor(centre, metric.factor, window) };
  if (metric.sparse || centre.length > LARGEST_DENSE_DIMENSION)
    return { ...shape, ...refineLowRank(density, centre, metric, window) };
  return { ...shape, ...refineFactor(centre, diagonalMatrix(metric.scales), window) };
}

/** Past either limit the split integrator gains nothing over leapfrog, which copes better with heavy tails. */
export function isNearGaussian({ misfit, largestSd }: Shape, dimension: number): boolean {
  // In a thousand dimensions leapfrog needs short steps even for a Gaussian, so it gains nothing from a few skewed ones.
  if (dimension >= 1000 && misfit < 0.015) return largestSd < 1.6;
  // The largest of many noisy estimates is too large.
  return misfit < 0.045 && largestSd < (dimension < MANY_DIMENSIONS ? 1.1 : 1.15);
}

/** The draws must have a mean of 0. */
export function shapeOf({ draws, gradients }: Window): Shape {
  const n = draws[0].length;
  let correlations = 0;
  let weakest = 1;
  for (let i = 0; i < n; i++) {
    const product = columnProduct(draws, gradients, i);
    const correlation = -product / Math.sqrt(columnProduct(draws, draws, i) * columnProduct(gradients, gradients, i));
    correlations += correlation || 0;
    if (correlation < weakest) weakest = correlation;
  }
  // By Stein's identity Cov(z, −gradient) = 1, so equal variances of z and gradient are both 1/correlation.
  return { misfit: 1 - correlations / n, largestSd: 1 / Math.sqrt(Math.max(weakest, 0.01)) };
}

function columnProduct(a: Float64Array[], b: Float64Array[], column: number): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k][column] * b[k][column];
  return sum;
}

/** Rescales each whitened coordinate, and then shears away the correlation that is left. */
function refineFactor(centre: Float64Array, factor: Float64Array, window: Window): MetricUpdate {
  const n = centre.length;
  const scales = rescale(window);
  const covariance = solveCovariance(window, n);
  const shear = (covariance && cholesky(covariance, n)) ?? diagonalMatrix(scales.map(() => 1));
  const update = multiply(diagonalMatrix(scales), shear, n);
  const change = largestFactor(scales.map((_, i) => update[i * n + i]));
  return { metric: { kind: "dense", centre, factor: multiply(factor, update, n) }, change };
}

/**
 * Rescales each original coordinate, and then stretches a few directions. Fewer draws than dimensions cannot find a
 * direction precisely, so the Hessian proposes them and the window measures each.
 */
function refineLowRank(density: Density, centre: Float64Array, old: LowRankMetric, window: Window): MetricUpdate {
  const { draws, gradients } = window;
  const change = largestFactor(diagonalScales(window));
  const stretching = changeOfVariables({ ...old, centre: centre.map(() => 0), scales: centre.map(() => 1) });
  for (const draw of draws) stretching.toPosition(draw, draw);
  for (const gradient of gradients) stretching.toWhitened(gradient, gradient);
  const scales = rescale(window).map((scale, i) => scale * old.scales[i]);

  const axes = principalDirections(density, diagonalMetric(centre, scales), draws[0]);
  const [ofDraws, ofGradients] = [draws, gradients].map((vectors) => squaresAlong(axes, vectors));
  const bulk = fisherScale(ofDraws.rest, ofGradients.rest, draws.length);
  const kept = axes
    .map((axis, k) => ({ axis, stretch: fisherScale(ofDraws.along[k], ofGradients.along[k], draws.length) / bulk }))
    .filter(({ stretch }) => Math.max(stretch, 1 / stretch) > LEAST_STRETCH)
    .sort((a, b) => Math.abs(portable.log(b.stretch)) - Math.abs(portable.log(a.stretch)))
    .slice(0, LARGEST_RANK);
  const directions = new Float64Array(kept.length * centre.length);
  for (const [k, { axis }] of kept.entries()) directions.set(axis, k * centre.length);
  const stretches = Float64Array.from(kept, ({ stretch }) => stretch);
  return {
    metric: { ...old, centre, scales: scales.map((scale) => scale * bulk), directions, stretches },
    change: Math.max(change, largestFactor(stretches) / largestFactor(old.stretches)),
  };
}

/** Sums of squares of the vectors along each of some orthonormal axes, and on average along all other axes. */
function squaresAlong(axes: Float64Array[], vectors: Float64Array[]): { along: number[]; rest: number } {
  const along = axes.map((axis) => vectors.reduce((sum, vector) => sum + dot(axis, vector) ** 2, 0));
  const total = vectors.reduce((sum, vector) => sum + dot(vector, vector), 0);
  return { along, rest: along.reduce((left, squares) => left - squares, total) / (vectors[0].length - axes.length) };
}

/** With Cov(gradient) = LLᵀ the solution is Σ = L⁻ᵀ·(Lᵀ·Cov(draw)·L)^½·L⁻¹. */
function solveCovariance({ draws, gradients }: Window, n: number): Float64Array | undefined {
  const lower = cholesky(scatter(gradients, n, PRIOR_DRAWS), n);
  if (!lower) return undefined;
  const root = squareRoot(symmetricEigen(congruence(scatter(draws, n, PRIOR_DRAWS), lower, n), n));
  return congruence(root, invertLower(lower, n), n);
}

/** BᵀAB, for a symmetric A. */
function congruence(a: Float64Array, b: Float64Array, n: number): Float64Array {
  const transposed = transpose(b, n);
  return multiply(transposed, transpose(multiply(transposed, a, n), n), n);
}

function squareRoot({ values, vectors }: Eigensystem): Float64Array {
  const halves = vectors.map((vector, k) => {
    const scale = Math.sqrt(Math.sqrt(values[k]));
    return vector.map((entry) => entry * scale);
  });
  return scatter(halves, values.length, 0);
}

/** ridge·I + Σ vvᵀ. */
function scatter(vectors: Float64Array[], n: number, ridge: number): Float64Array {
  const matrix = diagonalMatrix(new Float64Array(n).fill(ridge));
  for (const vector of vectors) {
    for (let i = 0; i < n; i++) for (let j = 0; j <= i; j++) matrix[i * n + j] += vector[i] * vector[j];
  }
  for (let i = 0; i < n; i++) for (let j = 0; j < i; j++) matrix[j * n + i] = matrix[i * n + j];
  return matrix;
}

/** The solution in one dimension, from the sums of squares of `count` draws and of their gradients. */
function fisherScale(drawSquares: number, gradientSquares: number, count: number): number {
  const nothing = 1e-20 * count;
  // Where the gradient never changes, as in an exponential tail, the draws alone give the scale.
  const scale =
    gradientSquares < nothing ? Math.sqrt(drawSquares / count) : Math.sqrt(Math.sqrt(drawSquares / gradientSquares));
  return drawSquares > nothing && scale > 0 && scale < Infinity ? scale : 1;
}

function diagonalScales({ draws, gradients }: Window): Float64Array {
  return draws[0].map((_, i) =>
    fisherScale(columnProduct(draws, draws, i), columnProduct(gradients, gradients, i), draws.length),
  );
}

/** Whitens the window by its diagonal scales, and gives them. */
function rescale(window: Window): Float64Array {
  const scales = diagonalScales(window);
  for (const draw of window.draws) for (let i = 0; i < scales.length; i++) draw[i] /= scales[i];
  for (const gradient of window.gradients) for (let i = 0; i < scales.length; i++) gradient[i] *= scales[i];
  return scales;
}

function subtractMean(vectors: Float64Array[]): Float64Array {
  const mean = new Float64Array(vectors[0].length);
  for (const vector of vectors) addScaled(mean, 1 / vectors.length, vector);
  for (const vector of vectors) addScaled(vector, -1, mean);
  return mean;
}

function largestFactor(scales: Float64Array): number {
  return scales.reduce((largest, scale) => Math.max(largest, scale, 1 / scale), 1);
}
