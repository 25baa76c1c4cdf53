/**
 * Maxima over ordered scores: those of `mo()`, and of the stereotype family. Each step's share of the whole is in
 * proportion to (1 + its coordinate)², so a share of 0 is at the coordinate −1.
 */

import type { Differentiable } from "@ordinalia/autodiff";
import type { Parameter } from "@ordinalia/model";
import type { Target } from "../target/target.ts";
import { reportedSteps } from "./mode.ts";
import { findMaximum, type Optimum } from "./newton.ts";

const MOST_STARTS = 12;

function shareCoordinates(target: Target, parameters: readonly Parameter[]): number[] {
  const shares = [...parameters.keys()].filter((j) => parameters[j].role === "share" && !parameters[j].fixed);
  if (shares.length === 0) return [];
  const steps = reportedSteps(target, new Float64Array(target.dimension));
  return steps.flatMap((step, k) => (shares.some((j) => step[j] !== 0) ? k : []));
}

/** Those of the coordinates whose shares are all but 0. */
const emptyAmong = (places: readonly number[], position: Float64Array): number[] =>
  places.filter((k) => Math.abs(1 + position[k]) < 0.02);

/**
 * There is a maximum for each sign of the scores' slope. If the order binds at the first, so that some step has no
 * share, the search starts again with nearly all of it on each step in turn.
 */
export function shareStarts(target: Target, parameters: readonly Parameter[], first: Optimum): Float64Array[] {
  const places = shareCoordinates(target, parameters);
  if (first.factor && emptyAmong(places, first.position).length === 0) return [];
  const origin = first.position.map((_, k) => (places.includes(k) ? -0.9 : -1e-6));
  const stride = Math.ceil(places.length / MOST_STARTS);
  return places.filter((_, i) => i % stride === 0).map((k) => origin.with(k, 1));
}

/**
 * Where the data tie two levels exactly, the maximum has a share of 0 and no curvature in its coordinate. A penalty
 * that vanishes there supplies one, and moves nothing.
 */
export function settleTies(
  density: Differentiable,
  target: Target,
  parameters: readonly Parameter[],
  optimum: Optimum,
): Optimum {
  const empty = optimum.factor ? [] : emptyAmong(shareCoordinates(target, parameters), optimum.position);
  if (empty.length === 0) return optimum;
  const held: Differentiable = {
    dimension: density.dimension,
    logDensity(position, gradient) {
      let value = density.logDensity(position, gradient);
      for (const k of empty) {
        value -= (1 + position[k]) ** 2;
        gradient[k] -= 2 * (1 + position[k]);
      }
      return value;
    },
    hessianVector(position, direction, product) {
      density.hessianVector(position, direction, product);
      for (const k of empty) product[k] -= 2 * direction[k];
    },
  };
  const settled = findMaximum(held, optimum.position);
  return settled?.factor && settled.logDensity > optimum.logDensity - 1e-8 ? settled : optimum;
}
