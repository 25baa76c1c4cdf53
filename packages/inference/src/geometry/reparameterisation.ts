/** Finds a transport that makes a large or multilevel posterior nearly a standard normal. */

import { add, constant, input, valuesOf, wasmDensity } from "@ordinalia/autodiff";
import {
  ascend,
  type Density,
  diagonalMetric,
  dot,
  type Initialisation,
  LARGEST_DENSE_DIMENSION,
  pause,
} from "@ordinalia/samplers";
import type { Posterior, Target } from "../target/target.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { withMarginals } from "./marginals.ts";
import { otherModes, withSpreadsHeld } from "./other-modes.ts";
import { transportAlongAxes } from "./principal-axes.ts";
import type { Transport } from "./transport.ts";
import { MOST_DENSE } from "./whitening.ts";

const MOST_ROUNDS = 8;
const MOST_CLIMBS = 2;
/** A search whose last round still moves a parameter by this many widths is not closing in on a mode. */
const RUNAWAY_MOVE = 4;
/** The joint density may fall as the spreads move to their marginal mode, but by less than this for each dimension. */
const MOST_FALL = 10;

/** The widths of the coordinates that the transport does not standardise: the hyperparameters'. */
function widths(density: Density, { globals, hypers }: Layout, centre: Float64Array): Float64Array {
  const [ahead, behind] = [centre.slice(), centre.slice()];
  return centre.map((x, k) => {
    if (k < globals.length || k >= globals.length + hypers.length) return 1;
    density.logDensity(centre.with(k, x + 0.01), ahead);
    density.logDensity(centre.with(k, x - 0.01), behind);
    return 1 / Math.sqrt(Math.max((behind[k] - ahead[k]) / 0.02, 0.25) || 1);
  });
}

function transported(posterior: Posterior, transport: Transport, dimension: number): Target {
  const { free, logJacobian } = transport(input(dimension));
  const { values, logPrior, logDensity, shards } = posterior(free);
  return {
    dimension,
    values,
    logPrior,
    logDensity: add(logDensity, logJacobian),
    ...(shards && { shards: () => shards().map((part, k) => (k === 0 ? add(part, logJacobian) : part)) }),
  };
}

/**
 * Each round builds a transport about the reference point and moves that point to the transported density's mode. That
 * is the mode of the effects given the spreads, and of the spreads with the effects integrated out; the joint mode of
 * the two would mislead.
 */
export async function reparameterise(
  posterior: Posterior,
  plain: ReturnType<Posterior>,
  dimension: number,
  { signal, seeksModes, sparse }: { signal?: AbortSignal | undefined; seeksModes: boolean; sparse: boolean },
): Promise<{ target: Target; start?: Initialisation }> {
  const layout = layoutOf(dimension, plain.sparsity);
  const dense = layout.chains.reduce((count, { coordinates }) => count - coordinates.size, layout.globals.length);
  const isUnstructured = layout.groups.length + layout.chains.length + layout.standard.length === 0;
  if ((isUnstructured && dimension <= LARGEST_DENSE_DIMENSION) || dense > MOST_DENSE)
    return { target: { dimension, ...plain } };

  const [first, count] = [layout.globals.length, layout.hypers.length];
  // With hyperparameters, the chains get a kernel of their own.
  const use = { isBrief: count > 0 };
  const plainDensity = wasmDensity(plain.logDensity, dimension, use);
  const origin = new Float64Array(dimension);
  let gradients = 0;
  const height = (at: Float64Array): number => plainDensity.logDensity(at, new Float64Array(dimension));
  const climb = (from: Float64Array): Float64Array => {
    const summit = ascend(withSpreadsHeld(plainDensity, layout), diagonalMetric(from));
    gradients += summit.gradients;
    return summit.position ?? from;
  };
  // Where the density is not concave, its curvature at the origin may say nothing of that about a mode.
  let position = seeksModes ? climb(origin) : origin;
  let modesDisagree = false;
  for (let round = 1; ; round++) {
    const transport = transportAlongAxes(layout, plainDensity, position);
    const target = transported(posterior, transport, dimension);
    const density = wasmDensity(target.logDensity, dimension, use);
    const top = ascend(density, diagonalMetric(origin, widths(density, layout, origin)));
    gradients += top.gradients;
    const next = top.position && valuesOf(transport(constant(top.position)).free);
    if (!top.position || !next || !(height(next) > height(position) - MOST_FALL * (dimension + 10))) {
      // Far from the mode a Newton step may leave the support, as when it takes a mean below zero; and where the density
      // is not concave, it may go anywhere.
      if (round > MOST_CLIMBS) return { target: { dimension, ...plain } };
      position = climb(position);
      continue;
    }

    const scales = widths(density, layout, top.position);
    position = next;
    const moves = top.position.map((x, k) => x / scales[k]);
    const population = moves.subarray(0, first + count);
    const settled = dot(moves, moves) < 1 + 0.01 * dimension && population.every((move) => Math.abs(move) < 1);
    const isLast = round === MOST_ROUNDS;
    // There may be no mode, as when a discrimination grows while a spread vanishes. Chains would stick out there.
    if (isLast && population.some((move) => Math.abs(move) > RUNAWAY_MOVE)) return { target: { dimension, ...plain } };
    const others = seeksModes && (settled || isLast) ? otherModes(plainDensity, layout, position) : undefined;
    modesDisagree ||= others?.disagree === true;
    if (others?.higher && !isLast) position = others.higher;
    else if (settled || isLast) {
      const finished = count > 0 && withMarginals(transport, layout, density, top.position, scales);
      return {
        target: finished ? transported(posterior, finished, dimension) : { ...target, density },
        start: {
          metrics: [{ ...diagonalMetric(finished ? origin : top.position), sparse }],
          whitened: true,
          modesDisagree,
          gradients,
        },
      };
    }
    await pause(signal);
  }
}
