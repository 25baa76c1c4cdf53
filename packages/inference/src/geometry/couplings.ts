/** Finds the directions in which the population parameters trade off against a hierarchy's effects. */

import { matvec, mul, valuesOf } from "@ordinalia/autodiff";
import { type Matrix, matrixOf, pick } from "@ordinalia/model";
import { createRandom, dot, symmetricEigen } from "@ordinalia/samplers";
import { eliminate } from "./elimination.ts";
import type { Expansion } from "./expansion.ts";
import type { Hierarchy } from "./hierarchy.ts";
import { at, type Linear, orthonormalise, transposeAt } from "./whitening.ts";

/** A direction of the whitened population parameters, and the direction of the effects that it trades off against. */
export interface Coupling {
  global: Float64Array;
  effects: Float64Array;
  /** `effects`, whitened at the spreads at which it was judged. */
  whitened: Float64Array;
  /** The share of the direction's information that the effects take: near 1 for a location. */
  share: number;
}

const MOST_COUPLINGS = 32;
const FEW_EFFECTS = 100;

/**
 * The strongest couplings at spreads `widening` times the reference's, as eigenvectors: of the whole space if it is
 * small, and else by subspace iteration. `root` whitens the population parameters, whose places are `globals`.
 */
export function couplingsOf(
  { globals, root }: { globals: Int32Array; root: Linear },
  { precisionTimes }: Expansion,
  hierarchy: Hierarchy,
  information: Matrix,
  widening: number,
): Coupling[] {
  if (globals.length === 0) return [];
  const { places, sizes } = hierarchy;
  const inverse = matrixOf(information.length, (a, b) => Number(a === b) / widening);
  const { whiten, colour } = eliminate(hierarchy, information, inverse);
  const across = (global: Float64Array): Float64Array => pick(precisionTimes(globals, at(root, global)), places);
  const back = (r: Float64Array): Float64Array =>
    transposeAt(root, pick(precisionTimes(places, at(colour, at(whiten, r))), globals));

  const random = createRandom(0, "couplings");
  // There are no more couplings than effects, and if those are few, finding all costs less than iterating for some.
  const isByEffects = places.length < globals.length && places.length <= FEW_EFFECTS;
  const count = isByEffects ? places.length : Math.min(globals.length, MOST_COUPLINGS);
  let basis = orthonormalise(
    Array.from({ length: count }, (_, k) =>
      isByEffects
        ? transposeAt(root, pick(precisionTimes(places.subarray(k, k + 1), Float64Array.of(1)), globals))
        : new Float64Array(globals.length).map(() => random.normal()),
    ),
  );
  for (let pass = 0; !isByEffects && count < globals.length && pass < 2; pass++)
    basis = orthonormalise(basis.map((global) => back(across(global))));

  const images = basis.map(across);
  const ws = images.map((image) => at(whiten, image));
  const { values, vectors } = symmetricEigen(
    new Float64Array(count * count).map((_, k) => dot(ws[Math.floor(k / count)], ws[k % count])),
    count,
  );
  const couplings = vectors.map((weights, k): Coupling => {
    const mix = (columns: Float64Array[], by = 1): Float64Array => valuesOf(matvec(columns, mul(by, weights)));
    // A definite precision leaves the direction at least what the prior charges for the effects that it displaces.
    // Far from the mode it need not be definite, and the coupling is weakened until it is. Branches each take their
    // own share, so theirs may add up to more.
    const displaced = at(colour, mix(ws));
    const whole = sizes.length > 1 ? 1 : Math.max(1, values[k] + dot(displaced, displaced) / (widening * widening));
    const by = 1 / Math.sqrt(whole);
    return { global: mix(basis), effects: mix(images, by), whitened: mix(ws, by), share: values[k] / whole };
  });
  return couplings.sort((a, b) => b.share - a.share);
}
