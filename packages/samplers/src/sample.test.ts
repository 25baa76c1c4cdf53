import { describe, expect, test } from "vitest";
import { sample, summarise } from "./index.ts";
import {
  autoregressive,
  eightSchools,
  equicorrelated,
  funnel,
  independent,
  logGamma,
  schools,
  standardNormal,
  studentT,
  twoModes,
} from "./targets.testing.ts";

const codes = ({ warnings }) => warnings.map(({ code }) => code);

/** The mean of f over the draws is within four Monte Carlo standard errors of `truth`. */
function expectMean(chains, f, truth) {
  const { mean, mcseMean } = summarise(chains.map((chain) => chain.map(f)));
  expect(Math.abs(mean - truth)).toBeLessThan(4 * mcseMean);
}

/** The mean of f under a density of one variable, by the midpoint rule. */
function integrate(logDensity, f, from, to) {
  const grid = Array.from({ length: 20_000 }, (_, k) => from + ((k + 0.5) * (to - from)) / 20_000);
  const sum = (g) => grid.reduce((total, x) => total + g(x) * Math.exp(logDensity(x)), 0);
  return sum(f) / sum(() => 1);
}

describe.each(["nuts", "hmc"])("%s", (sampler) => {
  test("an ill-conditioned Gaussian", async () => {
    const sds = Array.from({ length: 18 }, (_, i) => 10 ** ((i % 9) - 4));
    const means = sds.map((sd, i) => i * sd);
    const result = await sample(autoregressive(means, sds, 0.99), { sampler, seed: 1 });
    expect(result.warnings).toEqual([]);
    for (const [i, row] of result.summary.entries()) {
      expect(Math.abs(row.mean - means[i])).toBeLessThan(4 * row.mcseMean);
      expect(Math.abs(row.sd - sds[i])).toBeLessThan(4 * row.mcseSd);
      expect(Math.min(row.essBulk, row.essTail)).toBeGreaterThan(2000);
    }
  });

  test.each([
    [200, "gaussian"],
    [40, "gaussian"],
    [5, "split"],
    [1, "leapfrog"],
  ])("moments and tails of the log of a Gamma(%d), by %s", async (shape, integrator) => {
    const { draws, diagnostics } = await sample(logGamma(2, shape), { sampler, seed: 1, draws: 25_000 });
    expect(diagnostics.integrator).toContain(integrator);
    const mode = Math.log(shape);
    const truth = (f) => integrate((x) => shape * (x - mode + 1) - Math.exp(x), f, mode - 25 / shape ** 0.5, mode + 4);
    const z = (x) => (x - mode) * Math.sqrt(shape);
    for (const f of [z, (x) => z(x) ** 2, (x) => z(x) ** 3, (x) => +(z(x) < -3), (x) => +(z(x) > 1.8)]) {
      expectMean(draws[0], f, truth(f));
    }
  });

  test("heavy tails: Student's t with 3 degrees of freedom", async () => {
    const { draws } = await sample(studentT(3, 3), { sampler, seed: 1, draws: 10_000 });
    // R: qt(c(0.75, 0.95, 0.99), 3)
    for (const [cut, beyond] of [
      [0.7648923, 0.5],
      [2.353363, 0.1],
      [4.540703, 0.02],
    ]) {
      expectMean(draws[0], (x) => +(Math.abs(x) > cut), beyond);
    }
  });

  test("non-centred eight schools agrees with quadrature", async () => {
    // Given τ the model is Gaussian, so μ and the effects integrate out.
    const given = (logTau) => {
      const weights = schools.errors.map((error) => 1 / (error ** 2 + Math.exp(2 * logTau)));
      const sum = (f) => weights.reduce((total, weight, j) => total + f(weight, schools.effects[j]), 0);
      const precision = 1 / 25 + sum((w) => w);
      const mu = sum((w, y) => w * y) / precision;
      const evidence = (sum((w, y) => Math.log(w) - w * y * y) + precision * mu * mu - Math.log(precision)) / 2;
      return { mu, logDensity: evidence + logTau - Math.log1p(Math.exp(2 * logTau) / 25) };
    };
    const truth = (f) => integrate((x) => given(x).logDensity, f, -20, 8);
    const { draws } = await sample(eightSchools, { sampler, seed: 1, draws: 5000 });
    expectMean(
      draws[0],
      Number,
      truth((x) => given(x).mu),
    );
    for (const f of [Number, Math.exp, (x) => +(x < -2)]) expectMean(draws[1], f, truth(f));
  });

  test("the centred funnel reports divergences", async () => {
    const result = await sample(funnel, { sampler, seed: 1 });
    expect(result.diagnostics.divergences).toBeGreaterThan(0);
    expect(result.warnings.find(({ code }) => code === "divergences").message).toMatch(/Set targetAccept to 0.95/);
  });

  test("two modes are noticed, by the optimiser and by R-hat", async () => {
    const result = await sample(twoModes(8), { sampler, seed: 1 });
    expect(codes(result)).toEqual(expect.arrayContaining(["multiple-modes", "high-r-hat"]));
  });

  test("a support that excludes the origin", async () => {
    const gamma = independent(2, (x) => [4 * Math.log(x) - x, 4 / x - 1]);
    const { draws } = await sample(gamma, { sampler, seed: 1 });
    expectMean(draws[0], Number, 5);
  });

  test("a wall within the normal approximation's reach is reported", async () => {
    const cut = independent(2, (x, i) => [i === 0 && x > 3 ? -Infinity : (-x * x) / 2, -x]);
    const { diagnostics } = await sample(cut, { sampler, seed: 1 });
    expect(diagnostics.integrator).not.toContain("gaussian");
    expect(diagnostics.divergences).toBeGreaterThan(0);
  });

  test("a heavy tail behind a Gaussian middle is not left to Gaussian proposals", async () => {
    // Huber's density: normal within 2, and exponential beyond.
    const huber = (x) => (Math.abs(x) < 2 ? (-x * x) / 2 : 2 - 2 * Math.abs(x));
    const density = independent(2, (x) => [huber(x), -Math.max(-2, Math.min(2, x))]);
    const { draws } = await sample(density, { sampler, seed: 1, draws: 10_000 });
    for (const f of [(x) => x * x, (x) => +(Math.abs(x) > 3.5)]) expectMean(draws[0], f, integrate(huber, f, -20, 20));
  });

  test("an improper density ends in warnings", async () => {
    const flat = independent(1, () => [0, 0]);
    expect(codes(await sample(flat, { sampler, seed: 1, draws: 100, maxTreeDepth: 5 }))).toContain("low-ess");
  });
});

test("past the dense limit, the low-rank metric finds a long axis", async () => {
  const { draws, diagnostics } = await sample(equicorrelated(220, 0.9), { seed: 1, chains: 2 });
  expect(diagnostics.gradients).toBeLessThan(40_000);
  expect(summarise(draws[0]).essBulk).toBeGreaterThan(1000);
  expectMean(draws[0], (x) => x * x, 1);
});

test("a low depth limit is reported", async () => {
  expect(codes(await sample(eightSchools, { seed: 1, maxTreeDepth: 2 }))).toContain("tree-depth");
});

test("a picked seed is recorded, and repeats the run", async () => {
  const first = await sample(standardNormal(2), { draws: 10 });
  expect(await sample(standardNormal(2), { draws: 10, seed: first.diagnostics.seed })).toEqual(first);
});

test("progress rises to the total", async () => {
  const seen = [];
  await sample(standardNormal(2), { seed: 1, tune: 100, draws: 200, onProgress: (progress) => seen.push(progress) });
  expect(seen.every(({ completed }, k) => k === 0 || completed > seen[k - 1].completed)).toBe(true);
  expect(seen.at(-1)).toEqual({ completed: 1200, total: 1200 });
});

test("a timer cancels a run, and its reason is the cause", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort("enough"), 10);
  const run = sample(funnel, { tune: 1_000_000, signal: controller.signal });
  await expect(run).rejects.toMatchObject({ name: "OrdinaliaError", code: "aborted", cause: "enough" });
});

test.each([
  [standardNormal(2), { drawz: 5 }, "invalid-option", /Did you mean "draws"/],
  [standardNormal(2), { targetAccept: 1 }, "invalid-option", /between 0 and 1/],
  [standardNormal(2), { initial: [0] }, "invalid-option", /"initial".*2 finite numbers/],
  [standardNormal(2), { initial: [0, Number.NaN] }, "invalid-option", /"initial"/],
  [standardNormal(2), { signal: AbortSignal.abort() }, "aborted", /cancelled/],
  [standardNormal(1000), { draws: 1e6 }, "limit-exceeded", /2 GB/],
  [standardNormal(0), {}, "invalid-density", /dimension is 0/],
  [undefined, {}, "invalid-density", /needs a density/],
  [independent(2, () => [-Infinity, 0]), {}, "invalid-density", /not finite/],
  [independent(2, () => [0, Number.NaN]), {}, "invalid-density", /not finite/],
])("refusal %#", async (density, options, code, message) => {
  await expect(sample(density, options)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});
