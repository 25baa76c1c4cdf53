/** The rows at which effects are found: near the end of a term's domain, in named groups, and with counts. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { comparisons, model, predictions, slopes } from "ordinalia";
import { diabetes } from "ordinalia/datasets";
import { saveFit } from "ordinalia/node";
import { describe, expect, test } from "vitest";
import { ordinalia } from "./commands.testing.ts";
import { scratchFolder } from "./process.testing.ts";

const family = "cumulative";
const folder = scratchFolder("effects-rows");

describe("slopes near the end of a domain", () => {
  const y = [1, 2, 1, 2, 3, 2, 3, 3];
  const doses = [0.001, 0.1, 1, 10, 100, 1e4, 1e5, 1e6];
  const shares = [1e-9, 0.1, 0.3, 0.4, 0.6, 0.7, 0.9, 1 - 1e-7];
  const density = (u) => 1 / (2 + 2 * Math.cosh(u));
  const fitted = (term, x) => model(`y ~ ${term}`, { x, y }, { family }).mle();

  test.each([
    ["log(x)", doses, Math.log, (x) => 1 / x],
    ["log(x)", doses.with(0, 0.01), Math.log, (x) => 1 / x],
    ["log(x)", doses.with(0, 1e-9), Math.log, (x) => 1 / x],
    ["sqrt(x)", doses.with(7, 50), Math.sqrt, (x) => 0.5 / Math.sqrt(x)],
    ["log(x - 500)", doses.map((x) => x + 500), (x) => Math.log(x - 500), (x) => 1 / (x - 500)],
    ["log1p(-x)", shares, (x) => Math.log1p(-x), (x) => -1 / (1 - x)],
    ["log(x / (1 - x))", shares, (x) => Math.log(x / (1 - x)), (x) => 1 / (x * (1 - x))],
    ["I(x^-0.1)", doses, (x) => x ** -0.1, (x) => -0.1 * x ** -1.1],
    ["I(x^1.5)", shares.with(0, 0), (x) => x ** 1.5, (x) => 1.5 * Math.sqrt(x)],
  ])("%s at %j is the derivative", async (term, x, f, derivative) => {
    const estimate = await fitted(term, x);
    const [low, high, beta] = estimate.summary().map((row) => row.estimate);
    const each = x.map((at) => beta * derivative(at) * (density(low - beta * f(at)) + density(high - beta * f(at))));
    const [{ estimate: slope }] = slopes(estimate, { wrt: "x", type: "mean" });
    expect(slope / (each.reduce((a, b) => a + b) / 8)).toBeCloseTo(1, 4);
  });

  test("an offset's domain counts too", async () => {
    const estimate = await model("y ~ offset(log(x))", { x: doses, y }, { family: "poisson" }).mle();
    const rate = 17 / doses.reduce((a, b) => a + b);
    expect(slopes(estimate, { wrt: "x" })[0].estimate / rate).toBeCloseTo(1, 5);
  });

  test("only a row with no derivative is refused, and by its cause", async () => {
    const root = await fitted("sqrt(x)", shares.with(0, 0));
    expect(() => slopes(root)).toThrow(/"sqrt\(x\)" is infinitely steep in row 1/);
    expect(slopes(root, { slope: "dyex", data: [{ x: 0 }], type: "mean" })[0].estimate).toBe(0);
    const step = await model("y ~ x + I(x > 0.4)", { x: shares, y }, { family: "gaussian" }).mle();
    expect(() => slopes(step)).toThrow(/jumps in row 4/);
    expect(slopes(step, { data: [{ x: 0.400001 }] })[0].estimate).toBeCloseTo(
      step.summary({ names: "x" })[0].estimate,
      6,
    );
    const logit = await fitted("log(x / (1 - x))", shares);
    expect(() => comparisons(logit)).toThrow(/Adding 1 to "x" takes some rows to where log\(x \/ \(1 - x\)\) is not/);
  });
});

describe("a grid that names groups", async () => {
  const rows = Array.from({ length: 60 }, (_, i) => ({
    id: "abcdef"[i % 6],
    x: i % 5,
    y: 1 + Number(i % 6 > 2) + Number(i % 4 === 0),
  }));
  const fit = await model("y ~ x + (1 | id)", rows, { family }).fit({ seed: 1, chains: 2, draws: 250 });
  const data = [
    { id: "a", x: 2 },
    { id: "f", x: 2 },
  ];
  const conditional = { id: ["a", "f"], x: [2] };
  const estimates = (result) => result.map(({ estimate }) => estimate);
  const near = (values) => values.map((value) => expect.closeTo(value, 9));
  const [a, f] = fit.predictMean(data).map(({ mean }) => mean);

  test("is the same as those rows", () => {
    expect(estimates(predictions(fit, { conditional, groups: "known", type: "mean" }))).toEqual(near([a, f]));
    for (const call of [predictions, comparisons, slopes])
      expect(estimates(call(fit, { conditional }))).toEqual(near(estimates(call(fit, { data, averageBy: false }))));
    expect(predictions(fit, { conditional: "id", type: "mean" }).map(({ id }) => id)).toEqual([..."abcdef"]);
  });

  test("groups can be imposed and compared", () => {
    const shared = { data: data.slice(0, 1), type: "mean" };
    expect(estimates(predictions(fit, { ...shared, counterfactual: { id: "f" } }))).toEqual(near([f]));
    expect(estimates(comparisons(fit, { ...shared, contrast: { id: ["a", "f"] } }))).toEqual(near([f - a]));
  });

  test("is refused where groups have no effects", () => {
    expect(() => predictions(fit, { conditional, groups: "typical" })).toThrow(/set "groups" to "known"/);
  });

  test("on the command line", async () => {
    const path = join(folder, "groups.nc");
    await saveFit(fit, path);
    const { out } = await ordinalia(
      "effects",
      path,
      "--predictions --conditional id=a,f --conditional x=2 --format csv".split(" "),
    );
    expect(out).toBe(predictions(fit, { conditional }).toCSV());
  });
});

describe("count", async () => {
  const estimate = await model("grade ~ bmi", diabetes(), { family }).mle();
  const data = [
    { bmi: 20, n: 900 },
    { bmi: 35, n: 100 },
    { bmi: 50, n: 0 },
  ];

  test("is the same as rows written out", () => {
    expect(predictions(estimate, { data, count: "n", type: "mean" })[0].estimate).toBeCloseTo(1.794, 3);
    const written = Array.from({ length: 10 }, (_, i) => ({ bmi: i < 9 ? 20 : 35 }));
    const fractions = data.map((row) => ({ ...row, n: row.n / 1000 }));
    for (const call of [predictions, comparisons, slopes]) {
      const expected = call(estimate, { data: written }).map(({ upper }) => expect.closeTo(upper, 6));
      for (const own of [data, fractions])
        expect(call(estimate, { data: own, count: "n" }).map(({ upper }) => upper)).toEqual(expected);
    }
  });

  test.each([
    [undefined, "n", /Give "data" too/],
    [data, "m", /no column "m"/],
    [[{ bmi: 20, n: -1 }], "n", /"n" is -1 in row 1/],
    [[{ bmi: 20, n: 0 }], "n", /Every count in "n" is 0/],
    [[data[0], { bmi: 20, n: null }], "n", /"n".*missing/],
    [[{ bmi: 20, n: "many" }], "n", /"n"/],
  ])("%j by %s is refused", (own, count, message) => {
    expect(() => predictions(estimate, { data: own, count })).toThrow(message);
  });

  test("on the command line", async () => {
    const [path, census] = [join(folder, "count.nc"), join(folder, "census.csv")];
    await saveFit(estimate, path);
    writeFileSync(census, "bmi,n\n20,900\n35,100\n50,0\n");
    const scores = [0, 1, 2, 3, 10].slice(-estimate.model.levels.length);
    const flags = ["--count", "n", "--type", "mean", "--scores", scores.join(), "--format", "csv"];
    expect(await ordinalia("effects", path, "--data", census, flags)).toEqual({
      out: comparisons(estimate, { data, count: "n", type: "mean", scores }).toCSV(),
      err: "",
      status: 0,
    });
    expect((await ordinalia("effects", path, flags)).err).toContain("Give --data too");
  });
});
