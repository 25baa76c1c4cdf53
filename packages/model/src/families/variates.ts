/** Random variates for simulating responses. Each costs time at most logarithmic in its size. */

import type { Random } from "@ordinalia/samplers";

/** Gamma with rate 1, by Marsaglia and Tsang's (2000) method. */
export function gammaVariate(random: Random, shape: number): number {
  if (!Number.isFinite(shape)) return shape;
  if (shape < 1) return gammaVariate(random, shape + 1) * random.uniform() ** (1 / shape);
  const d = shape - 1 / 3;
  const c = 1 / Math.sqrt(9 * d);
  for (;;) {
    const z = random.normal();
    const root = 1 + c * z;
    if (root <= 0) continue;
    const v = root * root * root;
    const u = random.uniform();
    if (u < 1 - 0.0331 * z * z * z * z || Math.log(u) < 0.5 * z * z + d * (1 - v + Math.log(v))) return d * v;
  }
}

export function betaVariate(random: Random, a: number, b: number): number {
  // Small shapes are raised by 1 and brought back on the log scale, where they cannot underflow to 0/0.
  if (a < 1 || b < 1) {
    const logGamma = (shape: number): number =>
      Math.log(gammaVariate(random, shape + 1)) + Math.log(random.uniform()) / shape;
    return 1 / (1 + Math.exp(logGamma(b) - logGamma(a)));
  }
  const first = gammaVariate(random, a);
  return first / (first + gammaVariate(random, b));
}

/** Below this, counting one by one is quicker than splitting. */
const FEW = 16;

/** How many of n uniforms fall under p. Their median is a beta variate, and settles half of them (Devroye 1986, X.4). */
export function binomialVariate(random: Random, trials: number, probability: number): number {
  let [n, p, count] = [trials, probability, 0];
  while (n > FEW) {
    const rank = Math.floor(n / 2) + 1;
    const median = betaVariate(random, rank, n + 1 - rank);
    if (median <= p) [count, n, p] = [count + rank, n - rank, (p - median) / (1 - median)];
    else [n, p] = [rank - 1, p / median];
  }
  for (let i = 0; i < n; i++) if (random.uniform() < p) count++;
  return count;
}

/** How many arrivals of a unit Poisson process come before `mean`. The mth arrival is a gamma variate. */
export function poissonVariate(random: Random, mean: number): number {
  if (!(mean < Number.MAX_SAFE_INTEGER)) return mean;
  let [left, count] = [mean, 0];
  while (left > FEW) {
    const m = Math.floor(0.875 * left);
    const arrival = gammaVariate(random, m);
    if (arrival > left) return count + binomialVariate(random, m - 1, left / arrival);
    [count, left] = [count + m, left - arrival];
  }
  const limit = Math.exp(-left);
  for (let product = random.uniform(); product > limit; product *= random.uniform()) count++;
  return count;
}
