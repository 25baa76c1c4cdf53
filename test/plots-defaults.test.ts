/** Plots and reports of censored, continuous and oddly scaled data are right with no options. */

import { model } from "ordinalia";
import * as plot from "ordinalia/plots";
import { expect, test } from "vitest";

const range = (length, f) => Array.from({ length }, (_, i) => f(i));
const family = "cumulative";
/** The first rows of data in a spec that have this field. */
const rowsWith = (part, field) =>
  part?.data?.values?.[0]?.[field] !== undefined
    ? part.data.values
    : Object.values(typeof part === "object" ? (part ?? {}) : {})
        .map((each) => rowsWith(each, field))
        .find(Boolean);

test("the observed shares of a censored response are Kaplan and Meier's", () => {
  // 2 of 20 end at level 1, 10 are known only to reach level 2, and the other 8 end at levels 2, 3 and 4 as 6, 1 and 1.
  const table = [
    [1, false, 2],
    [2, true, 10],
    [2, false, 6],
    [3, false, 1],
    [4, false, 1],
  ];
  const rows = ["a", "b"].flatMap((g) => table.map(([y, lost, n]) => ({ g, y, lost, n })));
  const m = model("atLeast(y, lost) ~ g", rows, { family, weights: "n" });
  const expected = [0.1, 0.9 * 0.75, 0.9 * 0.125, 0.9 * 0.125].map((share) => expect.closeTo(share, 4));
  const sharesOf = ({ spec }) => rowsWith(spec, "share").map(({ share }) => share);
  expect(sharesOf(plot.responseShares(m))).toEqual(expected);
  expect(sharesOf(plot.likert(m))).toEqual([...expected, ...expected]);
  expect(rowsWith(plot.cumulativeLogOdds(m).spec, "logOdds")[1].logOdds).toBeCloseTo(Math.log(0.775 / 0.225), 3);
});

test("the predictive check of a continuous ordinal outcome shows a spread that the model lacks", async () => {
  const rows = range(120, (i) => ({ g: i % 2 ? "wide" : "narrow", y: (i % 2 ? 20 : 1) * Math.sin(i * i + 1) }));
  const fit = await model("y ~ g", rows, { family }).fit({ seed: 1, chains: 1, draws: 400 });
  const check = plot.predictiveCheck(fit, { by: "g" });
  const narrow = rowsWith(check.spec, "observed");
  expect(narrow).toHaveLength(8);
  expect(narrow.reduce((sum, { observed }) => sum + observed, 0)).toBe(60);
  expect(
    narrow.filter(({ observed, lower3, upper3 }) => observed < lower3 || observed > upper3).length,
  ).toBeGreaterThan(3);
});

test("a report's average effects take steps that stay within the data", async () => {
  const rows = range(60, (i) => ({
    share: ((7 * i) % 60) / 70,
    income: 20_000 + 1000 * i,
    age: 20 + ((11 * i) % 60),
    y: 1 + (((i * i) % 7) % 3),
  }));
  const [{ content }] = plot.explainingSections(
    await model("y ~ sqrt(1 - share) + income + age", rows, { family }).mle(),
  );
  for (const step of ["share: +0.1<", "income: +10000<", "age: +1<"]) expect(content.join()).toContain(step);
});
