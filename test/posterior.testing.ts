/** Checks that what a sampler is given is exactly a posterior written out by hand, with no sampling. */

import { compileValues, input } from "@ordinalia/autodiff";
import { sampledAt } from "@ordinalia/model";
import { LuDecomposition, Matrix } from "ml-matrix";
import { createRandom } from "ordinalia/samplers";
import { expect } from "vitest";
import { expectation } from "../packages/core/src/prediction/quantities.ts";
import { meanOver } from "../packages/core/src/prediction/stream.ts";
import { condition } from "../packages/inference/src/geometry/conditioning.ts";
import { posteriorOf } from "../packages/inference/src/sampling/posterior.ts";
import { logistic, total } from "./draws.testing.ts";

export const logNormal = (x, sd) => -0.5 * (x / sd) ** 2 - Math.log(sd);

/** The cumulative-logit probability of the levels `low` to `high`, counted from 0. */
export const cumulative = (cuts, eta, low, high = low, disc = 1) =>
  logistic(disc * ((cuts[high] ?? Infinity) - eta)) - logistic(disc * ((cuts[low - 1] ?? -Infinity) - eta));

/** log |det ∂f/∂z|, by central differences. */
function logDeterminant(f, z) {
  const step = 1e-5;
  const columns = Array.from(z, (x, k) => {
    const [ahead, behind] = [f(z.with(k, x + step)), f(z.with(k, x - step))];
    return ahead.map((value, i) => (value - behind[i]) / (2 * step));
  });
  const pivots = new LuDecomposition(new Matrix(columns)).upperTriangularMatrix.diag();
  return total(pivots.map((pivot) => Math.log(Math.abs(pivot))));
}

/**
 * The sampler's density over its coordinates z must be `logPosterior` of the reported parameters, times the determinant
 * of the map from z to those, times a constant. That covers every transform on the way. `implied` names parameters that
 * follow from the others.
 */
export async function expectExactPosterior(m, logPosterior, { implied = [], reach = 0.6 } = {}) {
  const { values, logDensity } = (await condition(posteriorOf(m.joint), m.joint.dimension, { seeksModes: false }))
    .target;
  const kernel = compileValues([values, logDensity]);
  const free = m.parameters.map(({ name, fixed }) => !fixed && !implied.includes(name));
  const freeValues = (z) => {
    kernel.run(z);
    return [...kernel.outputs[0]].filter((_, k) => free[k]);
  };
  const random = createRandom(1);
  const constants = Array.from({ length: 4 }, () => {
    const z = new Float64Array(m.joint.dimension).map(() => reach * random.normal());
    kernel.run(z);
    const [reported, [sampled]] = kernel.outputs;
    const named = Object.fromEntries(m.parameters.map(({ name }, k) => [name, reported[k]]));
    return sampled - logPosterior(named) - logDeterminant(freeValues, z);
  });
  expect(Math.max(...constants) - Math.min(...constants)).toBeLessThan(1e-5);
}

/** The values of the parameters whose names begin with `prefix`. */
export const startingWith = (named, prefix) =>
  Object.keys(named)
    .filter((name) => name.startsWith(prefix))
    .map((name) => named[name]);

/** Posterior means and their errors, from prior draws `[weight, ...values]` weighted by their likelihoods. */
export function importanceMeans(count, draw) {
  const draws = Array.from({ length: count }, draw);
  const mass = total(draws.map(([weight]) => weight));
  return draws[0].slice(1).map((_, k) => {
    const mean = total(draws.map((own) => own[0] * own[k + 1])) / mass;
    return { mean, error: Math.sqrt(total(draws.map((own) => (own[0] * (own[k + 1] - mean)) ** 2))) / mass };
  });
}

/** At seeded coordinates: the training rows' probabilities from the reported values, and the log density less that at 0. */
export function densityAt(m, seed) {
  const { values, logDensity } = posteriorOf(m.joint)(input(m.joint.dimension));
  const kernel = compileValues([values, logDensity]);
  const origin = new Float64Array(m.joint.dimension);
  kernel.run(origin);
  const [base] = kernel.outputs[1];
  const random = createRandom(seed);
  kernel.run(origin.map(() => 0.3 * random.normal()));
  const sampled = sampledAt(m.assembly, kernel.outputs[0]);
  const probabilities = meanOver(sampled, m.training.frame, expectation(m.likelihood));
  return { probabilities, rise: kernel.outputs[1][0] - base };
}
