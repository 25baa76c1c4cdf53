/** What can be predicted when the highest or lowest level is censored. */

import { comparisons, model, predictions, slopes } from "ordinalia";
import { explainingSections } from "ordinalia/plots";
import { describe, expect, test } from "vitest";

// 32 of 40 are still alive at year 5, and two die in each year before.
const rows = Array.from({ length: 40 }, (_, i) => ({ y: i < 8 ? 1 + (i % 4) : 5, x: i % 3 }));
const family = "cumulative";

describe.each(["fit", "mle"])("by %s()", async (method) => {
  const made = (formula, data) =>
    method === "fit" ? model(formula, data, { family }).fit({ seed: 1 }) : model(formula, data, { family }).mle();
  const [open, closed] = [await made("atLeast(y, y == 5) ~ 1", rows), await made("y ~ 1", rows)];

  test("the median is not reached, and a quantile that is stays as it is", () => {
    const result = open.predictQuantiles([{}], { quantiles: [0.5, 0.03, 0.17] });
    expect(result[0]).toMatchObject({ mean: Number.NaN, lower: 5, upper: Infinity });
    expect(result.warnings.map(({ code }) => code)).toEqual(["quantile-not-reached"]);
    const [early, late] = closed.predictQuantiles([{}], { quantiles: [0.03, 0.17] });
    expect(result[1]).toMatchObject({ mean: expect.closeTo(early.mean, 1), lower: 1, upper: early.upper });
    expect(result[2]).toMatchObject({ mean: expect.closeTo(late.mean, 0), upper: Infinity });
    expect(closed.predictQuantiles([{}])[0]).toMatchObject({ mean: expect.closeTo(5, 2), lower: 5, upper: 5 });
  });

  test("the mean and the probability beyond are refused", () => {
    expect(() => open.predictMean([{}])).toThrow(/stands for 5 or more. So the mean is unknown/);
    for (const above of [5, 7]) expect(() => open.predictExceedance([{}], { above: [above] })).toThrow(/is unknown/);
    expect(open.predictExceedance([{}], { above: [4.5] })[0].mean).toBeCloseTo(0.8, method === "mle" ? 6 : 0.7);
  });
});

test("effects on the mean are restricted, and say so", async () => {
  const estimate = await model("atLeast(y, y == 5) ~ x", rows, { family: "sratio" }).mle();
  for (const call of [predictions, comparisons, slopes])
    expect(() => call(estimate, { type: "mean" })).toThrow(/the mean is unknown/);
  const restricted = predictions(estimate, { type: "mean", scores: [1, 2, 3, 4, 5] });
  expect(restricted[0].estimate).toBeCloseTo(4.5, 2);
  expect(String(restricted)).toContain("restricted mean y");
  expect(JSON.stringify(explainingSections(estimate)[0])).toContain("restricted mean y");
});

test("atMost at the lowest level is the mirror image", async () => {
  const mirrored = rows.map(({ y }) => ({ y: 6 - y }));
  const estimate = await model("atMost(y, y == 1) ~ 1", mirrored, { family }).mle();
  expect(estimate.predictQuantiles([{}])[0]).toMatchObject({ mean: Number.NaN, lower: -Infinity, upper: 1 });
  expect(() => estimate.predictMean([{}])).toThrow(/1 or less/);
  expect(() => estimate.predictExceedance([{}], { above: [0.5] })).toThrow(/is unknown/);
  expect(estimate.predictExceedance([{}], { above: [1, 5] }).map(({ mean }) => mean)).toEqual([
    expect.closeTo(0.2, 6),
    0,
  ]);
});

test("censoring below the highest level leaves the mean known: that of Kaplan and Meier", async () => {
  const data = { y: [1, 2, 2, 3, 3], lost: [0, 1, 0, 0, 1], n: [2, 1, 1, 1, 0] };
  const estimate = await model("atLeast(y, lost) ~ 1", data, { family, weights: "n" }).mle();
  expect(estimate.predictMean([{}])[0].mean).toBeCloseTo(1 + 0.6 + 0.3, 5);
});
