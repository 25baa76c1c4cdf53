/** The intervals of what is derived from an estimate, and of ratios. */

import { comparisons, hypothesis, model, predictions, predictiveCheck, slopes } from "ordinalia";
import { describe, expect, test } from "vitest";
import reference from "./reference/wald.json" with { type: "json" };

const family = "cumulative";
const Z = 1.880793608;
const range = (length, f) => Array.from({ length }, (_, i) => f(i));
const counts = (table) =>
  Object.entries(table).flatMap(([g, ns]) => ns.flatMap((n, k) => range(n, () => ({ g, y: k + 1 }))));
const numbersOf = (rows) => rows.flatMap((row) => [row.mean ?? row.estimate, row.lower, row.upper]);

function expectNear(actual, expected, share = 1e-3) {
  expect(actual).toHaveLength(expected.length);
  for (const [k, value] of expected.entries()) expect(Math.abs(actual[k] / value - 1), `${actual}`).toBeLessThan(share);
}

describe("with a level for each row", async () => {
  const rows = range(200, (i) => ({ x: i / 200, y: 10 * Math.exp((3 * i) / 200 + Math.sin(i * i)) }));
  const estimate = await model("y ~ x", rows, { family }).mle();

  test("the mean has the interval of rms", () => {
    expectNear(numbersOf(estimate.predictMean([{ x: 0.5 }])), reference.mean);
    expectNear(numbersOf(predictions(estimate, { conditional: { x: 0.5 }, type: "mean" })), reference.mean);
  });

  test("a threshold's draws and hypothesis agree with its Wald interval", () => {
    const { name, estimate: value, se, lower, upper } = estimate.summary()[160];
    expectNear(numbersOf(hypothesis(estimate, `\`${name}\``)), [value, lower, upper]);
    const [draws] = estimate.draws(name);
    expect(Math.abs(draws.reduce((a, b) => a + b) / draws.length - value)).toBeLessThan((4 * se) / Math.sqrt(4000));
  });

  test.each([
    ["cumulative", "map"],
    ["sratio", "mle"],
    ["acat", "mle"],
  ])("%s by %s() lies well inside its intervals", async (name, method) => {
    const own = await model(
      "y ~ x",
      rows.filter((_, i) => i % 3 === 0),
      { family: name },
    )[method]();
    const at = [{ x: 0.5 }];
    const results = [
      own.predictMean(at),
      own.predictQuantiles(at),
      own.predictExceedance(at, { above: [80] }),
      slopes(own, { data: at, type: "mean" }),
    ];
    for (const [value, lower, upper] of results.map(numbersOf))
      expect(Math.abs((value - lower) / (upper - lower) - 0.5)).toBeLessThan(0.3);
  });

  test("a sequential model of no predictors gives a sample's mean and its standard error", async () => {
    const y = rows.slice(0, 80).map((row) => row.y);
    const mean = y.reduce((a, b) => a + b) / 80;
    const se = Math.hypot(...y.map((value) => value - mean)) / 80;
    const own = await model("y ~ 1", { y }, { family: "sratio" }).mle();
    expectNear(numbersOf(own.predictMean([{}])), [mean, mean - Z * se, mean + Z * se]);
    const [simulated] = predictiveCheck(own, { statistic: "mean" });
    expect(Math.abs(simulated.mean - mean)).toBeLessThan((4 * se) / Math.sqrt(1000));
  });
});

test("probabilities and means have the intervals of clm and glm", async () => {
  const rows = range(60, (i) => ({ x: i / 20 + 2 * Math.sin(i), y: 1 + Math.floor(i / 20) }));
  const predicted = async (name) => numbersOf((await model("y ~ x", rows, { family: name }).mle()).predict([{ x: 3 }]));
  expectNear(await predicted(family), reference.levels);
  expectNear(await predicted("poisson"), reference.count);
});

test.each([
  ["bernoulli", "cloglog"],
  ["cumulative", "loglog"],
  ["sratio", "loglog"],
  ["cratio", "cloglog"],
])("%s with %s has an interval on the link's scale", async (name, link) => {
  const estimate = await model("y ~ g", counts({ a: [15, 5], b: [1, 19] }), { family: name, link }).mle();
  expectNear(numbersOf(estimate.predict([{ g: "b" }]).slice(1)), reference.cloglog);
});

describe("an odds ratio", async () => {
  const rows = counts({ a: [15, 5], b: [8, 12] });
  const [ab, ba] = [
    ["a", "b"],
    ["b", "a"],
  ].map((g) => model("y ~ g", rows, { family, levels: { g } }));
  const [forward, backward] = [await ab.mle(), await ba.mle()];
  const reach = Math.exp(Z * Math.sqrt(1 / 15 + 1 / 5 + 1 / 8 + 1 / 12));
  const woolf = [4.5, 4.5 / reach, 4.5 * reach];

  test.each([
    ["exp(g[b])", woolf],
    ["1 / exp(-g[b])", woolf],
    ["exp(g[b] - threshold[1|2]) / exp(-threshold[1|2])", woolf],
    ["sqrt(exp(g[b]) ^ 2)", woolf],
    ["exp(g[b]) > 1", woolf.map((x) => x - 1)],
    ["100 * (1 - exp(-g[b]))", woolf.map((x) => 100 * (1 - 1 / x))],
    ["exp(g[b]) / (1 + exp(g[b]))", woolf.map((x) => x / (1 + x))],
  ])("%s has Woolf's interval", (text, expected) => expectNear(numbersOf(hypothesis(forward, text)), expected));

  test("is inverted with the reference level, and is that of comparisons()", () => {
    expectNear(numbersOf(hypothesis(backward, "exp(g[a])")), [1 / 4.5, 1 / woolf[2], 1 / woolf[1]]);
    const compared = comparisons(forward, { comparisonType: "oddsRatio", type: "atLeast" });
    expectNear(numbersOf(compared), woolf);
    const above = 1 - forward.summary({ names: "g[b]" })[0].p / 2;
    expectNear([compared[0].probAbove, hypothesis(forward, "exp(g[b]) > 1")[0].probability], [above, above], 1e-5);
  });

  test("of a fit is the exponential of the slope's summary, either way round", async () => {
    const fit = await ab.fit({ seed: 1 });
    const { mean, lower, upper } = fit.summary({ names: "g[b]" })[0];
    const expected = [mean, lower, upper, -mean, -upper, -lower].map(Math.exp);
    expectNear(numbersOf(hypothesis(fit, ["exp(g[b])", "exp(-g[b])"])), expected, 1e-9);
  });

  test("other arithmetic keeps its own range", () => {
    const [size, quotient] = hypothesis(forward, ["abs(g[b] - 1.4)", "(g[b] - 1.4) / exp(threshold[1|2])"]);
    expect(size.lower).toBeGreaterThanOrEqual(0);
    expect(quotient.lower).toBeLessThan(0);
  });
});
