/** Predictions, comparisons and slopes, against R's marginaleffects, closed forms and row-by-row prediction. */

import { comparisons, model, predictions, slopes } from "ordinalia";
import { loadFit, saveFit } from "ordinalia/io";
import { describe, expect, test } from "vitest";
import { housing, refusal, simulate, wine } from "./data.testing.ts";
import reference from "./reference/effects.json";

const ORDER = ["Low", "Medium", "High"];
const QUICK = { seed: 1, chains: 1, draws: 200, workers: 0 };
const cumulative = { family: "cumulative" };
const w = await model("rating ~ temp * judge + contact", wine, cumulative).mle();
const h = await model("Sat ~ Infl + Type + Cont", housing, {
  ...cumulative,
  link: "probit",
  weights: "Freq",
  levels: { Sat: ORDER, Infl: ORDER },
}).mle();
const counts = await model("response ~ temp * log(judge) + contact", wine, { family: "poisson" }).mle();
const total = (numbers) => numbers.reduce((a, b) => a + b);
const estimates = (rows) => rows.map(({ estimate }) => estimate);

function expectClose(ours, theirs, digits = 9) {
  expect(ours).toHaveLength(theirs.length);
  for (const [k, value] of ours.entries()) expect(value).toBeCloseTo(theirs[k], digits);
}

describe("marginaleffects", () => {
  const CASES = {
    average: () => predictions(w),
    by: () => predictions(w, { averageBy: "temp" }),
    counterfactual: () => predictions(w, { counterfactual: "contact" }),
    grid: () => predictions(w, { conditional: { judge: [2, 7], temp: ["cold", "warm"], contact: "no" } }),
    comparisons: () => comparisons(w),
    values: () => comparisons(w, { contrast: { judge: [2, 7] }, averageBy: "temp" }),
    ratio: () => comparisons(w, { contrast: "temp", comparisonType: "ratio" }),
    oddsRatio: () => comparisons(w, { contrast: "contact", comparisonType: "oddsRatio" }),
    slopes: () => slopes(w, { wrt: "judge", averageBy: "temp" }),
    eyex: () => slopes(w, { wrt: "judge", slope: "eyex" }),
    eydx: () => slopes(w, { wrt: "judge", slope: "eydx" }),
    dyex: () => slopes(w, { wrt: "judge", slope: "dyex" }),
    weighted: () => comparisons(h, { contrast: { Infl: "pairwise" }, averageBy: "Cont" }),
    poisson: () => slopes(counts),
  };
  const keyOf = (row) => String([row.term, row.level ?? row.group, row.temp, row.contact, row.judge, row.Cont]);

  test.each(Object.keys(CASES))("%s", (name) => {
    const [ours, theirs] = [CASES[name](), reference.effects[name]];
    expect(ours).toHaveLength(theirs.length);
    for (const row of theirs) {
      const isPair = (own) => name !== "weighted" || own.contrast === row.contrast.replace("-", "vs");
      const own = ours.find((each) => keyOf(each) === keyOf(row) && isPair(each));
      expect(Math.abs(own.estimate - row.estimate) / Math.max(1, Math.abs(row.estimate))).toBeLessThan(2e-5);
      // R's delta method and our 4,000 draws agree where the sample is large. An sd's Monte Carlo error is 1/√8000 of it.
      if (name === "weighted" && row.group !== "Medium")
        expect(Math.abs(own.sd / row["std.error"] - 1)).toBeLessThan(4 / Math.sqrt(8000));
    }
  });
});

test("at a fixed row, a cumulative logit's odds ratio is exp(slope), draw by draw", async () => {
  const fit = await model("rating ~ temp + contact", wine, cumulative).fit(QUICK);
  const ratios = comparisons(fit, {
    contrast: "temp",
    conditional: "contact",
    type: "atLeast",
    comparisonType: "oddsRatio",
  });
  const [slope] = fit.draws("temp[warm]");
  expect(ratios).toHaveLength(8);
  for (const draws of ratios.draws()) expectClose([...draws.map(Math.log)], [...slope], 8);
  expect(ratios[0].estimate).toBeCloseTo(Math.exp(total(slope) / 200), 7);
  expect(ratios[0].probAbove).toBe(slope.filter((value) => value > 0).length / 200);
  expect(comparisons(await loadFit(await saveFit(fit)))).toEqual(comparisons(fit));
});

test("in a saturated model, outranking is the Mann–Whitney share of pairs", async () => {
  const estimate = await model("Sat ~ cs(Cont)", housing, {
    ...cumulative,
    weights: "Freq",
    levels: { Sat: ORDER },
  }).mle();
  const [low, high] = ["Low", "High"].map((level) => housing.filter(({ Cont }) => Cont === level));
  const pairs = high.flatMap((a) =>
    low.map((b) => [a.Freq * b.Freq, (1 + Math.sign(ORDER.indexOf(a.Sat) - ORDER.indexOf(b.Sat))) / 2]),
  );
  const [row] = comparisons(estimate, { contrast: { Cont: ["Low", "High"] }, comparisonType: "outrank" });
  expect(row.estimate).toBeCloseTo(
    total(pairs.map(([weight, wins]) => weight * wins)) / total(pairs.map(([weight]) => weight)),
    7,
  );
});

const rows = simulate(
  1,
  120,
  (random, i) => ({ x: random.normal(), g: "ab"[i % 2], step: i % 3, id: i % 8, w: 1 + (i % 5) / 2 }),
  ({ x, g }) => x + Number(g === "b"),
  [-1, 0.5, 2],
).map((row) => ({ ...row, yes: row.y > 1, share: (row.y + 1) / 5 }));

describe("every family and term averages what predict() gives row by row", () => {
  test.each([
    ["y ~ x + cs(g)", "cumulative"],
    ["y ~ x + g + mo(step)", "sratio"],
    ["y ~ s(x) + g", "cratio"],
    [["y ~ x + g", "disc ~ g"], "acat"],
    ...["known", "new", "typical", "population"].map((groups) => ["y ~ x + g + (1|id)", "cumulative", groups]),
    ["y ~ x * g", "categorical"],
    ["yes ~ x + g", "bernoulli"],
    ["y ~ x + g", "poisson"],
    ["share ~ x + g", "beta"],
  ])("%s, %s %s", async (formula, family, groups) => {
    const fit = await model(formula, rows, { family, likelihoodWeights: "w" }).fit({ ...QUICK, draws: 40 });
    const width = fit.model.levels.length || 1;
    const average = (change) => {
      const each = fit.predict(
        rows.map((row) => ({ ...row, ...change(row) })),
        { groups },
      );
      const weight = total(rows.map((row) => row.w));
      return Array.from(
        { length: width },
        (_, k) => total(rows.map((row, i) => row.w * each[i * width + k].mean)) / weight,
      );
    };
    const gap = (after, before, step = 1) => after.map((value, k) => (value - before[k]) / step);
    expectClose(
      estimates(predictions(fit, { groups })),
      average(() => ({})),
    );
    const changes = estimates(comparisons(fit, { contrast: "g", groups }));
    expectClose(
      changes,
      gap(
        average(() => ({ g: "b" })),
        average(() => ({ g: "a" })),
      ),
    );
    const rates = estimates(slopes(fit, { wrt: "x", groups }));
    expectClose(
      rates,
      gap(
        average(({ x }) => ({ x: x + 1e-5 })),
        average(({ x }) => ({ x: x - 1e-5 })),
        2e-5,
      ),
      6,
    );
    if (width > 1) expectClose([total(changes), total(rates)], [0, 0]);
    if (groups && groups !== "known")
      expect(total(estimates(predictions(fit, { conditional: "g", groups })))).toBeCloseTo(2, 9);
  });
});

test("rows and groups beyond one batch keep their places", async () => {
  const estimate = await model("y ~ x + g", rows, cumulative).mle();
  const data = simulate(
    2,
    2500,
    (random, i) => ({ x: random.normal(), g: "ab"[i % 2], part: i % 7 === 0 }),
    () => 0,
    [],
  );
  const each = estimate.probabilities(data);
  expectClose(
    estimates(predictions(estimate, { data: data.slice(0, 1500), averageBy: false, draws: 400 })),
    each.slice(0, 1500).flat(),
  );
  const means = [false, true].flatMap((part) => {
    const own = each.filter((_, i) => data[i].part === part);
    return [0, 1, 2, 3].map((k) => total(own.map((p) => p[k])) / own.length);
  });
  expectClose(estimates(predictions(estimate, { data, averageBy: "part", draws: 400 })), means);
});

test("the expected score and 'at least' follow from the levels", () => {
  const levels = estimates(predictions(w));
  const scores = [0, 1, 2, 5, 10];
  expectClose(estimates(predictions(w, { type: "mean", scores })), [total(levels.map((p, k) => p * scores[k]))]);
  expectClose(
    estimates(predictions(w, { type: "atLeast" })),
    [1, 2, 3, 4].map((k) => total(levels.slice(k))),
  );
});

test("a slope by a skewed predictor under log() is accurate near 0", async () => {
  const data = rows.map(({ x, y }) => ({ y, income: Math.exp(5 + 3 * x) }));
  const estimate = await model("y ~ log(income)", data, { family: "gaussian" }).mle();
  const [{ estimate: slope }] = estimate.summary({ names: "log(income)" });
  expect(slopes(estimate, { conditional: { income: 1 } })[0].estimate / slope).toBeCloseTo(1, 6);
});

test("a column that shares a field's name goes in backticks", async () => {
  const data = rows.map(({ y, g, step }) => ({ y, level: g, constructor: step }));
  const result = predictions(await model("y ~ .", data, cumulative).mle(), { conditional: ["level", "constructor"] });
  expect(result[4]).toMatchObject({ "`level`": "a", constructor: 1, level: 0 });
  expect(String(result)).toMatch(/^`level` +constructor +level +estimate/);
});

test("thresholds that cross beyond the data are reported", async () => {
  const estimate = await model("y ~ cs(x)", rows, cumulative).map();
  expect(predictions(estimate).warnings).toEqual([]);
  expect(predictions(estimate, { conditional: { x: [-500, 500] } }).warnings[0].code).toBe("thresholds-cross");
});

test.each([
  [() => predictions(Promise.resolve()), /Await it/],
  [() => comparisons(w, { contrast: "tmp" }), /Did you mean "temp"/],
  [() => comparisons(w, { contrast: { temp: ["cold", "hot"] } }), /"hot"/],
  [() => comparisons(w, { contrast: { temp: 1 } }), /is a factor/],
  [() => comparisons(w, { contrast: { judge: "pairwise" } }), /is a number/],
  [() => comparisons(w, { contrast: "temp", counterfactual: "temp" }), /already varies/],
  [() => comparisons(w, { type: "mean", comparisonType: "oddsRatio" }), /no odds/],
  [() => comparisons(counts, { comparisonType: "outrank" }), /ordered levels/],
  [() => predictions(counts, { type: "atLeast" }), /ordered levels/],
  [() => predictions(w, { conditional: "temp", data: wine }), /Keep one/],
  [() => predictions(w, { averageBy: "bottle" }), /pass the data/],
  [() => predictions(w, { conditional: { judge: Array(1000).fill(1), temp: Array(1000).fill("cold") } }), /limit/],
  [async () => slopes(await model("rating ~ I(judge > 3)", wine, cumulative).mle()), /jumps/],
])("refusal %#", async (call, message) => {
  expect((await refusal(call)).message).toMatch(message);
});
