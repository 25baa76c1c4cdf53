/** Items with levels and discriminations of their own, the two kinds of weights, fixed slopes, and no events. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  comparisons,
  constant,
  crossValidate,
  hypothesis,
  kFold,
  model,
  proportionalOdds,
  quantileResiduals,
} from "ordinalia";
import { diabetes } from "ordinalia/datasets";
import { loadFit, saveFit, writeCsv } from "ordinalia/io";
import * as plot from "ordinalia/plots";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, onTestFinished, test } from "vitest";
import { ordinalia } from "./commands.testing.ts";
import { evenly, refusal, rowsOfCounts } from "./data.testing.ts";
import { expectClose, expectMean, logistic, total } from "./draws.testing.ts";

const family = "cumulative";
const QUICK = { seed: 1, chains: 2, draws: 100, workers: 0 };

describe("under thresholdsBy, each group has its own levels", () => {
  const TABLE = { a: [10, 10, 10], b: [6, 6, 6, 6, 6], c: [0, 4, 0, 12] };
  const SHARES = Object.values(TABLE).map((own) => [0, 1, 2, 3, 4].map((k) => (own[k] ?? 0) / total(own)));
  const rows = rowsOfCounts(TABLE).map((row, i) => ({ ...row, x: Math.sin(i * i) }));
  const groups = Object.keys(TABLE).map((g) => ({ g, x: 0 }));
  const by = (formula, options = {}, data = rows) => model(formula, data, { family, thresholdsBy: "g", ...options });

  test("and thresholds only between those", async () => {
    const summary = (await by("y ~ 1").mle()).summary().filter(({ name }) => !name.includes("[b"));
    expect(summary.map(({ name }) => name)).toEqual(["threshold[a, 1|2]", "threshold[a, 2|3]", "threshold[c, 2|4]"]);
    expectClose(
      summary.map(({ estimate }) => estimate),
      [0.5, 2, 1 / 3].map(Math.log),
      1e-7,
    );
  });

  test.each(["cumulative", "sratio", "cratio", "acat"])("in the %s family", async (own) => {
    const m = by("y ~ 1", { family: own });
    expectClose((await m.mle()).probabilities(groups), SHARES, 1e-7);
    const fit = await loadFit(await saveFit(await m.fit(QUICK)));
    expect(fit.probabilities(groups).flat().map(Math.sign)).toEqual(SHARES.flat().map(Math.sign));
    const simulated = await fit.posteriorPredictive({ seed: 1, data: [groups[2]] });
    expect(new Set([...simulated].flat())).toEqual(new Set([2, 4]));
  });

  test("beside a level outside the scale, which all of them have", async () => {
    const estimate = await by("y ~ 1", { family: "hurdle_cumulative" }).mle();
    expectClose(
      estimate.probabilities([groups[2]]),
      [16, 0.25 * 60, 0, 0.75 * 60, 0].map((n) => n / 76),
      1e-7,
    );
  });

  test("unless the levels are declared", () => {
    expect(by("y ~ 1", { levels: { y: [1, 2, 3, 4, 5] } }).parameters).toHaveLength(12);
  });

  test("and a group whose top level is censored goes on beyond it", () => {
    expect(by("atLeast(y, x > 0) ~ 1").parameters.map(({ name }) => name)).toContain("threshold[a, 3|4]");
  });

  test("in checks and refits", async () => {
    const fit = await by("y ~ x").fit(QUICK);
    expect(quantileResiduals(fit).every(({ residual }) => Math.abs(residual) < 5)).toBe(true);
    // One of these folds holds every row of a level, which the other must still allow.
    expect((await kFold(fit, { folds: 2, seed: 1 })).elpd).toBeGreaterThan(-Infinity);
    expect((await refusal(() => proportionalOdds(fit))).message).toMatch(/between different levels/);
    const ratios = comparisons(fit, { contrast: "x", data: [groups[0]], comparisonType: "ratio" });
    expect(ratios.map(({ probAbove }) => Number.isNaN(probAbove))).toEqual([false, false, false, true, true]);

    const method = { formula: "y ~ 1", family, thresholdsBy: "g", estimate: "map" };
    const result = await crossValidate(rows, { method }, { folds: 2, seed: 1 });
    for (const { row, probabilities } of result.predictions())
      expect(probabilities.map(Math.sign)).toEqual(SHARES["abc".indexOf(rows[row].g)].map(Math.sign));
  });

  test.each(["latent", "cumulativeCurves", "thresholdHistograms", "stoppingProbabilities"])("in %s()", async (name) => {
    const spec = { ...plot }[name](await by("y ~ x").mle(), { at: { g: "c" } }).toJSON();
    expect(JSON.stringify(spec)).not.toMatch(/"(x|mean|density|score)":(\[[^\]]*)?null/);
  });

  test.each([
    ["a group of one level", () => by("y ~ 1", {}, rowsOfCounts({ a: [3, 3], b: [4] })), /"b".*only 1.*no threshold/],
    ["cs()", () => by("y ~ cs(x)"), /"a".*share the slopes/],
  ])("and %s is refused", async (_, call, message) => expect((await refusal(call)).message).toMatch(message));
});

describe("disc ~ 0 + item", () => {
  const answers = Array.from({ length: 90 }, (_, i) => ({
    id: i % 30,
    item: "abc"[Math.floor(i / 30)],
    x: Math.sin(i),
    y: 1 + (((i * i) % 7) % 3),
  }));
  const items = (formulas, priors) => model(formulas, answers, { family, thresholdsBy: "item", priors });
  const discriminations = (m) => m.parameters.map(({ name }) => name).filter((name) => name.startsWith("disc"));

  test("frees every item's discrimination when a constant spread sets the scale", () => {
    const m = items(["y ~ (1 | id)", "disc ~ 0 + item"], { "sd(1|id)": constant(1) });
    expect(discriminations(m)).toEqual(["disc(item[a])", "disc(item[b])", "disc(item[c])"]);
  });

  describe("on a short scale", () => {
    const random = createRandom(1);
    const truth = { a: 3, b: 2.5, c: 2.5, d: 0.9, e: 1 };
    const rows = Array.from({ length: 80 }, () => random.normal()).flatMap((trait, id) =>
      Object.entries(truth).map(([item, slope]) => {
        const u = random.uniform();
        const latent = trait + Math.log(u / (1 - u)) / slope;
        return { id, item, y: 1 + [-1.2, -0.5, 0, 0.5, 1.2].filter((threshold) => latent > threshold).length };
      }),
    );

    test.each([
      ["disc ~ 0 + item", { "sd(1|id)": constant(1) }],
      ["disc ~ item", {}],
    ])("no item's discrimination runs away under %s, and gradients are few", async (formula, priors) => {
      const m = model(["y ~ (1 | id)", formula], rows, { family, thresholdsBy: "item", priors });
      const fit = await m.fit({ seed: 1, chains: 1, draws: 200, tune: 200, maxTreeDepth: 7 });
      for (const item of ["c", "d", "e"]) {
        const [{ estimate }] = hypothesis(fit, `disc(item[${item}]) - disc(item[b])`);
        expect(Math.abs(estimate - Math.log(truth[item] / truth.b))).toBeLessThan(Math.log(2));
      }
      expect(fit.diagnostics.gradients).toBeLessThan(20_000);
    });
  });

  test("with a constant slope, gives each item's own slope", async () => {
    const rows = diabetes().map((row) => ({ ...row, item: `sex ${row.sex}`, x: (row.bmi - 26) / 4 }));
    const options = { family, thresholdsBy: "item", priors: { x: constant(1) } };
    const estimate = await model(["grade ~ x", "disc ~ 0 + item"], rows, options).mle();
    for (const [item, own] of Map.groupBy(rows, (row) => row.item)) {
      const [slope] = (await model("grade ~ x", own, { family }).mle()).summary({ names: "x" });
      expect(Math.exp(estimate.summary({ names: `disc(item[${item}])` })[0].estimate)).toBeCloseTo(slope.estimate, 6);
    }
  });

  test.each([{}, { x: constant(0) }])("is refused when nothing sets the scale: %j", async (priors) => {
    const { message } = await refusal(() => items(["y ~ x + (1 | id)", "disc ~ 0 + item"], priors));
    expect(message).toMatch(/nothing sets the latent scale/);
  });

  test("is not needed for a number, and without it the first item's is 1", () => {
    expect(discriminations(items(["y ~ x", "disc ~ 0 + x"]))).toEqual(["disc(x)"]);
    expect(discriminations(items(["y ~ x", "disc ~ item"]))).toEqual(["disc(item[b])", "disc(item[c])"]);
  });
});

describe("weights", () => {
  const patients = diabetes();
  const survey = patients.map((row, i) => ({ ...row, w: i % 2 ? 5000.5 : 14999.5, half: 0.5 }));
  const mle = (rows, options, formula = "grade ~ bmi") => model(formula, rows, { family, ...options }).mle();

  test.each([
    [{ weights: "w" }, /14999.5 in row 1.*"likelihoodWeights".*"design"/],
    [{ weights: "sex", likelihoodWeights: "w" }, /not both/],
    [{ likelihoodWeights: "W" }, /no column "W".*"likelihoodWeights"/],
  ])("%j is refused", async (options, message) =>
    expect((await refusal(() => mle(survey, options))).message).toMatch(message),
  );

  test("likelihoodWeights multiply the log likelihood as given, in the library and at the command line", async () => {
    const [whole, half] = [await mle(patients), await mle(survey, { likelihoodWeights: "half" })];
    const [a, b] = [whole, half].map((estimate) => estimate.summary({ names: "bmi" })[0]);
    expectClose([half.logLik, b.estimate, b.se], [whole.logLik / 2, a.estimate, a.se * Math.SQRT2], 1e-7);

    const folder = mkdtempSync(join(tmpdir(), "ordinalia-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "survey.csv"), writeCsv(survey));
    const command = ["fit", join(folder, "survey.csv"), "grade ~ bmi", "--family", family, "--method", "mle", "--json"];
    expect(JSON.parse((await ordinalia(command, "--likelihood-weights", "half")).out).logLik).toBe(half.logLik);
    const { status, err } = await ordinalia(command, "--weights", "half");
    expect([status, err]).toEqual([2, expect.stringContaining("--likelihood-weights")]);
  });

  describe.each(["weights", "likelihoodWeights"])("a row whose %s is 0", (option) => {
    const rows = patients.slice(0, 80).map((row, i) => ({ ...row, g: "bc"[i % 2], w: 1 }));

    test.each([
      ["a level of the response", { grade: 9 }],
      ["a word among the response's numbers", { grade: "Refused" }],
      ["a factor's first level", { g: "a" }],
      ["a far value", { bmi: 1e6 }],
    ])("does not bring in %s", async (_, odd) => {
      const formula = "grade ~ scale(bmi) + g";
      const estimate = await mle([{ ...rows[0], ...odd, w: 0 }, ...rows], { [option]: "w" }, formula);
      const expected = await mle(rows, {}, formula);
      expect([estimate.names, estimate.model.levels]).toEqual([expected.names, expected.model.levels]);
      expectClose(...[estimate, expected].map((own) => own.summary().map((row) => row.estimate)), 1e-7);
    });
  });
});

describe("a fixed slope", () => {
  const build = (formula, priors) => model(formula, diabetes(), { family, priors });

  test("is not collinear with a free one", async () => {
    const m = build("grade ~ bmi + I(2 * bmi)", { "I(2 * bmi)": constant(0) });
    expect(m.warnings).toEqual([]);
    const [ours, plain] = await Promise.all([m, build("grade ~ bmi")].map((own) => own.mle()));
    const [a, b] = [ours, plain].map((estimate) => estimate.summary({ names: "bmi" })[0]);
    expectClose([a.estimate, a.se], [b.estimate, b.se], 1e-7);
  });

  test.each([
    ["bmi + I(2 * bmi)", "bmi", []],
    ["bmi + bp + I(bmi + bp)", "bp", []],
    ["bmi + I(2 * bmi) + bp", "bp", ["collinear"]],
    ["bmi + I(2 * bmi) + I(3 * bmi)", "bmi", ["collinear"]],
  ])("in %s, on %s, leaves the warnings %j", (right, fixed, codes) =>
    expect(build(`grade ~ ${right}`, { [fixed]: constant(0.1) }).warnings.map(({ code }) => code)).toEqual(codes),
  );
});

describe("no events, with the levels declared", () => {
  const rows = Array.from({ length: 40 }, () => ({ y: 0 }));

  test("has the posterior that quadrature gives", async () => {
    const options = { family: "bernoulli", levels: { y: [0, 1] }, priors: { Intercept: "normal(0, 1.5)" } };
    const fit = await model("y ~ 1", rows, options).fit({ seed: 1, workers: 0 });
    const grid = evenly(400, -12, 4).map((a) => [a, Math.exp(-0.5 * (a / 1.5) ** 2) * logistic(-a) ** 40]);
    expectMean(fit.draws("Intercept"), total(grid.map(([a, mass]) => a * mass)) / total(grid.map(([, mass]) => mass)));
  });

  test.each(["bernoulli", "categorical", "cumulative", "sratio", "acat", "stereotype"])(
    "is fitted by %s",
    async (own) => {
      const m = model("y ~ 1", rows, { family: own, levels: { y: own === "bernoulli" ? [0, 1] : [0, 1, 2] } });
      expect((await m.fit(QUICK)).probabilities([{}])[0][0]).toBeGreaterThan(0.95);
      expect((await refusal(() => m.mle())).message).toMatch(/no rows/);
      for (const levels of [undefined, { y: [0] }])
        expect((await refusal(() => model("y ~ 1", rows, { family: own, levels }))).message).toMatch(/two levels/);
    },
  );
});
