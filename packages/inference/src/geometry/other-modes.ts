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

export interface OtherModes {
  /** Whether two summits that both matter have a valley between them. */
  disagree: boolean;
  /** A summit well above the point that was given, which may then be no mode at all but a saddle between two. */
  higher: Float64Array | undefined;
}

/** Climbs from two opposite pairs of points about the population parameters, with the spreads held. */
export function otherModes(density: Density, layout: Layout, mode: Float64Array): OtherModes {
  const [held, { globals }] = [withSpreadsHeld(density, layout), layout];
  const scratch = mode.slice();
  const heightAt = (position: Float64Array): number => density.logDensity(position, scratch);
  const random = createRandom(0, "modes");
  const offsets = [0, 1].map(() => Array.from(globals, () => DISPERSION * (2 * random.uniform() - 1)));
  const reached = offsets.flatMap((offset) =>
    [1, -1].flatMap((sign) => {
      // The free coordinates have their origin at the data's own centre, and a unit of its spread.
      const origin = mode.slice();
      for (const [i, k] of globals.entries()) origin[k] = sign * offset[i];
      return ascend(held, diagonalMetric(origin)).position ?? [];
    }),
  );
  const [best, ...others] = [mode, ...reached]
    .map((position) => ({ position, height: heightAt(position) }))
    .sort((a, b) => b.height - a.height);
  return {
    disagree: others.some(
      ({ position, height }) =>
        height > best.height - NEGLIGIBLE &&
        heightAt(position.map((x, k) => (x + best.position[k]) / 2)) < height - VALLEY,
    ),
    higher: best.height > heightAt(mode) + VALLEY ? best.position : undefined,
  };
}
