/** Multilevel fits against quadrature, importance sampling and published posteriors. */

import { buildSmooth } from "@ordinalia/formula";
import { termsOf } from "@ordinalia/model";
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { model } from "ordinalia";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { refusal, simulate } from "./data.testing.ts";
import { expectMean, logistic, mean, pooled, total } from "./draws.testing.ts";
import { cumulative, importanceMeans } from "./posterior.testing.ts";

function expectClean(fit) {
  expect(fit.diagnostics.divergences).toBe(0);
  expect(fit.warnings).toEqual([]);
}

describe("eight schools", async () => {
  const y = [28, 8, -3, 7, -1, 1, 18, 12];
  const se = [15, 10, 16, 11, 9, 11, 10, 18];
  const fit = await model(
    ["y ~ 1 + (1|school)", "sigma ~ 0 + offset(log(se))"],
    { y, se, school: [..."ABCDEFGH"] },
    { family: "gaussian", priors: { Intercept: "normal(0, 5)", sd: "halfCauchy(5)" } },
  ).fit({ seed: 1 });

  test("agrees with quadrature over the spread", () => {
    const nodes = Array.from({ length: 4000 }, (_, k) => {
      const tau = 0.05 * (k + 0.5);
      const weights = se.map((error) => 1 / (error ** 2 + tau ** 2));
      const precision = 1 / 25 + total(weights);
      const mu = total(weights.map((weight, j) => weight * y[j])) / precision;
      const fits = total(weights.map((weight, j) => Math.log(weight) - weight * y[j] ** 2));
      const density = Math.exp(0.5 * (fits + precision * mu ** 2)) / Math.sqrt(precision) / (25 + tau ** 2);
      return { density, tau, mu, first: tau ** 2 * weights[0] * (y[0] - mu), small: Number(tau < 0.5) };
    });
    const exact = (field) =>
      total(nodes.map((node) => node.density * node[field])) / total(nodes.map((n) => n.density));
    expectMean(fit.draws("Intercept"), exact("mu"));
    expectMean(fit.draws("sd(1|school)"), exact("tau"));
    expectMean(fit.draws("1|school[A]"), exact("first"));
    // The neck of the funnel.
    const small = fit.draws("sd(1|school)").map((chain) => chain.map((tau) => Number(tau < 0.5)));
    expectMean(small, exact("small"));
    expectClean(fit);
  });

  test("agrees with posteriordb's eight_schools_noncentered", () => {
    // Its reference means and their Monte Carlo errors, from github.com/stan-dev/posteriordb.
    expectMean(fit.draws("Intercept"), 4.4105, 0.033);
    expectMean(fit.draws("sd(1|school)"), 3.6021, 0.0319);
    const effects = fit.draws("1|school[A]");
    const first = fit.draws("Intercept").map((chain, c) => chain.map((mu, draw) => mu + effects[c][draw]));
    expectMean(first, 6.1505, 0.0557);
  });
});

describe("a linear mixed model agrees with its closed form, integrated over its spreads:", () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 36 }, (_, i) => {
    const [a, b, c, x] = [i % 3, i % 6, Math.floor(i / 9), random.normal()];
    return { a, b, c, x, f: i % 2 ? "v" : "u", y: 0.7 * a + Math.sin(2 * b) * x + 0.4 * c + random.normal() };
  });
  const indicators = (group, value = () => 1) =>
    [...new Set(rows.map((row) => row[group]))].map((own) => rows.map((row) => (row[group] === own) * value(row)));
  const smooth = ({ responseSpec, training }) =>
    buildSmooth(termsOf(responseSpec.predictors.mu, "smooth")[0], training.frame).map((column) => [...column]);

  test.each([
    ["x + (1|a/b)", "x", () => ({ "sd(1|a)": indicators("a"), "sd(1|a:b)": indicators("b") })],
    ["x + (1|b) + (1|c)", "x", () => ({ "sd(1|b)": indicators("b"), "sd(1|c)": indicators("c") })],
    ["x + (1 + x || b)", "x", () => ({ "sd(1|b)": indicators("b"), "sd(x|b)": indicators("b", ({ x }) => x) })],
    [
      "x + (1 + f || c)",
      "x",
      () => ({ "sd(1|c)": indicators("c"), "sd(f[v]|c)": indicators("c", ({ f }) => f === "v") }),
    ],
    ["s(x, k = 6) + (1|a)", "s(x)", (m) => ({ "sd(s(x))": smooth(m), "sd(1|a)": indicators("a") })],
  ])("%s", async (terms, slope, designsOf) => {
    const priors = { Intercept: "normal(0, 2)", slopes: "normal(0, 2)", sd: "halfNormal(1)", sigma: "constant(1)" };
    const m = model(`y ~ ${terms}`, rows, { family: "gaussian", priors });
    const designs = designsOf(m);
    const centre = mean(rows.map(({ x }) => x));
    const z = new Matrix([rows.map(({ x }) => x - centre), rows.map(() => 1), ...Object.values(designs).flat()]);
    const [gram, projected] = [z.mmul(z.transpose()), z.mmul(Matrix.columnVector(rows.map(({ y }) => y)))];
    const grid = Array.from({ length: 24 }, (_, k) => (k + 0.5) / 6);
    const nodes = grid.flatMap((first) =>
      grid.map((second) => {
        const [a, b] = Object.values(designs);
        const sds = [2, 2, ...a.map(() => first), ...b.map(() => second)];
        const factor = new CholeskyDecomposition(Matrix.diag(sds.map((sd) => sd ** -2)).add(gram));
        const means = factor.solve(projected);
        const volume = total([...sds, ...factor.lowerTriangularMatrix.diag()].map(Math.log));
        const density = Math.exp(0.5 * (means.dot(projected) - first ** 2 - second ** 2) - volume);
        return [density, means.get(0, 0), first, second];
      }),
    );
    const fit = await m.fit({ seed: 1 });
    for (const [k, name] of [slope, ...Object.keys(designs)].entries())
      expectMean(fit.draws(name), total(nodes.map((node) => node[0] * node[k + 1])) / total(nodes.map(([d]) => d)));
    expectClean(fit);
  });
});

describe("groups that the data pin down take few gradients:", () => {
  const random = createRandom(2);
  const effects = (length, spread) => Array.from({ length }, () => spread * random.normal());
  const [ofA, ofB, ofCell, ofUnit] = [effects(6, 1), effects(4, 1), effects(24, 0.5), effects(72, 2)];
  const rows = Array.from({ length: 216 }, (_, i) => {
    const [a, b, c, x, noise] = [
      i % 6,
      Math.floor(i / 6) % 4,
      Math.floor(i / 24) % 3,
      random.normal(),
      random.normal(),
    ];
    const crossed = 50 + ofA[a] + ofB[b] + 0.01 * noise;
    const cells = crossed + ofCell[i % 24];
    const within = cells + ofUnit[6 * c + a];
    return { a, b, c, x, crossed, cells, within, nested: cells + ofUnit[i % 72], sloped: crossed + ofCell[a] * x };
  });

  test.each([
    "nested ~ 1 + (1|a/b/c)",
    "crossed ~ x + (1|a) + (1|b)",
    "cells ~ x + (1|a) + (1|b) + (1|a:b)",
    "within ~ x + (1|a) + (1|a:b) + (1|a:c)",
    "sloped ~ x + (1 + x|a) + (1|b)",
  ])("%s", async (formula) => {
    const fit = await model(formula, rows, { family: "gaussian" }).fit({ seed: 1, workers: 0 });
    expect(fit.warnings).toEqual([]);
    expect(fit.diagnostics.gradients / 4000).toBeLessThan(25);
    expect(mean(fit.draws("sigma").map(mean))).toBeCloseTo(0.01, 2);
  });
});

describe("ordinal group effects agree with importance sampling from the prior:", () => {
  const counts = [
    [3, 1, 3],
    [1, 5, 1],
    [1, 2, 3],
  ];
  const rows = counts.flatMap((own, g) => own.map((n, y) => ({ g, y, n })));
  const priors = { threshold: "constant([-0.7, 0.7])", sd: "halfNormal(1)" };
  const likelihood = (probability) => rows.reduce((product, row) => product * probability(row) ** row.n, 1);
  const groups = (random) => {
    const sd = Math.abs(random.normal());
    return [sd, counts.map(() => sd * random.normal())];
  };
  async function expectAgreement(formula, family, names, draw) {
    const random = createRandom(1);
    const truth = importanceMeans(40_000, () => draw(...groups(random), ...groups(random)));
    const fit = await model(formula, rows, { family, priors, weights: "n" }).fit({ seed: 1 });
    for (const [k, name] of names.entries()) expectMean(fit.draws(name), truth[k].mean, truth[k].error);
    expectClean(fit);
  }

  test("in the discrimination", () =>
    expectAgreement(
      ["y ~ (1|g)", "disc ~ (1|g)"],
      "cumulative",
      ["sd(1|g)", "1|g[2]", "disc(sd(1|g))", "disc(1|g[1])"],
      (sd, effects, discSd, discs) => {
        const weight = likelihood(({ g, y }) => cumulative([-0.7, 0.7], effects[g], y, y, Math.exp(discs[g])));
        return [weight, sd, effects[2], discSd, discs[1]];
      },
    ));

  test("in cs()", () =>
    expectAgreement(
      "y ~ cs((1|g))",
      "sratio",
      ["cs(sd(1|g))[0|1]", "cs(1|g[0])[0|1]", "cs(sd(1|g))[1|2]", "cs(1|g[1])[1|2]"],
      (lowSd, low, highSd, high) => {
        const weight = likelihood(({ g, y }) => {
          const [first, second] = [logistic(-0.7 - low[g]), logistic(0.7 - high[g])];
          return [first, (1 - first) * second, (1 - first) * (1 - second)][y];
        });
        return [weight, lowSd, low[0], highSd, high[1]];
      },
    ));
});

describe("a multilevel model", () => {
  const rows = simulate(
    1,
    60,
    (random, i) => ({ x: random.normal(), g: i % 6 }),
    ({ x }) => x,
    [-1, 1],
  );
  const m = model("y ~ x + (1 + x | g)", rows, { family: "cumulative" });

  test.each(["mle", "map"])("is refused by %s()", async (call) =>
    expect((await refusal(() => m[call]())).message).toMatch(/joint mode/),
  );

  test("keeps its effects out of the summary until they are asked for", async () => {
    const fit = await m.fit({ seed: 1, draws: 100, tune: 100 });
    expect(
      fit
        .summary()
        .map(({ name }) => name)
        .slice(2),
    ).toEqual(["x", "sd(1|g)", "sd(x|g)", "cor(1,x|g)"]);
    expect(fit.summary({ names: "x|g" })[3].mean).toBeCloseTo(mean(pooled(fit, "x|g[3]")), 10);
  });

  test("has independent effects under Bambi's priors", () => {
    const { priors } = model("y ~ x + (1 + x | g)", rows, { family: "cumulative", defaultPriors: "bambi" });
    expect(priors.map(({ name }) => name)).toEqual(["threshold", "x", "sd(1|g)", "sd(x|g)"]);
  });
});
