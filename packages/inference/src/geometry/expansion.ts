/** A log density about a reference point, to second order. */

import type { Density } from "@ordinalia/samplers";

export interface Expansion {
  position: Float64Array;
  gradient: Float64Array;
  /** Minus the Hessian, times a vector that is zero outside `places`. */
  precisionTimes(places: Int32Array, values: Float64Array): Float64Array;
  /** The same density's expansion, with one coordinate of the reference changed by this much. */
  moved(place: number, change: number): Expansion;
}

/** Free coordinates are of order 1, so central differences are good to about ten digits at this step. */
const STEP = 2 ** -16;

/** Products are differences of gradients, which saves compiling a second-order kernel. */
export function expand(density: Density, position: Float64Array): Expansion {
  const gradientAt = (point: Float64Array): Float64Array => {
    const gradient = new Float64Array(point.length);
    density.logDensity(point, gradient);
    return gradient;
  };
  return {
    position,
    gradient: gradientAt(position),
    precisionTimes(places, values) {
      let largest = 0;
      for (let k = 0; k < values.length; k++) largest = Math.max(largest, Math.abs(values[k]));
      const step = STEP / (largest || 1);
      const [ahead, behind] = [step, -step].map((by) => {
        const point = position.slice();
        for (let k = 0; k < places.length; k++) point[places[k]] += by * values[k];
        return gradientAt(point);
      });
      for (let k = 0; k < behind.length; k++) behind[k] = (behind[k] - ahead[k]) / (2 * step);
      return behind;
    },
    moved: (place, change) => expand(density, position.with(place, position[place] + change)),
  };
}
