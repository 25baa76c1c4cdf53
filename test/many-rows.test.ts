/** Many rows at once take quicker paths than a few do. Each must give what the rows give one at a time. */

import { Fit } from "@ordinalia/core";
import { comparisons, loo, model, predictions, slopes } from "ordinalia";
import { createRandom, hdi } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { countBins } from "../packages/analysis/src/checking/bins.ts";
import { expectClose, logistic, mean } from "./draws.testing.ts";

function survey(rows: number, levels: number) {
  const random = createRandom(1, "many rows");
  return Array.from({ length: rows }, (_, i) => ({
    y: 1 + (i % levels),
    x: random.normal(),
    z: random.normal(),
    g: `group ${i % 7}`,
  }));
}

/** Made-up draws, with thresholds spread evenly over ±`reach` about `origin`. */
function madeUp(formula, data, options, { draws = 40, origin = 0, reach = 2, slope = 0.7 } = {}) {
  const m = model(formula, data, { family: "cumulative", ...options });
  const random = createRandom(2, "many rows");
  const steps = m.parameters.filter(({ role }) => role === "threshold");
  const step = (2 * reach) / Math.max(1, steps.length - 1);
  const values = Array.from({ length: draws }, () =>
    m.parameters.map((parameter) => {
      const k = steps.indexOf(parameter);
      if (k >= 0) return origin - reach + step * (k + 0.3 * random.uniform());
      return parameter.name === "x" ? slope * (1 + 0.1 * random.normal()) : 0.1 + 0.05 * random.uniform();
    }),
  );
  const run = { values: Float64Array.from(values.flat()), stats: [], diagnostics: { chains: 1, draws } };
  const drawsOf = (name) => values.map((own) => own[m.parameters.findIndex((other) => other.name === name)]);
  return { fit: new Fit(m, run as never, []), drawsOf, thresholds: steps.map(({ name }) => drawsOf(name)) };
}

const numbers = (rows) => rows.map(({ mean, lower, upper }) => [mean, lower, upper]);

describe("rows together and apart", () => {
  const data = survey(40, 4);
  test.each([
    ["y ~ x + (1 | g)", {}],
    ["y ~ x", { link: "probit" }],
    ["y ~ x", { link: "loglog" }],
    ["y ~ x + cs(z)", { link: "cauchit" }],
    [["y ~ x", "disc ~ z"], { family: "cratio", link: "cloglog" }],
    ["y ~ x", { family: "sratio" }],
    ["y ~ x", { family: "acat", link: "probit" }],
    ["y ~ x", { family: "categorical" }],
  ])("agree for %j with %j", (formula, options) => {
    const { fit } = madeUp(formula, data, options);
    const apart = numbers(fit.predict(data.slice(30)));
    expectClose(numbers(fit.predict()).slice(120), apart, 1e-13);
    expectClose(
      fit.probabilities().slice(30),
      apart.map(([own]) => own),
      1e-13,
    );
  });

  test.each([0, 2000])("match the textbook's formula with thresholds near %d", (origin) => {
    const shifted = data.map((row) => ({ ...row, w: origin }));
    const { fit, drawsOf, thresholds } = madeUp("y ~ x + offset(w)", shifted, {}, { origin, draws: 1100 });
    const expected = data.flatMap(({ x }) =>
      [0, 1, 2, 3].map((k) => {
        const below = (step, draw, beta) =>
          step < 0 ? 0 : step > 2 ? 1 : logistic(thresholds[step][draw] - origin - beta * x);
        const p = drawsOf("x").map((beta, draw) => below(k, draw, beta) - below(k - 1, draw, beta));
        return { mean: mean(p), ...hdi(p) };
      }),
    );
    expectClose(numbers(fit.predict()), numbers(expected), 1e-11);
    expectClose(
      fit.probabilities(),
      expected.map((own) => own.mean),
      1e-11,
    );
  });
});

test.each(["logit", "probit"])("thousands of rows average to the mean of their probabilities under %s", (link) => {
  const { fit } = madeUp("y ~ x + (1 | g)", survey(3000, 7), { link }, { draws: 1500 });
  const rows = fit.probabilities();
  const expected = rows[0].map((_, k) => mean(rows.map((row) => row[k])));
  expectClose(
    predictions(fit).map(({ estimate }) => estimate),
    expected,
    1e-7,
  );
});

describe("an outcome of hundreds of levels", () => {
  const data = survey(400, 400);
  // The steeper model needs more nodes than the first try has, and the steepest more than any.
  test.each([0.7, 3, 60])("has the textbook's means and effects under a slope of %d", (slope) => {
    const { fit, drawsOf, thresholds } = madeUp("y ~ x", data, {}, { draws: 128, reach: 4, slope });
    const betas = drawsOf("x");
    const some = [0, 77];
    const meanAt = (x, draw) => thresholds.reduce((sum, own) => sum + logistic(betas[draw] * x - own[draw]), 1);
    const averaged = (of) => some.map((draw) => mean(data.map(({ x }) => of(x, draw))));
    const relative = (effects, expected) => some.map((draw, i) => effects.draws()[0][draw] / expected[i]);
    const options = { type: "mean" } as const;
    expectClose(relative(predictions(fit, options), averaged(meanAt)), [1, 1], 1e-6);
    const third = (x, draw) =>
      logistic(thresholds[2][draw] - betas[draw] * x) - logistic(thresholds[1][draw] - betas[draw] * x);
    expect(predictions(fit).draws()[2][77] / averaged(third)[1]).toBeCloseTo(1, 6);
    const quartiles = betas.map(
      (beta, draw) => 1 + thresholds.filter((own) => logistic(own[draw] - beta * data[5].x) < 0.25).length,
    );
    expect(fit.predictQuantiles(undefined, { quantiles: [0.5, 0.25] })[11].mean).toBeCloseTo(mean(quartiles), 10);
    if (slope > 3) return;
    const rise = (by) => averaged((x, draw) => (meanAt(x + by, draw) - meanAt(x, draw)) / by);
    expectClose(relative(comparisons(fit, options), rise(1)), [1, 1], 1e-6);
    expectClose(relative(slopes(fit, options), rise(1e-7)), [1, 1], 1e-5);
    expect(fit.predictMean()[5].mean / mean(betas.map((_, draw) => meanAt(data[5].x, draw)))).toBeCloseTo(1, 5);
  });
});

test("loo() scores an observation whose likelihood underflows", () => {
  const data = [...survey(39, 4), { y: 1, x: 1200, z: 0, g: "group 0" }];
  const { fit, drawsOf, thresholds } = madeUp("y ~ x", data, {}, { draws: 400 });
  const logs = drawsOf("x").map((beta, draw) => thresholds[0][draw] - 1200 * beta);
  const { pointwise, paretoK } = loo(fit);
  expect(paretoK[39]).toBeGreaterThan(0.7);
  expect(pointwise()[39].elpd).toBeGreaterThan(Math.min(...logs) - 1e-9);
  expect(pointwise()[39].elpd).toBeLessThan(mean(logs));
});

test("a histogram's bands treat a row of weight 100 as 100 observations", async () => {
  const data = [-1, 0, 1].map((y) => ({ y, n: 100 }));
  const m = model("y ~ 1", data, { family: "gaussian", weights: "n" });
  const draw = m.parameters.map(({ name }) => Number(name === "sigma"));
  const run = { values: Float64Array.from(Array(1000).fill(draw).flat()), stats: [], diagnostics: {} };
  const predictive = await new Fit(m, run as never, []).posteriorPredictive({ seed: 1 });
  const fullest = countBins(predictive, undefined, [0.9])
    .slice(1, -1)
    .reduce((a, b) => (b.median > a.median ? b : a));
  // The parameters are fixed, so a bin's count is binomial.
  const sd = Math.sqrt(fullest.median * (1 - fullest.median / 300));
  const [{ lower, upper }] = fullest.bands;
  expect(Math.abs((upper - lower) / (2 * 1.645 * sd) - 1)).toBeLessThan(0.15);
});

test("a prior's group effects are standard normal in units of their spread", async () => {
  const data = survey(600, 3).map((row, i) => ({ ...row, g: i % 300 }));
  const prior = await model("y ~ x + (1 | g)", data, { family: "cumulative" }).priorPredictive({
    seed: 1,
    chains: 1,
    draws: 100,
  });
  const [spreads] = prior.draws("sd(1|g)");
  const z = prior.names
    .filter((name) => name.startsWith("1|g["))
    .flatMap((name) => [...prior.draws(name)[0]].map((b, k) => b / spreads[k]));
  expect(z.length).toBe(30_000);
  expect(Math.abs(mean(z)) * Math.sqrt(z.length)).toBeLessThan(4);
  expect(Math.abs(mean(z.map((x) => x * x)) - 1) * Math.sqrt(z.length / 2)).toBeLessThan(4);
});
