/** The ordinal toolbox as a user meets it: against brms, under default priors, and in print. */

import * as fc from "fast-check";
import { model } from "ordinalia";
import { describe, expect, test } from "vitest";
import { toolbox } from "../bench/toolbox.ts";
import { expectPosterior, refusal, simulate } from "./data.testing.ts";
import { expectClose, total } from "./draws.testing.ts";
import { densityAt } from "./posterior.testing.ts";
import brms from "./reference/brms.json";

// The slower two are in external/toolbox.test.ts.
test.each(["cs", "disc", "mo", "items", "cratio", "acat", "equidistant"])("%s agrees with brms", async (name) => {
  const { formula, data, options } = toolbox[name];
  expectPosterior(await model(formula, data(), options).fit({ seed: 1 }), brms[name].posterior);
});

const rowOf = (random, i) => ({ year: 3 * random.normal(), a: i % 4, g: i % 7, f: "uvw"[i % 3] });
const rows = simulate(1, 150, rowOf, ({ year, a, g }) => 0.2 * year + 0.3 * a + Math.sin(g), [-1, 0.5, 2]);

describe("default priors ignore the origin and unit of year", () => {
  // The same coordinates give the same prior density and the same predictions, so the posteriors are one.
  test.each([
    [["y ~ year", "disc ~ year"]],
    ["y ~ cs(year)"],
    ["y ~ year + (1 + year | g)"],
    ["y ~ mo(a) * year"],
    ["y ~ s(year)"],
    [["y ~ cs(year) + mo(a) + (1 + year | g)", "disc ~ year + (1 + year | g)"]],
  ])("in %s", async (formula) => {
    const at = (origin, unit, seed) => {
      const data = rows.map((row) => ({ ...row, year: origin + unit * row.year }));
      return densityAt(model(formula, data, { family: "cumulative" }), seed);
    };
    const moves = [fc.integer({ min: -3000, max: 3000 }), fc.constantFrom(0.01, 1, 365), fc.nat(1000)];
    const property = fc.property(...moves, (origin, unit, seed) => {
      const [plain, moved] = [at(0, 1, seed), at(origin * unit, unit, seed)];
      expectClose(moved.probabilities, plain.probabilities, 1e-7);
      expect(moved.rise).toBeCloseTo(plain.rise, 5);
    });
    await fc.assert(property, { seed: 1, numRuns: 2 });
  });
});

describe("a printed model", () => {
  const many = rows.map((row, i) => ({ ...row, y: i % 25 }));
  const later = rows.map((row) => ({ ...row, year: 2000 + row.a }));
  // The thresholds' centres are the logits of the cumulative shares, of 42, 36, 34 and 38 rows.
  const ordered = "threshold ~ StudentT(3, [-0.95, 0.08, 1.08], 5), ordered";

  test.each([
    ["y ~ a", {}, rows, `${ordered}, at a typical row`],
    ["y ~ cs(a)", {}, rows, `${ordered} in every row, at a typical row`],
    [
      "y ~ 1",
      { thresholds: "equidistant" },
      rows,
      "StudentT(3, [-0.95, 1.08], 5), for 0|1 and 2|3, equidistant, ordered",
    ],
    ["y ~ 1", { thresholds: "symmetric" }, rows, "StudentT(3, [0.08, 1.08], 5), for 1|2 to 2|3, symmetric, ordered"],
    ["y ~ 1", {}, many, "threshold ~ InducedDirichlet(0.1047)"],
    [
      ["y ~ g", "disc ~ year"],
      {},
      later,
      "Latent scale: that of year = 2001.4867, for results; that of a typical row, for default priors",
    ],
    [["y ~ g", "disc ~ a"], {}, later, "Latent scale: that of a typical row, for default priors"],
    ["y ~ mo(a)", {}, rows, "shares(mo(a)) ~ Dirichlet(1)"],
    ["atLeast(y, a > 2) ~ 1", {}, rows, `(${rows.filter(({ a, y }) => a > 2 && y < 3).length} rows censored)`],
    ["y ~ (1 + year | g)", {}, later, "sd(1|g) ~ HalfNormal(2.5), at a typical row"],
    ["y ~ (1 + year | g)", { priors: { "cor(g)": "lkj(4)" } }, later, "cor(1,year|g) ~ LKJ(4)"],
    ["y ~ s(year)", {}, rows, "sd(s(year)) ~ HalfNormal(2.5)"],
  ])("of %s with %j says where its priors apply", (formula, options, data, line) =>
    expect(String(model(formula, data, { family: "cumulative", ...options }))).toContain(line),
  );
});

describe("a continuous outcome", async () => {
  const data = rows.map((row, i) => ({ ...row, y: Math.round(10 * row.year + 20 * Math.sin(i * i)) / 2 }));
  const estimate = await model("y ~ year", data, { family: "cumulative" }).mle();
  const { levels } = estimate.model;
  const at = [{ year: 1 }];
  const [probabilities] = estimate.probabilities(at);
  const above = (value) => total(probabilities.filter((_, k) => levels[k] > value));

  test("has the mean, quantiles and exceedances of its levels' probabilities", () => {
    const means = (table) => table.map(({ mean }) => mean);
    expectClose(means(estimate.predictMean(at)), [total(probabilities.map((p, k) => p * levels[k]))], 1e-9);
    const [quantiles, values] = [
      [0.1, 0.5, 0.9],
      [-1000, 0, 3.3, 1000],
    ];
    const expected = quantiles.map((share) => levels.find((level) => 1 - above(level) >= share));
    expectClose(means(estimate.predictQuantiles(at, { quantiles })), expected, 1e-9);
    expectClose(means(estimate.predictExceedance(at, { above: values })), values.map(above), 1e-9);
  });
});

test("a row of mo(a) * scale(year) alone is that row in a batch", async () => {
  const fit = await model("y ~ mo(a) * scale(year)", rows, { family: "cumulative" }).mle();
  expectClose(fit.probabilities([rows[5]])[0], fit.probabilities()[5], 1e-12);
});

test.each([
  ["y ~ cs(a)", { family: "gaussian" }, /has none/],
  ["y ~ a", { family: "sratio", priors: { threshold: "inducedDirichlet(1)" } }, /cumulative/],
  ["y ~ a", { priors: { threshold: "constant([0, -1, 2])" } }, /must increase/],
  ["y ~ mo(a)", { priors: { "shares(mo(a))": "normal(0, 1)" } }, /dirichlet/],
  ["y ~ (1 + a | g)", { priors: { cor: "normal(0, 1)" } }, /LKJ/],
  ["between(y, a) ~ 1", {}, /row/],
])("%s with %j is refused with the reason", async (formula, options, reason) =>
  expect((await refusal(() => model(formula, rows, { family: "cumulative", ...options }))).message).toMatch(reason),
);
