/**
 * Looks for a second mode of a model that is sampled about one. The samplers' own dispersed starts cannot do it, since
 * the transport is built about the first mode, and a multilevel model's joint mode is where its spreads vanish.
 */

import { ascend, createRandom, type Density, diagonalMetric } from "@ordinalia/samplers";
import type { Layout } from "./layout.ts";

const DISPERSION = 2;
/** A mode this far below the first, in log density, is ignored. */
const NEGLIGIBLE = 10;
/** Two summits are apart if the way between them dips this far below both. */
const VALLEY = 1;

/** The density for a climb that leaves the spreads where they are. */
export function withSpreadsHeld(density: Density, { hypers }: Layout): Density {
  return {
    dimension: density.dimension,
    logDensity(position, gradient) {
      const value = density.logDensity(position, gradient);
      for (const k of hypers) gradient[k] = 0;
      return value;
    },
  };
}

/** Climbs from two opposite pairs of points about the population parameters, with the spreads held. */
export function hasOtherMode(density: Density, layout: Layout, mode: Float64Array): boolean {
  const [held, { globals }] = [withSpreadsHeld(density, layout), layout];
  const scratch = mode.slice();
  const height = (position: Float64Array): number => density.logDensity(position, scratch);
  const random = createRandom(0, "modes");
  const offsets = [0, 1].map(() => Array.from(globals, () => DISPERSION * (2 * random.uniform() - 1)));
  return offsets.some((offset) =>
    [1, -1].some((sign) => {
      // The free coordinates have their origin at the data's own centre, and a unit of its spread.
      const origin = mode.slice();
      for (const [i, k] of globals.entries()) origin[k] = sign * offset[i];
      const { position } = ascend(held, diagonalMetric(origin));
      if (!position || height(position) < height(mode) - NEGLIGIBLE) return false;
      return height(position.map((x, k) => (x + mode[k]) / 2)) < Math.min(height(position), height(mode)) - VALLEY;
    }),
  );
}
