/** The standard normal numbers behind groups that a fit has not seen. */

import { constant, type Expr, input, type Kernel } from "@ordinalia/autodiff";
import { createRandom, normalQuantile } from "@ordinalia/samplers";

/** A point at which to evaluate, with one number for each source of noise, and its weight. */
export interface Node {
  numbers: number[];
  weight: number;
}

/** The trapezoid rule is exact to about 1e-7 for a logistic curve under a normal with a spread up to 3. */
const GRID = { step: 0.4, reach: 15 };
/**
 * In several dimensions: a Korobov lattice, folded by the tent map so that the integrand is periodic. The generator has
 * the least worst-case error (P₂) in 12 dimensions of weight 0.05. Probabilities come out within about 0.001.
 */
const LATTICE = { points: 2039, generator: 469 };

/** Nodes that average a function over independent standard normals. */
export function quadrature(dimensions: number): Node[] {
  if (dimensions === 0) return [{ numbers: [], weight: 1 }];
  if (dimensions === 1) {
    const { step, reach } = GRID;
    const zs = Array.from({ length: 2 * reach + 1 }, (_, k) => step * (k - reach));
    const total = zs.reduce((sum, z) => sum + Math.exp(-0.5 * z * z), 0);
    return zs.map((z) => ({ numbers: [z], weight: Math.exp(-0.5 * z * z) / total }));
  }
  const { points, generator } = LATTICE;
  return Array.from({ length: points }, (_, k) => {
    const places = [k];
    while (places.length < dimensions) places.push((places[places.length - 1] * generator) % points);
    const folded = places.map((place) => 1 - Math.abs((2 * place + 0.5) / points - 1));
    return { numbers: folded.map(normalQuantile), weight: 1 / points };
  });
}

/** A standard normal number that depends only on a group's key and a draw's number, by a 32-bit mixing function. */
function normalAt(key: number, draw: number): number {
  let bits = key + Math.imul(draw, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97) ^ key;
  return normalQuantile((((bits ^ (bits >>> 15)) >>> 0) + 0.5) / 2 ** 32);
}

/**
 * Hands out a kernel's further inputs while its graph is built, and fills them when it runs. A group's numbers follow
 * from the seed and its label alone, so it is the same group in every batch and every call.
 */
export class Noise {
  private readonly seed: number;
  /** For each input after the first, a key for each of its numbers. */
  private readonly sources: Int32Array[] = [];
  private readonly requested = new Map<string, Expr>();

  constructor(seed: number) {
    this.seed = seed;
  }

  get dimensions(): number {
    return this.sources.length;
  }

  request(key: string, labels: readonly string[]): Expr {
    if (labels.length === 0) return constant(0, 0);
    return this.requested.getOrInsertComputed(JSON.stringify([key, labels]), () => {
      const keys = Int32Array.from(labels, (label) => createRandom(this.seed, `${key} ${label}`).uniform() * 2 ** 32);
      return input(labels.length, this.sources.push(keys));
    });
  }

  setDraw({ inputs }: Pick<Kernel, "inputs">, draw: number): void {
    for (const [source, keys] of this.sources.entries()) {
      const numbers = inputs[source + 1];
      for (let i = 0; numbers && i < keys.length; i++) numbers[i] = normalAt(keys[i], draw);
    }
  }

  setNode({ inputs }: Pick<Kernel, "inputs">, { numbers }: Node): void {
    for (const [source, number] of numbers.entries()) inputs[source + 1]?.fill(number);
  }
}
