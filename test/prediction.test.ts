import { model } from "ordinalia";
import { describe, expect, test } from "vitest";
import { housing, refusal, wine } from "./data.testing.ts";
import { expectClose, expectMean, logistic, mean, pooled, total } from "./draws.testing.ts";

const CDF = { logit: logistic, cloglog: (x) => 1 - Math.exp(-Math.exp(x)) };
const FAMILIES = {
  cumulative: (below) => [...below, 1].map((p, k) => p - (below[k - 1] ?? 0)),
  sratio: (stops) => [...stops, 1].map((p, k) => stops.slice(0, k).reduce((left, stop) => left * (1 - stop), p)),
};
const FORMULA = "rating ~ temp * bottle + offset(0.1 * judge)";

/** The textbook probabilities of a row's levels under each draw. */
function byHand(fit, { temp, bottle, judge }) {
  const { family, link } = fit.model;
  const [a, b, c, d, warm, slope, both] = fit.names.map((name) => pooled(fit, name));
  return slope.map((_, i) => {
    const eta = slope[i] * bottle + (temp === "warm") * (warm[i] + both[i] * bottle) + 0.1 * judge;
    return FAMILIES[family]([a, b, c, d].map((threshold) => CDF[link](threshold[i] - eta)));
  });
}
const columnsOf = (matrix) => matrix[0].map((_, k) => matrix.map((row) => row[k]));
const meansByHand = (fit, rows) => rows.map((row) => columnsOf(byHand(fit, row)).map(mean));

const fresh = [
  { temp: "warm", bottle: 2.5, judge: 0 },
  { temp: "cold", bottle: -3, judge: 4 },
  { temp: "warm", bottle: 2.5, judge: 0 },
  { temp: "cold", bottle: 12, judge: 9 },
];

describe.each([
  ["cumulative", "logit"],
  ["cumulative", "cloglog"],
  ["sratio", "logit"],
  ["sratio", "cloglog"],
])("a %s %s fit", async (family, link) => {
  const fit = await model(FORMULA, wine, { family, link }).fit({ seed: 1, draws: 250 });

  test.each([
    ["its own rows", undefined],
    ["new rows", fresh],
    ["one row", [fresh[1]]],
  ])("gives the textbook probabilities and classes of %s", (_, rows) => {
    const expected = meansByHand(fit, rows ?? wine);
    expectClose(fit.probabilities(rows), expected, 1e-12);
    expect(fit.classify(rows)).toEqual(expected.map((p) => 1 + p.indexOf(Math.max(...p))));
    const medians = expected.map((p) => 1 + p.findIndex((_, k) => total(p.slice(0, k + 1)) >= 0.5));
    expect(fit.classify(rows, { rule: "median" })).toEqual(medians);
  });

  test("predicts the shortest interval that holds the draws", () => {
    const expected = fresh.flatMap((values, row) =>
      columnsOf(byHand(fit, values)).map((draws, k) => {
        const sorted = draws.toSorted((a, b) => a - b);
        const widths = sorted.slice(800).map((upper, i) => upper - sorted[i]);
        const from = widths.indexOf(Math.min(...widths));
        return [row, k + 1, mean(draws), sorted[from], sorted[from + 800]];
      }),
    );
    expectClose(fit.predict(fresh, { prob: 0.8 }).map(Object.values), expected, 1e-12);
  });

  test("simulates each row from its own probabilities", async () => {
    const simulated = [...(await fit.posteriorPredictive({ data: fresh, seed: 1 }))];
    for (const [row, probabilities] of fit.probabilities(fresh).entries()) {
      for (const [k, p] of probabilities.entries()) {
        const count = simulated.filter((responses) => responses[row] === k + 1).length;
        expect(Math.abs(count - 1000 * p)).toBeLessThan(4 * Math.sqrt(1000 * p * (1 - p)) + 1);
      }
    }
  });
});

describe("new rows", async () => {
  const fit = await model(FORMULA, wine, { family: "cumulative", missing: "drop" }).fit({ seed: 1, draws: 250 });
  const holed = fresh.toSpliced(1, 0, { temp: null, bottle: 1, judge: 1 });

  test("may be columns", () => {
    const columns = {
      temp: fresh.map(({ temp }) => temp),
      bottle: Float64Array.of(2.5, -3, 2.5, 12),
      judge: [0, 4, 0, 9],
    };
    expect(fit.probabilities(columns)).toEqual(fit.probabilities(fresh));
  });

  test("keep their places when one is dropped", async () => {
    expect(fit.probabilities(holed)).toEqual(fit.probabilities(fresh).toSpliced(1, 0, Array(5).fill(Number.NaN)));
    expect(fit.classify(holed)).toEqual(fit.classify(fresh).toSpliced(1, 0, null));
    expect([...new Set(fit.predict(holed).map(({ row }) => row))]).toEqual([0, 2, 3, 4]);
    expect((await fit.posteriorPredictive({ data: holed })).rows).toEqual([0, 2, 3, 4]);
  });

  test("are not dropped for lacking the response", () => {
    expect(fit.probabilities(fresh.map((row) => ({ ...row, rating: null })))).toEqual(fit.probabilities(fresh));
  });

  test.each([
    [holed, /"temp".*row 2/],
    [[{ temp: "warm", judge: 1 }], /"bottle"/],
    [[{ temp: "warm", judge: 1, bottle: "two" }], /"bottle".*"two"|"two".*"bottle"/],
    [fresh[0], /array/],
  ])("%j are refused by default", async (rows, message) => {
    const strict = await model(FORMULA, wine, { family: "cumulative" }).map();
    expect((await refusal(() => strict.probabilities(rows))).message).toMatch(message);
  });

  test("need no columns in a model without predictors", async () => {
    const estimate = await model("rating ~ 1", wine, { family: "cumulative" }).mle();
    const shares = [5, 22, 26, 12, 7].map((count) => count / 72);
    expectClose(estimate.probabilities([{}, {}]), [shares, shares], 1e-8);
  });
});

describe("predictive counts", async () => {
  const fit = await model("rating ~ temp", wine, { family: "cumulative" }).fit({ seed: 1 });
  const predictive = await fit.posteriorPredictive({ seed: 2 });

  test("summarise the very responses that are simulated", () => {
    const simulated = [...predictive];
    for (const { level, observed, mean: average, median, bands } of predictive.counts({ probs: [0.9, 0.5] })) {
      const counts = simulated.map((responses) => responses.filter((y) => y === level).length).sort((a, b) => a - b);
      expect(observed).toBe(wine.filter(({ rating }) => rating === level).length);
      expect(average).toBeCloseTo(mean(counts), 10);
      expect(median).toBe((counts[1999] + counts[2000]) / 2);
      expect(bands.map(({ prob }) => prob)).toEqual([0.5, 0.9]);
      expect(bands[1].lower).toBeCloseTo(0.05 * counts[199] + 0.95 * counts[200], 9);
      expect(bands[1].upper).toBeCloseTo(0.95 * counts[3799] + 0.05 * counts[3800], 9);
    }
  });

  test("have the spread of the posterior and the sampling together", () => {
    const [thresholds, slopes] = ["threshold[1|2]", "temp[warm]"].map((name) => pooled(fit, name));
    const counts = [...predictive].map((responses) => responses.filter((y) => y === 1).length);
    // Given a draw, the count is the sum of two binomials of 36 rows.
    const squares = counts.map((count, i) => {
      const ps = [logistic(thresholds[i]), logistic(thresholds[i] - slopes[i])];
      return (count - 36 * total(ps)) ** 2 / (36 * total(ps.map((p) => p * (1 - p))));
    });
    const error = Math.sqrt(mean(squares.map((square) => (square - 1) ** 2)) / squares.length);
    expect(Math.abs(mean(squares) - 1) / error).toBeLessThan(4);
  });

  test("depend only on the seed", async () => {
    expect((await fit.posteriorPredictive({ seed: 2 })).responses(17)).toEqual(predictive.responses(17));
    expect((await fit.posteriorPredictive({ seed: 3 })).responses(17)).not.toEqual(predictive.responses(17));
    expect((await refusal(() => predictive.responses(4000))).message).toMatch(/3,?999/);
  });

  test("group by a column that the model does not use, when given the data", async () => {
    expect((await refusal(() => predictive.counts({ by: "contact" }))).message).toMatch(/pass the data/);
    const counts = (await fit.posteriorPredictive({ data: wine })).counts({ by: "contact" });
    expect(counts).toHaveLength(10);
    for (const { group, level, observed } of counts)
      expect(observed).toBe(wine.filter(({ contact, rating }) => contact === group && rating === level).length);
  });

  test.each([1, 0.37])("match their expectation by group, under weights times %d", async (factor) => {
    const rows = housing.map((row) => ({ ...row, Freq: factor * row.Freq }));
    const options = { family: "sratio", likelihoodWeights: "Freq", levels: { Sat: ["Low", "Medium", "High"] } };
    const weighted = await model("Sat ~ Infl + Type", rows, options).fit({ seed: 1 });
    const probabilities = weighted.probabilities();
    for (const { group, level, observed, mean } of (await weighted.posteriorPredictive({ seed: 1 })).counts({
      by: "Type",
    })) {
      const k = options.levels.Sat.indexOf(level);
      const expected = total(rows.map(({ Type, Freq }, i) => (Type === group ? Freq * probabilities[i][k] : 0)));
      expect(Math.abs(mean - expected) / Math.sqrt(expected / 4000)).toBeLessThan(4);
      expect(observed).toBeCloseTo(
        total(rows.map(({ Type, Sat, Freq }) => (Type === group && Sat === level) * Freq)),
        9,
      );
    }
  });

  test("from the prior are symmetric, as the default priors are", async () => {
    const prior = await fit.model.priorPredictive({ seed: 1 });
    const ratings = [0, 1, 2, 3].map((chain) =>
      Float64Array.from({ length: 1000 }, (_, draw) => mean(prior.responses(1000 * chain + draw))),
    );
    expectMean(ratings, 3);
    expect(total(prior.counts().map((row) => row.mean))).toBeCloseTo(72, 9);
  });
});
