/** Hypotheses against the draws themselves, and tests of proportional odds against R and simulation. */

import * as fc from "fast-check";
import { hypothesis, model, OrdinaliaError, proportionalOdds } from "ordinalia";
import { describe, expect, test } from "vitest";
import { housing, inhaler, refusal, simulate, wine } from "./data.testing.ts";
import reference from "./reference/effects.json";

const cumulative = { family: "cumulative" };
const QUICK = { seed: 1, chains: 1, draws: 200, workers: 0 };
const rows = simulate(
  1,
  200,
  (random, i) => ({
    x: random.normal(),
    exp: random.normal(),
    z: random.normal(),
    g: ["a", "b > c", "d + (e"][i % 3],
    id: i % 8,
  }),
  ({ x }) => x,
  [-1, 0, 1],
);
const fit = await model("y ~ x * g + I(x^2) + exp + cs(z) + (1|id)", rows, { family: "sratio" }).fit(QUICK);
const drawsOf = (name) => fit.draws(name)[0];

describe("hypothesis", () => {
  test("every name is read as it is printed, with or without spaces or backticks", () => {
    expect(fit.names).toEqual(expect.arrayContaining(["x:g[b > c]", "sd(1|id)", "cs(z)[1|2]", "I(x^2)", "1|id[3]"]));
    for (const name of fit.names)
      for (const text of [name, `2*${name}-${name}>0`, ` \`${name}\` + 0 < 0`])
        expect(hypothesis(fit, text).draws()[0], text).toEqual(drawsOf(name));
  });

  test.each([
    ["x - exp - 1", (x, e) => x - e - 1],
    ["-x^2 + exp / 2 / 4", (x, e) => -(x ** 2) + e / 8],
    ["2^-x^2 * 1e-1", (x) => 2 ** -(x ** 2) / 10],
    [
      "exp(exp) > log(abs(x)) * (1 + logistic(x))",
      (x, e) => Math.exp(e) - Math.log(Math.abs(x)) * (1 + 1 / (1 + Math.exp(-x))),
    ],
  ])("%s", (text, truth) => {
    const [[ours], x, e] = [hypothesis(fit, text).draws(), drawsOf("x"), drawsOf("exp")];
    for (const [draw, value] of ours.entries()) expect(value).toBeCloseTo(truth(x[draw], e[draw]), 12);
  });

  test("probabilities are shares of the draws", () => {
    const share = (holds) => drawsOf("exp").filter(holds).length / 200;
    const [below, equal] = hypothesis(fit, { below: "exp < 0.05", equal: "exp = 0" }, { rope: 0.1 });
    expect(below).toMatchObject({ hypothesis: "below", probability: share((value) => value < 0.05) });
    const inRope = expect.closeTo(
      share((value) => Math.abs(value) <= 0.1),
      14,
    );
    expect(equal).toMatchObject({ probability: Number.NaN, inRope });
    expect(equal.lower).toBe(fit.summary({ names: "exp" })[0].lower);
  });

  test("an estimate gives its own value, and the standard error that its covariance implies", async () => {
    const estimate = await model("y ~ x + z", rows, cumulative).mle();
    const [x, z] = estimate.summary({ names: ["x", "z"] });
    const covariance = estimate.covariance()[estimate.names.indexOf("x")][estimate.names.indexOf("z")];
    const [row] = hypothesis(estimate, "x > z");
    expect(row.estimate).toBeCloseTo(x.estimate - z.estimate, 12);
    expect(Math.abs(row.sd / Math.sqrt(x.se ** 2 + z.se ** 2 - 2 * covariance) - 1)).toBeLessThan(4 / Math.sqrt(8000));
  });

  test.each([
    ["x + exq > 0", 'Did you mean "exp"?\n\n  x + exq > 0\n      ^^^'],
    ["g > 0", 'That term has "g[b > c]"'],
    ["x + > 0", "missing here.\n\n  x + > 0\n      ^"],
    ["(x + 1 > 0", '")" is missing'],
    ["x exp", "operator is missing"],
    ["0 < x < 1", "one comparison"],
    ["1 < 2", "names no parameter"],
    ["log(exp) > 0", "no finite value"],
    [`${"(".repeat(5000)}x`, "nested more than"],
    [`${"-".repeat(5000)}x`, "nested more than"],
    ["x+".repeat(6000), "the limit is"],
    [3, "takes text"],
  ])("refusal %#", async (text, message) => {
    expect((await refusal(() => hypothesis(fit, text))).message).toContain(message);
  });

  test("any text gives a finite answer or an OrdinaliaError", async () => {
    const piece = fc.oneof(
      fc.constantFrom(...fit.names),
      fc.constantFrom(..."+-*/^()<>=|`[]:. 12e\\", "log(", "exp("),
      fc.string({ unit: "binary", maxLength: 2 }),
    );
    let answered = 0;
    const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      try {
        expect(hypothesis(fit, pieces.join(""))[0].estimate).not.toBeNaN();
        answered++;
      } catch (error) {
        if (!(error instanceof OrdinaliaError)) throw error;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
    expect(answered).toBeGreaterThan(50);
  });
});

describe("proportionalOdds", () => {
  const quartered = wine.map((row) => ({ ...row, rating: [34, 46, 58].filter((cut) => row.response > cut).length }));
  const MODELS = {
    housing: ["Sat ~ Infl + Type + Cont", housing, { weights: "Freq", levels: { Sat: ["Low", "Medium", "High"] } }],
    inhaler: ["rating ~ treat + period + carry", inhaler.map((row) => ({ ...row, rating: Math.min(3, row.rating) }))],
    quartered: ["rating ~ judge + bottle", quartered],
    wine: ["rating ~ temp + contact", wine],
  };

  test.each(Object.keys(MODELS))("matches R on %s", async (name) => {
    const [formula, data, options] = MODELS[name];
    const result = await proportionalOdds(model(formula, data, { ...cumulative, ...options }));
    const { brant = [], nominal } = reference.odds[name];
    for (const [field, tests] of Object.entries({ brant, likelihoodRatio: nominal })) {
      for (const [k, { df, statistic, p }] of tests.entries()) {
        expect(result[k].df).toBe(df);
        // Wine's maximum is a limit, which each program stops short of in its own way.
        expect(result[k][field]).toBeCloseTo(statistic, name === "wine" ? 3 : 6);
        expect(result[k][`${field}P`]).toBeCloseTo(p, name === "wine" ? 3 : 6);
      }
    }
  });

  test("separation gives a reason, and the other results", async () => {
    const result = await proportionalOdds(model("rating ~ temp + contact", wine, cumulative));
    expect(result[0].brant).toBeNaN();
    expect(String(result)).toMatch(/No Brant test: the binary fit at the threshold "1\|2" has no finite estimate/);
    expect(String(result)).toMatch(/for "temp", "\(all\)" is a limit/);
    expect(result.effects.map(({ method }) => method)).toEqual([...Array(4).fill("map"), ...Array(4).fill("mle")]);
  });

  // ORDINALIA_REPLICATES=2000 measures the sizes more closely.
  const replicates = Number(process.env.ORDINALIA_REPLICATES ?? 100);
  test("both tests hold their size", { timeout: 1000 * replicates }, async () => {
    const results = [];
    for (let seed = 0; seed < replicates; seed++) {
      const data = simulate(
        seed,
        400,
        (random) => ({ x: random.normal(), g: random.uniform() < 0.5 }),
        ({ x, g }) => 0.7 * x + 0.5 * g,
        [-1, 0.2, 1.4],
      );
      results.push((await proportionalOdds(model("y ~ x + g", data, cumulative), { terms: "x" }))[0]);
    }
    for (const field of ["brantP", "likelihoodRatioP"]) {
      expect(results.every((row) => row[field] >= 0)).toBe(true);
      for (const size of [0.05, 0.5]) {
        const rate = results.filter((row) => row[field] < size).length / replicates;
        if (process.env.ORDINALIA_REPLICATES) console.log(field, size, rate);
        expect(Math.abs(rate - size), field).toBeLessThan(4 * Math.sqrt((size * (1 - size)) / replicates));
      }
    }
  });

  test("an effect that differs by threshold is found, by the tests and by loo", async () => {
    const arm = (seed, g, thresholds) =>
      simulate(
        seed,
        400,
        (_, i) => ({ g, id: i % 10 }),
        () => 0,
        thresholds,
      );
    const data = [...arm(1, "a", [-0.5, 0.5]), ...arm(2, "b", [-1.5, 1.5])];
    const [row] = await proportionalOdds(model("y ~ g", data, { ...cumulative, link: "probit" }));
    expect(Math.max(row.brantP, row.likelihoodRatioP)).toBeLessThan(1e-6);
    const result = await proportionalOdds(await model("y ~ g + (1|id)", data, cumulative).fit(QUICK));
    expect(result[0].elpdDiff).toBeGreaterThan(3 * result[0].seDiff);
    expect(result.notes.join()).toMatch(/No Brant test.*No likelihood-ratio test/);
    for (const [k, truth] of [1, -1].entries())
      expect(Math.abs(result.effects[k].estimate - truth)).toBeLessThan(
        result.effects[k].upper - result.effects[k].lower,
      );
  });

  test("a user's prior follows its term into cs()", async () => {
    const m = model("y ~ x + z", rows, { ...cumulative, priors: { x: "normal(3, 0.001)", slopes: "normal(0, 1)" } });
    const { effects } = await proportionalOdds(m, { sampling: QUICK });
    for (const { estimate } of effects.slice(0, 3)) expect(estimate).toBeCloseTo(3, 2);
  });

  test.each([
    ["y ~ x * g - 1", "sratio", {}, [2, 4, 4, 10]],
    ["y ~ mo(id) + poly(x, 2)", "acat", {}, [expect.any(Number), 4, expect.any(Number)]],
    [["y ~ x + cs(z)", "disc ~ exp"], "cratio", {}, [2]],
    ["y ~ x + offset(z)", "cumulative", { thresholds: "equidistant" }, [2]],
    ["y ~ x", "cumulative", { thresholdsBy: "g" }, [2]],
  ])("%s, %s", async (formula, family, options, df) => {
    const result = await proportionalOdds(model(formula, rows, { family, ...options }));
    expect(result.map((row) => row.df)).toEqual(df);
    expect(
      result.every(({ likelihoodRatioP }) => likelihoodRatioP >= 0),
      String(result),
    ).toBe(true);
  });

  test.each([
    [() => proportionalOdds(model("y ~ x", rows, { family: "gaussian" })), /no thresholds/],
    [() => proportionalOdds(model("y ~ cs(x)", rows, cumulative)), /no term has one/],
    [() => proportionalOdds(model("y ~ exp", rows, cumulative), { terms: "ex" }), /Did you mean "exp"/],
  ])("refusal %#", async (call, message) => {
    expect((await refusal(call)).message).toMatch(message);
  });
});
