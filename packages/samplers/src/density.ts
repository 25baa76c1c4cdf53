/** The seam between a model and the samplers: a dimension and one call that fills a gradient. */

/**
 * A log density over real vectors, known up to a constant.
 *
 * @example
 * const standardNormal: Density = {
 *   dimension: 1,
 *   logDensity(position, gradient) {
 *     gradient[0] = -position[0];
 *     return -0.5 * position[0] ** 2;
 *   },
 * };
 */
export interface Density {
  readonly dimension: number;
  /**
   * The log density at `position`; −Infinity or NaN means outside the support. It overwrites every entry of
   * `gradient`, leaves `position` alone and keeps neither array.
   */
  logDensity(position: Float64Array, gradient: Float64Array): number;
  /** The same number without the gradient, if that is quicker. Draws from a nearly Gaussian density need no more. */
  value?(position: Float64Array): number;
}

/** A density that counts its calls, and is −Infinity wherever its value or its gradient is not finite. */
export class CountedDensity implements Density {
  readonly dimension: number;
  gradients = 0;
  private readonly density: Density;

  constructor(density: Density) {
    this.density = density;
    this.dimension = density.dimension;
  }

  logDensity(position: Float64Array, gradient: Float64Array): number {
    this.gradients++;
    const value = this.density.logDensity(position, gradient);
    return Number.isFinite(value) && gradient.every(Number.isFinite) ? value : -Infinity;
  }

  value(position: Float64Array): number {
    if (!this.density.value) return this.logDensity(position, new Float64Array(this.dimension));
    this.gradients++;
    const value = this.density.value(position);
    return Number.isFinite(value) ? value : -Infinity;
  }
}
