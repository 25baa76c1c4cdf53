/** Codes for "no answer", mixed units and mistyped groups are refused, and ordinary scales are not. */

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { describeColumns, model } from "ordinalia";
import { describe, expect, onTestFinished, test } from "vitest";
import { ordinalia } from "./commands.testing.ts";

const family = "cumulative";
const from = (low, high) => Array.from({ length: high - low + 1 }, (_, k) => low + k);
const rowsOf = (values) => [...values, ...values].map((v, i) => ({ v, x: Math.sin(i), z: 1 + (i % 3) }));
const levelsOf = (values, options = {}) => model("v ~ x", rowsOf(values), { family, ...options }).levels;
const WORDED = ["1 - Poor", "2 - Fair", "3 - Good", "4 - Very good", "5 - Excellent"];

describe("codes", () => {
  test.each([
    [from(1, 5), [99]],
    [from(1, 5), [-9]],
    [from(1, 5), [-1]],
    [from(1, 5), [8, 9]],
    [from(1, 4), [7, 8, 9]],
    [from(1, 7), [-99, 98, 99]],
    [[0, 1], [9]],
    [from(-2, 2), [-9]],
    [from(-3, 3), [9]],
    [from(0, 10), [77, 88, 99]],
    [[0, 10, 35, 77, 99, 100], [999]],
    [[0, 10, 35, 77, 99, 100], [-9]],
    [[1, 1.5, 2, 2.5, 3], [99.9]],
    [
      [0.31, 2.7, 11.9, 40.2],
      [-999, 9999],
    ],
    [["1", "2", "3"], ["99"]],
    [WORDED, ["8 - Don't know", "99 - Refused"]],
    [WORDED, ["6 - Don’t know"]],
    [WORDED, ["0 - Not applicable"]],
    [["0 nie", "1 selten", "2 oft"], ["3 Weiß nicht"]],
    [["0: ei", "1: vähän", "2: paljon", "3: aina"], ["9: tyhjä"]],
  ])("%j with %j is refused until the codes are said to be missing or real", (scale, codes) => {
    const all = [...scale, ...codes];
    expect(() => levelsOf(all)).toThrow(
      `has ${codes.map((code) => JSON.stringify(code)).join(", ")} in ${2 * codes.length} rows`,
    );
    expect(() => levelsOf(all)).toThrow(/missingValues.*the option levels: \{ v: /);
    expect(levelsOf(all, { missingValues: codes, missing: "drop" })).toEqual(scale);
    expect(levelsOf(all, { levels: { v: all } })).toEqual(all);
  });

  test.each([
    [[0, 1, 2, 3, 9]],
    [[0, 1, 2, 3, 4, 8, 10]],
    [[1, 2, 3, 4, 5, 6, 7, 9]],
    [[1, 2, 3, 4, 7]],
    [[0, 5, 10, 99]],
    [[0, 1, 2, 5, 10, 20, 40, 99]],
    [[0, 1, 2, 3, 99, 100]],
    [[-2, -1, 0, 2, 10]],
    [[-2, -1, 1, 2]],
    [[-1, 0, 1, 2, 3, 4, 5]],
    [[-9, -6, -2, 0, 3]],
    [[1, 3, 5, 7, 9]],
    [[0.4, 1.7, 2.9, 6.3, 99]],
    [[95, 96, 97, 98, 99]],
    [[1, 99]],
    [[...WORDED, "10 - Superb"]],
    [["0", "1", "2", "3+"]],
    [["1 day", "2 days", "3 days", "9 days"]],
    [["1 - No", "2 - Don't know", "3 - Yes"]],
    [["1 - Missing teeth", "2 - Worn", "3 - Sound"]],
  ])("%j is a scale", (scale) => {
    expect(levelsOf(scale)).toEqual(scale);
  });

  test.each([
    [from(0, 3), [7, 9]],
    [from(0, 4), [9]],
    [from(1, 6), [8]],
    [from(1, 7), [9]],
  ])("%j with %j is refused when the scale's top has too many rows for the gap to be chance", (scale, codes) => {
    const filled = [...scale.flatMap((level) => Array(15).fill(level)), ...codes];
    expect(() => levelsOf(filled)).toThrow(`has ${codes.join(", ")} in ${2 * codes.length} rows`);
    expect(describeColumns(rowsOf(filled))[0].ordered).toBe(false);
    const tailingOff = [...scale.slice(0, -1).flatMap((level) => Array(15).fill(level)), scale.at(-1), ...codes];
    expect(levelsOf(tailingOff)).toEqual([...scale, ...codes]);
  });

  test("no unbroken run of whole numbers is refused, nor any part of 0 to 10 that has 0 and 2", async () => {
    const run = fc
      .tuple(fc.integer({ min: -110, max: 110 }), fc.integer({ min: 1, max: 12 }))
      .map(([low, steps]) => from(low, low + steps));
    const part = fc.subarray(from(3, 10)).map((rest) => [0, 2, ...rest]);
    await fc.assert(
      fc.property(fc.oneof(run, part), (scale) => void expect(levelsOf(scale)).toEqual(scale)),
      { seed: 1, numRuns: 150 },
    );
  });

  test.each(["mo(v)", "C(v, Poly)", "cs(mo(v))"])("%s is checked as a response is", (term) => {
    const rows = rowsOf([...from(1, 5), 99]);
    expect(() => model(`z ~ ${term}`, rows, { family })).toThrow('The predictor "v" has 99 in 2 rows');
    expect(model(`z ~ ${term}`, rows, { family, levels: { v: [...from(1, 5), 99] } }).observations).toBe(12);
  });

  test("a numeric response is refused only for a code far beyond all else", () => {
    const of = (left, values, family) => model(`${left} ~ x`, rowsOf(values), { family }).observations;
    expect(() => of("v", [...from(1, 5), 99], "gaussian")).toThrow("If it is real, write the response as I(v).");
    expect(() => of("v", [3.2, 41.7, 18.3, -999], "gaussian")).toThrow("has -999 in 2 rows");
    expect(() => of("v", [0, 1, 2, 7, 999], "poisson")).toThrow("has 999 in 2 rows");
    expect(of("I(v)", [...from(1, 5), 99], "gaussian")).toBe(12);
    expect(of("v", [3.2, 4.7, 8.3, 99], "gaussian")).toBe(8);
    expect(of("v", [...from(1, 5), 9], "gaussian")).toBe(12);
    expect(of("v", [...from(0, 4), 99], "negativebinomial")).toBe(12);
  });

  test("classes have no order for a code to break", () => {
    expect(levelsOf([1, 2, 3, 99], { family: "categorical" })).toEqual([1, 2, 3, 99]);
  });
});

describe("units", () => {
  test.each([
    [["3 months", "6 months", "1 year", "2 years", "5 years"]],
    [["2 days", "1 week"]],
    [["3 days", "2 weeks", "1 month"]],
    [["3-6 months", "1-2 years", "5+ years"]],
    [["250 mg", "500 mg", "1 g"]],
    [["30min", "1h", "2h"]],
    [["6 Monate", "1 Jahr", "2 Jahre"]],
    [["6ヶ月", "1年"]],
    [["3 kuukautta", "6 kuukautta", "1 vuosi", "2 vuotta"]],
    [["50k", "500k", "1M"]],
    [["5 times a year", "2 times a week"]],
  ])("%j is refused until its order is declared", (scale) => {
    expect(() => levelsOf(scale)).toThrow(/"v" has labels in different units.*the option levels/);
    expect(() => model("z ~ mo(v)", rowsOf(scale), { family })).toThrow("different units");
    expect(describeColumns(rowsOf(scale))[0].ordered).toBe(false);
    expect(levelsOf(scale, { levels: { v: scale } })).toEqual(scale);
  });

  test.each([
    [["1 day", "3 days", "10 days"]],
    [["1 day", "3 days", "6 weeks"]],
    [["0 days", "1 week", "2 weeks"]],
    [["1 год", "2 года", "5 лет"]],
    [["0 none", "1 visit", "3 visits", "5 visits", "8 or more"]],
    [["1 very bad", "2 bad", "3 fair", "4 good", "5 very good"]],
    [["1 low", "2 low", "3 middling", "4 high", "5 high"]],
    [["0 none", "5 moderate", "10 worst"]],
    [["1 Every day", "2 Every year", "3 Every week"]],
    [["1 - 6 months", "2 - 1 year"]],
    [["1st", "2nd", "4th", "6th"]],
  ])("%j is in order", (scale) => {
    expect(levelsOf(scale)).toEqual(scale);
  });
});

describe("new groups", async () => {
  const sites = ["QC", "Nova Scotia", "Montréal", "aB", "ab"];
  const rows = from(0, 29).map((i) => ({ site: sites[i % 5], y: 1 + ((i * i) % 3) + (i % 5 === 0) }));
  const fit = await model("y ~ (1 | site)", rows, { family }).fit({ seed: 1, chains: 1, draws: 100, tune: 100 });

  test.each([
    ["qc", "QC"],
    ["Nova  Scotia", "Nova Scotia"],
    ["Nova\u00a0Scotia", "Nova Scotia"],
    ["NovaScotia", "Nova Scotia"],
    ["Q C", "QC"],
    ["Montreal", "Montréal"],
  ])("%j is refused as a slip for %j, unless it is said to be new", (site, known) => {
    const data = [{ site: "YT" }, { site }];
    expect(() => fit.probabilities(data)).toThrow(
      `has "${site}" in row 2 (counting from 1), which differs from the known group "${known}"`,
    );
    expect(() => fit.predict(data)).toThrow('groups: "new"');
    expect(fit.probabilities(data, { groups: "new" })).toHaveLength(2);
  });

  test("another label is a new group, and fitted labels that differ in case are two", () => {
    const [fresh, upper, lower] = fit.probabilities(["YT", "aB", "ab"].map((site) => ({ site })));
    expect(new Set([fresh[0], upper[0], lower[0]]).size).toBe(3);
  });
});

describe("the command line", () => {
  const file = (name) => join(import.meta.dirname, "fixtures/labels", `${name}.csv`);
  const estimate = (name, ...flags) =>
    ordinalia("fit", file(name), "rating ~ dose", "--family", family, "--method", "mle", flags);

  test.each([
    ["code-99", "99", ["99"]],
    ["code-minus-9", "-9", ["-9"]],
    ["code-labels", `"8 - Don't know", "99 - Refused"`, ["8 - Don't know", "99 - Refused"]],
  ])("%s is refused with both flags, and --na gives the clean slope", async (name, named, codes) => {
    const { status, err } = await estimate(name);
    expect(status).toBe(2);
    expect(err).toContain(`has ${named} in 3 rows`);
    expect(err).toMatch(/in --na and set --missing drop\..* with --levels 'rating=lowest,…,highest'/);
    expect((await estimate(name, "--na", `rating=${codes}`, "--missing", "drop")).out).toMatch(/dose +0\.544/);
  });

  test("mixed units are refused, and --levels gives the clean slope", async () => {
    expect((await estimate("mixed-units")).err).toMatch(/"1 year", "2 years", "3 months".*--levels/);
    const levels = "rating=3 months,6 months,1 year,2 years,5 years";
    expect((await estimate("mixed-units", "--levels", levels)).out).toMatch(/dose +0\.544/);
  });

  test("a mistyped group is refused with the flag that says that it is new", async () => {
    const folder = await mkdtemp(join(tmpdir(), "ordinalia-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const saved = join(folder, "fit.nc");
    const flags = ["--family", family, "--seed", "1", "--chains", "1", "--draws", "100", "--out", saved];
    await ordinalia("fit", file("clean"), "rating ~ dose + (1 | site)", flags);
    expect((await ordinalia("predict", saved, file("new-rows"))).err).toMatch(/"qc" in row 2.*"QC".*--groups new/);
    expect((await ordinalia("predict", saved, file("new-rows"), "--groups", "new")).status).toBe(0);
  });
});
