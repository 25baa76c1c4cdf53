import * as fc from "fast-check";
import {
  calibration,
  compare,
  constant,
  kFold,
  leaveOneGroupOut,
  loo,
  model,
  normal,
  predictiveCheck,
  priorSensitivity,
  quantileResiduals,
  refitLoo,
  waic,
} from "ordinalia";
import { diabetes, trolley } from "ordinalia/datasets";
import { loadFit, saveFit } from "ordinalia/io";
import { createRandom } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { stackingWeights } from "../packages/analysis/src/checking/stacking.ts";
import { normalQuantile } from "../packages/samplers/src/index.ts";
import { refusal, simulate, stayers, wine } from "./data.testing.ts";
import known from "./reference/checking.json";
import arviz from "./reference/sensitivity.json";

const FULL = { seed: 1, workers: 0 };
const QUICK = { ...FULL, draws: 250, chains: 2 };
const cumulative = { family: "cumulative" };
const counted = wine.map((row, i) => ({ ...row, count: (i + 1) % 4 }));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const logNormal = (x, centre, variance) => -0.5 * (Math.log(2 * Math.PI * variance) + (x - centre) ** 2 / variance);
const near = (actual, expected, tolerance) => expect(Math.abs(actual - expected)).toBeLessThan(tolerance);

/** A fit whose draws are replaced by those of reference/scripts/checking.R. */
async function rebuilt(name, weights) {
  const { formula, family, mean, sd } = known.models[name];
  const fit = await model(formula, counted, { family, weights }).fit({ ...FULL, draws: known.draws, chains: 1 });
  for (const [j, [parameter, centre]] of Object.entries(mean).entries()) {
    for (let s = 0; s < known.draws; s++) {
      const z = normalQuantile(((s + 1) * Math.sqrt([2, 3, 5, 7, 11, 13][j])) % 1);
      fit.sampled.values[s * fit.names.length + fit.names.indexOf(parameter)] = centre + sd[j] * z;
    }
  }
  return fit;
}

describe.each([
  ["rows", undefined],
  ["counts", "count"],
])("R's loo, on %s", (kind, weights) => {
  test.each(Object.keys(known.models))("scores %s alike", async (name) => {
    const fit = await rebuilt(name, weights);
    const [ours, other, theirs] = [loo(fit), waic(fit), known[kind].scores[name]];
    for (const [k, value] of [ours.elpd, ours.se, ours.pLoo].entries()) near(value, theirs.loo[k], 1e-6);
    for (const [k, value] of [other.elpd, other.se, other.pWaic].entries()) near(value, theirs.waic[k], 1e-6);
    expect(ours.paretoK).toHaveLength(72);
    const weighty = ours.paretoK.filter((_, i) => !weights || counted[i].count > 0);
    for (const [i, k] of weighty.entries()) near(k, theirs.paretoK[i], 1e-6);
    expect(ours.warnings.some(({ code }) => code === "high-pareto-k")).toBe(theirs.paretoK.some((k) => k > 0.7));
    near(sum(ours.pointwise().map(({ weight, elpd }) => weight * elpd)), ours.elpd, 1e-9);
  });

  test("ranks and stacks alike", async () => {
    const fits = {};
    for (const name of ["temp", "contact", "both"]) fits[name] = await rebuilt(name, weights);
    const ranking = compare(fits);
    for (const [k, { name, elpdDiff, seDiff, weight }] of known[kind].ranking.entries()) {
      expect(ranking[k]).toMatchObject({ name, rank: k + 1 });
      near(ranking[k].elpdDiff, elpdDiff, 1e-6);
      near(ranking[k].seDiff, seDiff, 1e-6);
      near(ranking[k].weight, weight, 1e-3);
    }
  });
});

test("no mixture beats the stacking weights", async () => {
  const scores = fc.array(fc.double({ min: -900, max: 0, noNaN: true }), { minLength: 8, maxLength: 8 });
  const property = fc.property(
    fc.array(scores, { minLength: 2, maxLength: 5 }),
    fc.constantFrom(1, 0.003),
    (all, scale) => {
      const elpds = all.map((own) => Float64Array.from(own, (value) => scale * value));
      const shares = stackingWeights(elpds, new Float64Array(8).fill(1));
      near(sum(shares), 1, 1e-12);
      // By concavity, it is enough that the score does not rise towards any one model.
      for (const own of elpds) {
        const ratios = own.map(
          (value, i) => 1 / sum(elpds.map((other, k) => shares[k] && shares[k] * Math.exp(other[i] - value))),
        );
        expect(mean(ratios)).toBeLessThan(1 + 1e-6);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

describe("a normal mean with known spread, where all is in closed form", () => {
  const ys = [0.3, -0.8, 0.5, 1.1, -0.2, 0.1, 0.9, -0.6];
  const options = { family: "gaussian", priors: { Intercept: normal(0, 2), sigma: constant(1) } };
  const rows = ys.map((y, i) => ({ y, fold: i % 2, w: i % 2 ? 0.4 : 3 }));
  /** The density of y, given the rows under some weights. */
  function exact(y, weightOf) {
    const precision = 1 / 4 + sum(rows.map(weightOf));
    return logNormal(y, sum(rows.map((row, i) => weightOf(row, i) * row.y)) / precision, 1 + 1 / precision);
  }
  // A log likelihood's sd is under 0.5 here, and there are over 1,000 effective draws.
  const TOLERANCE = (4 * 0.5) / Math.sqrt(1000);

  test("loo and its refits leave out one observation, or all of a fraction", async () => {
    const fit = await model("y ~ 1", rows, { ...options, likelihoodWeights: "w" }).fit(FULL);
    const refitted = await refitLoo(fit, { above: -Infinity });
    expect(refitted.paretoK).toEqual(ys.map(() => 0));
    for (const result of [loo(fit), refitted]) {
      for (const { row, elpd } of result.pointwise())
        near(
          elpd,
          exact(ys[row], ({ w }, i) => (i === row ? w - Math.min(1, w) : w)),
          TOLERANCE,
        );
    }
  });

  test("k-fold predicts each fold from the others", async () => {
    const result = await kFold(await model("y ~ 1", rows, options).fit(FULL), { folds: "fold", data: rows });
    expect(result.folds).toBe(2);
    for (const { row, elpd } of result.pointwise())
      near(
        elpd,
        exact(ys[row], ({ fold }) => Number(fold !== row % 2)),
        TOLERANCE,
      );
  });

  test("a left-out group is averaged over the population", async () => {
    const grouped = ys.map((y, i) => ({ y: y + (i % 4), g: i % 4 }));
    const priors = { Intercept: constant(1), sigma: constant(1), "sd(1|g)": constant(1.5) };
    const result = await leaveOneGroupOut(
      await model("y ~ (1|g)", grouped, { family: "gaussian", priors }).fit(FULL),
      "g",
    );
    // The likelihood's coefficient of variation is under 1.5.
    for (const { row, elpd } of result.pointwise()) near(elpd, logNormal(grouped[row].y, 1, 3.25), 3 * TOLERANCE);
    const totals = [0, 1, 2, 3].map((g) =>
      sum(
        result
          .pointwise()
          .filter(({ row }) => row % 4 === g)
          .map(({ elpd }) => elpd),
      ),
    );
    near(result.se, Math.sqrt((4 / 3) * sum(totals.map((total) => (total - mean(totals)) ** 2))), 1e-9);
  });

  test("the log prior is recorded, and its pull is the mean's derivative", async () => {
    const fit = await model("y ~ 1", rows, {
      ...options,
      priors: { ...options.priors, Intercept: normal(3, 0.5) },
    }).fit(FULL);
    const gaps = fit.draws("Intercept")[2].map((x, s) => fit.stats[2].logPrior[s] - logNormal(x, 3, 0.25));
    for (const gap of gaps) near(gap, gaps[0], 1e-9);
    const centre = (12 + sum(ys)) / 12;
    const [row, ...others] = priorSensitivity(fit);
    expect([row.diagnosis, others]).toEqual(["prior-data conflict", []]);
    near(row.pull / ((4 * (3 - centre)) / Math.sqrt(12)), 1, 4 / Math.sqrt(2 * 1000));
  });
});

test("a level's only row is a bad point, which a refit mends", async () => {
  const rows = wine.map((row, i) => ({ ...row, odd: i === 7 ? "yes" : "no" }));
  // Its k is near 1, and from 4,000 draws the estimate is under 0.7 for one seed in five.
  const fit = await model("response ~ odd", rows, { family: "gaussian" }).fit({ ...FULL, draws: 5000 });
  const [rough, exact] = [loo(fit), await refitLoo(fit)];
  expect(rough.paretoK.flatMap((k, i) => (k > 0.7 ? i : []))).toEqual([7]);
  expect(String(rough)).toMatch(/Warning: Pareto k is above 0.7 for 1 observation/);
  expect(exact.warnings).toEqual([]);
  expect(exact.pointwise()[7].elpd).toBeLessThan(rough.pointwise()[7].elpd);
  expect(exact.pointwise()[8]).toEqual(rough.pointwise()[8]);
});

test("rows whose likelihood is constant are no bad points, however unlikely", async () => {
  const rows = [...ysAt(0, [0.5, 60]), ...ysAt(1, [1, 2, 1.5, 0.7, 1.2, 1.9])];
  const result = loo(await model("y ~ 0 + x", rows, { family: "gaussian", priors: { sigma: constant(1) } }).fit(FULL));
  expect([result.paretoK.slice(0, 2), result.warnings]).toEqual([[0, 0], []]);
  near(result.pointwise()[1].elpd, logNormal(60, 0, 1), 1e-9);

  function ysAt(x, values) {
    return values.map((y) => ({ x, y }));
  }
});

describe("prior sensitivity", () => {
  test("matches ArviZ on the same draws", async () => {
    const fit = await rebuilt("narrow");
    fit.stats[0].logPrior.set(fit.draws("temp[warm]")[0].map((x) => logNormal(x, 0, 25)));
    // ArviZ smooths a tail of another length.
    for (const row of priorSensitivity(fit))
      for (const part of ["prior", "likelihood"]) near(row[part], arviz[row.name][part], 1e-3);
  });

  test("flags attrition under Bambi's priors, which pull its slope down", async () => {
    const m = model("YearsAtCompany ~ 0 + TotalWorkingYears", stayers, { family: "sratio", defaultPriors: "bambi" });
    const [slope] = priorSensitivity(await m.fit(FULL), { names: "TotalWorkingYears" });
    expect(slope.diagnosis).toBe("prior-data conflict");
    expect(slope.pull).toBeLessThan(-1);
  });

  test.each(["bambi", undefined])("passes trolley under the priors %s", async (defaultPriors) => {
    const m = model("response ~ action + intention + contact", trolley(), { ...cumulative, defaultPriors });
    expect(priorSensitivity(await m.fit(FULL)).filter(({ diagnosis }) => diagnosis)).toEqual([]);
  });
});

describe("checks of fit", async () => {
  const rowOf = (random, i) => ({ x: Math.round(4 * random.normal()) / 4, g: i % 2 ? "wide" : "narrow" });
  const made = (seed, eta) => simulate(seed, 3000, rowOf, eta, [-1.5, 0, 1.5]);
  const [train, fresh, curved] = [made(1, ({ x }) => x), made(2, ({ x }) => x), made(3, ({ x }) => x * x - 1)];
  const fit = await model("y ~ x", train, cumulative).fit(QUICK);

  /** The largest gap between the residuals' quantiles and the normal ones, in standard errors. */
  function departure(rows) {
    const gaps = [0.05, 0.25, 0.5, 0.75, 0.95].map((p) => {
      const below = mean(rows.map(({ residual }) => Number(residual < normalQuantile(p))));
      return Math.abs(below - p) / Math.sqrt((p * (1 - p)) / rows.length);
    });
    return Math.max(...gaps);
  }

  test("residuals are normal under the right model, censored or not, and not under a wrong one", async () => {
    expect(departure(quantileResiduals(fit))).toBeLessThan(4);
    expect(departure(quantileResiduals(fit, { data: curved.filter(({ x }) => x < -1) }))).toBeGreaterThan(10);
    const hidden = train.map((row, i) => (i % 2 && row.y >= 2 ? { ...row, y: 2, open: 1 } : { ...row, open: 0 }));
    const censored = await model("atLeast(y, open) ~ x", hidden, cumulative).fit(QUICK);
    expect(departure(quantileResiduals(censored))).toBeLessThan(4);
    const [{ observed, p }] = predictiveCheck(censored, { statistic: "mean" });
    // Each of about 750 hidden rows is a 2 or a 3.
    near(observed, mean(train.map(({ y }) => y)), (4 * 0.5 * Math.sqrt(2 * 750)) / 3000);
    near(p, 0.5, 0.4);
  });

  test("a Gaussian's residuals are its standardised errors, and counts' are normal", async () => {
    const patients = diabetes();
    const gaussian = await model("progression ~ bmi", patients, { family: "gaussian" }).fit(FULL);
    const [{ mean: sigma }] = gaussian.summary({ names: "sigma" });
    for (const { row, fitted, residual } of quantileResiduals(gaussian).filter(
      ({ residual }) => Math.abs(residual) < 2,
    ))
      near(residual, (patients[row].progression - fitted) / sigma, 0.2);
    const random = createRandom(1);
    const trials = Array.from({ length: 1000 }, (_, i) => {
      const n = 1 + (i % 5);
      return { n, y: sum(Array.from({ length: n }, () => Number(random.uniform() < 0.3))) };
    });
    const binomial = await model("p(y, n) ~ 1", trials, { family: "binomial" }).fit(QUICK);
    const rows = quantileResiduals(binomial);
    expect(departure(rows)).toBeLessThan(4);
    near(mean(rows.map(({ fitted }) => fitted)), mean(trials.map(({ y }) => y)), 0.02);
    for (const { predicted, observed } of calibration(binomial)) near(observed, predicted, (4 * 0.5) / Math.sqrt(1000));
  });

  test("calibration adds up to the counts, and tells a right model from a wrong one", () => {
    const worst = (rows) =>
      Math.max(
        ...rows.map(({ count, predicted: p, observed }) => Math.abs(observed - p) / Math.sqrt((p * (1 - p)) / count)),
      );
    const bins = calibration(fit, { data: fresh });
    const top = bins.filter(({ level }) => level === 3);
    near(sum(top.map(({ count, observed }) => count * observed)), fresh.filter(({ y }) => y === 3).length, 1e-9);
    near(
      sum(top.map(({ count, predicted }) => count * predicted)),
      sum(fit.probabilities(fresh).map((p) => p[3])),
      1e-6,
    );
    // Wilson's ends are the shares from which the observed one lies z standard errors away.
    for (const { count, observed, upper } of top)
      near((upper - observed) / Math.sqrt((upper * (1 - upper)) / count), normalQuantile(0.97), 1e-9);
    expect(Math.max(worst(bins), worst(calibration(fit, { data: fresh, cumulative: true })))).toBeLessThan(4);
    expect(worst(calibration(fit, { data: curved }))).toBeGreaterThan(10);
  });

  test("a statistic by group finds unequal spreads, which a model of them removes", async () => {
    const rows = train.map((row, i) => (row.g === "wide" && i % 3 === 0 ? { ...row, y: row.y < 2 ? 0 : 3 } : row));
    const check = async (formula) =>
      predictiveCheck(await model(formula, rows, cumulative).fit(QUICK), { statistic: "sd", by: "g" });
    const [narrow, wide] = await check("y ~ x + g");
    expect([narrow.group, narrow.p > 0.99, wide.p < 0.01]).toEqual(["narrow", true, true]);
    for (const { p } of await check(["y ~ x + g", "disc ~ g"])) near(p, 0.5, 0.47);
  });

  test("any function is a statistic, and a weight of 3 is three observations", async () => {
    const weighted = await model("rating ~ temp", counted, { ...cumulative, weights: "count" }).fit(QUICK);
    const all = counted.flatMap(({ rating, count }) => Array(count).fill(rating));
    const statistic = { size: (y) => y.length, third: (y) => y[2], ones: (y) => y.sort().lastIndexOf(1) + 1 };
    const [size, third, ones] = predictiveCheck(weighted, { statistic });
    expect(size).toMatchObject({ observed: all.length, mean: all.length, p: 0.5 });
    expect([third.observed, ones.observed]).toEqual([all[2], all.filter((y) => y === 1).length]);
    const expected = sum(weighted.probabilities().map((p, i) => p[0] * counted[i].count));
    near(ones.mean, expected, (4 * Math.sqrt(expected)) / Math.sqrt(500));
    const named = predictiveCheck(weighted, { statistic: ["mean", "median", "min", "max"] });
    expect(named.map(({ observed }) => observed)).toEqual([expect.closeTo(mean(all), 12), all.toSorted()[54], 1, 5]);
    expect(quantileResiduals(weighted)).toHaveLength(all.length);
  });
});

const varied = wine.map((row, i) => ({
  ...row,
  top: Math.min(5, row.rating + Number(i % 5 === 0)),
  w: 0.5 + (i % 3) / 2,
  share: row.response / 100,
}));

test.each([
  ["rating ~ cs(temp) + mo(bottle) + (1|judge)", { family: "sratio" }],
  ["between(rating, top) ~ cs(contact)", { family: "cumulative", likelihoodWeights: "w" }],
  [["rating ~ s(bottle, k = 4)", "disc ~ temp"], { family: "acat", link: "probit" }],
  ["rating ~ temp", { family: "cratio", thresholdsBy: "contact" }],
  ["rating ~ temp", { family: "categorical" }],
  ["contact ~ rating", { family: "bernoulli" }],
  ["p(rating, top) ~ temp", { family: "binomial" }],
  ["response ~ temp + (1|judge)", { family: "negativebinomial" }],
  [["response ~ temp", "sigma ~ contact"], { family: "t", likelihoodWeights: "w" }],
  ["share ~ temp", { family: "beta" }],
])("every check runs on %s %o, and the same after saving", async (formula, options) => {
  const fit = await model(formula, varied, options).fit({ ...QUICK, thin: 1, targetAccept: 0.8 });
  const loaded = await loadFit(await saveFit(fit));
  for (const check of [loo, waic, predictiveCheck, calibration, quantileResiduals, priorSensitivity]) {
    const result = check(fit);
    expect(`${result} ${result.toHTML()}`).not.toMatch(/NaN|undefined|Infinity|–/);
    expect(String(check(loaded))).toBe(String(result));
  }
  // Refits of group effects are slow, and have their own test.
  if (String(formula).includes("judge")) return;
  const [approximate, folded] = [loo(fit), await kFold(fit, { folds: 3 })];
  expect(folded.pKFold).toBeGreaterThan(-1);
  near(folded.elpd, approximate.elpd, 2 * approximate.se + approximate.pLoo);
});

test("mistakes are refused, with the culprit", async () => {
  const m = model("rating ~ temp", varied, cumulative);
  const fit = await m.fit(QUICK);
  const other = (formula, rows, more) => model(formula, rows, { ...cumulative, ...more }).fit(QUICK);
  const fractional = await other("rating ~ temp", varied, { likelihoodWeights: "w" });
  const cases = [
    [async () => compare({ a: fit, b: await other("rating ~ temp", varied.slice(1)) }), /72 rows and the other 71/],
    [async () => compare({ a: fit, b: await other("top ~ temp", varied) }), /differ in row 1/],
    [async () => compare({ a: fit, b: await other("rating ~ temp", varied, { family: "gaussian" }) }), /densities/],
    [() => compare({ a: fit, b: fractional }), /differ in row 1/],
    [() => compare({ a: fit }), /two fits or more/],
    [() => compare(fit), /two fits or more/],
    [() => compare({ a: fit, b: m }), /"b".*a model/],
    [() => compare({ a: fit, b: waic(fit) }), /loo and waic/],
    [
      async () => compare({ a: await kFold(fit, { folds: 2 }), b: await kFold(fit, { folds: 2, seed: 1 }) }),
      /same folds/,
    ],
    [async () => loo(await m.mle()), /an estimate/],
    [async () => loo(await m.priorPredictive({ draws: 50 })), /from the prior/],
    [async () => loo(await m.fit({ ...FULL, draws: 5 })), /at least 25 draws/],
    [async () => priorSensitivity(await m.fit({ sampler: "laplace" })), /approximation/],
    [() => leaveOneGroupOut(fit, "judge"), /"judge".*pass the data/],
    [() => leaveOneGroupOut(fit, "judge", { data: varied.slice(2) }), /own 72 rows/],
    [() => predictiveCheck(fit, { statistic: "maen" }), /did you mean "mean"/],
    [() => predictiveCheck(fit, { statistic: () => "3" }), /must return a number/],
    [() => predictiveCheck(fractional, { statistic: (y) => y[0] }), /fractions/],
    [() => calibration(fit, { data: [{ temp: "warm" }] }), /needs the response "rating"/],
  ];
  for (const [call, message] of cases) expect((await refusal(call)).message).toMatch(message);
});
