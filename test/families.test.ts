/** The families without thresholds, against R, Bambi and exact densities. */

import { add, div, input, log, slice, sub, toExpr, valuesOf, wasmDensity } from "@ordinalia/autodiff";
import { familyOf } from "@ordinalia/model";
import { halfNormal, model } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { expectPosterior, refusal } from "./data.testing.ts";
import { expectFrequencies } from "./families.testing.ts";
import { densities, distributions } from "./reference/distributions.json";
import { cases, data } from "./reference/families.json";
import posteriors from "./reference/family-posteriors.json";

describe("at the maximum", () => {
  test.each(cases)("$options.family $options.link, $formula, matches $source", async (expected) => {
    const estimate = await model(expected.formula, data, expected.options).mle();
    expect(estimate.logLik).toBeCloseTo(expected.logLik, 6);
    for (const [k, name] of expected.names.entries()) {
      const row = estimate.summary().find((each) => each.name === name);
      expect((row.estimate - expected.estimate[k]) / row.se, name).toBeCloseTo(0, 4);
      if (expected.se) expect(row.se / expected.se[k], name).toBeCloseTo(1, 4);
    }
    for (const criterion of ["aic", "bic"])
      if (expected[criterion]) expect(estimate[criterion]).toBeCloseTo(expected[criterion], 5);
  });
});

test.each(posteriors)(
  "$options.family, $formula: the posterior is Bambi's",
  async ({ formula, options, posterior }) => {
    const fit = await model(formula, data, { ...options, defaultPriors: "bambi" }).fit({ seed: 1 });
    expect(fit.names.toSorted()).toEqual(Object.keys(posterior).sort());
    expectPosterior(fit, posterior);
  },
);

describe.each([1e-6, 1e6])("responses in units of %d", (unit) => {
  test.each([
    ["gaussian", "real"],
    ["t", "heavy"],
    ["gamma", "size"],
  ])("give the %s family the same posterior mode", async (family, name) => {
    const formulas = [`${name} ~ x + g`, ...(family === "gaussian" ? ["sigma ~ x"] : [])];
    const scaled = { ...data, [name]: data[name].map((y) => y * unit) };
    const [before, after] = await Promise.all([data, scaled].map((rows) => model(formulas, rows, { family }).map()));
    expect(after.logLik + data.x.length * Math.log(unit)).toBeCloseTo(before.logLik, 6);
  });
});

test("group means far from zero are not shrunk when there is no intercept", async () => {
  const m = model("real ~ 0 + g", { ...data, real: data.real.map((y) => y + 1e6) }, { family: "gaussian" });
  const [fit, estimate] = [await m.fit({ seed: 1 }), await m.mle()];
  for (const [k, row] of fit.summary({ names: "g" }).entries())
    expect(Math.abs(row.mean - estimate.summary()[k].estimate) / row.mcseMean).toBeLessThan(4);
});

/** One row's state, for a family under the identity link. Its other parameters are modelled by their logs. */
function stateAt(mu, others) {
  const logs = Object.entries(others).map(([name, value]) => [name, log(value)]);
  return { rowCount: 1, predictors: { mu, ...Object.fromEntries(logs) } };
}

describe("one observation's log density is exact", () => {
  test.each(densities)("$family at $y, with $values", ({ family, y, values, logDensity }) => {
    const { mu, trials = 1, ...others } = values;
    const free = input(1 + Object.keys(others).length);
    const [mean, ...rest] = Array.from({ length: free.size }, (_, k) => slice(free, k, 1));
    const given = Object.fromEntries(Object.keys(others).map((name, k) => [name, rest[k]]));
    const event = { rows: Int32Array.of(0), values: Float64Array.of(y), trials: Float64Array.of(trials) };
    const own = familyOf(family).logProbability(event, stateAt(mean, given), { link: "identity" });
    const position = Float64Array.of(mu, ...Object.values(others));
    const value = wasmDensity(own, free.size).logDensity(position, position.slice());
    expect(Math.abs(value - logDensity)).toBeLessThan(1e-8 * Math.max(1, Math.abs(logDensity)));
  });
});

test.each(distributions)(
  "$family simulates R's distribution with $values",
  ({ family, values, edges, probabilities }) => {
    const [random, { mu, trials = 1, ...others }] = [createRandom(1, JSON.stringify(values)), values];
    const { inputs, draw } = familyOf(family).simulator(stateAt(toExpr(mu), others), { link: "identity" });
    const evaluated = inputs.map(valuesOf);
    const draws = Array.from({ length: 40_000 }, () => draw(random, evaluated, 0, trials));
    expectFrequencies(draws, [edges].flat(), probabilities);
  },
);

test("simulated responses follow each row's mean, offset and trials", async () => {
  for (const [formula, family, sizes] of [
    ["count ~ x + offset(log(time))", "poisson", data.x.map(() => 1)],
    ["p(hits, n) ~ x", "binomial", data.n],
  ]) {
    const fit = await model(formula, data, { family }).fit({ seed: 1, draws: 250 });
    const sets = [...(await fit.posteriorPredictive({ seed: 1 }))];
    for (const { row, mean } of fit.predict()) {
      const average = sets.reduce((sum, responses) => sum + responses[row], 0) / sets.length;
      // Neither count has a variance above its mean.
      expect(Math.abs(average - sizes[row] * mean) / Math.sqrt((sizes[row] * mean) / sets.length)).toBeLessThan(4.5);
    }
  }
});

describe("a family of one's own", () => {
  const exponential = {
    name: "exponential",
    support: "positive",
    links: ["log"],
    logDensity: (y, { mu }) => sub(0, add(log(mu), div(y, mu))),
    simulate: (random, { mu }) => -mu * Math.log(random.uniform()),
  };

  test("matches the built-in family that it is a case of", async () => {
    const own = await model("size ~ x", data, { family: exponential }).mle();
    const builtIn = await model("size ~ x", data, { family: "gamma", priors: { alpha: "constant(1)" } }).mle();
    expect(own.logLik).toBeCloseTo(builtIn.logLik, 9);
    expect(own.summary()[1].se).toBeCloseTo(builtIn.summary()[1].se, 7);
  });

  test.each([
    [{ logDensity: (y, { mu }) => -Math.log(mu) - y / mu }, /logDensity\(\) must return an expression/],
    [{ logDensity: (y, { mu }) => sub(-Math.log(mu), div(y, mu)) }, /not with \+ or Math.log/],
    [{ logDensity: (_, { mean }) => log(mean) }, /logDensity\(\) failed.*from mu/],
    [{ mean: () => {} }, /mean\(\) must return/],
    [{ simulate: () => {} }, /simulate\(\) must return a number/],
    [{ simulate: undefined }, /"simulate"/],
    [{ parameters: { mu: { prior: () => halfNormal(1) } } }, /named "mu"/],
    [{ parameters: { shape: { prior: () => 3 } } }, /prior\(\) of "shape"/],
    [{ parameters: { shape: { prior: () => halfNormal(1), typical: () => 0 } } }, /typical\(\) of "shape"/],
  ])("is refused by name when it is broken: %#", async (fault, message) => {
    const error = await refusal(() => model("size ~ x", data, { family: { ...exponential, ...fault } }));
    expect(error.message).toMatch(message);
  });
});
