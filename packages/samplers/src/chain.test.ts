import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createChain, initialise, runChain, runPilot } from "./index.ts";
import { diagonalMetric } from "./metric.ts";
import { adaptMetric } from "./metric-adaptation.ts";
import { autoregressive, eightSchools, logGamma, normals, standardNormal } from "./targets.testing.ts";

const defaults = { sampler: "nuts", draws: 30, seed: 1, targetAccept: 0.8, maxTreeDepth: 10 };
const fromNothing = (n) => ({ metrics: [diagonalMetric(new Float64Array(n))], whitened: false, gradients: 0 });

function run(
  density,
  settings,
  { start = runPilot(density, initialise(density, { seed: 1 }), 1), index = 0, slice = Infinity } = {},
) {
  const chain = createChain(density, start, { ...defaults, ...settings }, index);
  while (!chain.done) chain.advance(slice);
  expect(chain.completed).toBe(chain.total);
  return chain.result();
}

describe.each(["nuts", "hmc"])("%s", (sampler) => {
  test("draws depend on the chain's index, but not on slicing or on a copied start", async () => {
    const start = initialise(eightSchools, { seed: 1 });
    const whole = run(eightSchools, { sampler }, { start });
    for (const slice of [1, 7]) expect(run(eightSchools, { sampler }, { start, slice })).toEqual(whole);
    expect(await runChain(createChain(eightSchools, structuredClone(start), { ...defaults, sampler }, 0))).toEqual(
      whole,
    );
    expect(run(eightSchools, { sampler }, { start, index: 1 }).draws).not.toEqual(whole.draws);
  });

  test("any given warm-up length is kept to, and leaves a chain that moves", async () => {
    const density = logGamma(2, 5);
    const check = (tune, whitened) => {
      const result = run(density, { sampler, tune }, whitened ? {} : { start: fromNothing(2) });
      expect(result.tune).toBe(tune);
      expect(new Set(result.draws).size).toBeGreaterThan(30);
    };
    const examples = [0, 1, 15, 55, 3000].map((tune) => [tune, true]);
    await fc.assert(fc.property(fc.nat(300), fc.boolean(), check), { seed: 1, numRuns: 80, examples });
  });

  test("a Gaussian takes 55 warm-up iterations, and then one value and no gradient a draw", () => {
    const { logDensity } = autoregressive([1, 2, 3], [0.1, 1, 10], 0.9);
    let gradients = 0;
    const density = {
      dimension: 3,
      logDensity: (x, g) => ++gradients && logDensity(x, g),
      value: (x) => logDensity(x, new Float64Array(3)),
    };
    const result = run(density, { sampler, draws: 1000 });
    expect(result).toMatchObject({ tune: 55, integrator: "gaussian" });
    expect(Math.max(...result.stats.steps)).toBe(1);
    expect(gradients).toBeLessThan(300);
  });

  test("a start that is wrongly vouched for falls back on gradients and windows", () => {
    const closeness = { largestSd: 1, mayPropose: true };
    const start = { ...fromNothing(3), whitened: true, closeness };
    const result = run(autoregressive([0, 0, 0], [0.2, 1, 0.05], 0.5), { sampler }, { start });
    expect(result.integrator).toBe("split");
    expect(result.tune).toBeGreaterThan(150);
    expect(Math.min(...result.stats.acceptance)).toBeGreaterThan(0.5);
  });

  test("a skewed target gets leapfrog and a longer warm-up", () => {
    const result = run(logGamma(5, 0.5), { sampler });
    expect(result.integrator).toBe("leapfrog");
    expect(result.tune).toBeGreaterThan(300);
  });

  test("warm-up alone whitens a badly scaled Gaussian", () => {
    const density = autoregressive([0, 0, 0, 0], [1e-3, 1, 1e3, 1], 0.99);
    const { stats, integrator } = run(density, { sampler }, { start: fromNothing(4) });
    expect(integrator).toBe("split");
    expect(Math.max(...stats.steps)).toBeLessThanOrEqual(3);
  });

  test("a higher target gives smaller steps", () => {
    const [low, high] = [0.8, 0.99].map((targetAccept) => run(logGamma(5, 10), { sampler, targetAccept }).stepSize);
    expect(high).toBeLessThan(low);
  });
});

test("every gradient is counted, and each draw's statistics describe it", () => {
  const { logDensity } = standardNormal(2);
  const start = fromNothing(2);
  let calls = 0;
  const { gradients, draws, stats } = run(
    { dimension: 2, logDensity: (x, g) => ++calls && logDensity(x, g) },
    {},
    { start },
  );
  expect(gradients).toBe(calls);
  for (const [k, value] of stats.logDensity.entries()) {
    expect(value).toBe(logDensity(draws.subarray(2 * k, 2 * k + 2), new Float64Array(2)));
    expect(stats.energy[k]).toBeGreaterThan(-value);
  }
});

test("the Fisher estimate recovers a Gaussian's covariance from draws that are not from it", () => {
  const density = autoregressive([0, 0], [2, 0.5], 0.6);
  const draws = Array.from({ length: 400 }, (_, k) => normals(2, k).map((x) => 30 * x + 4));
  const gradients = draws.map(() => new Float64Array(2));
  for (const [k, draw] of draws.entries()) density.logDensity(draw, gradients[k]);
  const { metric } = adaptMetric(density, diagonalMetric(new Float64Array(2)), { draws, gradients });
  for (const [i, entry] of [2, 0, 0.3, 0.4].entries()) expect(metric.factor[i]).toBeCloseTo(entry, 2);
});
