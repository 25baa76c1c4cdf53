import { inspect } from "node:util";
import * as fc from "fast-check";
import { constant, model } from "ordinalia";
import { summarise } from "ordinalia/samplers";
import { describe, expect, test } from "vitest";
import { housing, refusal, wine } from "./data.testing.ts";
import { expectClose } from "./draws.testing.ts";

const m = model("rating ~ temp + contact", wine, { family: "cumulative" });
const fit = await m.fit({ seed: 1 });

describe("a fit", () => {
  test("has four chains of 1,000 draws, which differ, and no warnings", () => {
    const chains = fit.draws("temp[warm]");
    expect(chains.map(({ length }) => length)).toEqual([1000, 1000, 1000, 1000]);
    expect(new Set(chains.map(([first]) => first)).size).toBe(4);
    expect(fit.diagnostics).toMatchObject({ sampler: "nuts", backend: "wasm", seed: 1, divergences: 0 });
    expect(fit.warnings).toEqual([]);
  });

  test("is repeated by the seed that it reports", async () => {
    const [first, second] = [await m.fit({ draws: 20 }), await m.fit({ draws: 20 })];
    const again = await m.fit({ draws: 20, seed: first.diagnostics.seed });
    expect(again.draws("temp[warm]")).toEqual(first.draws("temp[warm]"));
    expect(second.draws("temp[warm]")).not.toEqual(first.draws("temp[warm]"));
  });

  test("cannot be changed through its draws, nor its model through the data", async () => {
    const before = fit.summary();
    fit.draws("temp[warm]")[0].fill(0);
    expect(fit.summary()).toEqual(before);

    const columns = { y: [1, 2, 3, 2, 1, 3], x: Float64Array.of(1, 2, 3, 4, 5, 6) };
    const own = model("y ~ x", columns, { family: "cumulative" });
    const expected = (await own.map()).probabilities();
    columns.x.fill(0);
    columns.y.reverse();
    expect((await own.map()).probabilities()).toEqual(expected);
  });

  test("summarises whole terms or single parameters, in the order asked for", () => {
    const rows = fit.summary({ names: ["contact", "threshold[2|3]"], prob: 0.5 });
    expect([...rows]).toEqual(
      ["contact[yes]", "threshold[2|3]"].map((name) => ({ name, ...summarise(fit.draws(name), 0.5) })),
    );
    expect(String(rows)).toMatch(/hdi 25% +hdi 75%/);
  });

  test("prints as a table, and is plain data to JSON", () => {
    const summary = fit.summary();
    expect(inspect(summary)).toBe(String(summary));
    expect(
      new Set(
        String(summary)
          .split("\n")
          .map(({ length }) => length),
      ).size,
    ).toBe(1);
    expect(JSON.parse(JSON.stringify(summary))).toEqual([...summary]);
    expect(fit[Symbol.for("Jupyter.display")]()["text/html"]).toContain("<table>");
  });

  test("reports a constant as it is, with no warning", async () => {
    const priors = { contact: constant(1.5) };
    const fixed = await model("rating ~ temp + contact", wine, { family: "cumulative", priors }).fit({ seed: 1 });
    expect(fixed.summary({ names: "contact" })[0]).toMatchObject({ mean: 1.5, sd: 0, lower: 1.5, upper: 1.5 });
    expect(fixed.warnings).toEqual([]);
  });

  test.each([1, 3, 30])("of %i draws warns, with a remedy", async (draws) => {
    const short = await m.fit({ seed: 1, draws, chains: 1 });
    expect(short.warnings.map(({ message }) => message).join()).toMatch(/draws/);
    expect(String(short)).toContain("Warning:");
    expect(short.predict([wine[0]]).flatMap(Object.values).every(Number.isFinite)).toBe(true);
  });

  test("warns when its steps are cut short", async () => {
    const { warnings } = await m.fit({ seed: 1, maxTreeDepth: 1, targetAccept: 0.999 });
    expect(warnings.map(({ message }) => message).join()).toMatch(/maxTreeDepth/);
  });

  test.each([
    { draws: 0 },
    { draws: 1.5 },
    { draws: "100" },
    { chains: 0 },
    { tune: -1 },
    { seed: Number.NaN },
    { targetAccept: 1 },
    { workers: -1 },
    { backend: "gpu" },
    { signal: true },
    { onProgress: "bar" },
    { draws: 10_000_000, chains: 1000 },
  ])("refuses %j by name", async (options) => {
    expect((await refusal(() => m.fit(options))).message).toContain(Object.keys(options)[0]);
  });
});

describe.each(["cumulative", "sratio"])("frequency weights in a %s model", (family) => {
  const levels = { Sat: ["Low", "Medium", "High"] };
  const repeated = (rows) => rows.flatMap((row) => Array(row.Freq).fill(row));

  test.each(["ordinalia", "bambi"])("are repeated rows, under %s's priors", async (defaultPriors) => {
    const scored = housing.map((row, i) => ({ ...row, x: (i * i) % 7 }));
    const holds = async (counts) => {
      const rows = scored.map((row, i) => ({ ...row, Freq: counts[i] + (i % 5 === 0) }));
      const formula = "Sat ~ Infl + scale(x) * Cont + poly(I(x^2), 2)";
      const weighted = model(formula, rows, { family, levels, defaultPriors, weights: "Freq" });
      const plain = model(formula, repeated(rows), { family, levels, defaultPriors });
      expect(weighted.observations).toBe(plain.observations);
      expect(weighted.priors).toEqual(plain.priors);
      const [a, b] = [await weighted.map(), await plain.map()];
      expect(a.logLik).toBeCloseTo(b.logLik, 6);
      const numbers = (estimate) => estimate.summary().map(({ estimate, se }) => [estimate, se]);
      expectClose(numbers(a), numbers(b), 1e-5);
    };
    const counts = fc.array(fc.nat(9), { minLength: 72, maxLength: 72 });
    await fc.assert(fc.property(counts, holds), { seed: 1, numRuns: 5 });
  });

  test("give the posterior of repeated rows", async () => {
    const summary = async (rows, weights, seed) =>
      (await model("Sat ~ Infl + Type", rows, { family, levels, weights }).fit({ seed })).summary();
    const [a, b] = [await summary(housing, "Freq", 1), await summary(repeated(housing), undefined, 2)];
    for (const [k, { mean, sd, mcseMean, mcseSd }] of a.entries()) {
      expect(Math.abs(mean - b[k].mean) / Math.hypot(mcseMean, b[k].mcseMean)).toBeLessThan(4);
      expect(Math.abs(sd - b[k].sd) / Math.hypot(mcseSd, b[k].mcseSd)).toBeLessThan(4);
    }
  });

  test("multiply the log likelihood as likelihoodWeights, which may be fractions", async () => {
    const logLik = async (factor) => {
      const rows = housing.map((row) => ({ ...row, Freq: factor * row.Freq }));
      return (await model("Sat ~ Infl", rows, { family, levels, likelihoodWeights: "Freq" }).mle()).logLik;
    };
    expect(await logLik(0.3)).toBeCloseTo(0.3 * (await logLik(1)), 7);
  });
});
