/** Chooses the coordinates in which a model is sampled, and where its chains start. */

import { add, compileValues, type Expr, input, wasmDensity } from "@ordinalia/autodiff";
import type { Sparsity } from "@ordinalia/model";
import {
  ascend,
  type Density,
  diagonalMetric,
  dot,
  type Initialisation,
  LARGEST_DENSE_DIMENSION,
  throwIfAborted,
} from "@ordinalia/samplers";
import type { Target } from "../target/target.ts";
import { hasOtherMode } from "./other-modes.ts";
import { type Expansion, type Layout, layoutOf, transportAbout } from "./transport.ts";

/** A model's log density, in any expression for its free coordinates. */
export type Posterior = (free: Expr) => Omit<Target, "dimension"> & { sparsity: readonly Sparsity[] };

/** More population parameters than this, outside chains, are left to the samplers' own low-rank adaptation. */
const MOST_DENSE = 1500;
/** Up to this many dimensions, a dense metric costs next to nothing. */
const SMALL = 48;
const MOST_ROUNDS = 8;

function expander(density: ReturnType<typeof wasmDensity>): (position: Float64Array) => Expansion {
  const { dimension } = density;
  return (position) => {
    const gradient = new Float64Array(dimension);
    density.logDensity(position, gradient);
    return {
      position,
      gradient,
      precisionTimes(places, values) {
        const [direction, product] = [new Float64Array(dimension), new Float64Array(dimension)];
        for (const [k, place] of places.entries()) direction[place] = -values[k];
        density.hessianVector(position, direction, product);
        return product;
      },
    };
  };
}

function freeAt(free: Expr, transported: Float64Array): Float64Array {
  const kernel = compileValues([free]);
  kernel.run(transported);
  return kernel.outputs[0].slice();
}

/** The widths of the coordinates that the transport does not standardise: the spreads' and correlations'. */
function widths(density: Density, { globals, hypers }: Layout, centre: Float64Array): Float64Array {
  const [ahead, behind] = [centre.slice(), centre.slice()];
  return centre.map((x, k) => {
    if (k < globals.length || k >= globals.length + hypers.length) return 1;
    density.logDensity(centre.with(k, x + 0.01), ahead);
    density.logDensity(centre.with(k, x - 0.01), behind);
    return 1 / Math.sqrt(Math.max((behind[k] - ahead[k]) / 0.02, 0.25) || 1);
  });
}

/**
 * Small models without groups are sampled as they are, and the samplers find their own dense metric. For the rest, each
 * round builds a transport about the reference point and moves that point to the transported density's mode. That is
 * the mode of the effects given the spreads, and of the spreads with the effects integrated out; the joint mode of the
 * two would mislead.
 */
export async function condition(
  posterior: Posterior,
  dimension: number,
  { signal, seeksModes }: { signal?: AbortSignal | undefined; seeksModes: boolean },
): Promise<{ target: Target; start?: Initialisation }> {
  const plain = posterior(input(dimension));
  const layout = layoutOf(dimension, plain.sparsity);
  const dense = layout.chains.reduce((count, { coordinates }) => count - coordinates.size, layout.globals.length);
  const isSmall =
    layout.groups.length === 0 &&
    dimension <= (layout.chains.length + layout.standard.length > 0 ? SMALL : LARGEST_DENSE_DIMENSION);
  if (isSmall || dense > MOST_DENSE) return { target: { dimension, ...plain } };

  const plainDensity = wasmDensity(plain.logDensity, dimension);
  const expand = expander(plainDensity);
  const origin = new Float64Array(dimension);
  let position: Float64Array = origin;
  let gradients = 0;
  for (let round = 1; ; round++) {
    const z = input(dimension);
    const { free, logJacobian } = transportAbout(layout, expand(position))(z);
    const { values, logPrior, logDensity } = posterior(free);
    const target = { dimension, values, logPrior, logDensity: add(logDensity, logJacobian) };
    const density = wasmDensity(target.logDensity, dimension);
    const top = ascend(density, diagonalMetric(origin, widths(density, layout, origin)));
    gradients += top.gradients;
    if (!top.position) return { target: { dimension, ...plain } };

    const scales = widths(density, layout, top.position);
    const moves = top.position.map((x, k) => x / scales[k]);
    const population = moves.subarray(0, layout.globals.length + layout.hypers.length);
    const settled = dot(moves, moves) < 1 + 0.01 * dimension && population.every((move) => Math.abs(move) < 1);
    if (settled || round === MOST_ROUNDS) {
      return {
        target: { ...target, density },
        start: {
          metrics: [{ ...diagonalMetric(top.position, scales), sparse: dimension > SMALL }],
          whitened: true,
          modesDisagree: seeksModes && hasOtherMode(plainDensity, layout, freeAt(free, top.position)),
          gradients,
        },
      };
    }
    position = freeAt(free, top.position);
    if (signal) await new Promise((resume) => setTimeout(resume));
    throwIfAborted(signal);
  }
}
