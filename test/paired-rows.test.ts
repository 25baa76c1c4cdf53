/** Calls that set two tables side by side must have the same rows in both. */

import { compare, kFold, likelihoodRatioTest, model } from "ordinalia";
import { describe, expect, test } from "vitest";

const rows = Array.from({ length: 60 }, (_, i) => ({
  y: 1 + Math.floor(i / 20),
  x: i / 20 + 2 * Math.sin(i),
  z: Math.cos(i),
  g: "abc"[(i * i + (i >> 2)) % 3],
  fold: i % 2,
}));
const sorted = rows.toSorted((a, b) => a.y - b.y || a.x - b.x);
const made = (terms, data = rows) => model(`y ~ ${terms}`, data, { family: "cumulative" });

describe("compare", async () => {
  const fitted = (terms, data) => made(terms, data).fit({ seed: 1, chains: 1, draws: 400 });
  const small = await fitted("x + g", rows);
  const inOtherUnits = (data) => data.map((row) => ({ ...row, x: 10 * row.x }));

  test.each([
    ["x + z", sorted],
    ["g + z", sorted],
    ["x + z", inOtherUnits(sorted)],
  ])("refuses %s of rows in another order", async (terms, data) => {
    const large = await fitted(terms, data);
    expect(() => compare({ small, large })).toThrow(/the rows are in another order: "[xg]" first differs in row/);
  });

  test("takes a predictor that was rescaled, corrected or recoded", async () => {
    const changed = inOtherUnits(rows).map((row) => ({ ...row, g: row.g === "a" ? "first" : "other" }));
    const large = await fitted("x + g + z", changed.with(3, { ...changed[3], x: 0 }));
    expect(compare({ small, large })[1].seDiff).toBeLessThan(2);
  });

  test("folds are not read from rows in another order", async () => {
    await expect(kFold(small, { folds: "fold", data: sorted })).rejects.toThrow(/own 60 rows, in order/);
  });
});

describe("likelihoodRatioTest", async () => {
  const small = await made("x").mle();
  const against = async (terms, data, own = small) => likelihoodRatioTest(own, await made(terms, data).mle());
  const { statistic } = await against("x + z");

  test("does not depend on the rows' order, or on a predictor's units", async () => {
    for (const data of [sorted, rows.toReversed(), rows.map((row) => ({ ...row, x: 3 - 2 * row.x }))])
      expect((await against("x + z", data)).statistic).toBeCloseTo(statistic, 6);
  });

  test("refuses other people with the same responses", async () => {
    const others = rows.map((row, i) => ({ ...row, x: i / 10 + Math.sin(7 * i) * 2 }));
    await expect(against("x + z", others)).rejects.toThrow(/"x" differs in row/);
  });

  test("refuses terms that the larger model cannot make, and takes those that it can", async () => {
    await expect(against("exp(x / 2) + z + I(z^2) + g + I(x > 1)", rows)).rejects.toThrow(
      /cannot make the smaller's "x"/,
    );
    for (const terms of ["ns(x, 3)", "poly(x, 2)", "I(x + z) + I(x - z)", "cs(x)"])
      expect((await against(terms)).df).toBeGreaterThan(0);
    expect((await against("g", rows, await made('I(g == "b")').mle())).df).toBe(1);
  });
});
