/** A maximum that is known only by its reported values, and that the search does not end at. */

import { div, neg, square, sub, sum, wasmDensity } from "@ordinalia/autodiff";
import type { ObservedModel } from "./failure.ts";
import { findMode } from "./find-mode.ts";
import { objective } from "./maximise.ts";
import { type Maximum, type Method, maximumOf } from "./maximum.ts";
import { curvatureAt, dampedFactor } from "./newton.ts";

export interface ReportedMaximum {
  method: Method;
  logLik: number;
  values: Float64Array;
}

/** Its coordinates are found by least squares, and the curvature is that of the density there. */
export function locateMaximum(model: ObservedModel, { method, logLik, values }: ReportedMaximum): Maximum | undefined {
  const target = objective(model, method);
  const { dimension } = target;
  const misses = div(
    sub(target.values, values),
    values.map((value) => Math.abs(value) + 1),
  );
  const nearest = findMode("loadFit()", { dimension, values: target.values, logDensity: neg(sum(square(misses))) });
  if (!(nearest.logDensity > -1e-12)) return undefined;
  const { position, gradients } = nearest;
  const density = wasmDensity(target.logDensity, dimension);
  const curvature = curvatureAt(density, position, false);
  const factor = curvature.factor ?? dampedFactor(curvature.precision, 1e-12);
  const logDensity = density.logDensity(position, new Float64Array(dimension));
  if (!factor) return undefined;
  const mode = { density, position, logDensity, factor, gradients };
  return maximumOf({ method, logLik, target, mode }, model.assembly.parameters);
}
