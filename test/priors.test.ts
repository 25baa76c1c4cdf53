import * as fc from "fast-check";
import * as ordinalia from "ordinalia";
import { diabetes } from "ordinalia/datasets";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import reference from "../packages/model/reference/priors.json";
import { evenly, refusal, simulate, stayers, wine } from "./data.testing.ts";
import { expectClose, expectMean, logistic, mean, pooled } from "./draws.testing.ts";

const { model, constant, normal, uniform } = ordinalia;
const cumulative = (formula, data, options) => model(formula, data, { family: "cumulative", ...options });
const rowOf = (result, name) => result.summary({ names: name })[0];
const stated = (m) => Object.fromEntries(m.priors.map(({ name, prior }) => [name, prior]));

describe("each prior", () => {
  const oneSlope = (x) =>
    cumulative("y ~ x", reference.data, { priors: { x, threshold: constant(reference.thresholds) } });

  async function expectQuadrature(prior, truth) {
    const row = rowOf(await oneSlope(prior).fit({ seed: 1, draws: 4000 }), "x");
    expect(Math.abs(row.mean - truth.mean) / row.mcseMean).toBeLessThan(4);
    expect(Math.abs(row.sd - truth.sd) / row.mcseSd).toBeLessThan(4);
  }

  describe.each(reference.priors)("$name", ({ name, args, quantiles, posterior }) => {
    const prior = ordinalia[name](...args);

    test("has SciPy's deciles", async () => {
      const chains = (await oneSlope(prior).priorPredictive({ seed: 1, draws: 2000 })).draws("x");
      for (const [k, quantile] of quantiles.entries()) {
        const below = chains.map((chain) => chain.map((value) => Number(value < quantile)));
        expectMean(below, reference.probs[k]);
      }
    });

    test("gives the posterior that quadrature does", () => expectQuadrature(prior, posterior));

    test("is the same built, as text and as printed", () => {
      const { parameters } = oneSlope(prior);
      expect(oneSlope(`${name}(${args})`).parameters).toEqual(parameters);
      expect(oneSlope(stated(oneSlope(prior)).x).parameters).toEqual(parameters);
    });
  });

  test("flat gives the normalised likelihood, and has no prior draws", async () => {
    await expectQuadrature("flat", reference.flat);
    expect((await refusal(() => oneSlope("flat").priorPredictive())).message).toMatch(/flat.*"x"/);
  });
});

describe("naming a prior", () => {
  const data = wine.map((row, i) => ({ ...row, cask: "abc"[i % 3] }));
  const given = (priors) => cumulative("rating ~ temp * contact + cask", data, { priors });
  const argsOf = (priors, name) => given(priors).parameters.find((parameter) => parameter.name === name).prior.args;

  test.each([
    ["cask", "cask[b]"],
    ["cask", "cask[c]"],
    ["cask[c]", "cask[c]"],
    ["temp:contact", "temp[warm]:contact[yes]"],
    ["contact:temp", "temp[warm]:contact[yes]"],
    ["contact[yes] : temp[warm]", "temp[warm]:contact[yes]"],
    ["threshold", "threshold[4|5]"],
    ["threshold[2|3]", "threshold[2|3]"],
  ])("%s reaches %s", (key, name) => {
    expect(argsOf({ [key]: normal(0.25, 7) }, name)).toEqual([0.25, 7]);
    expect(argsOf({ [key]: normal(0.25, 7) }, "temp[warm]")).toEqual(argsOf({}, "temp[warm]"));
  });

  test("a parameter's own prior beats its term's, and a list is dealt in order", () => {
    const priors = { "cask[c]": "normal(9, 1)", cask: "normal([1, 2], sigma = 3)" };
    expect([argsOf(priors, "cask[b]"), argsOf(priors, "cask[c]")]).toEqual([
      [1, 3],
      [9, 1],
    ]);
  });

  test.each([
    [{ tmep: "normal(0, 1)" }, /"tmep".*"temp"/],
    [{ thresholds: "normal(0, 1)" }, /"thresholds".*"threshold"/],
    [{ "cask[a]": "normal(0, 1)" }, /"cask\[a\]"/],
    [{ Intercept: "normal(0, 1)" }, /"Intercept"/],
    [{ temp: "nromal(0, 1)" }, /"temp".*"nromal".*"normal"/],
    [{ temp: "normal(0, sd = 1)" }, /"sd".*"sigma"/],
    [{ temp: "normal(0)" }, /sigma/],
    [{ temp: "normal(0, -1)" }, /above 0.*sigma/],
    [{ temp: "normal(0, 1, 2)" }, /2 arguments/],
    [{ temp: "normal(0, 1" }, /Cannot read/],
    [{ temp: "uniform(1, 0)" }, /temp/],
    [{ temp: "lkj(2)" }, /temp/],
    [{ temp: 1 }, /"temp"/],
    [{ temp: normal }, /"temp"/],
    [{ cask: "normal([1, 2, 3], 1)" }, /3 values.*2/],
    [{ "temp:contact": "normal(0, 1)", "contact:temp": "normal(0, 2)" }, /same term/],
    [{ threshold: constant([0, -1, 1, 2]) }, /must increase/],
  ])("%o is refused", async (priors, message) => {
    expect(await refusal(() => given(priors))).toMatchObject({
      code: "invalid-prior",
      message: expect.stringMatching(message),
    });
  });
});

describe("prior draws of ordered thresholds", () => {
  const data = { y: [1, 2, 3, 4] };
  const means = [0.5, -0.5, 1];
  const studentT3 = (random) => random.normal() / Math.sqrt(mean([0, 1, 2].map(() => random.normal() ** 2)));

  test.each([
    ["normals of unequal means", { threshold: normal(means, 1) }, (random) => means.map((mu) => mu + random.normal())],
    ["uniforms", { threshold: uniform(-1, 3) }, (random) => means.map(() => 4 * random.uniform() - 1)],
    ["the default", {}, (random) => [-1.1, 0, 1.1].map((mu) => mu + 5 * studentT3(random))],
  ])("%s match rejection sampling", async (_, priors, propose) => {
    const random = createRandom(1);
    const kept = Array.from({ length: 200_000 }, () => propose(random)).filter(([a, b, c]) => a < b && b < c);
    const prior = await cumulative("y ~ 1", data, { priors }).priorPredictive({ seed: 1, draws: 2500 });
    for (const [k, name] of prior.names.entries()) {
      for (const cut of [-0.5, 0.5, 1.5]) {
        const share = mean(kept.map((draw) => Number(draw[k] < cut)));
        if (share < 0.01 || share > 0.99) continue;
        const below = prior.draws(name).map((chain) => chain.map((value) => Number(value < cut)));
        expectMean(below, share, Math.sqrt((share * (1 - share)) / kept.length));
      }
    }
    const [a, b, c] = prior.names.map((name) => pooled(prior, name));
    expect(a.every((_, i) => a[i] < b[i] && b[i] < c[i])).toBe(true);
  });
});

describe("the default priors", () => {
  const years = simulate(
    1,
    500,
    (random, i) => ({ year: 2000 + Math.floor(21 * random.uniform()), group: "ab"[i % 2] }),
    ({ year, group }) => (year - 2010) * (group === "a" ? 0.2 : 0.3) + 0.01 * (year - 2010) ** 2,
    [-2, -0.5, 0.5, 2],
  );
  const FORMULAS = ["y ~ year", "y ~ year * group", "y ~ year + I(year^2)"];

  test.each(FORMULAS)("leave a calendar year's slopes to the data in %s", async (formula) => {
    const m = cumulative(formula, years);
    const fit = await m.fit({ seed: 1 });
    for (const { name, estimate, se } of (await m.mle()).summary()) {
      expect(Math.abs(rowOf(fit, name).mean - estimate) / se, name).toBeLessThan(0.25);
      expect(Math.abs(rowOf(fit, name).sd / se - 1), name).toBeLessThan(0.1);
    }
    expect(fit.warnings).toEqual([]);
  });

  test("differ from Bambi's, which flatten a calendar year's slope", async () => {
    const mode = await cumulative("y ~ year", years, { defaultPriors: "bambi" }).map();
    expect(rowOf(mode, "year").estimate).toBeCloseTo(0, 2);
  });

  test.each([
    ["grade ~ bmi", diabetes(), "cumulative", 0.138],
    ["YearsAtCompany ~ TotalWorkingYears", stayers, "sratio", 0.126],
  ])("keep the slope of %s, which Bambi's shrink", async (formula, data, family, bambi) => {
    const slope = async (method, options) =>
      (await model(formula, data, { family, ...options })[method]()).summary().at(-1);
    const { estimate, se } = await slope("mle");
    expect(Math.abs((await slope("map")).estimate - estimate) / se).toBeLessThan(0.25);
    expect((await slope("map", { defaultPriors: "bambi" })).estimate).toBeCloseTo(bambi, 3);
  });

  test.each([11, 50])("keep a strong effect on %i levels within half a standard error of its MLE", async (levels) => {
    const gaps = [];
    for (let seed = 0; seed < 4; seed++) {
      const rowFrom = (random) => ({ x: random.normal() });
      const data = simulate(seed, 300, rowFrom, ({ x }) => 3 * x, evenly(levels - 1, -6, 6));
      const m = cumulative("y ~ x", data);
      const { estimate, se } = rowOf(await m.mle(), "x");
      gaps.push((rowOf(await m.fit({ seed, chains: 2, draws: 400 }), "x").mean - estimate) / se);
    }
    expect(Math.abs(mean(gaps))).toBeLessThan(0.5);
  });

  describe.each(["cumulative", "sratio"])("in a %s model", (family) => {
    test.each(FORMULAS)("make the predictions of %s the same in any unit and from any origin", async (formula) => {
      const predicted = async (rows) => (await model(formula, rows, { family }).map()).probabilities();
      const expected = await predicted(years);
      const change = fc.record({
        power: fc.integer({ min: -9, max: 9 }),
        origin: fc.integer({ min: -5000, max: 5000 }),
      });
      const holds = async ({ power, origin }) => {
        const moved = years.map((row) => ({ ...row, year: (row.year - origin) * (-10) ** power }));
        expectClose(await predicted(moved), expected, 1e-6);
      };
      await fc.assert(fc.property(change, holds), { seed: 1, numRuns: 8 });
    });
  });

  test("keep the origin that y ~ x:z has", async () => {
    const rows = years.map((row, i) => ({ y: row.y, x: row.year - 1995, z: 1 + (i % 4) }));
    const product = rows.map((row) => ({ ...row, xz: row.x * row.z }));
    const { logLik } = await cumulative("y ~ xz", product).mle();
    expect((await cumulative("y ~ x:z", rows).mle()).logLik).toBeCloseTo(logLik, 7);
  });

  describe("give way to a user's prior, which is on the slope as written", () => {
    const withPrior = (priors) => cumulative("y ~ year * group", years, { priors });

    test.each(["year", "group[b]", "year:group[b]"])("%s has its prior in prior draws", async (name) => {
      const chains = (await withPrior({ [name]: normal(0.1, 0.05) }).priorPredictive({ seed: 1 })).draws(name);
      expectMean(chains, 0.1);
      expectMean(
        chains.map((chain) => chain.map((value) => (value - 0.1) ** 2)),
        0.05 ** 2,
      );
    });

    test("fixing year at 0 leaves group a flat, and group b free", async () => {
      const mode = await withPrior({ year: constant(0) }).map();
      const [a0, a1, b0, b1] = mode.probabilities({ year: [2000, 2020, 2000, 2020], group: ["a", "a", "b", "b"] });
      expectClose(a0, a1, 1e-10);
      expect(b0[0] - b1[0]).toBeGreaterThan(0.3);
    });
  });

  test("a user's threshold prior applies at the predictors' means, as the model says", async () => {
    const m = cumulative("y ~ year", years, { priors: { threshold: normal([-3, -1, 1, 3], 0.001) } });
    expect(m.priors[0].note).toMatch(/means/);
    const [probabilities] = (await m.map()).probabilities({ year: [mean(years.map(({ year }) => year))] });
    expect(probabilities[0]).toBeCloseTo(logistic(-3), 4);
  });
});
