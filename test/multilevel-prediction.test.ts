/** What is computed from a multilevel fit's draws, against the same sums done by hand. */

import { poolingOf } from "@ordinalia/analysis";
import { groupTermsOf } from "@ordinalia/model";
import { icc, model } from "ordinalia";
import * as plot from "ordinalia/plots";
import { hdi } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { refusal, simulate } from "./data.testing.ts";
import { expectClose, expectMean, logistic, mean, total } from "./draws.testing.ts";
import { cumulative, startingWith } from "./posterior.testing.ts";

const rowOf = (random, i) => ({ x: 1 + random.normal(), g: i % 8, h: i % 5 });
const rows = simulate(1, 160, rowOf, ({ x, g, h }) => (0.5 + Math.cos(g)) * x + 2 * Math.sin(g) + h - 2.5, [-1, 0, 1]);
const LEVELS = [0, 1, 2, 3];

/** Any draws will do here, so the chains are short. */
async function drawsOf(formula, options = {}, draws = 20, data = rows) {
  const fit = await model(formula, data, { family: "cumulative", ...options }).fit({
    seed: 1,
    chains: 1,
    tune: 100,
    draws,
  });
  const all = fit.names.map((name) => [name, fit.draws(name)[0]]);
  const each = Array.from({ length: draws }, (_, draw) =>
    Object.fromEntries(all.map(([name, own]) => [name, own[draw]])),
  );
  return [fit, each];
}

/** The mean of a function of a standard normal number. */
function overNormal(f) {
  const nodes = Array.from({ length: 141 }, (_, k) => (k - 70) / 10);
  return total(nodes.map((z) => f(z) * Math.exp(-0.5 * z * z))) / 10 / Math.sqrt(2 * Math.PI);
}

const [fit, draws] = await drawsOf("y ~ x + (1 + x | g) + (1|h)", {}, 100);
const byHand = (f, all = draws) => LEVELS.map((level) => mean(all.map((p) => f(p, level))));
const probability = (p, level, x, added, disc) =>
  cumulative(startingWith(p, "threshold"), p.x * x + added, level, level, disc);
const varianceOfG = (p, x) =>
  p["sd(1|g)"] ** 2 + 2 * x * p["cor(1,x|g)"] * p["sd(1|g)"] * p["sd(x|g)"] + (x * p["sd(x|g)"]) ** 2;
const effectOfG = (p, { x, g }) => p[`1|g[${g}]`] + x * p[`x|g[${g}]`];

describe("a prediction", () => {
  const x = 2;
  const averaged = (p, level, variance, known = 0) =>
    overNormal((z) => probability(p, level, x, known + z * Math.sqrt(variance)));
  const population = byHand((p, level) => averaged(p, level, varianceOfG(p, x) + p["sd(1|h)"] ** 2));

  test("for known groups has their own effects", () => {
    const expected = byHand((p, level) => probability(p, level, x, effectOfG(p, { x, g: 3 }) + p["1|h[4]"]));
    expectClose(fit.probabilities([{ x, g: 3, h: 4 }])[0], expected, 1e-10);
  });

  test("for a typical group has none, and needs no grouping columns", () => {
    const expected = byHand((p, level) => probability(p, level, x, 0));
    expectClose(fit.probabilities([{ x }], { groups: "typical" })[0], expected, 1e-10);
  });

  test("for the population integrates over them", () =>
    expectClose(fit.probabilities([{ x }], { groups: "population" })[0], population, 1e-4));

  const unseen = (h) => Array.from({ length: 400 }, (_, k) => ({ x, g: `new ${k}`, h: h(k) }));
  function expectAverage(probabilities, expected) {
    for (const level of LEVELS) expectMean([probabilities.map((own) => own[level])], expected[level]);
  }

  test("for new groups draws them, and averages to the population's", () => {
    expectAverage(fit.probabilities(unseen(String), { groups: "new" }), population);
    const width = (groups) => fit.predict([{ x, g: 3, h: 4 }], { groups }).map(({ lower, upper }) => upper - lower)[0];
    expect(width("new")).toBeGreaterThan(2 * width("population"));
  });

  test("for an unseen group keeps the other factor's known effect", () => {
    const expected = byHand((p, level) => averaged(p, level, varianceOfG(p, x), p["1|h[4]"]));
    expectAverage(fit.probabilities(unseen(() => 4)), expected);
  });

  test("for the population integrates over the discrimination's groups too", async () => {
    const [varying, all] = await drawsOf(["y ~ x + (1|g)", "disc ~ (1|g)"], { priors: { sd: "constant(1.5)" } }, 4);
    const given = (p, level, a) => overNormal((b) => probability(p, level, x, 1.5 * a, Math.exp(1.5 * b)));
    const expected = byHand((p, level) => overNormal((a) => given(p, level, a)), all);
    expectClose(varying.probabilities([{ x }], { groups: "population" })[0], expected, 1e-3);
  });

  test.each([2, 4, 6, 10])("for the population integrates over cs() groups at %i thresholds", async (steps) => {
    const data = rows.map((row, i) => ({ ...row, y: i % (steps + 1) }));
    const [specific, all] = await drawsOf(
      "y ~ cs((1|g))",
      { family: "sratio", priors: { sd: "constant(2)" } },
      4,
      data,
    );
    const expected = Array.from({ length: steps + 1 }, (_, level) =>
      mean(
        all.map((p) => {
          const stops = [...startingWith(p, "threshold").map((cut) => overNormal((z) => logistic(cut - 2 * z))), 1];
          return stops.slice(0, level).reduce((reached, stop) => reached * (1 - stop), stops[level]);
        }),
      ),
    );
    expectClose(specific.probabilities([{}], { groups: "population" })[0], expected, 1e-3);
  });
});

describe("icc()", () => {
  const LOGISTIC = Math.PI ** 2 / 3;
  function expectRow({ mean: ours, lower, upper }, ratios, prob = 0.94) {
    const interval = hdi(ratios, prob);
    expectClose([ours, lower, upper], [mean(ratios), interval.lower, interval.upper], 1e-10);
  }

  test("averages a slope's variance over the rows, and totals the factors", () => {
    const table = icc(fit, { prob: 0.8 });
    expect(table.map(({ group }) => group)).toEqual(["g", "h", "g + h"]);
    const parts = draws.map((p) => [mean(rows.map(({ x }) => varianceOfG(p, x))), p["sd(1|h)"] ** 2]);
    for (const [k, part] of [([g]) => g, ([, h]) => h, total].entries())
      expectRow(
        table[k],
        parts.map((own) => part(own) / (total(own) + LOGISTIC)),
        0.8,
      );
    expect(String(table)).toMatch(/icc +hdi 10% +hdi 90%/);
  });

  test.each([
    ["y ~ (1|g)", { link: "probit" }, () => 1],
    ["y ~ (1|g)", { family: "sratio", link: "cloglog" }, () => Math.PI ** 2 / 6],
    ["y ~ (1|g)", { family: "gaussian" }, (p) => p.sigma ** 2],
    ["I(y > 1) ~ (1|g)", { family: "bernoulli" }, () => LOGISTIC],
    [["y ~ (1|g)", "disc ~ x"], {}, (p) => LOGISTIC * mean(rows.map(({ x }) => Math.exp(-2 * p["disc(x)"] * x)))],
  ])("of %s with %j has the right error variance", async (formula, options, error) => {
    const [own, all] = await drawsOf(formula, options);
    expectRow(
      icc(own)[0],
      all.map((p) => 1 / (1 + error(p) / p["sd(1|g)"] ** 2)),
    );
  });

  test.each([
    ["y ~ x", {}, /Add a term/],
    ["y ~ (1|g)", { link: "cauchit" }, /cauchit link has none/],
    ["y ~ (1|g)", { family: "acat" }, /acat family/],
    ["y ~ (1|g)", { family: "poisson" }, /poisson family/],
    ["y ~ cs((1|g))", { family: "sratio" }, /each threshold/],
  ])("of %s with %j is refused", async (formula, options, reason) => {
    const [own] = await drawsOf(formula, options);
    expect((await refusal(() => icc(own))).message).toMatch(reason);
  });
});

describe("the plots of groups", () => {
  test("caterpillar() ranks the summary's intervals", () => {
    const expected = fit.summary({ names: "x|g" }).toSorted((a, b) => b.mean - a.mean);
    const { values } = plot.caterpillar(fit, { term: "x|g" }).spec.data;
    expect(values.map(({ name }) => `x|g[${name}]`)).toEqual(expected.map(({ name }) => name));
    const numbers = (table) => table.map(({ mean, lower, upper }) => [mean, lower, upper]);
    expectClose(numbers(values), numbers(expected), 1e-3);
  });

  test("shrinkage() measures each group from its rows without its effects", () => {
    const score = (row, added) =>
      total(byHand((p, level) => level * probability(p, level, row.x, p[`1|h[${row.h}]`] + added(p, row))));
    const own = rows.filter(({ g }) => g === 2);
    const baseline = mean(own.map((row) => score(row, () => 0)));
    const { observed, fitted, observations } = poolingOf(
      fit,
      groupTermsOf(fit.model.responseSpec.predictors.mu)[0].grouping.name,
    )[2];
    const expected = [
      mean(own.map(({ y }) => y)) - baseline,
      mean(own.map((row) => score(row, effectOfG))) - baseline,
      20,
    ];
    expectClose([observed, fitted, observations], expected, 1e-10);
  });

  test("refuse what they cannot show", async () => {
    const [plain] = await drawsOf("y ~ x");
    for (const draw of [plot.caterpillar, plot.shrinkage])
      expect((await refusal(() => draw(plain))).message).toMatch(/Add a term/);
    expect((await refusal(() => plot.caterpillar(fit, { term: "g" }))).message).toContain("1|g");
  });
});
