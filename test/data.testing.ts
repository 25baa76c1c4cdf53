/** The data that tests share. */

import { existsSync } from "node:fs";
import { attrition, diabetes, trolley } from "ordinalia/datasets";
import { readTable } from "ordinalia/node";
import { createRandom } from "ordinalia/samplers";
import { expect } from "vitest";
import posteriors from "./reference/posteriors.json";

const fixture = (name) => readTable(new URL(`fixtures/${name}.csv`, import.meta.url));

export const [wine, housing, inhaler] = await Promise.all(["wine", "housing", "inhaler"].map(fixture));
export const stayers = attrition().filter((row) => row.Attrition === "No");
export const BY_FILE = {
  "wine.csv": wine,
  "housing.csv": housing,
  "diabetes.csv": diabetes(),
  "trolley.csv": trolley(),
  "attrition.csv": stayers,
};

/** The trolley experiment row by row may not be redistributed. Tests that need it skip without it. */
const trolleyPath = process.env.ORDINALIA_TROLLEY_CSV ?? new URL("../../shared/data/trolley.csv", import.meta.url);
export const trolleyRows = existsSync(trolleyPath) ? () => readTable(trolleyPath) : undefined;

export const referencePosterior = (name) => posteriors.find((entry) => entry.name === name);

/** Each mean is within 4 joint Monte Carlo errors of the reference, and the sampler had no trouble. */
export function expectPosterior(fit, reference) {
  for (const row of fit.summary({ names: Object.keys(reference) })) {
    const { mean, mcseMean, sd } = reference[row.name];
    expect(Math.abs(row.mean - mean) / Math.hypot(mcseMean, row.mcseMean), row.name).toBeLessThan(4);
    expect(Math.abs(row.sd - sd) / Math.hypot(mcseMean, row.mcseSd), `sd of ${row.name}`).toBeLessThan(5);
    expect(row.rHat, row.name).toBeLessThan(1.01);
  }
  expect(fit.diagnostics.divergences).toBe(0);
}

/** Rows whose `y` is the latent `eta(row)` plus logistic noise, cut at the thresholds. */
export function simulate(seed, count, rowOf, eta, thresholds) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, i) => {
    const row = rowOf(random, i);
    const u = random.uniform();
    const latent = eta(row) + Math.log(u / (1 - u));
    return { ...row, y: thresholds.filter((threshold) => threshold < latent).length };
  });
}

export const evenly = (count, from, to) =>
  Array.from({ length: count }, (_, k) => from + ((to - from) * k) / (count - 1));

/** The error that a call throws or rejects with, which must be ours. */
export async function refusal(call) {
  const error = await Promise.resolve()
    .then(call)
    .then(
      () => undefined,
      (thrown) => thrown,
    );
  expect(error?.name, error?.stack).toBe("OrdinaliaError");
  return error;
}

/** A row for each observation in a table of each group's counts of the levels 1, 2, 3, …. */
export const rowsOfCounts = (table) =>
  Object.entries(table).flatMap(([g, counts]) =>
    counts.flatMap((n, k) => Array.from({ length: n }, () => ({ g, y: k + 1 }))),
  );
