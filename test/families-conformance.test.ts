/** Takes every family through everything that a family is used for. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  calibration,
  comparisons,
  hypothesis,
  loo,
  model,
  predictions,
  predictiveCheck,
  quantileResiduals,
  slopes,
} from "ordinalia";
import { loadFit, saveFit, writeCsv } from "ordinalia/io";
import { report } from "ordinalia/plots";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ordinalia } from "./commands.testing.ts";
import { expectClose, mean, total } from "./draws.testing.ts";
import {
  conformLinks,
  expectDerivatives,
  FAMILIES,
  LINKED,
  plainModel,
  plotsOf,
  probabilitiesOf,
  rows,
} from "./families.testing.ts";

// The slow tests take every other pair of a family and a link.
conformLinks(LINKED.filter(({ isUsual }) => isUsual));

const folder = mkdtempSync(join(tmpdir(), "ordinalia-"));
const csv = join(folder, "rows.csv");
writeFileSync(csv, writeCsv(rows));
afterAll(() => rmSync(folder, { recursive: true }));

/** The sum of the logs of the rows' probabilities, each averaged over the draws. */
function logLikOf(sampled, { training }) {
  const { patterns, events, eventWeights } = training.observations;
  return total(probabilitiesOf(sampled, patterns, events).map((p, i) => eventWeights[i] * Math.log(p)));
}

describe.each(FAMILIES)("$name", (subject) => {
  const { family, declared, formula, full } = subject;
  const isOwn = typeof family !== "string";
  let [estimate, fit] = [];
  beforeAll(async () => {
    estimate = await plainModel(subject).mle();
    fit = await model(full, rows, { family }).fit({ seed: 1, chains: 2, draws: 150, workers: 0 });
  });

  test("reports the estimates whose likelihood it maximised", () => {
    expect(logLikOf(estimate.central, estimate.model)).toBeCloseTo(estimate.logLik, 8);
  });

  test("has the same mode whatever a predictor's origin and unit", async () => {
    const moved = rows.map((row) => ({ ...row, x: 2000 + 365 * row.x }));
    for (const right of declared.parameters.mu.intercept ? ["x * g", "0 + g + x"] : ["x * g"]) {
      const own = { family, formula: formula.replace("x + g", right) };
      const [before, after] = await Promise.all([rows, moved].map((data) => plainModel(own, data).map()));
      expect(after.logLik, right).toBeCloseTo(before.logLik, 6);
    }
  });

  test("has the derivatives of finite differences with groups and further formulas", () =>
    expectDerivatives("wasm", model(full, rows.slice(0, 16), { family })));

  // Neither the groups nor the further formulas say much, so the simpler model's estimate is a fair yardstick.
  test("is sampled near the estimate", () => {
    for (const [k, row] of fit.summary({ names: "x" }).entries()) {
      const { estimate: slope, se } = estimate.summary({ names: "x" })[k];
      expect(Math.abs(row.mean - slope) / se, row.name).toBeLessThan(1.5);
      expect(row.essBulk, row.name).toBeGreaterThan(50);
    }
  });

  test("is scored by LOO from its own probabilities", () => {
    const { elpd, pLoo } = loo(fit);
    expect(elpd + pLoo).toBeCloseTo(logLikOf(fit.sampled, fit.model), 8);
    expect(pLoo).toBeGreaterThan(0);
  });

  test("has effects that are its predictions' averages and differences, and hypotheses", () => {
    const average = (changes) => {
      const table = fit.predict(rows.map((row) => ({ ...row, ...changes })));
      return [...Map.groupBy(table, ({ level }) => level).values()].map((own) => mean(own.map((row) => row.mean)));
    };
    const estimates = (table) => table.map((row) => row.estimate);
    const [a, b] = [average({ g: "a" }), average({ g: "b" })];
    expectClose(estimates(predictions(fit)), average({}), 1e-9);
    expectClose(
      estimates(comparisons(fit, { contrast: { g: ["a", "b"] } })),
      b.map((p, k) => p - a[k]),
      1e-9,
    );
    expect(estimates(slopes(fit, { wrt: "x" })).every(Number.isFinite)).toBe(true);
    const [{ name, mean: slope }] = fit.summary({ names: "x" });
    expect(hypothesis(fit, `${name} > 0`)[0].estimate).toBeCloseTo(slope, 12);
  });

  test("is checked against its data, and draws from its prior", async () => {
    const residuals = quantileResiduals(fit).map(({ residual }) => residual);
    expect(Math.abs(mean(residuals))).toBeLessThan(4 / Math.sqrt(rows.length));
    const gaps = calibration(fit).map(({ observed, predicted }) => observed - predicted);
    expect(Math.abs(mean(gaps))).toBeLessThan(0.1);
    for (const { p } of predictiveCheck(fit)) expect(p).toBeGreaterThanOrEqual(0);
    const prior = await fit.model.priorPredictive({ seed: 1, chains: 1, draws: 20 });
    expect(prior.responses(19).filter((y) => y !== undefined && !Number.isNaN(y))).toHaveLength(rows.length);
  });

  test("is plotted and reported", () => {
    // The report holds the plots that need nothing of a family.
    for (const [name, made] of plotsOf(fit, ["any", "chains", "by"]))
      expect(made.toJSON(), name).toHaveProperty("$schema");
    expect(report(fit).sections.map(({ heading }) => heading)).toContain("Average effects");
  });

  test("predicts the same once it is saved and loaded", async () => {
    const loaded = await loadFit(await saveFit(fit), isOwn ? { family } : {});
    expect([...loaded.predict(rows.slice(0, 3))]).toEqual([...fit.predict(rows.slice(0, 3))]);
  });

  test.skipIf(isOwn)("gives the library's estimates at the command line", async () => {
    const { out, err } = await ordinalia("fit", csv, formula, "--family", declared.name, "--method", "mle", "--json");
    expect(JSON.parse(out).logLik, err).toBe(estimate.logLik);
  });
});
