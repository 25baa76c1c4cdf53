/** A function written in tfjs operations, differentiated by tfjs. */

import { OrdinaliaError, quote } from "@ordinalia/errors";
import type { Tensor, Tensor1D } from "@tensorflow/tfjs";
import type { Differentiable } from "../graph/differentiable.ts";
import type { Tfjs } from "./load.ts";

export function differentiateTensors(tf: Tfjs, fn: (position: Tensor1D) => Tensor, dimension: number): Differentiable {
  const vector = (values: Float64Array): Tensor1D => tf.tensor1d(Float32Array.from(values));
  const scalarFn = (position: Tensor): Tensor => {
    const value = fn(position as Tensor1D);
    if (value?.size === 1) return value;
    const got = value instanceof tf.Tensor ? `a tensor of shape [${value.shape}]` : quote(value);
    throw new OrdinaliaError(
      "invalid-density",
      `The log density returned ${got}. Return a tensor of one number: tf.sum(…).`,
    );
  };
  const valueAndGradient = tf.valueAndGrad(scalarFn);
  const gradientOf = tf.grad(scalarFn);
  return {
    dimension,
    logDensity: (position, gradient) =>
      tf.tidy(() => {
        const { value, grad } = valueAndGradient(vector(position));
        gradient.set(grad.dataSync());
        return value.dataSync()[0];
      }),
    hessianVector: (position, direction, product) =>
      tf.tidy(() => {
        // The last term, which is zero, keeps a path to the position for tfjs when the function is linear.
        const along = (x: Tensor): Tensor => tf.sum(tf.add(tf.mul(gradientOf(x), vector(direction)), tf.mul(x, 0)));
        product.set(tf.grad(along)(vector(position)).dataSync());
      }),
  };
}
