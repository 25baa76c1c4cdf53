/** What is particular to the hurdle cumulative and stereotype families. */

import { fileURLToPath } from "node:url";
import {
  calibration,
  comparisons,
  crossValidate,
  likelihoodRatioTest,
  model,
  predictions,
  predictiveCheck,
  proportionalOdds,
} from "ordinalia";
import { readTable } from "ordinalia/node";
import * as plot from "ordinalia/plots";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { ordinalia } from "./commands.testing.ts";
import { refusal, rowsOfCounts } from "./data.testing.ts";
import { expectClose, expectMean, total } from "./draws.testing.ts";
import { cumulative, expectExactPosterior, logNormal, startingWith } from "./posterior.testing.ts";
import cases from "./reference/hurdle-and-stereotype.json";

const file = fileURLToPath(new URL("fixtures/usage.csv", import.meta.url));
const usage = await readTable(file);

describe.each(cases)("$formula", ({ formula, options, source, ...expected }) => {
  const m = model(formula, usage, options);

  test(`matches ${source}`, async () => {
    const estimate = await m.mle();
    expect(estimate.logLik).toBeCloseTo(expected.logLik, 6);
    for (const row of estimate.summary({ names: Object.keys(expected.estimates) })) {
      expect(row.estimate, row.name).toBeCloseTo(expected.estimates[row.name], 5);
      expect(row.se, row.name).toBeCloseTo(expected.se[row.name], 5);
    }
    expectClose(estimate.probabilities(expected.rows.map((row) => usage[row])), expected.probabilities, 1e-6);
  });

  test("is sampled cleanly, and the default priors leave it near the estimates", async () => {
    const fit = await m.fit({ seed: 1, workers: 0 });
    expect([fit.warnings, fit.diagnostics.divergences]).toEqual([[], 0]);
    for (const { name, mean, sd } of fit.summary({ names: Object.keys(expected.estimates) })) {
      expect(Math.abs(mean - expected.estimates[name]) / expected.se[name], name).toBeLessThan(0.25);
      expect(Math.abs(sd / expected.se[name] - 1), name).toBeLessThan(0.1);
    }
  });
});

describe("a level outside the scale", () => {
  const [family, outside, scale] = ["hurdle_cumulative", "Never used", ["Poor", "Fair", "Good", "Excellent"]];
  const hurdle = (place, formula = "rating ~ x + g") =>
    model(formula, usage, { family, outside, levels: { rating: scale.toSpliced(place, 0, outside) } });
  const users = usage.filter(({ rating }) => rating !== outside);
  const plain = model("rating ~ x + g", users, { family: "cumulative", levels: { rating: scale } });
  const numbers = (table) => table.map((row) => Object.values(row).filter((value) => typeof value === "number"));

  test("has the chance 1 − psi, whose posterior is the beta's", async () => {
    const levels = { y: ["Don't know", "low", "mid", "high"] };
    const rows = rowsOfCounts({ a: [80, 5, 5, 10] }).map(({ y }) => ({ y: levels.y[y - 1] }));
    const m = model("y ~ 1", rows, { family, levels });
    const estimate = await m.mle();
    expectClose(estimate.probabilities([{}]), [0.8, 0.05, 0.05, 0.1], 1e-8);
    expect(estimate.predictMean([{}])[0].mean).toBeCloseTo(2.25, 7);
    expect(estimate.classify([{}])).toEqual(["Don't know"]);
    expect(estimate.predictQuantiles([{}], { quantiles: [0.4] })[0].mean).toBe(2);
    expectMean((await m.fit({ seed: 1, workers: 0 })).draws("psi"), 21 / 102);
  });

  test.each([0, 2, 4])("at place %i, leaves whatever needs an order to the answers on the scale", async (place) => {
    const [ours, theirs] = [await hurdle(place).mle(), await plain.mle()];
    expect(ours.logLik).toBeCloseTo(cases[0].logLik, 6);
    const some = users.slice(0, 20);
    expect(ours.classify(some, { rule: "median" })).toEqual([...theirs.classify(some, { rule: "median" })]);
    for (const ask of [
      (fitted) => fitted.predictMean(some),
      (fitted) => fitted.predictQuantiles(some),
      (fitted) => fitted.predictExceedance(some, { above: ["Fair"] }),
      (fitted) => predictions(fitted, { data: some, type: "atLeast" }),
      (fitted) => comparisons(fitted, { data: some, contrast: "g", type: "mean" }),
      (fitted) => calibration(fitted, { cumulative: true, bins: 1, data: fitted === ours ? usage : users }),
      (fitted) => proportionalOdds(fitted),
    ])
      expectClose(numbers(await ask(ours)), numbers(await ask(theirs)), 1e-5);
  });

  test("is left out of the plots of an order, which say so, and is grey in the others", async () => {
    const estimate = await hurdle(0).mle();
    for (const name of [
      "likert",
      "latent",
      "cumulativeLogOdds",
      "cumulativeProbabilities",
      "cumulativeCurves",
      "stoppingProbabilities",
      "thresholdHistograms",
    ]) {
      const { title, ...rest } = { ...plot }[name](estimate).toJSON();
      expect([title.subtitle].flat().join(" "), name).toContain("Among answers other than “Never used”.");
      expect(JSON.stringify(rest), name).not.toContain("Never");
    }
    for (const made of [plot.effect(estimate, "x"), plot.calibration(estimate)])
      expect(JSON.stringify(made)).toMatch(/"range":\["#9aa5b1","rgb/);
  });

  test("is reported with odds ratios and mean effects on the scale, and has its share checked", async () => {
    const estimate = await hurdle(0).mle();
    const text = JSON.stringify([plot.estimatesSection(estimate), plot.explainingSections(estimate)]);
    expect(text).toMatch(/at or below it, among answers on the scale.*scored 1 to 4.*Does proportional odds hold/);
    expect(predictiveCheck(estimate).at(-1)).toMatchObject({ statistic: "share of Never used", observed: 0.31 });
  });

  test("must be the same one in nested models", async () => {
    const mle = (formula, own) =>
      model(formula, usage, { family, outside: own, levels: { stage: [1, 2, 3, 4] } }).mle();
    const [small, large, other] = await Promise.all([
      mle("stage ~ x", 1),
      mle("stage ~ x + g", 1),
      mle("stage ~ x + g", 4),
    ]);
    expect(likelihoodRatioTest(small, large).df).toBe(1);
    expect(() => likelihoodRatioTest(small, other)).toThrow(/special case/);
  });

  test("is scored in cross-validation by metrics that need no order", async () => {
    const rows = usage.map((row) => ({ ...row, y: row.rating === outside ? outside : row.stage }));
    const run = (metrics) =>
      crossValidate(
        rows,
        { own: { formula: "y ~ x", family, outside, estimate: "mle" } },
        { folds: 2, seed: 1, metrics },
      );
    expect([...new Set((await run()).scores.map(({ metric }) => metric))]).toEqual([
      "accuracy",
      "unweightedKappa",
      "logScore",
    ]);
    expect((await refusal(() => run(["meanAbsoluteError"]))).message).toMatch(/outside the scale/);
  });

  test.each([["Don't know"], [99], [0], [-1]])("may be %j among numbers, with no list of levels", async (code) => {
    const rows = usage.map(({ rating, ...row }) => ({ ...row, y: scale.indexOf(rating) + 1 || code }));
    const estimate = await model("y ~ x + g", rows, { family, outside: code }).mle();
    expect(estimate.model.levels).toEqual([code, 1, 2, 3, 4]);
    expect(estimate.logLik).toBeCloseTo(cases[0].logLik, 6);
  });

  test("is named at the command line by --outside", async () => {
    const flags = ["--family", family, "--levels", `rating=${[...scale, outside]}`, "--method", "mle", "--json"];
    const { out } = await ordinalia("fit", file, "rating ~ x + g", flags, "--outside", outside);
    expect(JSON.parse(out).logLik).toBeCloseTo(cases[0].logLik, 6);
    const { status, err } = await ordinalia("fit", file, "rating ~ x", flags, "--outside", "Never");
    expect([status, err]).toEqual([2, expect.stringMatching(/no level "Never".*--outside/)]);
  });

  test("is never censored, and the sampled density is the one written out", () => {
    const rows = usage.slice(0, 60).map(({ x, rating }, i) => ({ x, y: scale.indexOf(rating) + 1, open: i % 4 === 0 }));
    const priors = { threshold: "normal(0, 3)", x: "normal(0, 2)", psi: "normal(0.5, 0.2)" };
    const centre = total(rows.map(({ x }) => x)) / rows.length;
    return expectExactPosterior(model("atMost(y, open) ~ x", rows, { family, priors }), (p) => {
      const cuts = startingWith(p, "threshold");
      const logs = rows.map(({ x, y, open }) =>
        Math.log(y === 0 ? 1 - p.psi : p.psi * cumulative(cuts, p.x * x, open ? 0 : y - 1, y - 1)),
      );
      return total([
        ...logs,
        ...cuts.map((cut) => logNormal(cut - centre * p.x, 3)),
        logNormal(p.x, 2),
        logNormal(p.psi - 0.5, 0.2),
      ]);
    });
  });

  test.each([
    ["no rows", [0, 5, 6, 7], 19 / 20, /no answers outside the scale/],
    ["every row", [18], 1 / 20, /levels 2, 3, 4, which have no rows/],
  ])("may be declared and have %s, though mle() refuses", async (_, counts, psi, message) => {
    const m = model("y ~ 1", rowsOfCounts({ a: counts }), { family, levels: { y: [1, 2, 3, 4] } });
    expectMean((await m.fit({ seed: 1, draws: 400, workers: 0 })).draws("psi"), psi);
    expect((await refusal(() => m.mle())).message).toMatch(message);
  });

  test.each([
    ["a scale of one level", () => model("y ~ 1", rowsOfCounts({ a: [3, 4] }), { family }), /two or more on it/],
    ["a misspelt level", () => model("rating ~ x", usage, { family, outside: "Never use" }), /mean "Never used"/],
    ["words in no order", () => model("rating ~ x", usage, { family }), /levels.*option "outside"/],
    ["another family", () => model("stage ~ x", usage, { family: "sratio", outside: 1 }), /for hurdle models/],
    ["a range across it", () => hurdle(2, "atLeast(rating, x > 1) ~ g"), /first or last/],
    ["a psi above 1", () => model("stage ~ x", usage, { family, priors: { psi: "constant(1.5)" } }), /"psi".*between/],
  ])("refuses %s", async (_, call, message) => expect((await refusal(call)).message).toMatch(message));
});

describe("the stereotype family", () => {
  const family = "stereotype";

  test.each([
    ["with evenly spaced scores", "stage", { phi: `constant([${1 / 3}, ${2 / 3}, 1])` }, "acat", 3],
    ["with two levels", "I(stage > 2)", {}, "bernoulli", 1],
  ])("%s is the family that it generalises", async (_, response, priors, simpler, steps) => {
    const ours = await model(`${response} ~ x`, usage, { family, priors }).mle();
    const theirs = await model(`${response} ~ x`, usage, { family: simpler }).mle();
    const [a, b] = [ours, theirs].map((estimate) => estimate.summary({ names: "x" })[0].estimate);
    expectClose([ours.logLik, a], [theirs.logLik, steps * b], 1e-6);
  });

  test("samples exactly the density written out", () => {
    const rows = usage.slice(0, 60);
    const centre = total(rows.map(({ x }) => x)) / rows.length;
    const m = model("stage ~ x", rows, {
      family,
      priors: { alpha: "normal(0, 3)", x: "normal(0, 2)", phi: "dirichlet(2)" },
    });
    const logPosterior = (p) => {
      const [alpha, phi] = ["alpha", "phi"].map((name) => [0, ...startingWith(p, name)]);
      const logs = rows.map(({ x, stage }) => {
        const odds = alpha.map((a, k) => Math.exp(a + phi[k] * p.x * x));
        return Math.log(odds[stage - 1] / total(odds));
      });
      const priors = [1, 2, 3].map(
        (k) => logNormal(alpha[k] + phi[k] * p.x * centre, 3) + Math.log(phi[k] - phi[k - 1]),
      );
      return total([...logs, ...priors, logNormal(p.x, 2)]);
    };
    return expectExactPosterior(m, logPosterior, { implied: ["phi[4]"] });
  });

  /** The binomial log likelihood of shares that must rise, by pooling adjacent violators. */
  function isotonicLogLik(hits, sizes) {
    const pools = [];
    for (const [k, size] of sizes.entries()) {
      let [x, n] = [hits[k], size];
      while (pools.length > 0 && pools.at(-1)[0] / pools.at(-1)[1] > x / n)
        [x, n] = pools.pop().map((own, j) => own + [x, n][j]);
      pools.push([x, n]);
    }
    return total(pools.map(([x, n]) => x * Math.log(x / n) + (n - x) * Math.log(1 - x / n)));
  }

  // With two groups, either one's share of each level may rise in any way, and the better of the two is the maximum.
  test("finds the higher of its two maxima, as mo() does", async () => {
    const random = createRandom(1);
    const tables = [
      [
        [5, 23, 16, 12, 4],
        [22, 10, 21, 13, 17],
      ],
      [
        [16, 29, 16, 11, 25, 6],
        [24, 28, 19, 3, 17, 19],
      ],
      // These tie neighbouring levels exactly.
      [
        [10, 10, 10, 10],
        [5, 10, 10, 20],
      ],
      [
        [10, 10, 10, 10],
        [5, 5, 10, 10],
      ],
      [
        [30, 7, 30, 12, 25, 27],
        [15, 3, 25, 10, 32, 26],
      ],
      ...Array.from({ length: 10 }, (_, i) =>
        [0, 1].map(() => Array.from({ length: 3 + (i % 4) }, () => 3 + 30 * random.uniform())),
      ),
    ];
    for (const table of tables) {
      const rows = table.flatMap((own, g) => own.map((n, y) => ({ g: "ab"[g], y, n })));
      const sizes = table[0].map((n, k) => n + table[1][k]);
      const best = Math.max(...table.map((hits) => isotonicLogLik(hits, sizes)));
      const margins = total(sizes.map((n) => n * Math.log(n))) - total(table.map(total).map((n) => n * Math.log(n)));
      const logLikOf = async (formula, own) =>
        (await model(formula, rows, { family: own, likelihoodWeights: "n" }).mle()).logLik;
      expectClose(
        [await logLikOf("y ~ g", family), await logLikOf("g ~ mo(y)", "bernoulli")],
        [best + margins, best],
        1e-6,
      );
    }
  });

  test("is sampled cleanly with groups that are its only term", async () => {
    const rows = usage.map((row, i) => ({ ...row, id: i % 12 }));
    const fit = await model("stage ~ (1 | id)", rows, { family }).fit({ seed: 1, chains: 2, draws: 250, workers: 0 });
    expect(fit.diagnostics.divergences).toBe(0);
    expect(Math.min(...fit.summary({ names: "alpha" }).map(({ essBulk }) => essBulk))).toBeGreaterThan(100);
  });

  test.each([
    ["scores out of order", "stage ~ x", { priors: { phi: "constant([0.6, 0.3, 1])" } }, /rise to 1.*0\.6, 0\.3/],
    ["cs()", "stage ~ cs(x)", {}, /stereotype family has none/],
    ["spaced thresholds", "stage ~ x", { thresholds: "symmetric" }, /not the stereotype family/],
    ["scores with nothing to multiply", "stage ~ 1", {}, /do not determine "phi\[2\]"/],
  ])("refuses %s", async (_, formula, options, message) =>
    expect((await refusal(() => model(formula, usage, { family, ...options }).mle())).message).toMatch(message),
  );
});
