/** The directions in which a log density curves most and least, from a few Hessian-vector products. */

import { addScaled, dot } from "./algebra/linear-algebra.ts";
import type { Density } from "./density.ts";
import { symmetricEigen } from "./eigen.ts";
import { Hamiltonian, PhasePoint } from "./hamiltonian.ts";
import type { Metric } from "./metric.ts";

const MOST_PRODUCTS = 40;
/** Of the finite difference, in whitened units. */
const STEP = 0.1;

/**
 * Orthonormal Ritz vectors of the whitened Hessian at the metric's centre, in the Krylov space of `first`. Those of
 * outlying eigenvalues converge first, and they are the ones that a diagonal metric gets most wrong.
 */
export function principalDirections(density: Density, metric: Metric, first: Float64Array): Float64Array[] {
  const hamiltonian = new Hamiltonian(density, metric);
  const centre = new PhasePoint(density.dimension);
  const probe = new PhasePoint(density.dimension);
  hamiltonian.evaluate(centre);
  const basis: Float64Array[] = [];
  const images: Float64Array[] = [];
  for (let axis = orthonormalised(first, basis); axis && basis.length < MOST_PRODUCTS; ) {
    probe.whitened.fill(0);
    addScaled(probe.whitened, STEP, axis);
    hamiltonian.evaluate(probe);
    const image = centre.gradient.map((slope, i) => (slope - probe.gradient[i]) / STEP);
    if (!Number.isFinite(centre.logDensity + probe.logDensity + dot(image, image))) break;
    basis.push(axis);
    images.push(image);
    axis = orthonormalised(image, basis);
  }

  const size = basis.length;
  if (size === 0) return [];
  const projected = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    projected[i * size + i] = dot(basis[i], images[i]);
    if (i === 0) continue;
    projected[i * size + i - 1] = dot(basis[i], images[i - 1]);
    projected[(i - 1) * size + i] = projected[i * size + i - 1];
  }
  return symmetricEigen(projected, size).vectors.map((weights) => {
    const direction = new Float64Array(density.dimension);
    for (const [k, axis] of basis.entries()) addScaled(direction, weights[k], axis);
    return direction;
  });
}

/** The unit vector along what `basis` leaves of `vector`, if it leaves anything. Two passes undo the rounding of one. */
function orthonormalised(vector: Float64Array, basis: Float64Array[]): Float64Array | undefined {
  const rest = vector.slice();
  for (const axis of [...basis, ...basis]) addScaled(rest, -dot(axis, rest), axis);
  const norm = Math.sqrt(dot(rest, rest));
  return norm > 1e-6 * Math.sqrt(dot(vector, vector)) ? rest.map((entry) => entry / norm) : undefined;
}
