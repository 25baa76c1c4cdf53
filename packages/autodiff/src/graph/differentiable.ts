/** What both back ends give: a scalar function with its first and second derivatives. */
export interface Differentiable {
  readonly dimension: number;
  /** Returns the value, and fills `gradient`. */
  logDensity(position: Float64Array, gradient: Float64Array): number;
  /** Fills `product` with the Hessian times `direction`. */
  hessianVector(position: Float64Array, direction: Float64Array, product: Float64Array): void;
}
