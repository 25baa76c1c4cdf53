/** mle(), map() and the Laplace approximation: their intervals, and what they say when there is no maximum. */

import { chiSquaredTail } from "@ordinalia/core";
import { paretoSmooth } from "@ordinalia/samplers";
import * as fc from "fast-check";
import { constant, flat, gamma, likelihoodRatioTest, model, normal } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { gammaVariate, poissonVariate } from "../packages/model/src/families/variates.ts";
import { BY_FILE, refusal, simulate, wine } from "./data.testing.ts";
import families from "./reference/families.json";
import reference from "./reference/intervals.json";

const LINKS = ["logit", "probit", "cloglog", "loglog", "cauchit"];
const cumulative = { family: "cumulative" };
const rowsOf = (count, rowOf) => {
  const random = createRandom(1);
  return Array.from({ length: count }, (_, i) => rowOf(random, i));
};

/** Within a thousandth of a standard error, which is as well as R interpolates a profile. */
function expectIntervals(rows, intervals) {
  expect(rows).toHaveLength(intervals.length);
  for (const [k, { name, se, lower, upper }] of rows.entries()) {
    expect(Math.abs(lower - intervals[k][0]) / se, name).toBeLessThan(1e-3);
    expect(Math.abs(upper - intervals[k][1]) / se, name).toBeLessThan(1e-3);
  }
}

describe("intervals", () => {
  test.each(reference.cases)("$formula, $options.link, match clm's", async (expected) => {
    const estimate = await model(expected.formula, BY_FILE[expected.data], expected.options).mle();
    for (const [j, row] of estimate.covariance().entries())
      for (const [k, entry] of row.entries()) expect(entry).toBeCloseTo(expected.covariance[j][k], 5);
    expectIntervals(estimate.summary({ prob: 0.95 }), expected.wald);
    expectIntervals(
      estimate.summary({ prob: 0.95, interval: "profile" }).slice(-expected.profile.length),
      expected.profile,
    );
    expect(estimate.aic).toBeCloseTo(expected.aic, 5);
    expect(estimate.bic).toBeCloseTo(expected.bic, 5);
  });

  test.each(families.cases.filter(({ profile }) => profile))("$formula match glm's", async (expected) => {
    const estimate = await model(expected.formula, families.data, expected.options).mle();
    expectIntervals(estimate.summary({ prob: 0.95 }), expected.wald);
    expectIntervals(estimate.summary({ prob: 0.95, interval: "profile" }), expected.profile);
    for (const [k, { p }] of estimate.summary().entries()) expect(Math.log(p / expected.p[k])).toBeCloseTo(0, 2);
  });

  const barely = { x: [1, 2, 3, 3.001, 4, 5], y: [0, 0, 1, 0, 1, 1] };
  test.each([
    ["sigma", "real ~ x", families.data, { family: "gaussian" }],
    ["alpha", "clumped ~ x", families.data, { family: "negativebinomial" }],
    ["x", "y ~ x", barely, { family: "bernoulli" }],
    ["x", "y ~ x", barely, { family: "bernoulli", link: "cauchit" }],
  ])("fixing %s at an end of its profile interval costs the right deviance", async (name, formula, data, options) => {
    const estimate = await model(formula, data, options).mle();
    const [{ lower, upper }] = estimate.summary({ names: name, prob: 0.95, interval: "profile" });
    // Far out in a nearly separated fit, the other parameter has several maxima; the profile is the best of them.
    for (const end of data === barely ? [lower] : [lower, upper]) {
      const fixed = await model(formula, data, { ...options, priors: { [name]: constant(end) } }).mle();
      expect(2 * (estimate.logLik - fixed.logLik)).toBeCloseTo(3.8415, 3);
    }
  });

  test("an end that the data do not bound is infinite", async () => {
    const [large, small] = await Promise.all(
      ["negativebinomial", "poisson"].map((family) =>
        model("count ~ x + offset(log(time))", families.data, { family }).mle(),
      ),
    );
    const { p } = likelihoodRatioTest(small, large);
    const upperAt = (prob) => large.summary({ names: "alpha", prob, interval: "profile" })[0].upper;
    expect(upperAt(1 - p)).toBe(Infinity);
    expect(upperAt(1 - 3 * p)).toBeLessThan(Infinity);
  });

  test("a share at 0 has no standard error, but has a profile interval", async () => {
    const rows = simulate(
      1,
      2000,
      (_, i) => ({ e: i % 4 }),
      ({ e }) => [0, 1, 0.5, 2][e],
      [0, 1],
    );
    const estimate = await model("y ~ mo(e)", rows, cumulative).mle();
    const [row] = estimate.summary({ names: "mo(e)[1|2]", interval: "profile" });
    expect(row.se).toBeNaN();
    expect(row.lower).toBeCloseTo(0, 6);
    expect(row.upper).toBeGreaterThan(0.001);
  });
});

describe("the likelihood-ratio test", () => {
  const fitOf = (formula, options = cumulative, rows = wine) => model(formula, rows, options).mle();

  test("matches R's anova, in either order", async () => {
    const pair = [await fitOf("rating ~ temp"), await fitOf("rating ~ temp * contact")];
    for (const result of [likelihoodRatioTest(...pair), likelihoodRatioTest(...pair.reverse())])
      for (const [name, value] of Object.entries(reference.ratio)) expect(result[name]).toBeCloseTo(value, 7);
  });

  test("refuses models that cannot be nested, or are of other rows", async () => {
    const small = await fitOf("rating ~ temp");
    for (const other of [
      fitOf("rating ~ contact"),
      fitOf("rating ~ temp + contact", { ...cumulative, link: "probit" }),
      fitOf("rating ~ temp + contact", cumulative, wine.slice(1)),
      model("rating ~ temp + contact", wine, cumulative).map(),
    ])
      await refusal(async () => likelihoodRatioTest(small, await other));
  });

  test.each(reference.tails)("the chi-squared tail at $x on $df degrees of freedom is R's", ({ x, df, p }) => {
    expect(chiSquaredTail(x, df) / p).toBeCloseTo(1, 8);
  });
});

test("map() is the mode of the reported parameters, with no Jacobian", async () => {
  // With the mean fixed at 0 and sigma ~ Gamma(a, b), the mode solves (a − 1 − n)σ² − bσ³ + Σy² = 0.
  const y = [1, -2, 0.5];
  const priors = { Intercept: constant(0), sigma: gamma(3, 2) };
  const [{ estimate: sigma }] = (await model("y ~ 1", { y }, { family: "gaussian", priors }).map()).summary({
    names: "sigma",
  });
  expect(-(sigma ** 2) - 2 * sigma ** 3 + 5.25).toBeCloseTo(0, 8);

  // Under flat priors it is the maximum likelihood, however ordered thresholds are reached.
  const m = model("rating ~ temp", wine, { ...cumulative, priors: { threshold: flat(), temp: flat() } });
  expect((await m.map()).logLik).toBeCloseTo((await m.mle()).logLik, 9);
});

describe("the Laplace approximation", () => {
  test("is exact for a Gaussian posterior, and says so", async () => {
    const priors = { Intercept: normal(0, 2), sigma: constant(1) };
    const fit = await model("y ~ 1", { y: [1, 2, 6] }, { family: "gaussian", priors }).fit({
      sampler: "laplace",
      seed: 1,
    });
    const [{ mean, sd, mcseMean, mcseSd }] = fit.summary({ names: "Intercept" });
    expect(Math.abs(mean - 9 / 3.25)).toBeLessThan(4 * mcseMean);
    expect(Math.abs(sd - 3.25 ** -0.5)).toBeLessThan(4 * mcseSd);
    expect(fit.diagnostics.paretoK).toBe(0);
    expect(fit.warnings).toEqual([]);
  });

  test("passes a large sample, and flags a skewed posterior", async () => {
    const options = { sampler: "laplace", seed: 1 };
    expect((await model("response ~ action", BY_FILE["trolley.csv"], cumulative).fit(options)).warnings).toEqual([]);
    const separated = { x: [-2, -1, 1, 2], y: [0, 0, 1, 1] };
    const fit = await model("y ~ x", separated, { family: "bernoulli", priors: { x: "cauchy(0, 1)" } }).fit(options);
    expect(fit.warnings.map(({ code }) => code)).toEqual(["poor-approximation"]);
  });

  test.each(reference.pareto)("smooths a tail of shape $shape as R's loo does", ({ shape, k, gaps }) => {
    const ratios = Float64Array.from(
      { length: 2000 },
      (_, i) => -shape * Math.log((i + 0.5) / 2000) + 0.2 * Math.sin(i + 1),
    );
    expect(paretoSmooth(ratios)).toBeCloseTo(k, 7);
    for (const [i, gap] of gaps.entries()) expect(ratios[i] - ratios[1999]).toBeCloseTo(gap, 7);
  });
});

async function expectRefusal(call, code, message) {
  const error = await refusal(call);
  expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
}

describe.each(LINKS)("separation under the %s link", (link) => {
  test("is named when it is complete, or in one cell of a factor", async () => {
    for (const family of ["cumulative", "sratio"]) {
      const m = model("y ~ x", { x: [0, 0, 1, 1], y: [1, 1, 3, 3] }, { family, link });
      await expectRefusal(() => m.mle(), "separation", /in "x":/);
    }
    const rows = simulate(
      1,
      90,
      (random, i) => ({ g: "abc"[i % 3], x: random.normal() }),
      ({ g, x }) => (g === "c" ? 99 : x),
      [-1, 1],
    );
    await expectRefusal(() => model("y ~ x + g", rows, { ...cumulative, link }).mle(), "separation", /in "g\[c\]":/);
  });

  test("is reported exactly when the two classes do not overlap", async () => {
    const xs = fc.array(fc.integer({ min: -4, max: 4 }), { minLength: 1, maxLength: 6 });
    const property = fc.property(xs, xs, async (low, high) => {
      fc.pre(new Set([...low, ...high]).size > 1);
      const data = { x: [...low, ...high], y: [...low.map(() => 0), ...high.map(() => 1)] };
      const isSeparated = Math.max(...low) <= Math.min(...high) || Math.max(...high) <= Math.min(...low);
      const result = await model("y ~ x", data, { family: "bernoulli", link })
        .mle()
        .catch((error) => error);
      expect(result.code).toBe(isSeparated ? "separation" : undefined);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("a missing maximum is explained", () => {
  const x = [0, 1, 2, 3, 4, 5];
  const levels = { y: [1, 2, 3] };
  const g = [..."aaabbb"];
  test.each([
    [
      "rank-deficient",
      /"z" follows exactly from "x"/,
      "y ~ x + z",
      { z: x.map((each) => 2 * each), y: [1, 2, 1, 2, 1, 2] },
      cumulative,
    ],
    ["rank-deficient", /"g\[c\]"/, "y ~ g", { g, y: [1, 2, 1, 2, 1, 2] }, { ...cumulative, levels: { g: [..."abc"] } }],
    ["invalid-levels", /level 2, which has no rows/, "y ~ x", { y: [1, 3, 1, 3, 1, 3] }, { ...cumulative, levels }],
    ["invalid-levels", /level 3/, "y ~ x", { y: [1, 2, 1, 2, 1, 2] }, { family: "categorical", levels }],
    ["separation", /"g\[b\]"/, "y ~ g", { g, y: [1, 4, 2, 0, 0, 0] }, { family: "poisson" }],
    ["separation", /"g\[b\]\[3\]"/, "y ~ g", { g, y: [1, 2, 3, 1, 2, 1] }, { family: "categorical" }],
    ["not-converged", /"y" is 2 in every row/, "y ~ x", { y: x.map(() => 2) }, { family: "gaussian" }],
    ["not-converged", /"y" is 2 in every row/, "y ~ x", { y: x.map(() => 2) }, { family: "gamma" }],
    ["not-converged", /"sigma" runs to 0/, "y ~ x", { y: x.map((each) => 0.1 * each + 7) }, { family: "gaussian" }],
    ["not-converged", /"nu" runs to infinity.*gaussian/, "y ~ 1", { y: x }, { family: "t" }],
    [
      "not-converged",
      /"alpha" runs to infinity.*poisson/,
      "y ~ x",
      { y: [4, 5, 4, 5, 6, 5] },
      { family: "negativebinomial" },
    ],
    ["not-converged", /identity link/, "y ~ x", { y: [0, 0, 0, 2, 5, 9] }, { family: "poisson", link: "identity" }],
  ])("%s: %s", async (code, message, formula, columns, options) => {
    await expectRefusal(() => model(formula, { x, ...columns }, options).mle(), code, message);
  });

  test("for map() too", async () => {
    const data = { x, y: [1, 3, 1, 3, 1, 3] };
    await expectRefusal(() => model("y ~ x", data, { ...cumulative, levels }).map(), "invalid-levels", /level 2/);
    const priors = { x: "laplace(0, 0.01)" };
    await expectRefusal(() => model("y ~ x", data, { ...cumulative, priors }).map(), "not-converged", /corner.*"x"/);
  });

  test("alpha is finite exactly when counts vary more than a Poisson's", async () => {
    for (let seed = 0; seed < 30; seed++) {
      const random = createRandom(seed);
      const y = Array.from({ length: 50 }, () => poissonVariate(random, 10 ** (seed % 5)));
      const mean = y.reduce((a, b) => a + b) / y.length;
      const excess = y.reduce((sum, count) => sum + (count - mean) ** 2 - count, 0);
      const result = await model("y ~ 1", { y }, { family: "negativebinomial" })
        .mle()
        .catch((error) => error);
      expect(result.code, `seed ${seed}`).toBe(excess > 0 ? undefined : "not-converged");
    }
  });
});

describe("hard problems raise no false alarm", () => {
  const rows = simulate(
    1,
    500,
    (random, i) => ({ x: random.normal(), z: random.normal(), t: i % 30 }),
    ({ x, t }) => x - 0.01 * (t - 15) ** 2,
    [-2, -1, 0],
  );

  test.each([
    ["year + I(year^2) + I(year^3)", "t + I(t^2) + I(t^3)", ({ t }) => ({ year: 1990 + t })],
    ["stamp", "t", ({ t }) => ({ stamp: 1.7e12 + 8.64e7 * t })],
    ["x + twin", "x + z", ({ x, z }) => ({ twin: x + 1e-6 * z })],
  ])("%s fits as %s does", async (hard, easy, more) => {
    const data = rows.map((row) => ({ ...row, ...more(row) }));
    const [a, b] = await Promise.all([hard, easy].map((right) => model(`y ~ ${right}`, data, cumulative).mle()));
    expect(a.logLik).toBeCloseTo(b.logLik, 6);
    const [first, second] = [a, b].map((estimate) => estimate.summary().at(-1).z);
    expect(first / second).toBeCloseTo(1, 2);
  });

  test("a far outlier that agrees with the slope changes nothing", async () => {
    const [a, b] = await Promise.all(
      [rows, [...rows, { x: 1e7, y: 3 }]].map((data) => model("y ~ x", data, cumulative).mle()),
    );
    expect(b.logLik).toBeCloseTo(a.logLik, 6);
  });

  test("weights of a billion only scale the log likelihood", async () => {
    const heavy = await model(
      "y ~ x",
      rows.map((row) => ({ ...row, w: 1e9 })),
      { ...cumulative, weights: "w" },
    ).mle();
    expect(heavy.logLik / 1e9).toBeCloseTo((await model("y ~ x", rows, cumulative).mle()).logLik, 8);
  });

  const expectTruth = (estimate, name, truth) => {
    const [row] = estimate.summary({ names: name });
    expect(Math.abs(row.estimate - truth) / row.se).toBeLessThan(4);
  };

  test("a very strong effect", async () => {
    const data = simulate(
      1,
      2000,
      (random) => ({ x: random.normal() }),
      ({ x }) => 30 * x,
      [-20, 0, 20],
    );
    expectTruth(await model("y ~ x", data, cumulative).mle(), "x", 30);
  });

  test("300 predictors", async () => {
    const rowOf = (random) => Object.fromEntries(Array.from({ length: 300 }, (_, j) => [`x${j}`, random.normal()]));
    expectTruth(
      await model(
        "y ~ .",
        simulate(1, 2000, rowOf, ({ x0 }) => 0.3 * x0, [-1, 1]),
        cumulative,
      ).mle(),
      "x0",
      0.3,
    );
  });

  test("1,000 levels", async () => {
    const thresholds = Array.from({ length: 999 }, (_, k) => Math.log((k + 1) / (999 - k)));
    const data = simulate(
      1,
      12_000,
      (_, i) => ({ x: i % 2 }),
      ({ x }) => 0.5 * x,
      thresholds,
    );
    expectTruth(await model("y ~ x", data, cumulative).mle(), "x", 0.5);
  });

  test.each([5, 1e12])("counts near 1e12 with an alpha of %d", async (alpha) => {
    const data = rowsOf(200, (random, i) => ({
      x: i,
      y: poissonVariate(random, (1e12 * gammaVariate(random, alpha)) / alpha),
    }));
    expectTruth(await model("y ~ x", data, { family: "negativebinomial" }).mle(), "alpha", alpha);
  });

  test("group means of counts under the identity link, which cannot start from 0", async () => {
    const data = { g: [..."aabb"], y: [1, 4, 9, 6] };
    const estimate = await model("y ~ 0 + g", data, { family: "poisson", link: "identity" }).mle();
    expect(estimate.summary().map((row) => row.estimate)).toEqual([expect.closeTo(2.5, 8), expect.closeTo(7.5, 8)]);
  });
});
