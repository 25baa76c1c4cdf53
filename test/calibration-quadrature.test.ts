/** Small posteriors against quadrature of densities written out here, and a posterior with two modes. */

import { model } from "ordinalia";
import { expect, test } from "vitest";
import { evenly, wine } from "./data.testing.ts";
import { logistic } from "./draws.testing.ts";

const normal = (x, mean = 0) => Math.exp(-((x - mean) ** 2) / 2);
const product = (values) => values.reduce((a, b) => a * b, 1);
const line = evenly(241, -6, 6);
/** Midpoints, for a coordinate that starts at 0. */
const ray = evenly(400, 0.01, 7.99);

/** Each parameter's mean and sd is within 4 Monte Carlo errors of its value on a grid. */
async function expectQuadrature(built, grids, density, report = (...point) => point) {
  const sums = [0, 1].map(() => [0, 0, 0]);
  for (const a of grids[0]) {
    for (const b of grids[1]) {
      const weight = density(a, b);
      for (const [k, value] of report(a, b).entries())
        for (const power of [0, 1, 2]) sums[k][power] += weight * value ** power;
    }
  }
  for (const [k, row] of (await built.fit({ seed: 1, workers: 0 })).summary().entries()) {
    const [mean, square] = [sums[k][1] / sums[k][0], sums[k][2] / sums[k][0]];
    expect(Math.abs(row.mean - mean) / row.mcseMean, row.name).toBeLessThan(4);
    expect(Math.abs(row.sd - Math.sqrt(square - mean ** 2)) / row.mcseSd, row.name).toBeLessThan(4);
  }
}

const PROBABILITIES = {
  cumulative: (a, b) => [logistic(a), logistic(b) - logistic(a), logistic(-b)],
  sratio: (a, b) => [logistic(a), logistic(-a) * logistic(b), logistic(-a) * logistic(-b)],
  acat: (a, b) => [1, Math.exp(-a), Math.exp(-a - b)].map((odds, _, all) => odds / (all[0] + all[1] + all[2])),
};

test.each(Object.keys(PROBABILITIES))("%s thresholds about an empty level", (family) => {
  const y = [0, 0, 0, 2];
  const built = model(
    "y ~ 1",
    { y },
    { family, levels: { y: [0, 1, 2] }, priors: { threshold: "normal([-1, 1], 1)" } },
  );
  const density = (a, b) => normal(a, -1) * normal(b, 1) * product(y.map((k) => PROBABILITIES[family](a, b)[k]));
  if (family !== "cumulative") return expectQuadrature(built, [line, line], density);
  const ordered = (a, gap) => [a, a + gap];
  return expectQuadrature(built, [line, ray], (a, gap) => density(a, a + gap), ordered);
});

test("a Gaussian mean and spread from three rows", () => {
  const y = [0.3, 1.9, -0.8];
  const built = model(
    "y ~ 1",
    { y },
    { family: "gaussian", priors: { Intercept: "normal(0, 1)", sigma: "halfNormal(1)" } },
  );
  const density = (mu, sigma) =>
    normal(mu) * normal(sigma) * product(y.map((own) => normal((own - mu) / sigma) / sigma));
  return expectQuadrature(built, [line, ray], density);
});

test("a Poisson slope under separation", () => {
  const data = { x: [-1, -1, 1, 1], y: [0, 0, 3, 1] };
  const built = model("y ~ x", data, { family: "poisson", priors: { Intercept: "normal(0, 1)", x: "normal(0, 1)" } });
  const density = (a, b) =>
    normal(a) * normal(b) * product(data.x.map((x, i) => Math.exp(data.y[i] * (a + b * x) - Math.exp(a + b * x))));
  return expectQuadrature(built, [line, line], density);
});

/** Two clusters under a Cauchy likelihood, whose location may sit on either. */
const clusters = (formula, apart = 5) => {
  const rows = Array.from({ length: 24 }, (_, i) => ({
    y: (i % 2 ? apart : -apart) + 0.1 * Math.sin(i),
    g: (i >> 1) % 3,
  }));
  const priors = { nu: "constant(1)", sigma: "constant(0.3)", ...(formula.includes("|") && { sd: "halfNormal(0.1)" }) };
  return model(formula, rows, { family: "t", priors });
};

test.each([1, 2, 3, 4, 5])("two modes are noticed and each gets chains, with seed %i", async (seed) => {
  const fit = await clusters("y ~ 1").fit({ seed, draws: 200, workers: 0 });
  expect(String(fit)).toMatch(/Warning: The optimiser found more than one mode/);
  const centres = fit.draws("Intercept").map((chain) => Math.round(chain.reduce((a, b) => a + b) / chain.length));
  expect(centres.sort()).toEqual([-5, -5, 5, 5]);
});

// By symmetry the search starts at the saddle between them.
test.each([2, 5, 50])("two modes are noticed in a multilevel model, at ±%i", async (apart) => {
  const fit = await clusters("y ~ 1 + (1|g)", apart).fit({ seed: 1, draws: 200, workers: 0 });
  expect(fit.warnings.map(({ code }) => code)).toContain("multiple-modes");
  for (const chain of fit.draws("Intercept")) expect(Math.abs(chain[199])).toBeGreaterThan(0.8 * apart);
});

test.each([
  ["t", undefined],
  ["cumulative", "cauchit"],
])("an ordinary multilevel %s model has one mode", async (family, link) => {
  const fit = await model("rating ~ temp + contact + (1|judge)", wine, { family, link }).fit({
    seed: 1,
    draws: 10,
    tune: 10,
  });
  expect(fit.diagnostics.modesDisagree).toBe(false);
});
