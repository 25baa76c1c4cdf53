/** A report holds nothing that one person alone holds, and no group's label, whatever the model. */

import { model } from "ordinalia";
import { report } from "ordinalia/plots";
import { expect, test } from "vitest";

const range = (length, f) => Array.from({ length }, (_, i) => f(i));
const QUICK = { seed: 1, chains: 2, draws: 100, tune: 100, workers: 0 };
const family = "cumulative";

/** Every text of the page and every plot's spec, which is all that its picture is drawn from. */
const contentsOf = (fitted) => JSON.stringify(report(fitted).sections);
const leaks = (text, secrets) =>
  secrets.filter((secret) => new RegExp(`(?<![\\d.])${RegExp.escape(String(secret))}(?!\\d)`).test(text));

const LONG = 'Archbishop [emeritus] of "a|b", whose title is too long for a message to quote it whole';
const people = (rare = "Bishop") =>
  range(41, (i) => ({
    y: +(50 + 0.3 * i + 9 * Math.sin(i * i + 1)).toFixed(3) + 0,
    grade: i === 3 ? "4 - Exalted" : ["1 - Low", "2 - Mid", "3 - High"][(i * i + (i >> 2)) % 3],
    x: i,
    income: 50_123 + 1017 * ((7 * i) % 41),
    dose: i === 9 ? 73.219 : i % 2,
    job: i === 7 ? rare : i % 2 ? "nurse" : "clerk",
    sex: i % 4 < 2 ? "female" : "male",
  }));
const outcomes = people()
  .map(({ y }) => String(y))
  .filter(({ length }) => length === 6);

test("a continuous ordinal outcome and a rare label stay out of the page, and common labels stay in", async () => {
  const rows = range(60, (i) => ({
    y: +(5000 + 30 * i + 900 * Math.sin(i * i + 1)).toFixed(3),
    x: i,
    job: i === 7 ? "Bishop" : i % 2 ? "nurse" : "clerk",
  }));
  const html = await report(await model("y ~ x + job", rows, { family }).fit(QUICK)).toHTML();
  expect(leaks(html, ["Bishop", ...rows.map(({ y }) => y)])).toEqual([]);
  for (const common of ["job[nurse]", "job[clerk]", "nurse vs clerk", "threshold[#1|#2]"])
    expect(html).toContain(common);
});

test.each([
  ["grade ~ job * sex", { family }],
  ["grade ~ x + cs(job)", { family: "sratio" }],
  ["grade ~ C(job, Sum) + income", { family, thresholds: "equidistant" }],
  ['grade ~ C(job, "Bishop") + I(job == "Bishop"):x', { family }],
  [
    "grade ~ x",
    { family: "sratio", thresholdsBy: "job", levels: { grade: ["1 - Low", "2 - Mid", "3 - High", "4 - Exalted"] } },
  ],
  [["grade ~ x + dose", "disc ~ job"], { family }],
  ["grade ~ mo(job)", { family, levels: { job: ["clerk", "Bishop", "nurse"] } }],
  ["grade ~ mo(dose) + C(dose):x", { family }],
  ["grade ~ 1", { family }],
  ["grade ~ job", { family: "categorical" }],
  ["job ~ x", { family: "categorical" }],
  ["y ~ 1", { family, thresholds: "symmetric" }],
  ["atLeast(y, x > 30) ~ x", { family }],
  [["y ~ job + income + dose", "sigma ~ sex"], { family: "gaussian" }],
])("%j holds nobody's own value", async (formula, options) => {
  const text = contentsOf(await model(formula, people(), options).map());
  expect(leaks(text, ["Bishop", "Exalted", "73.219", ...outcomes, ...people().map(({ income }) => income)])).toEqual(
    [],
  );
});

test.each(["y ~ job", "y ~ 0 + job", "y ~ 0 + job + sex"])(
  "the mean of one person's cell is left out of %s",
  async (formula) => {
    const text = contentsOf(await model(formula, people(), { family: "gaussian" }).mle());
    expect(leaks(text, ["Bishop", people()[7].y])).toEqual([]);
    expect(text).toContain("responses: 1 parameter");
  },
);

test("warnings and readings that quote a long label in part do not show it", async () => {
  const rows = people(LONG).map((row, i) => ({ ...row, post: i === 7 ? "Zanzibar" : "Home" }));
  const fit = await model("grade ~ job * sex + post + cs(x)", rows, { family: "acat" }).fit(QUICK);
  expect(fit.warnings.map(({ message }) => message).join()).toContain("Zanzibar");
  expect(leaks(contentsOf(fit), ["Archb", "emeritus", "Zanzibar", "Exalted"])).toEqual([]);
});

const visits = range(48, (i) => ({
  id: `patient-${"abcdef"[i % 6]}`,
  job: i % 6 === 0 ? "Bishop" : i % 6 < 3 ? "nurse" : "clerk",
  x: i % 5,
  y: 1 + ((i * i + (i >> 3)) % 3),
}));

test.each([
  ["y ~ x + (1 | id)", { thresholdsBy: "id" }],
  ["y ~ id + (0 + x | id)", {}],
  ["y ~ job + (1 | id)", {}],
])("%s with %j names no group, nor a label that one group has in all its rows", async (formula, options) => {
  const text = contentsOf(await model(formula, visits, { family, ...options }).fit(QUICK));
  expect(leaks(text, ["patient-", "Bishop"])).toEqual([]);
});

test("a row with a count is that many people, and a declared level with no rows is nobody's", async () => {
  const cells = [
    { job: "Bishop", y: "low", n: 9 },
    { job: "clerk", y: "low", n: 5 },
    { job: "clerk", y: "high", n: 5 },
    { job: "Pope", y: "high", n: 1 },
    { job: "Pope", y: "low", n: 0 },
  ];
  const options = { family, weights: "n", levels: { y: ["low", "high", "unheard of"] } };
  const text = contentsOf(await model("y ~ job", cells, options).map());
  expect(leaks(text, ["Bishop", "unheard of", "Pope"])).toEqual(["Bishop", "unheard of"]);
});
