/**
 * Turns each smooth's coefficients onto the principal axes of the data's information about them. The transport reads only
 * the diagonal of that, which is far from all of it where rows differ in how much they tell. The coefficients' prior is
 * the same along any orthonormal axes, and a rotation adds nothing to the Jacobian.
 */

import { concat, type Expr, matvec, offsetOf } from "@ordinalia/autodiff";
import { deserializer, pick } from "@ordinalia/model";
import { addScaled, type Density, dot, symmetricEigen } from "@ordinalia/samplers";
import { expand } from "./expansion.ts";
import { type Layout, placesOf } from "./layout.ts";
import { type Transport, transportAbout } from "./transport.ts";

interface Rotation {
  first: number;
  axes: Float64Array[];
}

function rotationsAt({ groups }: Layout, density: Density, position: Float64Array): Rotation[] {
  const { precisionTimes } = expand(density, position);
  const smooths = groups.filter(({ codes }) => !codes);
  return smooths
    .flatMap(({ effects }) => {
      const places = placesOf(effects);
      const rows = places.map((place) => pick(precisionTimes(Int32Array.of(place), Float64Array.of(1)), places));
      const { values, vectors } = symmetricEigen(Float64Array.from(rows.flatMap((row) => [...row])), places.length);
      // The prior's precision is 1. Where the data take from that, as heavy tails can, an axis would isolate the loss.
      return values.every((value) => value > 0.999) ? [{ first: offsetOf(effects), axes: vectors }] : [];
    })
    .sort((a, b) => a.first - b.first);
}

/** `transportAbout` the position, along those axes. */
export function transportAlongAxes(layout: Layout, density: Density, position: Float64Array): Transport {
  const rotations = rotationsAt(layout, density, position);
  const toAxes = (x: Float64Array): Float64Array => {
    for (const { first, axes } of rotations)
      x.set(
        axes.map((axis) => dot(axis, x.subarray(first))),
        first,
      );
    return x;
  };
  const turned: Density = {
    dimension: density.dimension,
    logDensity(along, gradient) {
      const x = rotations.length > 0 ? along.slice() : along;
      for (const { first, axes } of rotations) {
        const own = x.subarray(first, first + axes.length).fill(0);
        for (const [k, axis] of axes.entries()) addScaled(own, along[first + k], axis);
      }
      const value = density.logDensity(x, gradient);
      toAxes(gradient);
      return value;
    },
  };
  const transport = transportAbout(layout, expand(turned, toAxes(position.slice())));

  return (z) => {
    const { free, logJacobian } = transport(z);
    const read = deserializer(free);
    let done = 0;
    const parts = rotations.flatMap(({ first, axes }): Expr[] => {
      const before = read(first - done);
      done = first + axes.length;
      return [before, matvec(axes, read(axes.length))];
    });
    return { free: concat([...parts, read(free.size - done)]), logJacobian };
  };
}
